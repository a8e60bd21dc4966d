"""The GM's edits to networks and to the hackers in them."""

from dataclasses import replace

from components.conditions import Condition
from components.cybernetics import Deck
from components.networks import Avatar, Network
from components.plan import Plan
from game.model.events import Edited
from game.model.orders import Refusal
from game.model.unit import Unit
from game.rules.networks import holding_team, is_sound, node_behind, terminals_of
from game.world import World
from systems.conditions import lift
from systems.optional.cyberspace import devices
from systems.optional.cyberspace.hacker import Hacker, hacker_of
from systems.optional.cyberspace.operations import is_at_terminal, jack_in, look_around
from systems.optional.cyberspace.state import store, store_network


def set_network(world: World, network: Network) -> Refusal | None:
    """Replaces a network with one of the same nodes and assets. A device that changes hands takes effect at once."""
    scene = world.scene
    old = next((each for each in scene.networks if each.id == network.id), None)
    sides = {network.side, *(asset.holder for asset in network.assets)}
    if old is None or _ids_in(old) != _ids_in(network) or not is_sound(network) or sides - {"", *scene.settings.sides}:
        return Refusal.UNKNOWN
    store_network(world, network)
    for before, asset in zip(old.assets, network.assets, strict=True):
        side = asset.holder or network.side
        changed_hands = holding_team(scene, old, before) != holding_team(scene, network, asset)
        if side and changed_hands and asset.kind in ("turret", "yoke"):
            devices.take_over_units(world, asset, side)
    devices.point_cameras(world)
    terminals = terminals_of(scene, network)
    if terminals:
        world.emit(Edited("changed the network behind", terminals[0].id))
    return None


def set_avatar(world: World, unit: Unit, avatar: Avatar) -> Refusal | None:
    """Replaces the avatar of a hacker who is jacked in. It must stay at the same terminal."""
    hacker = hacker_of(world.scene, unit)
    if hacker is None or avatar.route[:1] != hacker.avatar.route[:1] or avatar.carrying != hacker.avatar.carrying:
        return Refusal.UNKNOWN
    if not all(map(hacker.network.node, avatar.route)):
        return Refusal.UNKNOWN
    world.emit(Edited("changed the avatar of", unit.id))
    store(world, look_around(world, replace(hacker, avatar=avatar).unloaded(), for_hidden=False))
    return None


def set_jacked_in(world: World, unit: Unit, on: bool) -> Refusal | None:
    """Puts a unit into the network behind the terminal beside it, or takes it out. Neither has a check or a bruise."""
    if on:
        return None if hacker_of(world.scene, unit) else _put_in_network(world, unit)
    if hacker := hacker_of(world.scene, unit):
        store(world, hacker.jacked_out())
        world.change(unit.id, Plan, hack=())
    world.emit(Edited("changed the status of", unit.id))
    lift(world, unit.id, Condition.JACKED_IN)
    return None


def _put_in_network(world: World, unit: Unit) -> Refusal | None:
    scene = world.scene
    if Deck not in unit:
        return Refusal("It has no deck")
    if not unit.working:
        return Refusal.OUT_OF_ACTION
    for network in scene.networks:
        for node in map(node_behind, terminals_of(scene, network)):
            if is_at_terminal(scene, unit, node):
                world.emit(Edited("changed the status of", unit.id))
                world.set(unit.id, Plan())
                jack_in(world, world.unit(unit.id))
                outside = Hacker(world.scene, world.unit(unit.id), network, unit.get_or_default(Avatar))
                store(world, look_around(world, outside.in_node(node), for_hidden=False))
                return None
    return Refusal("Put it beside a terminal first")


def _ids_in(network: Network) -> list[str]:
    return [*(node.id for node in network.nodes), *(asset.id for asset in network.assets)]
