"""The plans of units that wait, guard or patrol. They ignore the enemy until the battle wakes them."""

from dataclasses import replace

from components.actions import Attack
from components.duty import Duty
from components.plan import Plan, Step
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.simple_plans import simple_plan
from game.model.clock import COMMAND
from game.model.unit import Unit
from game.rules.movement.moves import may_move
from game.rules.movement.pathfinding import find_path

_PATROL_PACE = 0.5
"""The share of its allowance that a patrol walks in a turn."""


def duty_plan(appraisal: Appraisal, unit: Unit) -> Plan:
    """A unit's plan for a turn of its duty. It is made in the Command phase, and then left alone."""
    if appraisal.view.clock.phase != COMMAND:
        return unit.plan
    if unit[Duty].kind == "wait":
        return _ready_to_fire(appraisal, unit)
    return Plan(steps=_patrol_steps(appraisal, unit))


def _ready_to_fire(appraisal: Appraisal, unit: Unit) -> Plan:
    """A plan with attacks declared and skipped, so that an ambush can fire as soon as it is woken."""
    declared = simple_plan(appraisal, unit, Assignment(), []).actions
    attacks = [Attack(action.phase, weapon=action.weapon) for action in declared if isinstance(action, Attack)]
    return Plan(tuple(replace(attack, skip=True) for attack in attacks))


def _patrol_steps(appraisal: Appraisal, unit: Unit) -> tuple[Step, ...]:
    """A turn's walk along a patrol's route. A guard has no route, and so no steps."""
    duty = unit[Duty]
    if not may_move(unit):
        return ()
    gait = appraisal.gait(unit)
    most_steps = max(1, int(gait.base * _PATROL_PACE))
    blocked = appraisal.view.obstacles_to(unit)
    path = [unit.at]
    for point in duty.route[duty.leg :] + duty.route[: duty.leg]:
        path += find_path(appraisal.view.board, gait, path[-1], point, blocked=blocked)
        if len(path) > most_steps:
            break
    return tuple(Step(to) for to in path[1 : most_steps + 1])
