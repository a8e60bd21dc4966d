"""How each kind of objective is met or failed."""

import pytest

from components.battlefield import ObjectiveProgress, Outcome
from game.model.events import ObjectiveChanged
from game.model.orders import Refusal
from game.model.scenario import Objective
from systems.actions.pick_up import PickUp
from tests.support.skirmish import at, lying, put, walk
from tests.support.staging import FAR, fight, kill


def progress(battle):
    return battle.view("commandos").objective_progress[0]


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


def test_with_no_who_destroy_is_about_enemy_fighters_and_survive_about_the_teams_own():
    goals = Objective("commandos", "destroy", count=2), Objective("commandos", "survive", count=2)
    battle = fight(
        put("cc", 2), put("cc", 4), put("cc", 6), put("civilian", 9), put("skitter", 30), FAR, objectives=goals
    )
    kill(battle, 1, 4, 5)
    assert battle.scene.objective_progress == (ObjectiveProgress(1, 2, "open"), ObjectiveProgress(2, 2, "open"))
    kill(battle, 2)
    assert (battle.scene.objective_progress[1], battle.outcome) == (
        ObjectiveProgress(1, 2, "failed"),
        Outcome(("aliens",), "failed", 1),
    )


def test_an_escape_counts_those_who_have_left_and_fails_only_when_too_few_are_alive():
    goal = Objective("commandos", "escape", zone="home", count=3)
    battle = fight(put("cc", 2), put("cc", 6), put("soldier", 8), put("soldier", 10), FAR, objectives=[goal])
    battle.plan(1, steps=walk(2, 1)).through(1)
    kill(battle, 2, 3)
    assert progress(battle) == ObjectiveProgress(1, 3, "open")
    kill(battle, 4)
    assert progress(battle) == ObjectiveProgress(1, 3, "failed")
    assert battle.seen(ObjectiveChanged, "aliens") == [ObjectiveChanged(0, 1, "open"), ObjectiveChanged(0, 1, "failed")]


def test_the_helpless_the_unescorted_and_the_enemy_do_not_leave_by_an_objectives_zone():
    goals = [Objective("commandos", kind, zone="home") for kind in ("escape", "escort")]
    for unit in (put("cc", 1, pu=0), put("civilian", 1), put("skitter", 1)):
        battle = fight(put("cc", 30), unit, put("civilian", 20), FAR, objectives=goals)
        battle.through(1)
        assert battle.unit(2).place == at(1)


@pytest.mark.parametrize(
    ("holder", "points"), [(put("cc", 1), 1), (put("cc", 1, pu=0), 0), (put("civilian", 1), 0), (put("skitter", 1), 0)]
)
def test_only_the_teams_working_fighters_hold_a_zone(holder, points):
    battle = fight(put("cc", 2), holder, FAR, objectives=[Objective("commandos", "hold", zone="home")])
    battle.through(5)
    assert progress(battle) == ObjectiveProgress(points, 1, "met" if points else "open")


def test_a_delivery_that_is_met_still_shows_how_many_it_needed():
    battle = fight(
        put("cc", 2),
        FAR,
        items=[lying("case", 1)],
        objectives=[Objective("commandos", "retrieve", who="case", zone="home")],
    )
    assert progress(battle) == ObjectiveProgress(1, 1, "met")
