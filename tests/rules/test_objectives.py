"""How each kind of objective is met or failed."""

import pytest

from components.battlefield import Outcome
from game.model.orders import Refusal
from game.model.scenario import Objective
from systems.actions.pick_up import PickUp
from tests.support.skirmish import lying, put, walk
from tests.support.staging import FAR, fight, kill


def test_destroy_counts_the_tagged_and_does_not_say_how_many_there_are():
    goal = Objective("commandos", "destroy", who="boss")
    battle = fight(put("cc", 2), put("trooper", 12, tag="boss"), put("trooper", 22, tag="boss"), FAR, objectives=[goal])
    kill(battle, 2)
    assert (battle.outcome, battle.view("commandos").objective_progress[0].needed) == (None, None)
    kill(battle, 3)
    assert battle.outcome == Outcome(("commandos",), "objectives", 0)
    assert battle.try_plan(1) is Refusal.BATTLE_OVER


def test_hold_scores_each_cycle_alone_in_the_zone():
    battle = fight(put("cc", 1), put("skitter", 0), objectives=[Objective("commandos", "hold", zone="home", count=2)])
    battle.through(5)
    battle.plan(2, steps=walk(0, -1)).through(10)
    assert (battle.scene.objective_progress[0].done, battle.outcome) == (1, None)
    battle.through(5)
    assert battle.outcome.winners == ("commandos",)


@pytest.mark.parametrize(
    ("dies", "outcome"), [(False, Outcome(("commandos",), "objectives", 0)), (True, Outcome(("aliens",), "failed", 0))]
)
def test_an_escort_is_met_on_leaving_and_fails_once_it_cannot_be(dies, outcome):
    battle = fight(put("cc", 3), put("civilian", 2), FAR, objectives=[Objective("commandos", "escort", zone="home")])
    battle.plan(2, steps=walk(2, 1))
    kill(battle, *[2] * dies)
    battle.advance()
    assert battle.outcome == outcome


def test_retrieve_counts_what_is_carried_into_the_zone():
    goal = Objective("commandos", "retrieve", who="case", zone="home")
    battle = fight(put("cc", 2), FAR, items=[lying("case", 3)], objectives=[goal])
    battle.plan(1, PickUp(5, item=3)).through(5)
    battle.plan(1, PickUp(5, item=3), steps=walk(2, 1)).through(6)
    assert battle.outcome.winners == ("commandos",)
