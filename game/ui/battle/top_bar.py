"""The strip across the top: the scenario, its objectives and the clock."""

from components.battlefield import Clock
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, TEXT, Colour
from game.model.scenario import Objective
from game.model.scene import View
from game.ordering.mission import Goal, goals_of, is_late, phase_text, turn_text
from game.ui.battle.waves import draw_wave_notice
from game.ui.widgets import Box, Ui

ROWS = 2
CLOCK_WIDTH = 150
CLOCK_GAP = 12
_RING_ICON = "M12 6a6 6 0 1 0 .01 0"
_STATE_ICONS: dict[str, tuple[str, Colour]] = {
    "open": (_RING_ICON, MUTED),
    "met": ("check", HEALTH),
    "failed": ("close", DANGER),
}


def draw_top_bar(ui: Ui, box: Box, view: View, clock: Clock) -> Objective | None:
    """Fills `box`, which is what the buttons leave of the bar. Returns the objective that was clicked."""
    ui.text(box.cut_left(title_width(ui, view), 20), view.settings.title, 18, bold=True)
    draw_wave_notice(ui, box, view.waves)
    goals = goals_of(view)
    columns = [goals[start : start + ROWS] for start in range(0, len(goals), ROWS)]
    size = _font_size(len(goals))
    widths = [max(ui.text_width(goal.words + goal.score, size) for goal in column) + 42 for column in columns]
    # The clock is in the middle of the window, unless the goals push it to the right.
    room_left_of_middle = (ui.box.w - CLOCK_WIDTH) / 2 - CLOCK_GAP - box.x
    box.w = min(box.w - CLOCK_WIDTH - CLOCK_GAP, max(room_left_of_middle, sum(widths)))
    _draw_clock(ui, Box(box.right + CLOCK_GAP, box.y, CLOCK_WIDTH, box.h).centred(CLOCK_WIDTH, 36), view, clock)
    squeeze = min(1, box.w / max(1, sum(widths)))
    clicked = None
    for column, width in zip(columns, widths, strict=True):
        rows = box.cut_left(width * squeeze).centred(width * squeeze, 19 * len(column)).rows(len(column))
        for row, goal in zip(rows, column, strict=True):
            if ui.area(row, goal.words, tip=f"{goal.words}. Click to see where."):
                clicked = goal.objective
            _draw_goal(ui, row, goal, size)
    return clicked


def title_width(ui: Ui, view: View) -> float:
    """The width that the scenario's title takes at the left of the bar."""
    return min(200, ui.text_width(view.settings.title, 18, bold=True))


def _font_size(goal_count: int) -> int:
    if goal_count == 1:
        return 14
    return 13 if goal_count <= ROWS else 12


def _draw_clock(ui: Ui, box: Box, view: View, clock: Clock) -> None:
    """Draws the turn, in red for the last two of a battle that has a limit, and the phase under it."""
    colour = DANGER if is_late(view, clock) else ACCENT
    ui.text(box.cut_top(20), turn_text(view, clock).upper(), 15, colour, bold=True, align="centre")
    ui.text(box, phase_text(view, clock), 12, MUTED, align="centre")


def _draw_goal(ui: Ui, row: Box, goal: Goal, size: int) -> None:
    ui.icon(row.cut_left(14, 5), *_STATE_ICONS[goal.state], 14)
    score_width = ui.text_width(goal.score, size, bold=True)
    words_colour = MUTED if goal.state == "met" else TEXT
    words_width = ui.text(Box(row.x, row.y, row.w - score_width - 12, row.h), goal.words, size, words_colour)
    score_colour = DANGER if goal.objective.kind == "casualties" else ACCENT
    ui.text(Box(row.x + words_width + 8, row.y, score_width, row.h), goal.score, size, score_colour, bold=True)
