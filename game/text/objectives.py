"""Objectives and outcomes in words."""

from components.battlefield import ObjectiveProgress, Outcome
from game.model.scenario import Objective, ScenarioSettings
from game.text.phrases import OUTCOME_REASONS, default_objective_text


def objective_text(objective: Objective) -> str:
    """An objective in its author's words, or else in ours."""
    return objective.text or default_objective_text(objective)


def score_text(objective: Objective, progress: ObjectiveProgress) -> str:
    """How far an objective has got, such as "2/3"; or "" if there is nothing worth counting."""
    if objective.kind == "casualties":
        return f"{progress.done} lost" if progress.done else ""
    if objective.kind == "survive":
        return f"{progress.done} left" if progress.done else ""
    if progress.needed is None:
        return f"{progress.done} down" if progress.done else ""
    return "" if progress.needed == 1 else fraction_text(progress)


def fraction_text(progress: ObjectiveProgress) -> str:
    """An objective's count, such as "2/3". It stops at what is needed, though one phase may bring more."""
    return f"{min(progress.done, progress.needed)}/{progress.needed}" if progress.needed else str(progress.done)


def outcome_text(outcome: Outcome, settings: ScenarioSettings) -> tuple[str, str]:
    """Who won, and why."""
    winners = " and ".join(map(settings.title_of, outcome.winners))
    decider = "" if outcome.objective is None else objective_text(settings.objectives[outcome.objective])
    return f"Victory for {winners}" if winners else "A draw", OUTCOME_REASONS[outcome.reason].format(decider)
