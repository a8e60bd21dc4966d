"""Objectives and outcomes in words."""

from components.battlefield import ObjectiveProgress, Outcome
from game.model.scenario import Objective, ScenarioSettings
from game.text.phrases import OUTCOME_REASONS, default_objective_text


def objective_text(objective: Objective, progress: ObjectiveProgress | None = None) -> str:
    """An objective in its author's words or ours and, given its progress, how far it has got."""
    text = objective.text or default_objective_text(objective)
    if progress is None or progress.needed in (None, 1) or objective.kind == "survive":
        return text
    return f"{text} ({progress.done}/{progress.needed})"


def outcome_text(outcome: Outcome, settings: ScenarioSettings) -> tuple[str, str]:
    """Who won, and why."""
    winners = " and ".join(map(settings.title_of, outcome.winners))
    decider = "" if outcome.objective is None else objective_text(settings.objectives[outcome.objective])
    return f"Victory for {winners}" if winners else "A draw", OUTCOME_REASONS[outcome.reason].format(decider)
