"""Draws a network as linked cards, for the battle, the GM's table and the editor alike."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import field
from itertools import pairwise
from typing import NamedTuple

import pygame

from components.networks import Asset, Network, Node
from game.base.quick_dataclass import dataclass
from game.draw.palette import CARD, DANGER, FAINT, HEALTH, INK, LINE, MUTED, NETWORK, POWER, RAISED, TEXT, Colour, mix
from game.rules.networks import PROGRAMS, capacity_of, figures_of, is_running, room_left
from game.ui.widgets import Box, Touch, Ui

CARD_WIDTH = 88
CARD_HEIGHT = 46
COLUMN_GAP = 16
ROW_GAP = 8
ICON_SIZE = 22
_LEAST_COLUMN_GAP = 8
_PROGRAM_ICON = "M12 3l8 3v6c0 5-4 8-8 9c-4-1-8-4-8-9V6zM9 11h.1M15 11h.1"
_ICONS = {
    "data": "M4 6c0-4 16-4 16 0s-16 4-16 0v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0",
    "door": "M6 21V3h12v18M3 21h18M14.5 12v1",
    "turret": "M4 21h14M7 21v-4h8v4M5 13a6 6 0 0 1 12 0v4H5zM15 9l7-5",
    "camera": "M3 7h12v10H3zM15 11l6-3v8l-6-3",
    "alarm": "M4 18h16c-3-3-1-14-8-14s-5 11-8 14zM10 21.5h4",
    "yoke": "M12 5a6 6 0 1 0 .01 0M12 17v5M3 11h3M18 11h3",
    "ai": "M12 2l9 5v10l-9 5l-9-5V7zM7 12c3-4 7-4 10 0c-3 4-7 4-10 0z",
}
_GATE_ICON = "M4 21V5M20 21V5M4 8h16M10 8v13M14 8v13"
_TERMINAL_ICON = "M3 4h18v12H3zM8 21h8M12 16v5"
_ABOUT = {
    "door": "A door. It can be opened or locked from here.",
    "turret": "A turret. It fights for whoever holds this.",
    "camera": "A camera. Whoever holds this sees through it.",
    "alarm": "The alarm. Take it over, and it stops for good.",
    "yoke": "A yoke. Take it over, and its wearer joins you.",
}


@dataclass(frozen=True)
class Marks:
    """What to show on a network, besides the network itself. Nodes and assets are given by id."""

    entries: Collection[str] = ()
    """The nodes that terminals lead to."""
    hackers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names of the hackers in each node."""
    traces: Collection[str] = ()
    route: Sequence[str] = ()
    """The nodes that a hacker is going to pass, in order."""
    chosen: Collection[str] = ()
    """The nodes and assets that are ordered or selected."""
    held: Collection[str] = ()
    """The assets that the viewer's team has."""


class Pointed(NamedTuple):
    """The node or the asset that the pointer or the keyboard is on."""

    id: str
    touch: Touch


def columns_of(network: Network, entries: Collection[str]) -> list[list[Node]]:
    """A network's nodes by their distance from the first terminal. Those that nothing joins to it come after."""
    columns: list[list[Node]] = []
    left = sorted(network.nodes, key=lambda node: node.id not in entries)
    while left:
        linked = {link for node in columns[-1] for link in node.links} if columns else set()
        column = [node for node in left if node.id in linked] or left[:1]
        if columns:
            rows = {link: row for row, node in reversed(list(enumerate(columns[-1]))) for link in node.links}
            column.sort(key=lambda node: rows.get(node.id, 0))
        columns.append(column)
        left = [node for node in left if node not in column]
    return columns


def size_of(network: Network, entries: Collection[str]) -> tuple[float, float]:
    """The width and the height that a network's diagram would like."""
    columns = columns_of(network, entries)
    rows = max(map(len, columns), default=1)
    return len(columns) * (CARD_WIDTH + COLUMN_GAP) - COLUMN_GAP, rows * (CARD_HEIGHT + ROW_GAP) - ROW_GAP


def draw_diagram(ui: Ui, box: Box, network: Network, marks: Marks, *, live: bool = True) -> Pointed | None:
    """Draws a network in the middle of `box`. If it is `live`, returns what is pointed at."""
    cards = _cards(box, network, marks.entries)
    planned = {frozenset(pair) for pair in pairwise(marks.route)}
    for node in network.nodes:
        for link in node.links:
            if node.id < link:
                _draw_link(ui, cards[node.id], cards[link], is_planned=frozenset((node.id, link)) in planned)
    pointed = [_draw_node(ui, cards[node.id], network, node, marks, live) for node in network.nodes]
    return next(filter(None, pointed), None)


def about_asset(asset: Asset) -> str:
    """A few lines that say what an asset is, and how it stands."""
    if asset.kind in PROGRAMS:
        figures = figures_of(asset)._replace(attack=max(0, figures_of(asset).attack - asset.wear))
        skills = ", ".join(f"{skill.capitalize()} {value}" for skill, value in list(figures._asdict().items())[1:])
        state = f"{room_left(asset)} damage will crash it." if is_running(asset) else "It has crashed."
        return f"{asset.name}: a program. {state}\n{skills}."
    if asset.kind != "data":
        return f"{asset.name}\n{_ABOUT[asset.kind]}"
    state = "Copy it, and carry it back to the terminal's node."
    if asset.holder:
        state = "It has been brought out."
    elif asset.carried:
        state = "It is being carried."
    return f"{asset.name}: data, of size {asset.size}.\n{state}"


def _about_node(node: Node, marks: Marks) -> str:
    lines = [f"{node.name}: a node, with locks of {node.lock}."]
    if node.id in marks.entries:
        lines.append("A terminal leads here.")
    if node.gate:
        lines.append(f"A gate: it checks whoever enters, and notices a stay of over {node.gate} phases.")
    if node.hidden:
        lines.append("Hidden: only a search finds it.")
    lines += [f"{name} is here." for name in marks.hackers.get(node.id, ())]
    if node.id in marks.traces:
        lines.append("The trace has come this far.")
    return "\n".join(lines)


def _cards(box: Box, network: Network, entries: Collection[str]) -> dict[str, Box]:
    """Each node's card. In too small a box they close up, and then shrink."""
    columns = columns_of(network, entries)
    width, _ = size_of(network, entries)
    gap = COLUMN_GAP if width <= box.w else _LEAST_COLUMN_GAP
    cards: dict[str, Box] = {}
    for column, strip in zip(columns, box.centred(min(width, box.w), box.h).columns(len(columns), gap), strict=True):
        height = min(box.h, len(column) * (CARD_HEIGHT + ROW_GAP) - ROW_GAP)
        rows = strip.centred(min(strip.w, CARD_WIDTH), height).rows(len(column), ROW_GAP)
        cards |= {node.id: row for node, row in zip(column, rows, strict=True)}
    return cards


def _draw_link(ui: Ui, one: Box, other: Box, *, is_planned: bool) -> None:
    """Joins the facing edges of two cards. Two in one column are joined by a bracket on their right."""
    left, right = sorted((one, other), key=lambda card: card.x)
    points = [(left.right, left.centre[1]), (right.x, right.centre[1])]
    if left.x == right.x:
        out = left.right + _LEAST_COLUMN_GAP * 0.75
        points = [points[0], (out, left.centre[1]), (out, right.centre[1]), (right.right, right.centre[1])]
    pixels = [(x * ui.scale, y * ui.scale) for x, y in points]
    width = round((3 if is_planned else 2) * ui.scale)
    for start, end in pairwise(pixels):
        pygame.draw.aaline(ui.surface, NETWORK if is_planned else mix(LINE, MUTED, 0.35), start, end, width)


def _draw_node(ui: Ui, card: Box, network: Network, node: Node, marks: Marks, live: bool) -> Pointed | None:
    touch = ui.area(card, node.name, tip=_about_node(node, marks), focusable=live, kind="button" if live else "area")
    is_occupied = node.id in marks.hackers
    fill = mix(CARD, NETWORK, 0.18) if is_occupied else CARD
    border = NETWORK if is_occupied or node.id in marks.chosen else mix(LINE, MUTED, 0.25)
    ui.plate(card, RAISED if live and touch.hovered else fill, border, 7)
    ui.focus_ring(card, touch)
    inner = card.inset(5, 3)
    head = inner.cut_top(18)
    if node.id in marks.entries:
        ui.icon(head.cut_right(13, 1), _TERMINAL_ICON, MUTED, 12)
    if node.gate:
        ui.icon(head.cut_right(13, 1), _GATE_ICON, POWER, 12)
    head.cut_left(2)
    ui.text(head, node.name, 12, NETWORK if node.hidden else TEXT, bold=True)
    pointed = Pointed(node.id, touch) if _is_on(touch) else None
    assets = network.assets_in(node.id)
    step = min(ICON_SIZE + 1, inner.w / max(1, len(assets)))
    for asset in assets:
        place = inner.cut_left(step).centred(step - 1, ICON_SIZE)
        pointed = _draw_asset(ui, place, asset, marks, live) or pointed
    _draw_visitors(ui, card, marks.hackers.get(node.id, ()), is_traced=node.id in marks.traces)
    return pointed if live else None


def _draw_asset(ui: Ui, box: Box, asset: Asset, marks: Marks, live: bool) -> Pointed | None:
    touch = ui.area(box, asset.name, tip=about_asset(asset), focusable=live, kind="button" if live else "area")
    colour = _colour_of(asset, marks)
    is_lit = live and touch.hovered
    ui.plate(box, mix(INK, colour, 0.3 if is_lit else 0.08), NETWORK if asset.id in marks.chosen else None, 5)
    ui.icon(box, _ICONS.get(asset.kind, _PROGRAM_ICON), colour, 16)
    ui.focus_ring(box, touch)
    if is_running(asset) and asset.damage:
        share_left = room_left(asset) / capacity_of(figures_of(asset).mental)
        ui.bar(Box(box.x + 2, box.bottom - 2, box.w - 4, 3), share_left, DANGER)
    return Pointed(asset.id, touch) if _is_on(touch) else None


def _is_on(touch: Touch) -> bool:
    return touch.hovered or touch.clicked or touch.focused


def _colour_of(asset: Asset, marks: Marks) -> Colour:
    """Red for a running program, green for what the viewer has, amber for data, and grey for what is out of play."""
    if asset.kind in PROGRAMS and not is_running(asset):
        return mix(FAINT, INK, 0.3)
    if asset.id in marks.held:
        return HEALTH
    if asset.kind in PROGRAMS:
        return DANGER
    if asset.kind == "data":
        return FAINT if asset.carried or asset.holder else POWER
    return TEXT


def _draw_visitors(ui: Ui, card: Box, hackers: Sequence[str], *, is_traced: bool) -> None:
    """Puts each hacker's initial, and a red dot for a trace, on the lower right corner of a card."""
    place = Box(card.right - 12, card.bottom - 12, 17, 17)
    for name in hackers:
        ui.plate(place, NETWORK, INK, place.w / 2)
        ui.text(place, name[:1], 11, INK, bold=True, align="centre")
        place = place.moved(-14, 0)
    if is_traced:
        dot = Box(card.x - 5, card.y - 5, 12, 12)
        ui.plate(dot, DANGER, INK, dot.w / 2)
