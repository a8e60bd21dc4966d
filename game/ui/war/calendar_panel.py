"""The day, the hour, and a line of the days ahead with what falls due on them. It knows nothing of a war."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.draw.palette import ACCENT, FAINT, INK, LINE, MUTED, Colour
from game.ui.widgets import Box, Ui

CALENDAR_HEIGHT = 76
CALENDAR_STRIP_HEIGHT = 40
FEWEST_DAYS_SHOWN = 3
MOST_DAYS_NUMBERED = 8
MINUTES_IN_A_DAY = 24 * 60


class Due(NamedTuple):
    """Something that happens on a `day`. One with a `key` is drawn as a disc that holds it, and any other as a dot."""

    day: float
    tip: str
    colour: Colour
    key: str = ""


def draw_calendar(ui: Ui, box: Box, day: float, coming: Sequence[Due], note: str = "") -> None:
    """`day` counts from 0 at the midnight that starts Day 1, and its fraction is the time of day."""
    head = box.cut_top(30, 4)
    _draw_date(ui, head, day, note)
    _draw_days_ahead(ui, box, day, coming)


def draw_calendar_strip(ui: Ui, box: Box, day: float, coming: Sequence[Due], note: str) -> None:
    """Draws the same as `draw_calendar`, with the days ahead beside the date."""
    _draw_date(ui, box.cut_left(290, 16).cut_top(30), day, note)
    _draw_days_ahead(ui, box.moved(0, 4), day, coming)


def _draw_date(ui: Ui, head: Box, day: float, note: str) -> None:
    hours, minutes = divmod(round(day % 1 * MINUTES_IN_A_DAY), 60)
    head.cut_left(ui.text(head, f"Day {int(day) + 1}", 22, bold=True), 10)
    head.cut_left(ui.text(head.moved(0, 2), f"{hours:02}:{minutes:02}", 14, MUTED), 10)
    ui.text(head.moved(0, 2), note, 13, MUTED, align="right")


def _draw_days_ahead(ui: Ui, box: Box, day: float, coming: Sequence[Due]) -> None:
    days_shown = max([FEWEST_DAYS_SHOWN, *(math.ceil(due.day - day) for due in coming)])
    line = box.cut_top(22).inset(10, 0)

    def place_of(moment: float) -> Box:
        return Box(line.x + line.w * max(0, moment - day) / days_shown, line.y, 0, line.h)

    ui.plate(line.centred(line.w, 4), LINE, radius=2)
    step = math.ceil(days_shown / MOST_DAYS_NUMBERED)
    for midnight in range(int(day) + 1, int(day) + days_shown + 1, step):
        ui.plate(place_of(midnight).centred(2, 12), FAINT, radius=0)
        ui.text(place_of(midnight).moved(0, 19).centred(30, 16), str(midnight + 1), 11, FAINT, align="centre")
    ui.plate(place_of(day).centred(4, 18), ACCENT, radius=2)
    last_key_x = -math.inf
    for due in sorted(coming, key=lambda due: (bool(due.key), due.day)):
        side = 18 if due.key else 10
        mark = place_of(due.day).centred(side, side)
        if due.key:
            mark.x = last_key_x = max(mark.x, last_key_x + side)
        ui.plate(mark, due.colour, INK, side / 2)
        ui.text(mark, due.key, 11, INK, bold=True, align="centre")
        ui.tip(mark, due.tip)
