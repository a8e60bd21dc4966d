"""The strip across the top: the scenario, its objectives and the clock."""

from typing import NamedTuple

from components.battlefield import Clock
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, TEXT, Colour
from game.model.clock import DEPLOYMENT
from game.model.scenario import Objective
from game.model.scene import View
from game.text.objectives import objective_text, score_text
from game.text.phrases import phase_name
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


class Goal(NamedTuple):
    """An objective in words, how far it has got, and whether it is open, met or failed."""

    objective: Objective
    words: str
    score: str
    state: str


def draw_top_bar(ui: Ui, box: Box, view: View, clock: Clock) -> Objective | None:
    """Fills `box`, which is what the buttons leave of the bar. Returns the objective that was clicked."""
    ui.text(box.cut_left(title_width(ui, view), 20), view.settings.title, 18, bold=True)
    draw_wave_notice(ui, box, view.waves)
    goals = _goals(view)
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
    settings = view.settings
    has_limit = settings.mode in ("solo", "hotseat")
    turn = f"TURN {clock.turn} OF {settings.turn_limit}" if has_limit else f"TURN {clock.turn}"
    is_late = has_limit and clock.turn >= settings.turn_limit - 1
    heading = "DEPLOYMENT" if clock == DEPLOYMENT else turn
    ui.text(box.cut_top(20), heading, 15, DANGER if is_late else ACCENT, bold=True, align="centre")
    ui.text(box, _phase_text(view, clock), 12, MUTED, align="centre")


def _phase_text(view: View, clock: Clock) -> str:
    if view.outcome:
        return "The battle is over"
    if clock == DEPLOYMENT:
        return "Place your units"
    return phase_name(clock)


def _goals(view: View) -> list[Goal]:
    """The team's objectives and, in a race for points, the rivals' scores."""
    settings = view.settings
    ours = []
    theirs = []
    for objective, progress in zip(settings.objectives, view.objective_progress, strict=True):
        score = score_text(objective, progress)
        words = objective_text(objective)
        if objective.optional:
            words += " (optional)"
        if view.side is None:
            ours.append(Goal(objective, f"{settings.team_title(objective.side)}: {words}", score, progress.state))
        elif settings.team_of(objective.side) == settings.team_of(view.side):
            ours.append(Goal(objective, words, score, progress.state))
        elif objective.kind == "hold":
            theirs.append(Goal(objective, f"Points for {settings.team_title(objective.side)}", score, "open"))
    return ours + theirs


def _draw_goal(ui: Ui, row: Box, goal: Goal, size: int) -> None:
    ui.icon(row.cut_left(14, 5), *_STATE_ICONS[goal.state], 14)
    score_width = ui.text_width(goal.score, size, bold=True)
    words_colour = MUTED if goal.state == "met" else TEXT
    words_width = ui.text(Box(row.x, row.y, row.w - score_width - 12, row.h), goal.words, size, words_colour)
    score_colour = DANGER if goal.objective.kind == "casualties" else ACCENT
    ui.text(Box(row.x + words_width + 8, row.y, score_width, row.h), goal.score, size, score_colour, bold=True)
