"""Edits to the `[networks]` of a scenario's draft. Each returns a new draft, which need not be valid yet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from components.networks import TERMINAL, Asset, Network, Node
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import as_id, find_matching
from game.files.networks import name_for
from game.model.battle_map import MapObject
from game.rules.networks import FEWEST_NODES, SWITCH

Table = dict[str, Any]


def networks_in(draft: ScenarioDraft) -> dict[str, Table]:
    """The TOML table of each network, by id."""
    return dict(draft.data.get("networks", {}))


def nodes_in(draft: ScenarioDraft, network: str) -> dict[str, Table]:
    """The TOML table of each of a network's nodes, by id."""
    return dict(networks_in(draft)[network].get("nodes", {}))


def sketch_of(draft: ScenarioDraft, network: str) -> Network:
    """As much of a network as a diagram needs, whatever its faults."""
    tables = nodes_in(draft, network)
    nodes = []
    assets = []
    for id, table in tables.items():
        links = tuple(other for other in tables if other != id and are_linked(tables, id, other))
        name = name_for(id, table.get("name", ""))
        nodes.append(Node(id, name, links, table.get("lock", 10), table.get("gate", 0), table.get("hidden", False)))
        for key, held in table.get("holds", {}).items():
            kind: Any = as_id(held["kind"])
            assets.append(Asset(key, name_for(key, held.get("name", "")), kind, id, held.get("size", 20)))
    return Network(network, network, "", tuple(nodes), tuple(assets))


def are_linked(nodes: dict[str, Table], one: str, other: str) -> bool:
    """True if either of two nodes lists the other."""
    return any(find_matching(to, nodes[start].get("links", ())) for start, to in ((one, other), (other, one)))


def terminals_in(draft: ScenarioDraft) -> Iterator[tuple[int, MapObject]]:
    """Each terminal on the map, with its index among the pieces."""
    for index, piece in enumerate(draft.pieces):
        if piece.kind == "item" and draft.type_of(piece) == TERMINAL:
            yield index, piece


def with_terminal_led_to(draft: ScenarioDraft, index: int, node: str) -> ScenarioDraft:
    """A draft in which the terminal at `index` leads to a node."""
    piece = draft.pieces[index]
    return draft.with_piece_replaced(index, replace(piece, properties=piece.properties | {"tag": node}))


def with_new_network(draft: ScenarioDraft) -> tuple[ScenarioDraft, str]:
    """A draft with the switch on and one more network of the fewest nodes, and its id. A spare terminal leads in."""
    id = _unused_id(draft, "network")
    draft = draft.with_setting("networks", id, to={"side": list(draft.sides)[-1]})
    draft = draft.with_setting("switches", find_matching(SWITCH, draft.data.get("switches", {})) or SWITCH, to=True)
    draft, node = with_new_node(draft, id, "")
    for index, piece in terminals_in(draft):
        if not find_matching(piece.properties.get("tag", ""), node_names(draft)):
            draft = with_terminal_led_to(draft, index, node)
            break
    for _ in range(FEWEST_NODES - 1):
        draft, node = with_new_node(draft, id, node)
    return draft, id


def with_new_node(draft: ScenarioDraft, network: str, linked_to: str) -> tuple[ScenarioDraft, str]:
    """A draft with one more node, linked to another unless `linked_to` is empty, and the node's id."""
    id = _unused_id(draft, "node")
    table = {"links": [linked_to]} if linked_to else {}
    return draft.with_setting("networks", network, "nodes", id, to=table), id


def with_new_asset(draft: ScenarioDraft, network: str, node: str, kind: str) -> tuple[ScenarioDraft, str]:
    """A draft with one more asset in a node, and the asset's id."""
    id = _unused_id(draft, kind)
    return draft.with_setting("networks", network, "nodes", node, "holds", id, to={"kind": kind}), id


def with_link(draft: ScenarioDraft, network: str, one: str, other: str, *, linked: bool) -> ScenarioDraft:
    """A draft in which two nodes are linked, or are not."""
    for start, to in ((one, other), (other, one)):
        old = nodes_in(draft, network)[start].get("links", [])
        links = [link for link in old if as_id(link) != as_id(to)]
        if linked and start == one:
            links.append(to)
        if links != old:
            draft = draft.with_setting("networks", network, "nodes", start, "links", to=links or None)
    return draft


def without_node(draft: ScenarioDraft, network: str, node: str) -> ScenarioDraft:
    """A draft without a node, what it holds, or any link to it."""
    for other in nodes_in(draft, network):
        draft = with_link(draft, network, node, other, linked=False)
    return draft.with_setting("networks", network, "nodes", node, to=None)


def network_names(draft: ScenarioDraft) -> dict[str, str]:
    """The name of each network, by id."""
    return {id: name_for(id, table.get("name", "")) for id, table in networks_in(draft).items()}


def node_names(draft: ScenarioDraft) -> dict[str, str]:
    """The name of each node of every network, by id."""
    return {node.id: node.name for network in networks_in(draft) for node in sketch_of(draft, network).nodes}


def asset_names(draft: ScenarioDraft) -> dict[str, str]:
    """The name of everything that the networks hold, by id."""
    return {asset.id: asset.name for network in networks_in(draft) for asset in sketch_of(draft, network).assets}


def _unused_id(draft: ScenarioDraft, word: str) -> str:
    """A word with the lowest number that no network, node or asset has as its id."""
    used = {*network_names(draft), *node_names(draft), *asset_names(draft)}
    return next(id for id in (f"{word}_{number}" for number in count(1)) if not find_matching(id, used))
