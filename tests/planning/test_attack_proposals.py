"""The attacks that a click offers."""

import pytest

from components.plan import RelativeMove
from game.model.events import Acted, Attacked
from game.model.orders import Refusal
from game.planning.action_edits import cleared_plan
from game.planning.attacks import propose_attack
from game.planning.forecast import forecast
from game.planning.pointing import Tool
from tests.support.clicks import click
from tests.support.skirmish import Skirmish, at, fire, lying, put


def test_the_order_of_the_two_clicks_does_not_matter():
    plans = []
    for clicks in ((at(15, 4), at(30)), (at(30), at(15, 4))):
        battle = Skirmish.of(put("cc", 5), put("trooper", 30))
        for to in clicks:
            click(battle, to)
        plans.append(battle.unit(1).plan)
        assert forecast(battle.scene, battle.unit(1)).end == at(15, 4)
    assert plans[0] == plans[1]


@pytest.mark.parametrize(
    ("enemy", "column", "weapon", "pursues"),
    [("trooper", 30, "laser", False), ("mirrorback", 20, "microwave", False), ("skitter", 9, "punch", True)],
)
def test_a_click_on_an_enemy_uses_the_best_weapon_in_both_cycles(enemy, column, weapon, pursues):
    battle = Skirmish.of(put("cc", 5), put(enemy, column))
    plan = click(battle, at(column)).plan
    assert plan.actions == (fire(weapon, 2), fire(weapon, 2, cycle=2))
    assert plan.relative_move == (RelativeMove(2) if pursues else None)


def test_a_ranged_attack_calls_off_a_pursuit():
    battle = Skirmish.of(put("cc", 5), put("skitter", 9), put("trooper", 30, 8))
    click(battle, at(9))
    assert click(battle, at(30, 8)).plan.relative_move is None


def test_between_the_cycles_a_click_changes_the_target_and_not_the_weapon():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), put("mirrorback", 20, 10))
    click(battle, at(30))
    battle.through(5)
    assert click(battle, at(20, 10)).plan.actions == (fire("laser", 2), fire("laser", 3, cycle=2))
    view = battle.view("commandos")
    assert propose_attack(view, view.units[1], "microwave", None).label == Refusal.CANNOT_REDECLARE.value
    assert [action.skip for action in cleared_plan(view, view.units[1]).actions] == [False, True]


def test_a_rehearsed_phase_keeps_an_attack_to_its_cycle():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), put("mirrorback", 20, 10))
    click(battle, at(30))
    assert click(battle, at(20, 10), phase=7).plan.actions == (fire("laser", 2), fire("microwave", 3, cycle=2))


def test_a_click_on_an_item_fetches_it_and_an_attack_leaves_that_deed_alone():
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), items=[lying("engine_block", 10)])
    click(battle, at(10))
    click(battle, at(30), Tool("weapon", "throw"))
    battle.through(10)
    assert battle.only(Acted).deed == "pick_up"
    assert battle.only(Attacked).weapon == "throw"
