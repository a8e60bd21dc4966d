"""What anyone may ask of a battle's networks: their programs' figures, their terminals, and what a team has found."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple, get_args

from components.cybernetics import Deck
from components.identity import ItemIdentity
from components.networks import TERMINAL, Asset, DeviceKind, Network, Node, Verb
from components.plan import Plan
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Item, Unit

SWITCH = "cyberspace"
FEWEST_NODES = 3
MOST_NODES = 8
MOST_OPERATIONS = 40
MOST_PREPARATION = 100
MOST_ASSETS_IN_A_NODE = 4
DEVICE_KINDS: tuple[str, ...] = get_args(DeviceKind)


class ProgramFigures(NamedTuple):
    """A program's Mental and its skills."""

    mental: int
    attack: int = 0
    defence: int = 0
    infiltration: int = 0
    misdirection: int = 0


PROGRAMS = {
    "watchdog": ProgramFigures(20, 10, 10, 10, 10),
    "sentry": ProgramFigures(22, 15, 15, 15, 15),
    "hunter": ProgramFigures(25, 20, 20, 20, 20),
    "killer": ProgramFigures(20, attack=25),
    "shield": ProgramFigures(25, defence=25),
    "lookout": ProgramFigures(20, infiltration=25),
    "tracer": ProgramFigures(20, misdirection=25),
    "ai": ProgramFigures(40, 40, 40, 40, 40),
}
"""By kind. The article gives the skills, and a range of 20 to 25 for a plain program's Mental."""


def capacity_of(mental: int) -> int:
    """How much data and damage a mind can hold."""
    return mental * mental


def figures_of(program: Asset) -> ProgramFigures:
    """A program's figures. An AI that has a `skill` has that for all of them."""
    if program.kind == "ai" and program.skill:
        return ProgramFigures(*[program.skill] * len(ProgramFigures._fields))
    return PROGRAMS[program.kind]


def room_left(program: Asset) -> int:
    """The damage that would crash a program."""
    return max(0, capacity_of(figures_of(program).mental) - program.damage)


def is_running(asset: Asset) -> bool:
    """True for a program that has not crashed."""
    return asset.kind in PROGRAMS and room_left(asset) > 0


def network_with(networks: Iterable[Network], id: str) -> Network | None:
    """The network that has a node or an asset with this id."""
    return next((network for network in networks if network.node(id) or network.asset(id)), None)


def node_behind(item: Item) -> str:
    """The id of the node that a terminal on the map leads to. It is empty for any other item."""
    identity = item[ItemIdentity]
    return identity.tag if identity.type == TERMINAL and item.place is not None else ""


def terminals_of(scene: Scene, network: Network) -> list[Item]:
    """The terminals that lead into a network."""
    return [item for item in scene.items.values() if network.node(node_behind(item))]


def holding_team(scene: Scene, network: Network, asset: Asset) -> str:
    """The team that has an asset: the one that took it, or else the network's owner."""
    return scene.settings.team_of(asset.holder or network.side)


def is_hacked(scene: Scene, id: str, team: str) -> bool:
    """True if a team has brought out the data or taken over the device with this id, or that program has crashed."""
    network = network_with(scene.networks, id)
    asset = network.asset(id) if network else None
    if network is None or asset is None:
        return False
    if asset.kind in PROGRAMS:
        return not is_running(asset)
    return bool(asset.holder) and holding_team(scene, network, asset) == team


def hack_refusal(scene: Scene, unit: Unit, plan: Plan) -> Refusal | None:
    """Why a plan's operations cannot be ordered. What they name is not checked, since that could give a secret away."""
    if not plan.hack or plan.hack == unit.plan.hack:
        return None
    if SWITCH not in scene.settings.rules:
        return Refusal.SWITCH_OFF
    if Deck not in unit:
        return Refusal("The unit has no deck")
    if len(plan.hack) > MOST_OPERATIONS:
        return Refusal(f"A hacker takes at most {MOST_OPERATIONS} operations at a time")
    if not all(0 <= operation.prepare <= MOST_PREPARATION for operation in plan.hack):
        return Refusal(f"A preparation takes from 0 to {MOST_PREPARATION} phases")
    if any(operation.prepare and operation.verb is Verb.JACK_IN for operation in plan.hack):
        return Refusal("Jacking in cannot be prepared")
    return None


def is_sound(network: Network) -> bool:
    """True if a network is within the limits, and its links and assets name only its own nodes."""
    links = {(node.id, other) for node in network.nodes for other in node.links}
    believed = [each.asset for each in network.last_seen]
    return (
        len(network.nodes) <= MOST_NODES
        and all((other, node) in links for node, other in links)
        and all(
            network.node(asset.node) and min(asset.size, asset.damage) >= 0 for asset in (*network.assets, *believed)
        )
    )


def networks_known_to(scene: Scene, team: str, known_items: Iterable[Item]) -> tuple[Network, ...]:
    """The parts of the networks that a team has found. It knows all of its own, and the node behind any terminal."""
    if not scene.networks:
        return ()
    entries = {node_behind(item) for item in known_items}
    parts = []
    for network in scene.networks:
        owns_it = scene.settings.team_of(network.side) == team
        found = {node.id for node in network.nodes if owns_it or node.known or team in node.found_by}
        found.update(node.id for node in network.nodes if node.id in entries)
        if found:
            nodes = tuple(_node_within(node, found, team) for node in network.nodes if node.id in found)
            stale = [each.asset for each in network.last_seen if each.team == team and not owns_it]
            believed = network.having(*stale) if stale else network
            assets = tuple(asset for asset in believed.assets if asset.node in found)
            parts.append(replace(network, nodes=nodes, assets=assets, last_seen=()))
    return tuple(parts)


def _node_within(node: Node, found: Collection[str], team: str) -> Node:
    """A node without its links to what has not been found, and without the word of who else has found it."""
    return replace(node, links=tuple(link for link in node.links if link in found), found_by=(team,))


def path_between(network: Network, start: str, end: str, avoiding: frozenset[str] = frozenset()) -> list[str] | None:
    """The nodes after `start` on a shortest way to `end` that enters none of `avoiding`; None if there is no way."""
    paths: dict[str, list[str]] = {start: []}
    waiting = [start]
    for id in waiting:
        node = network.node(id)
        if node is None:
            continue
        for link in node.links:
            if link not in paths and (link == end or link not in avoiding):
                paths[link] = [*paths[id], link]
                waiting.append(link)
    return paths.get(end)
