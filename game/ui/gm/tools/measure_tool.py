"""The Measure tool: a ruler, sight lines, fields of view, reach, leaps, stray zones and blasts, from any hex."""

from collections.abc import Callable

import pygame

from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.draw import overlays
from game.draw.camera import Camera
from game.draw.palette import MUTED, WHITE
from game.draw.regions import draw_region
from game.gm import measurements
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.ui.battle.floor_plan import FloorPlan
from game.ui.editor import forms
from game.ui.gm import measure_readings, shortcuts
from game.ui.gm.measure_readings import Reading, Request
from game.ui.gm.sight_line_diagram import draw_sight_line_diagram
from game.ui.gm.table_map import TableMap
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Ui

DEFAULT_STAND_IN_TYPE_ID = "cc"
_LABEL_WIDTH = 78


@dataclass(frozen=True)
class MeasureMode:
    """One kind of measurement, from one hex or between two."""

    label: str
    key: str
    points_needed: int
    instructions: str
    read: Callable[[View, Request], Reading]


RULER = MeasureMode(
    label="Ruler",
    key="r",
    points_needed=2,
    instructions="Click where to start, and where to stop. Shift-click goes on round a corner.",
    read=measure_readings.read_ruler,
)
SIGHT_LINE = MeasureMode(
    label="Sight line",
    key="s",
    points_needed=2,
    instructions="Click who looks, and point at what they look at. Click again to keep it.",
    read=measure_readings.read_sight_line,
)
FIELD_OF_VIEW = MeasureMode(
    label="Field of view",
    key="v",
    points_needed=1,
    instructions="Point at any hex to light what is seen from it. Click to keep it.",
    read=measure_readings.read_field_of_view,
)
REACH = MeasureMode(
    label="Reach",
    key="m",
    points_needed=1,
    instructions="A fresh turn with no attacks. Click a hex, then point to see what a walk costs.",
    read=measure_readings.read_reach,
)
LEAP = MeasureMode(
    label="Leap",
    key="j",
    points_needed=1,
    instructions="One leap in a fresh turn. Click a hex, then point to see what a leap costs.",
    read=measure_readings.read_leap,
)
STRAY_ZONE = MeasureMode(
    label="Stray zone",
    key="z",
    points_needed=2,
    instructions="Click who shoots, and point at the target. Click again to keep it.",
    read=measure_readings.read_stray_zone,
)
BLAST = MeasureMode(
    label="Blast",
    key="b",
    points_needed=1,
    instructions="Point where it comes down. Walls stop a blast. Click to keep it.",
    read=measure_readings.read_blast,
)
MODES = (RULER, SIGHT_LINE, FIELD_OF_VIEW, REACH, LEAP, STRAY_ZONE, BLAST)


class MeasureTool:
    """Measures for the unit that stands in a hex or, in an empty hex, for a stand-in of a type that the GM chooses."""

    label = "Measure"
    icon = "M3 16L16 3l5 5L8 21zM8 11l2 2M12 7l2 2"
    tip = "A ruler, sight lines, fields of view, reach, leaps, stray zones and blasts, from any hex."
    key: Key = shortcuts.MEASURE

    def __init__(self) -> None:
        self._mode = RULER
        self._stand_in_type_id = DEFAULT_STAND_IN_TYPE_ID
        self._preferred_weapon_id = ""
        """The weapon that the GM last chose. It is used whenever it is among those on offer."""
        self._clicked_points: list[Hex] = []
        self._readings = ViewCache(_read)

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        view = context.view
        self._draw_mode_buttons(ui, floor.bar)
        if self._stand_in_type_id not in view.game_data.units:
            self._stand_in_type_id = DEFAULT_STAND_IN_TYPE_ID
        self._handle_clicks(ui, floor.map, context)
        points = self._points_to_measure(ui, context)
        weapon_ids = self._weapons_on_offer(view, points)
        request = Request(points, self._stand_in_type_id, self._weapon_among(weapon_ids))
        reading = self._readings(view, self._mode, request)
        _draw_map(ui, floor.map, context, points, reading)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        below_buttons = Box(floor.sums.x, floor.sums.y + 3, floor.sums.w, floor.track.bottom - floor.sums.y - 3)
        if reading.sight_line:
            draw_sight_line_diagram(ui, below_buttons, view.board, reading.sight_line)
        else:
            ui.text(below_buttons.cut_top(40), self._mode.instructions, 15, MUTED)
        panel = floor.side.cut_top(340, 6)
        self._draw_options(ui, panel, context.view, weapon_ids)
        _draw_map_switches(ui, panel.cut_bottom(26, 4), context.map)
        _draw_facts(ui, panel, reading)

    def _draw_mode_buttons(self, ui: Ui, row: Box) -> None:
        for mode in MODES:
            box = row.cut_left(ui.button_width(mode.label, mode.key), 6)
            if ui.button(box, mode.label, key=mode.key, cap=True, selected=mode is self._mode, tip=mode.instructions):
                self._mode = mode
                self._clicked_points = self._clicked_points[: mode.points_needed]

    def _takes_another_point(self, ui: Ui) -> bool:
        """True if a click would add to the measurement, and not begin a new one."""
        is_going_round_a_corner = ui.shift and self._mode is RULER
        return is_going_round_a_corner or len(self._clicked_points) < self._mode.points_needed

    def _handle_clicks(self, ui: Ui, box: Box, context: ToolContext) -> None:
        """A click sets a point. A right-click or Escape clears them all."""
        touch = context.handle_pointer(ui, box)
        at = context.map.hovered
        if touch.right_clicked or (self._clicked_points and ui.pressed("escape")):
            self._clicked_points = []
        elif touch.clicked and at is not None and self._clicked_points != [at]:
            if self._takes_another_point(ui):
                self._clicked_points.append(at)
            else:
                self._clicked_points = [at]

    def _points_to_measure(self, ui: Ui, context: ToolContext) -> tuple[Hex, ...]:
        """The hexes that were clicked, followed by the one under the pointer if there is room for another."""
        points = [point for point in self._clicked_points if point in context.view.board]
        at = context.map.hovered
        if at is not None and self._clicked_points != [at] and self._takes_another_point(ui):
            points.append(at)
        return tuple(points)

    def _weapons_on_offer(self, view: View, points: tuple[Hex, ...]) -> list[str]:
        """The ids of the weapons that the present mode can measure."""
        if self._mode is BLAST:
            return measurements.blast_weapons(view)
        if self._mode is not STRAY_ZONE:
            return []
        if points:
            shooter = measurements.unit_or_stand_in(view, points[0], self._stand_in_type_id)
        else:
            shooter = measurements.stand_in(view, Hex(0, 0), self._stand_in_type_id)
        return measurements.weapons_that_stray(view, shooter)

    def _weapon_among(self, weapon_ids: list[str]) -> str:
        """The GM's preferred weapon if it is on offer, or else the first that is; "" if none is."""
        if self._preferred_weapon_id in weapon_ids:
            return self._preferred_weapon_id
        return weapon_ids[0] if weapon_ids else ""

    def _draw_options(self, ui: Ui, panel: Box, view: View, weapon_ids: list[str]) -> None:
        """Cuts off the top of `panel` the mode's name, and its choices of stand-in and weapon."""
        ui.heading(panel.cut_top(22, 4), self._mode.label)
        if self._mode not in (RULER, BLAST):
            names = {type_id: unit_type.name for type_id, unit_type in view.game_data.units.items()}
            tip = "Who stands in a hex that is empty."
            type_id = self._stand_in_type_id
            self._stand_in_type_id = forms.dropdown_row(ui, panel, "Empty hex", names, type_id, tip, _LABEL_WIDTH)
        if weapon_ids:
            names = {id: view.game_data.weapons[id].name for id in weapon_ids}
            weapon_id = self._weapon_among(weapon_ids)
            chosen = forms.dropdown_row(ui, panel, "Weapon", names, weapon_id, "", _LABEL_WIDTH)
            if chosen != weapon_id:
                self._preferred_weapon_id = chosen


def _read(view: View, mode: MeasureMode, request: Request) -> Reading:
    """Takes a measurement. Until there are enough points for it, the reading is empty."""
    if len(request.points) < mode.points_needed:
        return Reading()
    return mode.read(view, request)


def _draw_map(ui: Ui, box: Box, context: ToolContext, points: tuple[Hex, ...], reading: Reading) -> None:
    """Draws the map, with a reading's regions under the pieces, and its lines and labels over them."""
    context.map.unshaded_hexes = reading.unshaded_hexes
    with context.drawing_map(ui, box):
        camera = context.map.camera
        for region, style in reading.regions:
            draw_region(ui.surface, camera, region, style)
        for at in points:
            overlays.draw_hex(ui.surface, camera, at, WHITE, fill=0.3)
    blocking_hex = reading.sight_line.blocking_hex if reading.sight_line else None
    with ui.clipped(box):
        for start, end in reading.lines:
            if start != end:
                overlays.draw_sight_line(ui.surface, camera, start, end, reading.colour, blocking_hex)
        _draw_map_labels(ui, camera, reading, context.map.hovered)


def _draw_map_labels(ui: Ui, camera: Camera, reading: Reading, hovered: Hex | None) -> None:
    """Draws a reading's labels above their hexes, and one for the cost of getting to the hex under the pointer."""
    labels = list(reading.map_labels)
    if reading.pu_to and hovered is not None:
        pu = reading.pu_to(hovered)
        if pu is not None:
            labels.append((hovered, f"{pu} PU" if pu else "Free"))
    size = round(13 * ui.scale)
    taken: list[pygame.Rect] = []
    for at, words in labels:
        if camera.shows(at):
            x, y = camera.centre(at)
            above_hex = (x, y - camera.scale * 0.7)
            overlays.draw_pill(ui.surface, words, above_hex, size, reading.colour, "midbottom", camera.viewport, taken)


def _draw_map_switches(ui: Ui, row: Box, gm_map: TableMap) -> None:
    left, right = row.columns(2)
    tip = "COL,ROW."
    gm_map.shows_hex_numbers = ui.toggle(left, "Hex numbers", gm_map.shows_hex_numbers, key=shortcuts.NUMBERS, tip=tip)
    tip = "A line at each change of level."
    right = right.inset(8, 0)
    gm_map.shows_contours = ui.toggle(right, "Contours", gm_map.shows_contours, key=shortcuts.CONTOURS, tip=tip)


def _draw_facts(ui: Ui, box: Box, reading: Reading) -> None:
    ui.text(box.cut_top(32, 2), reading.headline, 19, reading.colour, bold=True)
    for index, row in ui.rows(box, "reading", len(reading.facts), 20):
        label, value = reading.facts[index]
        ui.pair(row, label, value, size=13)
