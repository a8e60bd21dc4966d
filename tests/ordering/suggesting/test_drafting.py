"""Suggest's orders: within budget, safe where they can be, and explained."""

import random
from functools import cache

import pytest

from components.vitals import Power
from game import api
from game.ai.player import decide
from game.base.hexes import ring
from game.model.orders import SetPlan
from game.model.scenario import Objective, Zone
from game.ordering.order_state import OrderState
from game.ordering.risk_check import TITLE, RiskCheck
from game.ordering.suggesting.drafting import suggest_orders
from game.planning.forecast import budget
from game.planning.routes.offers import ways_to
from game.planning.threat.jobs import Job
from game.rules.movement.gait import gait_of
from tests.support.skirmish import Skirmish, at, put
from tests.support.suggesting import ESCORT, ambushed_escort

POSITIONS = [("market-day", 1, 1), ("glasshouse", 1, 1), ("last-light", 1, 2), ("convoy", 1, 3)]


def suggested(view, units=None):
    return Job(suggest_orders(view, units or [unit.id for unit in view.squad])).finish()


def after(view, orders):
    state = OrderState(view)
    assert state.draft.give(*orders) is None
    return state


def run_asks(state):
    risk = RiskCheck().new_risk(state)
    return risk is not None and risk.title == TITLE


def reason_of(suggestion, id):
    return next(each.reason for each in suggestion.plans if each.order.unit == id)


@cache
def position(name, seed, turn, phase=0):
    scenario = api.load_scenario(name)
    battle = api.Battle(scenario, seed, players=dict.fromkeys(scenario.settings.sides, "normal"))
    while (battle.clock.turn, battle.clock.phase) < (turn, phase):
        battle.run_phase()
    view = battle.view(next(iter(scenario.settings.sides)))
    return view, suggested(view)


@pytest.mark.parametrize("phase", [0, 6])
@pytest.mark.parametrize("where", POSITIONS)
def test_in_shipped_battles_orders_are_lawful_explained_within_budget_and_warn_just_when_run_would(where, phase):
    view, suggestion = position(*where, phase)
    state = after(view, suggestion.changes_to(view))
    assert bool(suggestion.warning) == run_asks(state)
    assert {each.order.unit for each in suggestion.plans} == {unit.id for unit in view.squad if unit.takes_orders}
    turns_left = view.settings.turn_limit - view.clock.turn + 1
    for order, reason in suggestion.plans:
        assert reason.endswith(".") and len(reason) <= 120 and "\n" not in reason
        unit = state.view.units[order.unit]
        assert (
            reason.startswith(("Moves", "Takes a")) == bool(state.squad_forecast.forecast(unit).moves) or unit.vehicle
        )
        if Power in unit and "mission" not in reason:
            assert budget(state.view, unit).pu <= max(11, 2 * unit.pu / turns_left)


def test_it_does_not_spend_half_a_battery_in_the_first_turn_and_still_fights():
    view, suggestion = position("market-day", 1, 1, 0)
    lavish = after(view, decide(view, "normal", 0)).view
    spender = max(lavish.squad, key=lambda unit: budget(lavish, unit).pu)
    assert budget(lavish, spender).pu > spender.pu / 2
    thrifty = after(view, suggestion.changes_to(view)).view
    assert budget(thrifty, thrifty.units[spender.id]).pu <= 13 and thrifty.units[spender.id].plan.actions
    assert "Keeps to 13 PU, with 12 turns to last." in reason_of(suggestion, spender.id)
    assert suggested(view) == suggestion


def test_a_civilian_is_kept_out_of_fire_when_one_death_would_lose():
    view = Skirmish.of(*ambushed_escort(), **ESCORT).view("commandos")
    assert run_asks(after(view, decide(view, "normal", 0)))
    suggestion = suggested(view)
    assert not run_asks(after(view, suggestion.changes_to(view))) and not suggestion.warning
    assert "for the mission's sake" in reason_of(suggestion, 2)


def test_only_the_units_that_were_asked_about_are_changed():
    battle = Skirmish.of(*ambushed_escort(), **ESCORT)
    view = after(battle.view("commandos"), decide(battle.view("commandos"), "normal", 0)).view
    suggestion = suggested(view, [1])
    assert [each.order.unit for each in suggestion.plans] == [1]
    assert "Ana can be killed" in suggestion.warning and "For all" in suggestion.warning


def test_it_does_not_hide_in_the_last_turn():
    view = Skirmish.of(*ambushed_escort(), **ESCORT, turn_limit=1).view("commandos")
    suggestion = suggested(view)
    assert suggestion.warning.startswith("This is the last turn") and "reach the exit" in reason_of(suggestion, 2)


def test_it_says_so_when_no_plan_is_safe():
    people = put("cc", 5), put("civilian", 10, 9, side="commandos", name="Ana"), put("skitter", 11, 9)
    options = {"objectives": (Objective("commandos", "escort", zone="boat"),), "zones": [Zone("boat", (at(38),))]}
    view = Skirmish.of(*people, mode="solo", fog=False, **options).view("commandos")
    assert suggested(view).warning.startswith("No safe plan found. Ana can be killed")


@pytest.mark.parametrize("seed", range(4))
def test_if_any_plain_walk_is_safe_it_finds_a_safe_plan(seed):
    dice = random.Random(seed)
    vega, ana, _ = ambushed_escort()
    stalker = put("stalker", dice.randint(24, 30), dice.randint(2, 12))
    view = Skirmish.of(vega, ana, stalker, **ESCORT).view("commandos")
    suggestion = suggested(view)
    if suggestion.warning:
        state = after(view, suggestion.changes_to(view))
        ana = view.units[2]
        for to in list(ring(ana.at, gait_of(view, ana).base))[::3]:
            if to in view.board and (plan := next(ways_to(view, ana, to)).plan):
                state.draft.give(SetPlan(2, plan))
                assert run_asks(state), to
