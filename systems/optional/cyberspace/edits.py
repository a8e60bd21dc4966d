"""The GM's edits to networks and to the hackers in them."""

from dataclasses import replace

from components.conditions import Condition
from components.cybernetics import Deck
from components.networks import Avatar, Network, Node, Operation
from components.plan import Plan
from game.model.events import Edited
from game.model.orders import Refusal
from game.model.unit import Unit
from game.rules.networks import holding_team, is_sound, node_behind, terminals_of
from game.world import World
from systems.conditions import lift
from systems.optional.cyberspace import devices
from systems.optional.cyberspace.hacker import Hacker, hacker_of, hackers_in
from systems.optional.cyberspace.operations import is_at_terminal, jack_in, look_around
from systems.optional.cyberspace.state import store, store_network


def set_network(world: World, network: Network) -> Refusal | None:
    """Replaces a network with one of the same nodes and assets. A device that changes hands takes effect at once."""
    scene = world.scene
    old = next((each for each in scene.networks if each.id == network.id), None)
    sides = {network.side, *(asset.holder for asset in network.assets)}
    if old is None or _ids_in(old) != _ids_in(network) or not is_sound(network) or sides - {"", *scene.settings.sides}:
        return Refusal.UNKNOWN
    for hacker in hackers_in(scene, old):
        is_lost = _nodes_it_must_find(replace(hacker, network=network)) and not _nodes_it_must_find(hacker)
        if hacker.is_intruder and is_lost:
            return Refusal(f"{hacker.unit.name} came that way, or carries its data")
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
    """Replaces the avatar of a unit with a deck. This neither jacks it in or out, nor changes its terminal."""
    scene = world.scene
    before = hacker_of(scene, unit)
    if Deck not in unit or avatar.route[:1] != unit.get_or_default(Avatar).route[:1]:
        return Refusal.UNKNOWN
    nodes = {node.id for network in scene.networks for node in network.nodes}
    if not nodes.issuperset((*avatar.visited, *avatar.searched)):
        return Refusal.UNKNOWN
    if before is None:
        if avatar.carrying or avatar.doing:
            return Refusal("The hacker is not jacked in")
        world.set(unit.id, avatar)
    else:
        hacker = replace(before, avatar=avatar)
        if refusal := _avatar_refusal(before, hacker):
            return refusal
        _change_hacker(world, before, hacker)
    world.emit(Edited("changed the avatar of", unit.id))
    return None


def _avatar_refusal(before: Hacker, hacker: Hacker) -> Refusal | None:
    """Why a hacker who is jacked in cannot be changed so, or None if it can."""
    avatar = hacker.avatar
    carries_only_data = sorted(avatar.carrying) == sorted(each.id for each in hacker.data if each.kind == "data")
    if not (carries_only_data and all(map(hacker.network.node, avatar.route))):
        return Refusal.UNKNOWN
    if not hacker.speed and set(avatar.carrying) - set(before.avatar.carrying):
        return Refusal("It would fill the hacker's capacity")
    if avatar.doing and avatar.doing != before.avatar.doing:
        return hacker.refusal(avatar.doing)
    return None


def _change_hacker(world: World, before: Hacker, hacker: Hacker) -> None:
    """Stores a changed hacker, and brings its orders, its data and what its team has found into line with it."""
    if hacker.avatar.doing != before.avatar.doing:
        _put_first_in_orders(world, hacker.unit, hacker.avatar.doing, in_place_of=before.avatar.doing)
    for other in hackers_in(world.scene, hacker.network):
        kept = tuple(id for id in other.avatar.carrying if id not in hacker.avatar.carrying)
        world.change(other.unit.id, Avatar, carrying=kept)
    dropped = (replace(data, carried=False) for data in before.data)
    carried = (replace(data, carried=True, unlocked=True, holder="") for data in hacker.data)
    hacker = hacker.with_assets(*dropped).with_assets(*carried)
    found = (replace(node, found_by=(*node.found_by, hacker.team)) for node in _nodes_it_must_find(hacker))
    hacker = replace(hacker, network=hacker.network.having(*found))
    store(world, look_around(world, hacker.unloaded(), for_hidden=False))


def _put_first_in_orders(world: World, unit: Unit, operation: Operation | None, in_place_of: Operation | None) -> None:
    """Makes an operation the first of a unit's orders, since a hacker works only on the first."""
    orders = unit.plan.hack
    if orders and orders[0] in (operation, in_place_of):
        orders = orders[1:]
    world.change(unit.id, Plan, hack=(operation, *orders) if operation else orders)


def _nodes_it_must_find(hacker: Hacker) -> list[Node]:
    """The nodes of a hacker's route and of its data that its team has not found. Its player cannot do without them."""
    needed = {*hacker.avatar.route, *(data.node for data in hacker.data)}
    return [node for node in hacker.network.nodes if node.id in needed and not hacker.has_found(node)]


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
