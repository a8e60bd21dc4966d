"""The programs that a commando runs for a turn, where they repay their power."""

from dataclasses import replace

from components.plan import Plan, Program, Step
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.routes import route
from game.model.clock import COMMAND
from game.model.definitions import Form
from game.model.unit import Unit, gap
from game.rules.movement.gait import gait_of
from game.rules.movement.terrain import step_cost
from game.rules.programs import program_cost, program_refusal

_LEFT_OVER = {Program.AUTOPILOT: 10, Program.EMMER_NET: 10, Program.ULTRASPEED: 80}
"""The spare PU that a unit must have left after paying for each."""
_ROUGH = -2
"""The terrain modifier at which autopilot pays."""


def autopilot(appraisal: Appraisal, unit: Unit, steps: list[Step]) -> tuple[Program, ...]:
    """Autopilot, if a route fills the turn and crosses rough ground."""
    gait = appraisal.gait(unit)
    if not appraisal.situation.difficulty.hurries or len(steps) < gait.base - 2:
        return ()
    if not _may_run(appraisal, unit, Program.AUTOPILOT):
        return ()
    walked = zip((unit.at, *(step.to for step in steps)), steps[: gait.base], strict=False)
    costs = (step_cost(appraisal.view.board, gait, at, step.to) for at, step in walked if not step.leap)
    return (Program.AUTOPILOT,) if any(cost and cost.modifier <= _ROUGH for cost in costs) else ()


def dash(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> list[Step] | None:
    """The route for a turn of ultraspeed, if that wins cycles in a zone that walking would not reach this turn."""
    view = appraisal.view
    holds = assignment.reward and not assignment.deed
    if not (appraisal.situation.difficulty.looks_ahead and holds and _may_run(appraisal, unit, Program.ULTRASPEED)):
        return None
    gait = gait_of(view, unit.having(Plan(programs=(Program.ULTRASPEED,))))
    steps = route(view.board, gait, unit.at, assignment.goal, assignment.within, 0)
    wins = appraisal.gait(unit).base * 1.5 < len(steps) < gait.base - 5
    repays = 2 * assignment.reward > appraisal.power(unit, float(program_cost(view, Program.ULTRASPEED)))
    return steps if wins and repays and not appraisal.situation.foes else None


def shielded(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan with an Emmer net, if an electromagnetic weapon could be brought close this turn."""
    situation = appraisal.situation
    if not (situation.difficulty.looks_ahead and _may_run(appraisal, unit, Program.EMMER_NET)):
        return plan
    threatened = any(
        arm.weapon.form is Form.ELECTROMAGNETIC
        for foe in situation.foes
        if gap(unit, foe.unit) <= appraisal.gait(unit).base + appraisal.gait(foe.unit).base
        for arm in appraisal.arms(foe.unit)
    )
    return replace(plan, programs=(*plan.programs, Program.EMMER_NET)) if threatened else plan


def _may_run(appraisal: Appraisal, unit: Unit, program: Program) -> bool:
    view = appraisal.view
    if view.clock.phase != COMMAND or program_refusal(view, unit, program):
        return False
    return appraisal.spare_power(unit) >= program_cost(view, program) + _LEFT_OVER[program]
