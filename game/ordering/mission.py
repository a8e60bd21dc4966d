"""How a side's mission stands, in words: its briefing, its goals, the clock and the waves to come."""

from typing import NamedTuple

from components.battlefield import Clock
from game.model.clock import DEPLOYMENT
from game.model.scenario import Objective
from game.model.scene import View, Waves
from game.text.objectives import objective_text, score_text
from game.text.phrases import phase_name


class Goal(NamedTuple):
    """An objective in words, how far it has got, and whether it is open, met or failed."""

    objective: Objective
    words: str
    score: str
    state: str


def goals_of(view: View) -> list[Goal]:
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


def phase_text(view: View, clock: Clock) -> str:
    """The line under the turn."""
    if view.outcome:
        return "The battle is over"
    if clock == DEPLOYMENT:
        return "Place your units"
    return phase_name(clock)


def wave_warning(waves: Waves) -> str:
    """A sentence that says where next turn's wave arrives."""
    return f"A wave arrives next turn, in the {' and '.join(waves.next_turn)}."


def turn_text(view: View, clock: Clock) -> str:
    """The turn, out of the battle's limit if it has one."""
    if clock == DEPLOYMENT:
        return "Deployment"
    return f"Turn {clock.turn} of {view.settings.turn_limit}" if _has_limit(view) else f"Turn {clock.turn}"


def is_late(view: View, clock: Clock) -> bool:
    """True in the last two turns of a battle that has a limit."""
    return _has_limit(view) and clock.turn >= view.settings.turn_limit - 1


def briefing_text(view: View) -> str:
    """The scenario's briefing, with that of the view's own side."""
    settings = view.settings
    parts = [settings.briefing or settings.summary]
    if view.side:
        parts.append(settings.sides[view.side].briefing)
    return "\n\n".join(filter(None, parts)) or "There is no briefing."


def _has_limit(view: View) -> bool:
    return view.settings.mode in ("solo", "hotseat")
