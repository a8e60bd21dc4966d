"""Plans a squad's turn, one unit after another, each knowing what those before it mean to do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from components.plan import Act, Plan, Program, Step
from game.ai.aiming import aimed, commit
from game.ai.appraisal import Appraisal
from game.ai.assignment import Assignment
from game.ai.engagement import foes_of
from game.ai.marching import march, way_to
from game.ai.programs import dash, shielded
from game.ai.tactics import Tactician
from game.model.clock import cycle_of
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.rules.movement.terrain import is_climb

_HEEDLESS = 0.5
"""A unit with no more caution than this pays no heed to an enemy that it cannot soon strike."""
_CLOSE = 5
_GOOD_SHOT = 8


def plans(
    appraisal: Appraisal, units: list[Unit], assignments: dict[int, Assignment], afresh: bool = True
) -> Iterator[tuple[Unit, Plan]]:
    """A plan for each of `units`. Unless `afresh`, one whose plan still gives it a good shot only takes new aim."""
    planned = {unit.id for unit in units}
    for friend in appraisal.situation.friends:
        if friend.working and friend.id not in planned:
            _note_end(appraisal, friend, friend.plan)
    for unit in units:
        assignment = assignments[unit.id]
        kept = None if afresh else _aimed_anew(appraisal, unit, assignment)
        plan = kept or shielded(appraisal, unit, _plan(appraisal, unit, assignment))
        _note_end(appraisal, unit, plan)
        yield unit, plan


def _aimed_anew(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan | None:
    """A unit's plan with a fresh target, if its next attack has a good one and nothing has come close."""
    situation = appraisal.situation
    plan = unit.plan
    coming = [act for act in plan.actions if act.phase >= situation.phase and not act.skip]
    act = min(coming, key=lambda act: act.phase, default=None)
    if act is None or not act.weapon or act.at is not None or assignment.deed or plan.relative_move:
        return None
    seen = [foe.unit for foe in situation.foes if foe.seen and appraisal.view.hostile(unit, foe.unit)]
    if not seen or min(gap(unit, foe) for foe in seen) <= _CLOSE:
        return None
    walk = plan.steps[: appraisal.gait(unit).step_cap * (act.phase - situation.phase)]
    at = [unit.at, *(step.to for step in takewhile(lambda step: step.not_before < act.phase, walk))][-1]
    aim = aimed(appraisal, unit, at, Act(act.phase, weapon=act.weapon), seen)
    if aim is None or aim.value < _GOOD_SHOT:
        return None
    if cycle_of(act.phase) == cycle_of(situation.phase):
        commit(appraisal, aim.shot)
    return replace(plan, actions=tuple(aim.act if each is act else each for each in plan.actions))


def _note_end(appraisal: Appraisal, unit: Unit, plan: Plan) -> None:
    if plan.steps:
        this_turn = (
            plan.steps
            if plan.buy or Program.ULTRASPEED in plan.programs
            else plan.steps[: max(1, appraisal.gait(unit).base)]
        )
        appraisal.situation.ends[unit.id] = this_turn[-1].to


def _plan(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan:
    if not appraisal.situation.difficulty.times_moves:
        return march(appraisal, unit, assignment, way_to(appraisal, unit, assignment), halts=True)
    if steps := dash(appraisal, unit, assignment):
        return replace(march(appraisal, unit, Assignment(), []), steps=tuple(steps), programs=(Program.ULTRASPEED,))
    arms = appraisal.arms(unit)
    brawler = (
        bool(arms)
        and all(arm.weapon.delivery is Delivery.MELEE for arm in arms)
        and not (assignment.reward or assignment.otherwise)
    )
    wary = unit.type.temperament.caution > _HEEDLESS or assignment.otherwise is not None
    foes = [] if brawler else foes_of(appraisal, unit, wary)
    tactician = Tactician(appraisal, unit, assignment, foes) if foes else None
    if tactician and assignment.otherwise and not tactician.can_hide:
        return _plan(appraisal, unit, assignment.otherwise)
    if tactician and tactician.engaged and assignment.pull is None:
        return tactician.plan()
    steps = way_to(appraisal, unit, assignment)
    if tactician and not _vaults(appraisal, unit, assignment, steps):
        return tactician.plan()
    return march(appraisal, unit, assignment, steps, halts=True)


def _vaults(appraisal: Appraisal, unit: Unit, assignment: Assignment, steps: list[Step]) -> bool:
    """Whether the next few steps hold a leap or a climb, which a timetable does not deal in, or reach a civilian."""
    board = appraisal.view.board
    soon = steps[:6]
    if assignment.quarry and assignment.quarry.type.civilian and assignment.pull and len(steps) <= len(soon):
        return True
    starts = (unit.at, *(step.to for step in soon))
    climbs = not unit.type.climbs_anything
    return any(step.leap or (climbs and is_climb(board, at, step.to)) for at, step in zip(starts, soon, strict=False))
