"""What is drawn over the map in the players' window: the clock, the squad's cards, the news and a ruler."""

from components.battlefield import Clock
from components.vitals import Integrity, Power
from game.draw.palette import ACCENT, HEALTH, INK, LINE, MUTED, POWER, TEXT, Colour
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.model.scene import View
from game.model.unit import Unit
from game.text.narration import Line
from game.ui.gm.labels import clock_label
from game.ui.widgets import Box, Ui

MOST_NEWS_LINES = 3
MOST_CARDS = 6
RULER_INCHES = 6
_TICKS_PER_INCH = 8
_MARGIN = 14
_PLATE_ALPHA = 225


def draw_captions(ui: Ui, view: View, clock: Clock, news: list[Line]) -> None:
    """Draws the clock at the top, the squad's cards on the left, and the last lines of `news` at the bottom."""
    _draw_clock(ui, clock)
    column = ui.box.inset(_MARGIN).cut_left(232)
    fighters = [unit for unit in view.squad if unit.place is not None and not unit.type.civilian]
    for unit in fighters[:MOST_CARDS]:
        _draw_card(ui, column.cut_top(66, 6), view, unit)
    _draw_news(ui, news[-MOST_NEWS_LINES:])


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


def _draw_clock(ui: Ui, clock: Clock) -> None:
    words = clock_label(clock)
    box = ui.box.inset(_MARGIN).cut_top(38).centred(ui.text_width(words, 18, bold=True) + 36, 38)
    ui.plate(box, INK, LINE, radius=19, alpha=_PLATE_ALPHA)
    ui.text(box, words, 18, ACCENT, bold=True, align="centre")


def _draw_card(ui: Ui, box: Box, view: View, unit: Unit) -> None:
    ui.plate(box, INK, LINE, radius=10, alpha=_PLATE_ALPHA)
    inner = box.inset(10, 6)
    ui.picture(inner.cut_left(44, 10), portrait(token_of(view, unit), round(44 * ui.scale)))
    ui.text(inner.cut_top(21), unit.name, 16, TEXT if unit.standing else MUTED, bold=True)
    _draw_points_bar(ui, inner.cut_top(16), "IP", unit.ip, unit[Integrity].full, HEALTH)
    if power := unit.get(Power):
        _draw_points_bar(ui, inner.cut_top(16), "PU", unit.pu, power.full + power.pack, POWER)


def _draw_points_bar(ui: Ui, row: Box, name: str, left: int, full: int, colour: Colour) -> None:
    ui.text(row.cut_right(56, 4), f"{left} {name}", 13, colour, align="right")
    ui.bar(row.centred(row.w, 7), left / max(1, full), colour)


def _draw_news(ui: Ui, lines: list[Line]) -> None:
    column = ui.box.inset(_MARGIN)
    detail_gap = 12
    for line in reversed(lines):
        width = ui.text_width(line.text, 16) + ui.text_width(line.detail, 14) + 24
        if line.detail:
            width += detail_gap
        row = column.cut_bottom(32, 4)
        row.w = min(row.w, width)
        ui.plate(row, INK, LINE, radius=8, alpha=_PLATE_ALPHA)
        inner = row.inset(11, 0)
        text_width = ui.text(inner, line.text, 16)
        inner.cut_left(text_width, detail_gap)
        ui.text(inner, line.detail, 14, MUTED)
