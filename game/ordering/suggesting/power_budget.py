"""Keeps suggested plans to what each battery can spend in one turn, and still last the battle."""

from collections.abc import Iterator, Sequence

from components.plan import Plan
from components.vitals import Power
from game.ai.appraisal import PU_PER_TURN
from game.base.ids import UnitId
from game.model.clock import CYCLES, cycle_of
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.suggesting.first_plans import Drafter, give_each, situation_of
from game.planning.action_edits import upcoming_attacks, without_actions
from game.planning.draft import Draft
from game.planning.forecast import budget
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.jobs import Work
from game.planning.winning import winning_phase
from game.rules.power import UPKEEP

EVEN_SHARES_A_TURN = 2
"""A turn may take this many even shares of the battery, since about half of all turns have no fighting."""
_SHOTS_TO_SHARE_AMONG = (1, 2)
"""A unit that overspends is planned again with its budget for one shot and then, if need be, for each of two."""


def power_limit(view: View, unit: Unit) -> int:
    """The most PU that a unit should spend in the rest of this turn. It always allows for ordinary fighting."""
    turns_left = situation_of(view, unit.side).turns_left
    limit = max(PU_PER_TURN, EVEN_SHARES_A_TURN * unit.pu // turns_left)
    is_second_cycle = cycle_of(max(1, view.clock.phase)) == CYCLES[-1]
    return limit // len(CYCLES) if is_second_cycle else limit


def keep_to_budgets(draft: Draft, units: Sequence[UnitId], drafter: Drafter) -> Work[dict[UnitId, int]]:
    """Makes each plan that overspends cheaper, unless the plans win the battle. Returns the limit of each."""
    view = draft.view
    limits = {id: power_limit(view, view.units[id]) for id in units if Power in view.units[id]}
    overspent = yield from _overspent(view, limits)
    if not overspent or (yield from winning_phase(SquadForecast(view))):
        return {}
    still_over = overspent
    for shots in _SHOTS_TO_SHARE_AMONG:
        if still_over:
            shot_limits = {id: (limit - UPKEEP) // shots for id, limit in still_over.items()}
            give_each(draft, drafter(draft.view, still_over, shot_limits))
            still_over = yield from _overspent(draft.view, still_over)
    for id, limit in still_over.items():
        for plan in _with_ever_fewer_attacks(draft.view, draft.view.units[id]):
            draft.give(SetPlan(id, plan))
            if not (yield from _overspent(draft.view, {id: limit})):
                break
    left_over = yield from _overspent(draft.view, still_over)
    return {id: limit for id, limit in overspent.items() if id not in left_over}


def _overspent(view: View, limits: dict[UnitId, int]) -> Work[dict[UnitId, int]]:
    """Those of some limits that their units' plans could pass."""
    passed = {}
    for id, limit in limits.items():
        if budget(view, view.units[id]).pu > limit:
            passed[id] = limit
        yield
    return passed


def _with_ever_fewer_attacks(view: View, unit: Unit) -> Iterator[Plan]:
    """A unit's plan as it gives up one attack after another, the last first. What its route costs is never cut."""
    phases = sorted((attack.phase for attack in upcoming_attacks(view, unit.plan)), reverse=True)
    for given_up in range(1, len(phases) + 1):
        yield without_actions(view, unit, phases[:given_up])
