"""A scenario's `[networks]` tables. docs/networks.md has the format."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import field, fields, replace
from typing import Annotated

from components.networks import TERMINAL, Asset, AssetKind, Network, Node
from game.base.faults import BadInputError, Fault, suggest
from game.base.hexes import Hex
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.files.documents import as_id, find_matching
from game.files.hex_names import hex_written
from game.files.placements import Placements
from game.model.definitions import HandWritten
from game.model.scenario import Objective
from game.rules.doors import door_at
from game.rules.networks import FEWEST_NODES, MOST_ASSETS_IN_A_NODE, MOST_NODES

MOST_NETWORKS = 4
KEYS_OF_KIND = {
    "data": ("size",),
    "door": ("at",),
    "camera": ("at", "radius"),
    "turret": ("who",),
    "yoke": ("who",),
    "ai": ("skill",),
}
"""The keys, besides `kind` and `name`, that each kind of asset takes."""


@dataclass(frozen=True)
class WrittenAsset(HandWritten):
    """Data, a device or a program, as it is written."""

    kind: AssetKind
    name: str = ""
    size: Annotated[int, Interval(ge=1, le=9999)] = 20
    at: str | tuple[int, int] = ""
    radius: Annotated[int, Interval(ge=1, le=50)] = 6
    who: str = ""
    skill: Annotated[int, Interval(ge=40, le=200)] = 40


@dataclass(frozen=True)
class WrittenNode(HandWritten):
    """A node as it is written."""

    name: str = ""
    links: tuple[str, ...] = ()
    lock: Annotated[int, Interval(ge=0, le=200)] = 10
    gate: Annotated[int, Interval(ge=0, le=99)] = 0
    hidden: bool = False
    known: bool = False
    distance: Annotated[int, Interval(ge=0, le=100)] = 2
    holds: dict[str, WrittenAsset] = field(default_factory=dict)


@dataclass(frozen=True)
class WrittenNetwork(HandWritten):
    """A network as it is written."""

    name: str = ""
    side: str = ""
    nodes: dict[str, WrittenNode] = field(default_factory=dict)


def name_for(id: str, name: str = "") -> str:
    """The name that players see for a network, a node or an asset: its own, or else its id in words."""
    return name or ("AI" if id == "ai" else id.replace("_", " ").capitalize())


def read_networks(
    written: Mapping[str, WrittenNetwork], found: Placements, sides: Collection[str], file: str
) -> tuple[Network, ...]:
    """A scenario's networks. They go to `found` too, with any faults, and its terminals' tags are respelt."""
    reader = _Reader(found, sides, file)
    if len(written) > MOST_NETWORKS:
        reader.fault("networks", f"has {len(written)} networks", f"A scenario holds at most {MOST_NETWORKS}.")
        return ()
    networks = tuple(reader.network(key, network) for key, network in written.items())
    if networks:
        reader.join_terminals(networks)
    found.names.update(asset.id for network in networks for asset in network.assets)
    found.networks = networks
    return networks


def objective_faults(networks: Iterable[Network], objectives: Iterable[Objective], file: str) -> Iterator[Fault]:
    """A fault for each `hack` objective that names nothing in a network."""
    assets = [asset.id for network in networks for asset in network.assets]
    for number, objective in enumerate(objectives, 1):
        if objective.kind == "hack" and objective.who not in assets:
            fix = f"Give the id of some data, a device or a program. {suggest(objective.who, assets)}"
            yield Fault(file, f"objectives[{number}].who", "is not in any network", fix.strip())


@dataclass
class _Reader:
    """Checks networks against the rest of their scenario."""

    found: Placements
    sides: Collection[str]
    file: str
    places_of_ids: dict[str, str] = field(default_factory=dict)
    """Where each node's and each asset's id was first used."""

    def fault(self, place: str, problem: str, fix: str) -> None:
        self.found.faults.append(Fault(self.file, place, problem, fix))

    def network(self, key: str, written: WrittenNetwork) -> Network:
        place = f"networks.{key}"
        count = len(written.nodes)
        if not FEWEST_NODES <= count <= MOST_NODES:
            self.fault(f"{place}.nodes", f"has {count}", f"A network has {FEWEST_NODES} to {MOST_NODES} nodes.")
        side = self._known(written.side, self.sides, f"{place}.side", "side") if written.side else ""
        links = set[tuple[str, str]]()
        assets: list[Asset] = []
        for id, node in written.nodes.items():
            node_place = f"{place}.nodes.{id}"
            self._claim(id, node_place)
            others = [other for other in written.nodes if other != id]
            for typed in node.links:
                if other := self._known(typed, others, f"{node_place}.links", "other node"):
                    links |= {(id, other), (other, id)}
            if len(node.holds) > MOST_ASSETS_IN_A_NODE:
                fix = f"A node holds at most {MOST_ASSETS_IN_A_NODE}."
                self.fault(f"{node_place}.holds", f"has {len(node.holds)} things", fix)
            assets += [self._asset(key, each, id, f"{node_place}.holds.{key}") for key, each in node.holds.items()]
        nodes = tuple(
            _node(id, node, [other for other in written.nodes if (id, other) in links])
            for id, node in written.nodes.items()
        )
        return Network(key, name_for(key, written.name), side, nodes, tuple(assets))

    def join_terminals(self, networks: Iterable[Network]) -> None:
        """Respells each terminal's tag, and finds the nodes that no terminal leads to."""
        nodes = {node.id: node for network in networks for node in network.nodes}
        items = self.found.items
        for number, item in enumerate(items):
            if item.item == TERMINAL:
                place = f"terminal at {self.found.board.grid.name_of(item.at)}"
                tag = find_matching(item.tag, nodes)
                if tag is None:
                    fix = f"Give it a node's id as its tag. {suggest(item.tag, nodes)}"
                    self.fault(place, "leads to no node", fix.strip())
                items[number] = replace(item, tag=tag or "")
        reached = [item.tag for item in items if item.item == TERMINAL and item.tag]
        entries = set(reached)
        for id in reached:
            reached += [link for link in nodes[id].links if link not in reached]
        for network in networks:
            place = f"networks.{network.id}"
            if network.nodes and entries.isdisjoint(node.id for node in network.nodes):
                fix = f'Place an item "{TERMINAL}" with tag = "{network.nodes[0].id}".'
                self.fault(place, "has no terminal", fix)
                continue
            for node in network.nodes:
                if node.id not in reached:
                    self.fault(f"{place}.nodes.{node.id}", "cannot be reached", "Link it to another node.")
                if node.hidden and node.id in entries:
                    self.fault(f"{place}.nodes.{node.id}.hidden", "a terminal leads to this node", "Hide another.")

    def _asset(self, id: str, written: WrittenAsset, node: str, place: str) -> Asset:
        self._claim(id, place)
        keys = KEYS_OF_KIND.get(written.kind, ())
        for each in fields(WrittenAsset):
            if each.name not in ("kind", "name", *keys) and getattr(written, each.name) != each.default:
                self.fault(f"{place}.{each.name}", f'does not belong to the kind "{written.kind}"', "Remove it.")
        values = {key: getattr(written, key) for key in keys}
        if "at" in keys:
            values["at"] = self._hex(written, f"{place}.at")
        if "who" in keys:
            values["who"] = self._units_named(written, f"{place}.who")
        return Asset(id, name_for(id, written.name), written.kind, node, **values)

    def _hex(self, written: WrittenAsset, place: str) -> Hex | None:
        if not written.at:
            self.fault(place, "is missing", f'Give the {written.kind} a hex, such as at = "12,7".')
            return None
        board = self.found.board
        try:
            at = hex_written(board.grid, written.at, self.file, place)
        except BadInputError as error:
            self.found.faults += error.faults
            return None
        if written.kind == "door" and not door_at(board, at):
            self.fault(
                place, f"there is no door at {board.grid.name_of(at)}", "Give the hex of a door, or paint one there."
            )
        return at

    def _units_named(self, written: WrittenAsset, place: str) -> str:
        """The tag or the type that a device's `who` means."""
        units = self.found.units
        names = {name for unit in units for name in (unit.tag, unit.unit) if name}
        if not written.who:
            self.fault(place, "is missing", f"Give the tag or the type of the units that the {written.kind} works.")
            return ""
        who = self._known(written.who, names, place, "unit with the tag or type")
        types = [self.found.game_data.units[unit.unit] for unit in units if who and who in (unit.tag, unit.unit)]
        if written.kind == "yoke" and types and not any(each.yoke for each in types):
            self.fault(place, f'"{who}" has no yoke', "Name a unit whose type has yoke = true.")
        return who

    def _known(self, typed: str, among: Collection[str], place: str, what: str) -> str:
        """The name in `among` that `typed` means. If there is none, a fault is recorded and the result is empty."""
        meant = find_matching(typed, among)
        if meant is None:
            self.fault(place, f'there is no {what} "{typed}"', suggest(typed, among) or "Add one.")
        return meant or ""

    def _claim(self, id: str, place: str) -> None:
        first = self.places_of_ids.setdefault(as_id(id), place)
        if not id.strip():
            self.fault(place, "has no id", "Give it one.")
        elif first != place:
            self.fault(place, f"has the same id as {first}", "Give each node, and each thing in one, its own id.")


def _node(id: str, written: WrittenNode, links: list[str]) -> Node:
    name = name_for(id, written.name)
    return Node(id, name, tuple(links), written.lock, written.gate, written.hidden, written.known, written.distance)
