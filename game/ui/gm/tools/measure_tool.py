"""The ruler, sight lines, fields of view, reach, leaps, stray zones and blast templates."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.draw import overlays
from game.draw.camera import Camera
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, POWER, TEXT, WHITE, Colour
from game.draw.regions import BOUGHT_REACH, FREE_REACH, STRAY_ZONE, RegionStyle, draw_region
from game.gm import measurements
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.view_cache import ViewCache
from game.rules.sight.unit_sight import has_line, smoke_for
from game.text.numbers import count, percent
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.plan_overlay.regions import BLAST, LEAP_RANGE
from game.ui.editor import forms
from game.ui.gm import shortcuts
from game.ui.gm.sight_line_diagram import draw_profile
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui


@dataclass
class Reading:
    """What an instrument shows: on the map, and in words."""

    headline: str = ""
    colour: Colour = TEXT
    facts: list[tuple[str, str]] = field(default_factory=list)
    regions: list[tuple[frozenset[Hex], RegionStyle]] = field(default_factory=list)
    lines: list[tuple[Hex, Hex]] = field(default_factory=list)
    pills: list[tuple[Hex, str]] = field(default_factory=list)
    sighting: measurements.Sighting | None = None
    lit: NDArray[np.bool_] | None = None
    costs: Callable[[Hex], int | None] | None = None
    """The PU to get to a hex."""


@dataclass(frozen=True)
class Instrument:
    """One kind of measurement, from one hex or between two."""

    key: str
    points: int
    says: str
    read: Callable[[View, tuple[Hex, ...], str, str], Reading]


def _span(view: View, hexes: int) -> str:
    return f"{count(hexes, 'hex')} · {hexes * view.board.metres_per_hex:,} m"


def _ruler(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    board = view.board
    words = _span(view, measurements.length_of(hexes))
    rise = (board.surface_at(hexes[-1]) - board.surface_at(hexes[0])) / 100
    facts = [("From", board.grid.name_of(hexes[0])), ("To", board.grid.name_of(hexes[-1]))]
    facts += [("Straight there", _span(view, distance(hexes[0], hexes[-1])))] * (len(hexes) > 2)
    facts += [("Rise" if rise > 0 else "Drop", f"{abs(rise):g} m")] * bool(rise)
    return Reading(words, ACCENT, facts, lines=list(pairwise(hexes)), pills=[(hexes[-1], words)])


def _who(view: View, unit: Unit) -> str:
    return f"empty hex {view.board.grid.name_of(unit.at)}" if unit.id == measurements.NOBODY else unit.name


def _sight(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    unit, other = (measurements.unit_at(view, at, kind) for at in hexes)
    line = measurements.sighting(view, unit, other)
    words, colour = ("In sight, with cover", POWER) if line.cover else ("In plain sight", HEALTH)
    facts = [(f"{end} {_who(view, it)}", f"{it.type.height:g} m tall") for end, it in (("From", unit), ("To", other))]
    facts.append(("Range", _span(view, gap(unit, other))))
    if opacity := max(each.opacity for each in line.samples):
        words = words if line.cover else "In sight, partly screened"
        facts.append(("Opacity crossed", f"{opacity} of {view.board.rulings.sight_opacity}"))
    if (at := line.blocker) is not None:
        what = (
            "smoke" if at in smoke_for(view, unit) else view.board.terrain(at).name.lower() if at in view.board else ""
        )
        rising = at in view.board and not view.board.terrain(at).height and what != "smoke"
        words = f"Blocked by {'the ground' if rising else what or 'the edge of the map'}"
        colour = DANGER
        facts.append(("Blocked at", view.board.grid.name_of(at)))
    ends = (unit.at, line.samples[-1].at)
    return Reading(words, colour, facts, lines=[ends], pills=[(other.at, words)], sighting=line)


def _field_of_view(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    unit = measurements.unit_at(view, hexes[0], kind)
    others = (other for other in view.standing if other.id != unit.id)
    seen = sorted((it for it in others if has_line(view, unit, it, smoke_for(view, unit))), key=partial(gap, unit))
    facts = [(other.name, _span(view, gap(unit, other))) for other in seen]
    return Reading(f"{count(len(seen), 'unit')} in sight", TEXT, facts, lit=measurements.seen_from(view, unit))


def _reach(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    unit = measurements.unit_at(view, hexes[0], kind)
    walks = measurements.walks_of(view, unit)
    regions = [(walks.free | walks.bought if walks.bought else frozenset(), BOUGHT_REACH), (walks.free, FREE_REACH)]
    areas = (("Farthest for free", walks.free), ("Farthest with PU", walks.bought))
    facts = [(name, _span(view, max(distance(unit.at, at) for at in area))) for name, area in areas if area]
    return Reading(f"{unit.name} walks", TEXT, facts, regions, costs=walks.pu_to)


def _leap(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    unit = measurements.unit_at(view, hexes[0], kind)
    leaps = measurements.leaps_of(view, unit)
    if not leaps:
        return Reading(f"{unit.name} has no leap", MUTED)
    facts = [("Farthest", _span(view, max(distance(unit.at, at) for at in leaps)))]
    return Reading(f"{unit.name} leaps", TEXT, facts, [(frozenset(leaps), LEAP_RANGE)], costs=leaps.get)


def _strays(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    unit, other = (measurements.unit_at(view, at, kind) for at in hexes)
    if not weapon or unit.at == other.at:
        return Reading("Point at a target" if weapon else "No weapon that strays", MUTED)
    danger = measurements.strays_of(view, unit, weapon, other)
    reading = _endangered(danger, STRAY_ZONE, f"{percent(danger.odds.stray if danger.odds else 0)} to stray")
    reading.lines = [(unit.at, other.at)]
    if danger.refusal:
        reading.headline = danger.refusal.value
        reading.colour = POWER
    elif danger.odds:
        reading.pills.append((other.at, f"{percent(danger.odds.lands)} to hit"))
    return reading


def _blast(view: View, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    if not weapon:
        return Reading("No weapon has a blast", MUTED)
    danger = measurements.blast_of(view, measurements.supposed(view, hexes[0], kind), weapon, hexes[0])
    return _endangered(danger, BLAST, f"{view.game_data.weapons[weapon].blast:g} m blast")


def _endangered(danger: measurements.Danger, style: RegionStyle, headline: str) -> Reading:
    facts = [(unit.name, f"{percent(chance)} to be hit") for unit, chance in danger.risks]
    facts = facts or [("Nobody could be hurt", "")]
    pills = [(unit.at, percent(chance)) for unit, chance in danger.risks]
    return Reading(headline, DANGER, facts, [(danger.zone, style)], pills=pills)


INSTRUMENTS = {
    "Ruler": Instrument("r", 2, "Click where to start, and where to stop. Shift-click goes on round a corner.", _ruler),
    "Sight line": Instrument(
        "s", 2, "Click who looks, and point at what they look at. Click again to keep it.", _sight
    ),
    "Field of view": Instrument(
        "v", 1, "Point at any hex to light what is seen from it. Click to keep it.", _field_of_view
    ),
    "Reach": Instrument(
        "m", 1, "A fresh turn with no attacks. Click a hex, then point to see what a walk costs.", _reach
    ),
    "Leap": Instrument("j", 1, "One leap in a fresh turn. Click a hex, then point to see what a leap costs.", _leap),
    "Stray zone": Instrument("z", 2, "Click who shoots, and point at the target. Click again to keep it.", _strays),
    "Blast": Instrument("b", 1, "Point where it comes down. Walls stop a blast. Click to keep it.", _blast),
}


class MeasureTool:
    """It measures for the unit that stands in a hex, or else for one of a chosen type."""

    label = "Measure"
    icon = "M3 16L16 3l5 5L8 21zM8 11l2 2M12 7l2 2"
    tip = "A ruler, sight lines, fields of view, reach, leaps, stray zones and blasts, from any hex."
    key: Key = shortcuts.MEASURE

    def __init__(self) -> None:
        self.instrument = "Ruler"
        self.kind = ""
        self.weapon = ""
        self.points: list[Hex] = []
        self._reading = ViewCache(_read)

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        view = context.view
        self._draw_instruments(ui, floor.bar)
        self.kind = self.kind if self.kind in view.game_data.units else "cc"
        hexes = self._point(ui, floor.map, context)
        first = (
            measurements.unit_at(view, hexes[0], self.kind)
            if hexes
            else measurements.supposed(view, Hex(0, 0), self.kind)
        )
        weapons = self._weapons(view, first)
        weapon = self.weapon if self.weapon in weapons else next(iter(weapons), "")
        complete = len(hexes) >= INSTRUMENTS[self.instrument].points
        reading = self._reading(view, self.instrument, hexes, self.kind, weapon) if complete else Reading()
        context.map.lit = reading.lit
        with context.on_the_ground(ui, floor.map):
            for region, style in reading.regions:
                draw_region(ui.surface, context.map.camera, region, style)
            for at in hexes:
                overlays.draw_hex(ui.surface, context.map.camera, at, WHITE, 0.3)
        with ui.clipped(floor.map):
            _draw_reading(ui, context.map.camera, reading, context.map.hovered)
        context.describe_hex(ui, floor.map)
        context.draw_roster(ui, floor)
        below = Box(floor.sums.x, floor.sums.y + 3, floor.sums.w, floor.track.bottom - floor.sums.y - 3)
        if reading.sighting:
            draw_profile(ui, below, view.board, reading.sighting)
        else:
            ui.text(below.cut_top(40), INSTRUMENTS[self.instrument].says, 15, MUTED)
        self._draw_panel(ui, floor.side, context, reading, weapons, weapon)

    def _draw_instruments(self, ui: Ui, row: Box) -> None:
        for name, instrument in INSTRUMENTS.items():
            place = row.cut_left(ui.button_width(name, instrument.key), 6)
            chosen = name == self.instrument
            if ui.button(place, name, key=instrument.key, cap=True, selected=chosen, tip=instrument.says):
                self.instrument = name
                self.points = self.points[: instrument.points]

    def _point(self, ui: Ui, box: Box, context: ToolContext) -> tuple[Hex, ...]:
        """Takes a click, and returns the hexes to measure by: those that were clicked, then the one pointed at."""
        touch = context.point(ui, box)
        at = context.map.hovered
        needed = INSTRUMENTS[self.instrument].points
        onward = ui.shift and self.instrument == "Ruler"
        if touch.right_clicked or (self.points and ui.pressed("escape")):
            self.points = []
        elif touch.clicked and at is not None and [at] != self.points:
            self.points = [*self.points, at] if onward or len(self.points) < needed else [at]
        open_ended = at is not None and [at] != self.points and (onward or len(self.points) < needed)
        return (*(each for each in self.points if each in context.view.board), *([at] if at and open_ended else []))

    def _weapons(self, view: View, unit: Unit) -> list[str]:
        if self.instrument == "Blast":
            return measurements.blast_weapons(view)
        return measurements.stray_weapons(view, unit) if self.instrument == "Stray zone" else []

    def _draw_panel(
        self, ui: Ui, side: Box, context: ToolContext, reading: Reading, weapons: list[str], weapon: str
    ) -> None:
        game_data = context.view.game_data
        panel = side.cut_top(340, 6)
        ui.heading(panel.cut_top(22, 4), self.instrument)
        if self.instrument not in ("Ruler", "Blast"):
            kinds = {key: kind.name for key, kind in game_data.units.items()}
            tip = "Who stands in a hex that is empty."
            self.kind = forms.dropdown_row(ui, panel, "Empty hex", kinds, self.kind, tip, 78)
        if weapons:
            chosen = forms.dropdown_row(
                ui, panel, "Weapon", {id: game_data.weapons[id].name for id in weapons}, weapon, "", 78
            )
            self.weapon = chosen if chosen != weapon else self.weapon
        numbers, contours = panel.cut_bottom(26, 4).columns(2)
        table_map = context.map
        table_map.numbered = ui.toggle(
            numbers, "Hex numbers", table_map.numbered, key=shortcuts.NUMBERS, tip="COL,ROW."
        )
        tip = "A line at each change of level."
        table_map.contours = ui.toggle(
            contours.inset(8, 0), "Contours", table_map.contours, key=shortcuts.CONTOURS, tip=tip
        )
        ui.text(panel.cut_top(32, 2), reading.headline, 19, reading.colour, bold=True)
        for number, row in ui.rows(panel, "reading", len(reading.facts), 20):
            ui.pair(row, *reading.facts[number], size=13)


def _read(view: View, instrument: str, hexes: tuple[Hex, ...], kind: str, weapon: str) -> Reading:
    return INSTRUMENTS[instrument].read(view, hexes, kind, weapon)


def _draw_reading(ui: Ui, camera: Camera, reading: Reading, hovered: Hex | None) -> None:
    blocker = reading.sighting.blocker if reading.sighting else None
    for start, end in reading.lines:
        if start != end:
            overlays.draw_sight_line(ui.surface, camera, start, end, reading.colour, blocker)
    pills = list(reading.pills)
    taken = list[pygame.Rect]()
    if reading.costs and hovered is not None and (pu := reading.costs(hovered)) is not None:
        pills.append((hovered, f"{pu} PU" if pu else "Free"))
    for at, words in pills:
        if camera.shows(at):
            (x, y) = camera.centre(at)
            size = round(13 * ui.scale)
            place = x, y - camera.scale * 0.7
            overlays.draw_pill(ui.surface, words, place, size, reading.colour, "midbottom", camera.viewport, taken)
