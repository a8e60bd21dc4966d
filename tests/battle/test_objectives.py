"""Objectives, waves, deployment and how a battle ends."""

import pytest

from components.battlefield import Outcome
from game.battle.battle import Battle
from game.model.orders import Concede, Deploy, Refusal, SetVitals
from game.model.scenario import Objective, Side, Zone
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, lying, put, scenario_of, walk

HOME = Zone("home", (at(1), at(0)))
FAR = put("skitter", 30, 14)


def fight(*units, objectives=(), **options):
    return Skirmish.of(*units, mode="solo", objectives=tuple(objectives), zones=[HOME], **options)


def kill(battle, *units):
    for unit in units:
        battle.edit(SetVitals(unit, ip=0))
    battle.advance()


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


def test_the_last_unit_to_escape_wins_and_is_not_wiped_out():
    battle = fight(put("cc", 2), FAR, objectives=[Objective("commandos", "escape", zone="home")])
    battle.plan(1, steps=walk(2, 1)).through(1)
    assert battle.outcome.winners == ("commandos",)


def test_retrieve_counts_what_is_carried_into_the_zone():
    goal = Objective("commandos", "retrieve", who="case", zone="home")
    battle = fight(put("cc", 2), FAR, items=[lying("case", 3)], objectives=[goal])
    battle.plan(1, PickUp(5, item=3)).through(5)
    battle.plan(1, PickUp(5, item=3), steps=walk(2, 1)).through(6)
    assert battle.outcome.winners == ("commandos",)


def test_a_casualty_limit_loses_even_with_every_enemy_dead():
    limit = Objective("commandos", "casualties", count=2)
    battle = fight(put("cc", 2), put("civilian", 9), put("civilian", 12), FAR, objectives=[limit])
    kill(battle, 2)
    assert battle.outcome is None
    kill(battle, 3, 4)
    assert battle.outcome == Outcome(("aliens",), "failed", 0)


@pytest.mark.parametrize(
    ("settings", "winners"),
    [
        ({}, ()),
        ({"on_time": "aliens"}, ("aliens",)),
        ({"on_time": "aliens", "objectives": [Objective("commandos", "survive")]}, ("commandos",)),
        (
            {"objectives": [Objective(side, "hold", zone="home", count=9) for side in ("commandos", "aliens")]},
            ("commandos",),
        ),
    ],
)
def test_the_turn_limit(settings, winners):
    battle = fight(put("cc", 1), FAR, turn_limit=1, **settings)
    battle.through(9)
    assert battle.outcome is None
    battle.through(10)
    assert battle.outcome.winners == winners


def test_a_wave_arrives_before_its_turns_orders_and_keeps_its_side_in_the_fight():
    battle = fight(put("cc", 2), put("skitter", 2, turn=3))
    battle.through(10)
    assert (battle.outcome, list(battle.view("commandos").units)) == (None, [1])
    battle.through(10)
    assert battle.clock.turn == 3
    assert battle.view("commandos").units[2].at != at(2)


def test_a_team_wins_together_and_a_conceding_side_leaves_the_rest_to_fight():
    sides = {"a": Side(team="us"), "b": Side(team="us"), "c": Side(), "d": Side()}
    battle = fight(*(put("cc", 3 * n + 2, side=side) for n, side in enumerate(sides)), sides=sides)
    battle.order("d", Concede())
    assert (battle.outcome, battle.unit(4).place) == (None, None)
    assert battle.order("d", Concede()) is Refusal.NOT_YOURS
    kill(battle, 3)
    assert battle.outcome.winners == ("a", "b")


def test_deployment_stays_in_the_zone_and_scouts_nothing():
    sides = {"commandos": Side(deploy="home"), "aliens": Side()}
    battle = Battle(scenario_of(put("cc", 2), put("cc", 0), put("skitter", 9), zones=[HOME], sides=sides), 1)
    assert [battle.order("commandos", Deploy(1, at(q))) for q in (5, 0, 1)] == [
        Refusal.OUTSIDE_ZONE,
        Refusal.NO_ROOM,
        None,
    ]
    assert list(battle.view("commandos").units) == [1, 2]
    battle.advance()
    assert list(battle.view("commandos").units) == [1, 2, 3]
    assert battle.order("commandos", Deploy(1, at(1))) is Refusal.NOT_DEPLOYING
