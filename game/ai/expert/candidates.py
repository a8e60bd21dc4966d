"""The plans that the expert chooses among: the planner's, for the whole squad, in each of several styles."""

from dataclasses import replace
from typing import NamedTuple

from components.actions import Deed
from components.capabilities import RunsPrograms
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.difficulty import DIFFICULTIES, Difficulty
from game.ai.expert.guesses import Places
from game.ai.side_orders import Plans, planned
from game.ai.situation import Situation
from game.base.ids import UnitId
from game.model.clock import COMMAND
from game.model.unit import Unit


class _Style(NamedTuple):
    """A way of planning."""

    difficulty: Difficulty
    expects_moves: bool = True
    """It plans against where the enemy is guessed to go, and not against where the enemy stands."""


_USUAL = DIFFICULTIES["expert"]
_PLAIN = replace(_USUAL, weighs_every_action=False)
_UNDER_FULL_FIRE = replace(_PLAIN, expects_ultraspeed=True, most_danger_share=2.0)
_STYLES = {
    "as usual": _Style(_USUAL),
    "at ultraspeed under full fire": _Style(replace(_UNDER_FULL_FIRE, fights_at_ultraspeed=True), expects_moves=False),
    "under full fire": _Style(_UNDER_FULL_FIRE, expects_moves=False),
    "at ultraspeed": _Style(replace(_PLAIN, fights_at_ultraspeed=True)),
    "boldly": _Style(replace(_PLAIN, most_danger_share=0.05, holding_reward=200), expects_moves=False),
    "warily": _Style(replace(_PLAIN, most_danger_share=2.5, share_per_turn_stunned=0.05)),
    "to stun": _Style(replace(_PLAIN, share_per_turn_stunned=0.3)),
    "heeding no zone": _Style(replace(_PLAIN, holding_reward=1, share_per_turn_stunned=0.05), expects_moves=False),
}
"""A large battle has room for only the first few."""


def candidate_plans(
    situation: Situation, units: list[Unit], assignments: dict[UnitId, Assignment], expected: Places, most: int
) -> list[Plans]:
    """At most so many different plans for the units together, the usual one first.

    A unit with a task that a rehearsal cannot value keeps its usual plan in all of them.
    """
    usual_style, *other_styles = _STYLES.values()
    usual = _plans_in(situation, usual_style, units, expected)
    free = [unit for unit in units if _is_free_to_vary(situation, unit, assignments[unit.id], usual)]
    candidates = [usual]
    may_start_ultraspeed = situation.view.clock.phase == COMMAND and any(RunsPrograms in unit for unit in free)
    for style in other_styles:
        if not free or len(candidates) == most:
            break
        if style.difficulty.fights_at_ultraspeed and not may_start_ultraspeed:
            continue
        plans = usual | _plans_in(situation, style, free, expected)
        if plans not in candidates:
            candidates.append(plans)
    return candidates


def _plans_in(situation: Situation, style: _Style, units: list[Unit], expected: Places) -> Plans:
    restyled = Situation(situation.view, style.difficulty, situation.side)
    if style.expects_moves:
        for enemy in restyled.enemies:
            enemy.predicted_places = expected.get(enemy.unit.id, {})
    return planned(Appraisal(restyled), units)


def _is_free_to_vary(situation: Situation, unit: Unit, assignment: Assignment, usual: Plans) -> bool:
    """True unless a unit has an errand or a deed to do, rides, or lies in ambush."""
    plan = usual[unit.id]
    does_deed = any(isinstance(action, Deed) and action.phase >= situation.next_phase for action in plan.actions)
    has_errand = assignment.action is not None or bool(plan.hack)
    return not (does_deed or has_errand or unit.vehicle is not None or assignment.if_exposed)
