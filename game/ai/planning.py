"""Plans a squad's turn, one unit after another, each knowing what those before it mean to do."""

from collections.abc import Iterator
from dataclasses import replace

from components.plan import Plan, Program, Step
from game.ai.appraisal import Appraisal
from game.ai.duties import Duty
from game.ai.engagement import foes_of
from game.ai.marching import march, way_to
from game.ai.programs import dash, shielded
from game.ai.tactics import Tactician
from game.model.definitions import Delivery
from game.model.unit import Unit
from game.rules.terrain import is_climb


def plans(appraisal: Appraisal, units: list[Unit], duties: dict[int, Duty]) -> Iterator[tuple[Unit, Plan]]:
    """A plan for each of `units`."""
    planned = {unit.id for unit in units}
    for friend in appraisal.situation.friends:
        if friend.working and friend.id not in planned:
            _note_end(appraisal, friend, friend.plan)
    for unit in units:
        plan = shielded(appraisal, unit, _plan(appraisal, unit, duties[unit.id]))
        _note_end(appraisal, unit, plan)
        yield unit, plan


def _note_end(appraisal: Appraisal, unit: Unit, plan: Plan) -> None:
    if plan.steps:
        appraisal.situation.ends[unit.id] = plan.steps[: max(1, appraisal.gait(unit).base)][-1].to


def _plan(appraisal: Appraisal, unit: Unit, duty: Duty) -> Plan:
    if not appraisal.situation.judgement.times_moves:
        return march(appraisal, unit, duty, way_to(appraisal, unit, duty), halts=True)
    if steps := dash(appraisal, unit, duty):
        return replace(march(appraisal, unit, Duty(), []), steps=tuple(steps), programs=(Program.ULTRASPEED,))
    arms = appraisal.arms(unit)
    brawler = (
        bool(arms)
        and all(arm.weapon.delivery is Delivery.MELEE for arm in arms)
        and not (duty.reward or duty.otherwise)
    )
    foes = [] if brawler else foes_of(appraisal, unit)
    tactician = Tactician(appraisal, unit, duty, foes) if foes else None
    if tactician and duty.otherwise and not tactician.can_hide:
        return _plan(appraisal, unit, duty.otherwise)
    if tactician and tactician.engaged and duty.pull is None:
        return tactician.plan()
    steps = way_to(appraisal, unit, duty)
    if tactician and not _vaults(appraisal, unit, duty, steps):
        return tactician.plan()
    return march(appraisal, unit, duty, steps, halts=True)


def _vaults(appraisal: Appraisal, unit: Unit, duty: Duty, steps: list[Step]) -> bool:
    """Whether the next few steps hold a leap or a climb, which a timetable does not deal in, or reach a civilian."""
    board, soon = appraisal.view.board, steps[:6]
    if duty.quarry and duty.quarry.type.civilian and duty.pull and len(steps) <= len(soon):
        return True
    starts = (unit.at, *(step.to for step in soon))
    climbs = not unit.type.climbs_anything
    return any(step.leap or (climbs and is_climb(board, at, step.to)) for at, step in zip(starts, soon, strict=False))
