"""The limits on a unit's new plan: what it must keep of the old one, and how much movement it may buy."""

from components.actions import Action
from components.capabilities import HasBattery
from components.plan import Plan, Program
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.base.quick_dataclass import replace
from game.model.clock import COMMAND, CYCLES
from game.model.scene import View
from game.model.unit import Unit
from game.rules.declaring import actions_in, may_declare
from game.rules.programs import program_refusal

_LEAST_PU_TO_FIGHT_AT_ULTRASPEED = 50
"""About what a turn of it takes, with two attacks in each cycle."""
_MOST_MOVEMENT_PU = 6
"""The most PU that a unit spends on movement in one turn."""
_SPARE_PU_PER_MOVEMENT_PU = 8
"""A unit spends at most 1 PU on movement for every so many that it can spare."""


def fixed_part_of_plan(view: View, unit: Unit) -> Plan:
    """The part of a unit's plan that it may no longer change: closed declarations, and programs that are running."""
    actions: list[Action] = []
    for cycle in CYCLES:
        if not may_declare(view, unit, cycle):
            actions += actions_in(unit.plan, cycle)
    programs = () if view.clock.phase == COMMAND else unit.plan.programs
    return Plan(tuple(actions), programs=programs)


def plan_to_build_on(appraisal: Appraisal, unit: Unit) -> Plan:
    """What a unit under fire starts its new plan from: the fixed part of the old one, and any ultraspeed."""
    plan = fixed_part_of_plan(appraisal.view, unit)
    if appraisal.situation.difficulty.fights_at_ultraspeed and _can_fight_at_ultraspeed(appraisal, unit):
        return replace(plan, programs=(Program.ULTRASPEED,))
    return plan


def _can_fight_at_ultraspeed(appraisal: Appraisal, unit: Unit) -> bool:
    is_allowed = program_refusal(appraisal.view, unit, Program.ULTRASPEED) is None
    return is_allowed and appraisal.spare_power(unit) >= _LEAST_PU_TO_FIGHT_AT_ULTRASPEED


def movement_budget(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> int:
    """The PU that a unit is still willing to spend on extra movement this turn."""
    if not (assignment.is_race and HasBattery in unit and appraisal.situation.difficulty.buys_movement):
        return 0
    whole_turn = min(_MOST_MOVEMENT_PU, appraisal.spare_power(unit) // _SPARE_PU_PER_MOVEMENT_PU)
    return max(0, whole_turn - unit.progress.bought)
