"""The strip across the top: the scenario, its objectives and the clock."""

from typing import NamedTuple

from components.battlefield import Clock
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, TEXT, Colour
from game.model.clock import DEPLOYMENT
from game.model.scenario import Objective
from game.model.scene import View
from game.text.objectives import objective_text
from game.text.phrases import phase_name
from game.ui.widgets import Box, Ui

ROWS = 2
_RING = "M12 6a6 6 0 1 0 .01 0"
_MARKS: dict[str, tuple[str, Colour]] = {"open": (_RING, MUTED), "met": ("check", HEALTH), "failed": ("close", DANGER)}


class Goal(NamedTuple):
    """An objective in words, how far it has got, and whether it is open, met or failed."""

    objective: Objective
    words: str
    score: str
    state: str


def draw_top_bar(ui: Ui, box: Box, view: View, clock: Clock) -> Objective | None:
    """Fills `box`, which is what the buttons leave of the bar. Returns the objective that was clicked."""
    ui.text(box.cut_left(title_width(ui, view), 20), view.settings.title, 18, bold=True)
    goals = _goals(view)
    columns = [goals[start : start + ROWS] for start in range(0, len(goals), ROWS)]
    size = 14 if len(goals) == 1 else 13 if len(columns) == 1 else 12
    widths = [max(ui.text_width(goal.words + goal.score, size) for goal in column) + 42 for column in columns]
    box.w = min(box.w - 162, max(ui.box.w / 2 - 87 - box.x, sum(widths)))
    face = Box(box.right + 12, box.y, 150, box.h).centred(150, 36)
    limit = f" OF {view.settings.turn_limit}" if view.settings.mode in ("solo", "hotseat") else ""
    turn = "DEPLOYMENT" if clock == DEPLOYMENT else f"TURN {clock.turn}{limit}"
    late = limit and clock.turn >= view.settings.turn_limit - 1
    ui.text(face.cut_top(20), turn, 15, DANGER if late else ACCENT, bold=True, align="centre")
    ui.text(face, _moment(view, clock), 12, MUTED, align="centre")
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


def _moment(view: View, clock: Clock) -> str:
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
    for objective, standing in zip(settings.objectives, view.objective_progress, strict=True):
        counted = standing.needed not in (None, 1) and objective.kind != "survive"
        score = f"{standing.done}/{standing.needed}" if counted else ""
        if objective.kind == "casualties":
            score = f"{standing.done} lost" if standing.done else ""
        words = objective_text(objective) + " (optional)" * objective.optional
        if view.side is None:
            ours.append(Goal(objective, f"{settings.team_title(objective.side)}: {words}", score, standing.state))
        elif settings.team_of(objective.side) == settings.team_of(view.side):
            ours.append(Goal(objective, words, score, standing.state))
        elif objective.kind == "hold":
            theirs.append(Goal(objective, f"Points for {settings.team_title(objective.side)}", score, "open"))
    return ours + theirs


def _draw_goal(ui: Ui, row: Box, goal: Goal, size: int) -> None:
    ui.icon(row.cut_left(14, 5), *_MARKS[goal.state], 14)
    colour = DANGER if goal.objective.kind == "casualties" else ACCENT
    tally = ui.text_width(goal.score, size, bold=True)
    used = ui.text(
        Box(row.x, row.y, row.w - tally - 12, row.h), goal.words, size, MUTED if goal.state == "met" else TEXT
    )
    ui.text(Box(row.x + used + 8, row.y, tally, row.h), goal.score, size, colour, bold=True)
