"""What is drawn beside the map in the players' window: the clock, the cards, the news and the track; and a ruler."""

from components.battlefield import Clock
from components.vitals import Integrity, Power
from game.base.ids import UnitId
from game.draw.palette import ACCENT, CARD, HEALTH, INK, LINE, MUTED, POWER, TEXT, Colour
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.text.narration import Line
from game.ui.battle.panel_cache import draw_cached
from game.ui.battle.track import draw_running_track, draw_track_to_watch
from game.ui.gm.labels import clock_label
from game.ui.widgets import Box, Ui

MOST_NEWS_LINES = 8
MOST_CARDS = 6
RULER_INCHES = 6
_TICKS_PER_INCH = 8
COLUMN_WIDTH = 264
TRACK_HEIGHT = 84
_MARGIN = 10


def draw_captions(ui: Ui, room: Box, view: View, clock: Clock, news: list[Line], selected: UnitId | None) -> None:
    """Cuts a column off the left of `room` for the clock, the squad's cards and the last lines of `news`."""
    lines = news[-MOST_NEWS_LINES:]
    depends = (view, clock, lines, selected)
    panel = room.cut_left(COLUMN_WIDTH)
    draw_cached(ui, "captions", panel, depends, lambda box: _draw_column(ui, box, view, clock, lines, selected))


def _draw_column(ui: Ui, panel: Box, view: View, clock: Clock, news: list[Line], selected: UnitId | None) -> None:
    ui.fill(panel)
    ui.rule(panel, "right")
    column = panel.inset(_MARGIN)
    ui.text(column.cut_top(32, 8), clock_label(clock), 17, ACCENT, bold=True, align="centre")
    fighters = [unit for unit in view.squad if unit.place is not None and not unit.type.civilian]
    for unit in fighters[:MOST_CARDS]:
        _draw_card(ui, column.cut_top(66, 6), view, unit, unit.id == selected)
    _draw_news(ui, column.inset(4), news)


def draw_track_strip(ui: Ui, room: Box, view: View, clock: Clock, orders: OrderState | None) -> None:
    """Cuts a strip off the bottom of `room` for the track of the unit that is being ordered, or else of the phases."""
    panel = room.cut_bottom(TRACK_HEIGHT)
    ui.fill(panel)
    ui.rule(panel, "top")
    if orders:
        draw_track_to_watch(ui, panel.inset(_MARGIN, 8), orders)
    else:
        draw_running_track(ui, panel.inset(_MARGIN, 8), view, None, clock.phase)


def draw_inch_ruler(ui: Ui, pixels_per_inch: float) -> None:
    """Draws a six-inch ruler in the middle of the window, for the GM to check against a real one."""
    inch = pixels_per_inch / ui.scale
    ruler = ui.box.centred(RULER_INCHES * inch, 40)
    ui.plate(ruler.inset(-40, -44), TEXT, radius=12)
    for tick in range(RULER_INCHES * _TICKS_PER_INCH + 1):
        x = ruler.x + tick * inch / _TICKS_PER_INCH
        inches, eighths = divmod(tick, _TICKS_PER_INCH)
        height = _tick_height(eighths)
        ui.rule(Box(x, ruler.bottom - height, 1, height), "left", INK)
        if eighths == 0:
            ui.text(Box(x - 10, ruler.y - 28, 20, 24), str(inches), 16, INK, bold=True, align="centre")
    ui.text(ruler.moved(0, 42).inset(-30, 0), "6 inches, or 15.2 cm", 15, INK, align="centre")


def _tick_height(eighths: int) -> int:
    """The height of the ruler's mark that is so many eighths past a whole inch."""
    if eighths == 0:
        return 40
    if eighths == _TICKS_PER_INCH // 2:
        return 24
    return 12


def _draw_card(ui: Ui, box: Box, view: View, unit: Unit, is_selected: bool) -> None:
    ui.plate(box, CARD, ACCENT if is_selected else LINE, radius=10)
    inner = box.inset(10, 6)
    ui.picture(inner.cut_left(44, 10), portrait(token_of(view, unit), round(44 * ui.scale)))
    ui.text(inner.cut_top(21), unit.name, 16, TEXT if unit.standing else MUTED, bold=True)
    _draw_points_bar(ui, inner.cut_top(16), "IP", unit.ip, unit[Integrity].full, HEALTH)
    if power := unit.get(Power):
        _draw_points_bar(ui, inner.cut_top(16), "PU", unit.pu, power.full + power.pack, POWER)


def _draw_points_bar(ui: Ui, row: Box, name: str, left: int, full: int, colour: Colour) -> None:
    ui.text(row.cut_right(56, 4), f"{left} {name}", 13, colour, align="right")
    ui.bar(row.centred(row.w, 7), left / max(1, full), colour)


def _draw_news(ui: Ui, column: Box, lines: list[Line]) -> None:
    """Draws as many of the last lines as fit, the newest at the bottom."""
    for line in reversed(lines):
        height = ui.paragraph_height(line.text, column.w, 15)
        if line.detail:
            height += ui.paragraph_height(line.detail, column.w, 13)
        if height > column.h:
            return
        row = column.cut_bottom(height, 8)
        ui.paragraph(row, line.text, 15)
        if line.detail:
            ui.paragraph(row, line.detail, 13, MUTED)
