"""The panel in a corner of the map that shows a network, and how its hackers stand."""

from dataclasses import replace

from components.networks import Network, Verb
from game.draw.camera import Camera
from game.draw.palette import DANGER, INK, LINE, MUTED, NETWORK, POWER, TEXT, mix
from game.model.scene import View
from game.model.unit import Unit
from game.planning.hacking import HackForecast
from game.rules.networks import PROGRAMS, holding_team, node_behind, terminals_of
from game.text.numbers import count
from game.ui.layout import Point
from game.ui.network.diagram import Marks, Pointed, draw_diagram, size_of
from game.ui.widgets import Box, Ui
from systems.optional.cyberspace.figures import FULL_SPEED
from systems.optional.cyberspace.hacker import Hacker, hacker_of, hackers_in, phases_until_struck

MARGIN = 10
ABOVE_HEX_INFO = 32
"""The room that is left under the panel, for the line that describes the hex under the pointer."""
PADDING = 12
HEAD_HEIGHT = 24
LINE_HEIGHT = 20
LEAST_WIDTH = 300
_FOLDED = "network overlay is folded"
_CORNER = "corner of the network overlay"
_SHOWN = "network on show"


def network_on_show(ui: Ui, view: View, unit: Unit | None) -> Network:
    """The network that a unit is in, or else the one that the player last chose. The view must have one."""
    if hacker := unit and hacker_of(view, unit):
        return hacker.network
    return next((each for each in view.networks if each.id == ui.memory.get(_SHOWN)), view.networks[0])


def draw_watched_network(ui: Ui, map_box: Box, camera: Camera, view: View) -> None:
    """While phases play, shows the network that one of the viewer's hackers is in, if any is."""
    for network in view.networks:
        if hackers_in(view, network):
            draw_overlay(ui, map_box, camera, view, network, live=False)
            return


def draw_overlay(
    ui: Ui,
    map_box: Box,
    camera: Camera,
    view: View,
    network: Network,
    forecast: HackForecast | None = None,
    *,
    hint: str = "",
    live: bool = True,
) -> Pointed | None:
    """Draws a network in a corner of the map, with a hacker's plan on it. Returns what is pointed at."""
    hackers = hackers_in(view, network)
    marks = _marks(view, network, hackers, forecast or HackForecast())
    is_folded = ui.memory.get(_FOLDED, False)
    width, height = size_of(network, marks.entries)
    room = map_box.inset(MARGIN)
    room.cut_bottom(ABOVE_HEX_INFO)
    lines = len(hackers) if hackers or not hint else 1
    height = min(room.h, 2 * PADDING + HEAD_HEIGHT + height + 6 + LINE_HEIGHT * lines)
    width = min(room.w, max(LEAST_WIDTH, width + 2 * PADDING + 6))
    enemies = [camera.centre(unit.at) for unit in view.standing if _is_enemy(view, unit)]
    places = [(x / ui.scale, y / ui.scale) for x, y in enemies]
    panel = _clearest_corner(ui, room, width, HEAD_HEIGHT + PADDING if is_folded else height, places)
    ui.panel(panel, INK, mix(LINE, DANGER if network.alarm else NETWORK, 0.5), 10, alpha=246)
    inner = panel.inset(PADDING, PADDING / 2)
    _draw_head(
        ui, inner.cut_top(HEAD_HEIGHT, 4), view, network, _count_under(panel, places), may_switch=live and not hackers
    )
    if is_folded:
        return None
    for hacker in hackers:
        _draw_hacker(ui, inner.cut_bottom(LINE_HEIGHT), hacker)
    if hint and not hackers:
        ui.text(inner.cut_bottom(LINE_HEIGHT), hint, 12, MUTED)
    inner.cut_bottom(PADDING / 2)
    return draw_diagram(ui, inner, network, marks, live=live)


def trace_words(hacker: Hacker) -> str:
    """How long a hacker has until a trace strikes at its brain; nothing if there is no trace."""
    if not hacker.avatar.traced:
        return ""
    return f"Trace strikes in {count(phases_until_struck(hacker.avatar), 'phase')}"


def _is_enemy(view: View, unit: Unit) -> bool:
    return bool(view.side and unit.side) and view.team_of(unit) != view.settings.team_of(view.side or "")


def _count_under(panel: Box, places: list[Point]) -> int:
    return len([place for place in places if panel.holds(place)])


def _clearest_corner(ui: Ui, room: Box, width: float, height: float, enemies: list[Point]) -> Box:
    """The panel's place. It moves only to hide fewer enemies, and never from under the pointer."""
    corners = [
        room.copy().cut_bottom(height).cut_right(width),
        room.copy().cut_bottom(height).cut_left(width),
        room.copy().cut_top(height).cut_right(width),
    ]
    chosen: int = ui.memory.get(_CORNER, 0)
    if _CORNER not in ui.memory or not corners[chosen].holds(ui.pointer):
        hidden = [_count_under(corner, enemies) for corner in corners]
        if min(hidden) < hidden[chosen]:
            chosen = hidden.index(min(hidden))
    ui.memory[_CORNER] = chosen
    return corners[chosen]


def _draw_head(ui: Ui, row: Box, view: View, network: Network, enemies_hidden: int, *, may_switch: bool) -> None:
    is_folded = ui.memory.get(_FOLDED, False)
    label, icon = ("Unfold the network", "up") if is_folded else ("Fold the network", "down")
    if ui.button(row.cut_right(24, 4), label, icon=icon, style="quiet", tip=f"{label}."):
        ui.memory[_FOLDED] = not is_folded
        ui.window.redraw()
    if may_switch and len(view.networks) > 1:
        place = row.cut_right(24, 4)
        if ui.button(place, "Next network", icon="right", style="quiet", tip="Show the next network."):
            ids = [each.id for each in view.networks]
            ui.memory[_SHOWN] = ids[(ids.index(network.id) + 1) % len(ids)]
            ui.window.redraw()
    if network.alarm:
        place = row.cut_right(50, 6)
        ui.text(place, "ALARM", 12, DANGER, bold=True, align="right")
        ui.tip(place, "Programs attack every intruder, an AI hunts, and the owner sees each hacker's body.")
    if enemies_hidden:
        place = row.cut_right(60, 6)
        ui.text(place, f"Hides {enemies_hidden}", 12, POWER, align="right")
        ui.tip(place, "Enemies are under this panel. Fold it, or move the map.")
    ui.heading(row, network.name, NETWORK)


def _draw_hacker(ui: Ui, row: Box, hacker: Hacker) -> None:
    """Draws a hacker's name, how full its capacity is, and the worst news about it."""
    tip = f"{hacker.filled} of {hacker.capacity} capacity: {hacker.avatar.damage} of it is damage, and the rest data."
    ui.tip(row, f"{tip}\nPast 20% it slows the hacker, and when full it paralyses.")
    ui.text(row.cut_left(min(70, ui.text_width(hacker.unit.name, 12)), 6), hacker.unit.name, 12, TEXT)
    colour = NETWORK if hacker.speed == FULL_SPEED else POWER
    gauge = row.cut_left(48, 6).centred(48, 8)
    ui.plate(gauge, LINE, radius=4)
    if hacker.filled:
        ui.plate(gauge.cut_left(max(gauge.h, gauge.w * min(1, hacker.filled / hacker.capacity))), colour, radius=4)
    news = trace_words(hacker) if hacker.speed else "Paralysed"
    row.cut_right(ui.text(row, news, 12, DANGER, align="right"))
    gauge_words = f"Capacity {hacker.filled} of {hacker.capacity}"
    wordings = [gauge_words, "Capacity"]
    if 0 < hacker.speed < FULL_SPEED:
        wordings = [f"{gauge_words}: {hacker.speed}% speed", f"{hacker.speed}% speed"]
    if fitting := [words for words in wordings if ui.text_width(words, 12) < row.w]:
        ui.text(row, fitting[0], 12, MUTED if hacker.speed == FULL_SPEED else POWER)


def _marks(view: View, network: Network, hackers: list[Hacker], forecast: HackForecast) -> Marks:
    names: dict[str, list[str]] = {}
    traces = []
    for hacker in hackers:
        names.setdefault(hacker.here, []).append(hacker.unit.name)
        route = hacker.avatar.route
        if hacker.avatar.traced:
            traces.append(route[max(1, min(hacker.avatar.trace_nodes, len(route))) - 1])
    team = view.settings.team_of(view.side) if view.side else None
    held = [asset.id for asset in network.assets if holding_team(view, network, asset) == team]
    if team is None:
        held = [asset.id for asset in network.assets if asset.holder and asset.kind not in PROGRAMS]
    marks = Marks([node_behind(each) for each in terminals_of(view, network)], names, traces, held=held)
    if not forecast.operations:
        return marks
    operations = [each.operation for each in forecast.operations]
    visits = [each.target for each in operations if each.verb in (Verb.JACK_IN, Verb.MOVE)]
    return replace(
        marks, route=[forecast.operations[0].hacker.here, *visits], chosen=[each.target for each in operations]
    )
