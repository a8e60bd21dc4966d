"""Looks for plans that Run would not ask about, by the same threat that Run weighs."""

from collections.abc import Collection, Iterator
from dataclasses import field, replace
from typing import NamedTuple

import numpy as np

from components.actions import Attack
from components.plan import Plan, Program
from components.vitals import Power
from game.ai.reachable_area import reachable_area
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import COMMAND
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.risk_check import LEAST_RISK
from game.ordering.suggesting.first_plans import situation_of
from game.ordering.threat_watch import ThreatWatch
from game.planning.action_edits import upcoming_actions, without_actions
from game.planning.draft import Draft
from game.planning.routes.offers import ways_to
from game.planning.routes.plan_edits import without_move
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.attack_lines import Harms
from game.planning.threat.jobs import Work
from game.planning.threat.mission_risk import MissionRisk
from game.rules.declaring import plan_refusal
from game.rules.movement.gait import gait_of
from game.rules.outcome import goals_of
from game.rules.programs import program_refusal

MOST_UNITS_CHANGED = 6
"""Other plans are tried for this many units at most."""
_REFUGES_OF_EACH_SORT = 3
_MOST_PU_TO_FLEE = 10
_SAFE_ENOUGH = 0.01
"""The search for a unit ends at a plan with no more chance than this that it falls."""
_PROTECTING = (Program.EMMER_NET, Program.DAMPING, Program.ULTRASPEED)
"""The programs that are tried, and taken only if they make a unit safe."""
_WON_BY_LASTING = ("survive", "casualties")


class Change(NamedTuple):
    """A unit's chance to fall under the plan that was first drafted, and under the safer one that it was given."""

    before: float
    after: float
    added_program: Program | None


@dataclass
class Safety:
    """What came of the search. `risk` is what Run will still ask about."""

    changed: dict[UnitId, Change] = field(default_factory=dict)
    risk: MissionRisk | None = None
    is_last_chance: bool = False
    """Nothing was tried, since the battle must be won in this turn."""


def make_safer(draft: Draft, units: Collection[UnitId]) -> Work[Safety]:
    """Gives safer plans to those of `units` whose fall could lose the battle, until Run would not ask."""
    watch = ThreatWatch(draft.base)
    safety = Safety(is_last_chance=_must_win_now(draft.view))
    untried = set(units)
    squad_forecast = SquadForecast(draft.view)
    while True:
        risk = yield from watch.mission_risk(squad_forecast).wait()
        if risk is None or risk.chance < LEAST_RISK:
            return safety
        movable = [(unit, outlook) for unit, outlook in risk.in_danger if unit.id in untried and unit.working]
        if not movable or safety.is_last_chance or len(units) - len(untried) == MOST_UNITS_CHANGED:
            safety.risk = risk
            return safety
        unit, outlook = movable[0]
        untried.remove(unit.id)
        plan, falls = yield from _safest_plan(watch, squad_forecast, draft.view.units[unit.id], outlook.falls)
        if falls < outlook.falls and draft.give(SetPlan(unit.id, plan)) is None:
            safety.changed[unit.id] = Change(outlook.falls, falls, _added_program(unit, plan))
            squad_forecast = SquadForecast(draft.view)


def _added_program(unit: Unit, plan: Plan) -> Program | None:
    """The protecting program that a plan has, and the unit's own has not."""
    return next((each for each in _PROTECTING if each in plan.programs and each not in unit.plan.programs), None)


def _must_win_now(view: View) -> bool:
    """True in the last turn, for a side that has more to do than last. Hiding would only lose on time."""
    settings = view.settings
    if view.side is None or settings.mode == "table" or view.clock.turn < settings.turn_limit:
        return False
    goals = goals_of(view, settings.team_of(view.side))
    unmet = (settings.objectives[number] for number in goals if view.objective_progress[number].state != "met")
    return any(objective.kind not in _WON_BY_LASTING for objective in unmet)


def _safest_plan(
    watch: ThreatWatch, squad_forecast: SquadForecast, unit: Unit, falls: float
) -> Work[tuple[Plan, float]]:
    """The first plan tried that is safe or, failing that, the safest; and the unit's chance to fall under it."""
    view = squad_forecast.view
    danger = watch.threats.danger_map(unit)
    yield from danger.job.wait()
    refuges = _refuges(view, unit, danger.harms, squad_forecast.forecast(unit).end)
    best = unit.plan
    for plan in _other_plans(view, unit, refuges):
        yield
        tried = unit.having(plan)
        if plan_refusal(view, unit, plan) or (Power in unit and squad_forecast.budget(tried).final.pu <= 0):
            continue
        outlook = yield from watch.outlook_job(squad_forecast, tried).wait()
        is_safe = outlook.falls <= _SAFE_ENOUGH
        is_safer = outlook.falls < min(falls, LEAST_RISK) or outlook.falls <= falls - LEAST_RISK
        if is_safer and (outlook.falls < LEAST_RISK or not _added_program(unit, plan)):
            best = plan
            falls = outlook.falls
            if is_safe:
                break
    return best, falls


def _other_plans(view: View, unit: Unit, refuges: list[Hex]) -> Iterator[Plan]:
    """Plans to try, those that give up least first: other places, then also holding fire, and last a program."""
    upcoming = upcoming_actions(view, unit.plan)
    deed_phases = [action.phase for action in upcoming if not isinstance(action, Attack)]
    fighting = without_move(without_actions(view, unit, deed_phases))  # A deed was meant for where the old route led.
    fleeing = without_move(without_actions(view, unit, [action.phase for action in upcoming]))
    for standing in dict.fromkeys([fighting, fleeing]):
        for refuge in refuges:
            if refuge == unit.at:
                yield standing
            elif (way := next(ways_to(view, unit.having(standing), refuge), None)) and way.plan:
                yield way.plan
    for program in _PROTECTING:
        if (
            view.clock.phase == COMMAND
            and program not in unit.plan.programs
            and not program_refusal(view, unit, program)
        ):
            yield replace(unit.plan, programs=(*unit.plan.programs, program))


def _refuges(view: View, unit: Unit, harms: Harms, wanted: Hex) -> list[Hex]:
    """A few of the least dangerous hexes within a unit's walk, and its own.

    They are the nearest to where it `wanted` to go, the quickest to reach, and the farthest from any enemy.
    """
    gait = gait_of(view, unit.having(Plan()))
    blocked = situation_of(view, unit.side).hexes_to_avoid(unit)
    area = reachable_area(view.board, unit, gait, min(_MOST_PU_TO_FLEE, unit.pu // 2), blocked)
    harm = harms[area.indices]
    enemies = [enemy.at for enemy in view.enemies_of(unit)] or [unit.at]
    from_enemies = area.distances_to(enemies).min(axis=0)
    orders_of_merit = (
        np.lexsort((area.distances_to([wanted])[0], harm)),
        np.lexsort((area.allowance_needed, harm)),
        np.lexsort((-from_enemies, harm)),
        np.lexsort((harm, -from_enemies)),
    )
    refuges = [area.hex_of(int(number)) for order in orders_of_merit for number in order[:_REFUGES_OF_EACH_SORT]]
    refuges.insert(_REFUGES_OF_EACH_SORT, unit.at)
    return list(dict.fromkeys(refuges))
