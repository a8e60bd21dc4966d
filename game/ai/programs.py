"""Decides when a commando runs autopilot, ultraspeed, the Emmer net or sonic damping."""

from components.plan import Plan, Program, Step
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.base.quick_dataclass import replace
from game.model.clock import COMMAND, CYCLES
from game.model.unit import Unit
from game.planning.routes.long_routes import route_toward
from game.rules.guesses import with_guessed_power
from game.rules.movement.gait import gait_of
from game.rules.movement.terrain import step_cost
from game.rules.programs import DEFENCES, program_cost, program_refusal
from game.rules.worth import likeliest_victim, likely_harm

_PU_LEFT_AFTER = {Program.AUTOPILOT: 10, Program.EMMER_NET: 10, Program.DAMPING: 30, Program.ULTRASPEED: 80}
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
    if not (situation.difficulty.weighs_every_action and assignment.rewards_staying):
        return None
    if situation.enemies or not _can_afford(appraisal, unit, Program.ULTRASPEED):
        return None
    fast_gait = gait_of(view, unit.having(Plan(programs=(Program.ULTRASPEED,))))
    steps = route_toward(view.board, fast_gait, unit.at, assignment.goal, assignment.within, leap_pu=0)
    too_far_to_walk = len(steps) > appraisal.gait(unit).base * _ULTRASPEED_BEYOND_TURNS
    arrives = len(steps) < fast_gait.base - _ULTRASPEED_MARGIN
    reward_for_both_cycles = 2 * assignment.reward
    cost = appraisal.power_cost(unit, float(program_cost(view, Program.ULTRASPEED)))
    pays = reward_for_both_cycles > cost or _squad_races_together(appraisal)
    return steps if too_far_to_walk and arrives and pays else None


def _squad_races_together(appraisal: Appraisal) -> bool:
    """True if the level would rather not send one runner ahead alone, and the whole squad can afford ultraspeed."""
    situation = appraisal.situation
    if not situation.difficulty.commits_to_zone:
        return False
    return all(_can_afford(appraisal, unit, Program.ULTRASPEED) for unit in situation.squad)


def with_defences_that_pay(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan, with each defence added that spares the unit more harm this turn than its power is worth."""
    view = appraisal.view
    if not appraisal.situation.difficulty.weighs_every_action:
        return plan
    for program in DEFENCES:
        if _can_afford(appraisal, unit, program):
            defended = replace(plan, programs=(*plan.programs, program))
            spared = _harm_to(appraisal, unit.having(plan)) - _harm_to(appraisal, unit.having(defended))
            if spared > appraisal.power_cost(unit, float(program_cost(view, program))):
                plan = defended
    return plan


def _harm_to(appraisal: Appraisal, unit: Unit) -> float:
    """The harm that a unit can expect this turn, from the enemies to which it is the nearest."""
    view = appraisal.view
    harm = 0.0
    for enemy in appraisal.situation.enemies_of(unit):
        victim = likeliest_victim(view, enemy)
        if victim and victim.id == unit.id:
            harm += len(CYCLES) * likely_harm(view, with_guessed_power(enemy), unit)
    return harm


def _can_afford(appraisal: Appraisal, unit: Unit, program: Program) -> bool:
    """True if a unit may start a program now, and would have enough power left over."""
    view = appraisal.view
    if view.clock.phase != COMMAND or program_refusal(view, unit, program):
        return False
    return appraisal.spare_power(unit) >= program_cost(view, program) + _PU_LEFT_AFTER[program]
