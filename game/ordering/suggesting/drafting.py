"""Suggest's one entry point: a side's view in, and orders with their reasons out."""

from collections.abc import Collection

from game.base.ids import UnitId
from game.model.clock import DEPLOYMENT
from game.model.orders import Deploy, SetPlan
from game.model.scene import View
from game.ordering.suggesting.first_plans import Drafter, assignments_of, computer_orders, give_each
from game.ordering.suggesting.power_budget import keep_to_budgets
from game.ordering.suggesting.reasons import power_words, reason_words, safety_words, warning_words
from game.ordering.suggesting.safer_plans import make_safer
from game.ordering.suggestion_notes import SuggestedPlan, Suggestion
from game.planning.draft import Draft
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.jobs import Work

STEPS_AT_ONCE = 150
"""How much of the work a screen does at the click. Most suggestions need no more, and the rest go on between frames."""


def suggest_orders(view: View, units: Collection[UnitId], drafter: Drafter = computer_orders) -> Work[Suggestion]:
    """Plans for some units of one side, from that side's view alone. The same view always gets the same plans.

    `drafter` drafts them. They are then cut to each battery's budget and, if Run would ask about the mission,
    changed for safer ones. Safety may overspend the budget.
    """
    units = [unit.id for unit in view.squad if unit.id in units and unit.takes_orders]
    if view.outcome or not units:
        return Suggestion()
    first_orders = drafter(view, units, {})
    if view.clock == DEPLOYMENT:
        return Suggestion(deployments=tuple(order for order in first_orders if isinstance(order, Deploy)))
    draft = Draft(view)
    give_each(draft, first_orders)
    yield
    limits = yield from keep_to_budgets(draft, units, drafter)
    safety = yield from make_safer(draft, units)
    assignments = assignments_of(view, view.units[units[0]].side)
    squad_forecast = SquadForecast(draft.view)
    plans = []
    for id in units:
        yield
        unit = draft.view.units[id]
        if id in safety.changed:
            reason = safety_words(squad_forecast, unit, safety.changed[id])
        else:
            reason = reason_words(squad_forecast, unit, assignments.get(id))
            if id in limits:
                reason += " " + power_words(view, limits[id], unit.side)
        plans.append(SuggestedPlan(SetPlan(id, unit.plan), reason))
    return Suggestion(tuple(plans), warning_words(view, safety, units))
