"""Decides when a commando runs autopilot, ultraspeed or the Emmer net."""

from dataclasses import replace

from components.plan import Plan, Program, Step
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.model.clock import COMMAND
from game.model.definitions import Form
from game.model.unit import Unit, gap
from game.planning.routes.long_routes import route_toward
from game.rules.movement.gait import gait_of
from game.rules.movement.terrain import step_cost
from game.rules.programs import has_madmac, program_cost, program_refusal

_PU_LEFT_AFTER = {Program.AUTOPILOT: 10, Program.EMMER_NET: 10, Program.ULTRASPEED: 80}
"""The spare PU that a unit must have left after paying for each program."""
_ROUGH_GROUND = -2
"""Autopilot is worth its power on ground with this terrain modifier or worse."""
_AUTOPILOT_ROUTE_SLACK = 2
"""It is not worth it for a route that is more than this many steps short of the unit's base movement."""
_ULTRASPEED_BEYOND_TURNS = 1.5
"""Ultraspeed is for a goal that is more than this many turns' walk away."""
_ULTRASPEED_MARGIN = 5
"""The steps that ultraspeed must have to spare, since bad ground will take some."""


def wants_autopilot(appraisal: Appraisal, unit: Unit, steps: list[Step]) -> bool:
    """True if a unit can afford autopilot, and its route fills the turn and crosses rough ground."""
    gait = appraisal.gait(unit)
    if not appraisal.situation.difficulty.buys_movement or len(steps) < gait.base - _AUTOPILOT_ROUTE_SLACK:
        return False
    if not _can_afford(appraisal, unit, Program.AUTOPILOT):
        return False
    at = unit.at
    for step in steps[: gait.base]:
        cost = None if step.leap else step_cost(appraisal.view.board, gait, at, step.to)
        if cost and cost.modifier <= _ROUGH_GROUND:
            return True
        at = step.to
    return False


def ultraspeed_route(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[Step] | None:
    """The route for a turn of ultraspeed, if no enemy is about and it wins cycles in a zone too far to walk to."""
    view = appraisal.view
    situation = appraisal.situation
    if not (situation.difficulty.looks_ahead and assignment.rewards_staying):
        return None
    if situation.enemies or not _can_afford(appraisal, unit, Program.ULTRASPEED):
        return None
    fast_gait = gait_of(view, unit.having(Plan(programs=(Program.ULTRASPEED,))))
    steps = route_toward(view.board, fast_gait, unit.at, assignment.goal, assignment.within, leap_pu=0)
    too_far_to_walk = len(steps) > appraisal.gait(unit).base * _ULTRASPEED_BEYOND_TURNS
    arrives = len(steps) < fast_gait.base - _ULTRASPEED_MARGIN
    reward_for_both_cycles = 2 * assignment.reward
    cost = appraisal.power_cost(unit, float(program_cost(view, Program.ULTRASPEED)))
    return steps if too_far_to_walk and arrives and reward_for_both_cycles > cost else None


def with_emmer_net_if_needed(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan, with an Emmer net added if MadMac cannot raise it, and an electromagnetic weapon could come close."""
    situation = appraisal.situation
    if has_madmac(unit):
        return plan
    if not (situation.difficulty.looks_ahead and _can_afford(appraisal, unit, Program.EMMER_NET)):
        return plan
    for enemy in situation.enemies:
        could_meet = gap(unit, enemy.unit) <= appraisal.gait(unit).base + appraisal.gait(enemy.unit).base
        forms = (weapon.stats.form for weapon in appraisal.usable_weapons(enemy.unit))
        if could_meet and Form.ELECTROMAGNETIC in forms:
            return replace(plan, programs=(*plan.programs, Program.EMMER_NET))
    return plan


def _can_afford(appraisal: Appraisal, unit: Unit, program: Program) -> bool:
    """True if a unit may start a program now, and would have enough power left over."""
    view = appraisal.view
    if view.clock.phase != COMMAND or program_refusal(view, unit, program):
        return False
    return appraisal.spare_power(unit) >= program_cost(view, program) + _PU_LEFT_AFTER[program]
