"""When a battle is over, and who has won."""

import pytest

from components.battlefield import Outcome
from game.model.edits import Drag
from game.model.events import Ended, WalkOutBegan
from game.model.orders import Concede
from game.model.scenario import Objective
from tests.support.skirmish import at, lying, put, walk
from tests.support.staging import FAR, fight, kill


def test_the_last_unit_to_escape_wins_and_is_not_wiped_out():
    battle = fight(put("cc", 2), FAR, objectives=[Objective("commandos", "escape", zone="home")])
    battle.plan(1, steps=walk(2, 1)).through(1)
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


def test_a_side_that_concedes_loses():
    battle = fight(put("cc", 2), FAR)
    battle.order("commandos", Concede())
    assert battle.only(Ended).outcome == battle.outcome == Outcome(("aliens",), "conceded")


def test_if_every_side_is_wiped_out_at_once_nobody_wins():
    battle = fight(put("cc", 2), FAR)
    kill(battle, 1, 2)
    assert battle.outcome == Outcome((), "wiped_out")


@pytest.mark.parametrize(("generator", "outcome"), [(3, None), (4, Outcome(("aliens",), "wiped_out"))])
def test_an_inert_commando_is_in_the_fight_only_while_it_recharges(generator, outcome):
    battle = fight(put("cc", 2, pu=0), FAR, items=[lying("generator", generator)])
    assert battle.outcome == outcome


@pytest.mark.parametrize(("ips", "winners"), [((115, 8), ("aliens",)), ((115, 7), ("commandos",)), ((230, 15), ())])
def test_level_on_hold_points_the_greater_share_of_ip_wins(ips, winners):
    goals = [Objective(side, "hold", zone="home", count=9) for side in ("commandos", "aliens")]
    battle = fight(put("cc", 9, ip=ips[0]), put("skitter", 30, ip=ips[1]), objectives=goals, turn_limit=1)
    battle.through(10)
    assert battle.outcome == Outcome(winners, "points")


@pytest.mark.parametrize("winner", ["", "aliens"])
def test_a_battle_that_runs_out_of_time_says_so(winner):
    battle = fight(put("cc", 2), FAR, turn_limit=1, on_time=winner)
    battle.through(10)
    assert battle.outcome == Outcome((winner,) if winner else (), "time")


def test_an_optional_objective_is_neither_needed_to_win_nor_fatal_to_fail():
    goals = [
        Objective("commandos", "survive", count=2, optional=True),
        Objective("commandos", "destroy", who="stalker"),
        Objective("commandos", "casualties"),
        Objective("commandos", "destroy", who="boss"),
    ]
    battle = fight(put("cc", 2), put("stalker", 9), put("skitter", 12, tag="boss"), FAR, objectives=goals)
    kill(battle, 2)
    assert battle.outcome is None
    kill(battle, 3)
    assert battle.outcome == Outcome(("commandos",), "objectives", 3)


def test_with_one_rival_wiped_out_and_another_conceding_the_concession_is_the_reason():
    battle = fight(put("cc", 2), put("cc", 9, side="red"), FAR)
    kill(battle, 1)
    battle.order("red", Concede())
    assert battle.outcome == Outcome(("aliens",), "conceded")


def escape_after_a_wipe_out(*more_objectives, **settings):
    objectives = [Objective("commandos", "escape", zone="home"), *more_objectives]
    battle = fight(put("cc", 2), FAR, objectives=objectives, turn_limit=1, **settings)
    kill(battle, 2)
    return battle


def test_a_wipe_out_does_not_excuse_the_walk_out():
    battle = escape_after_a_wipe_out()
    assert battle.outcome is None
    assert battle.view("commandos").walking_out == "commandos"
    battle.plan(1, steps=walk(2, 1)).through(10)
    assert battle.outcome == Outcome(("commandos",), "objectives", 0)
    assert sum(isinstance(event, WalkOutBegan) for report in battle.reports for event in report.events) == 1


@pytest.mark.parametrize(("on_time", "winners"), [("aliens", ("aliens",)), ("", ())])
def test_a_walk_out_that_comes_too_late_does_not_win(on_time, winners):
    battle = escape_after_a_wipe_out(on_time=on_time)
    battle.through(10)
    assert battle.outcome == Outcome(winners, "time")


def test_a_team_that_wins_on_time_need_not_walk_out():
    assert escape_after_a_wipe_out(on_time="commandos").outcome == Outcome(("commandos",), "wiped_out")


def test_a_team_that_has_walked_out_need_not_wait_to_survive():
    battle = escape_after_a_wipe_out(Objective("commandos", "survive"))
    battle.plan(1, steps=walk(2, 1)).through(5)
    assert battle.outcome.winners == ("commandos",)


@pytest.mark.parametrize(
    "goal",
    [
        Objective("commandos", "survive"),
        Objective("commandos", "hold", zone="home", count=9),
        Objective("commandos", "escape", zone="home", optional=True),
    ],
)
def test_a_wipe_out_wins_at_once_with_no_delivery_required(goal):
    battle = fight(put("cc", 2), FAR, objectives=[goal])
    kill(battle, 2)
    assert battle.outcome == Outcome(("commandos",), "wiped_out")


def test_there_is_no_walk_out_while_an_enemy_is_due():
    goals = [Objective("commandos", "escape", zone="home")]
    battle = fight(put("cc", 2), FAR, put("skitter", 20, turn=3), objectives=goals)
    kill(battle, 2)
    assert not battle.view("commandos").walking_out


def test_a_retrieval_is_met_in_the_very_phase_in_which_its_bearer_walks_home():
    battle = fight(put("cc", 7, items=("case",)), FAR, objectives=[Objective("commandos", "retrieve", "case", "home")])
    battle.plan(1, steps=walk(7, 1)).through(2)
    assert battle.outcome is None
    battle.through(3)
    assert battle.outcome.winners == ("commandos",)


def test_an_inert_commando_is_out_of_the_fight_in_the_very_phase_after_it_is_moved_from_its_source():
    battle = fight(put("cc", 2, pu=0), FAR, items=[lying("generator", 3)])
    battle.through(2)
    assert battle.edit(Drag(1, at(9))) is None
    battle.through(3)
    assert battle.outcome == Outcome(("aliens",), "wiped_out")
