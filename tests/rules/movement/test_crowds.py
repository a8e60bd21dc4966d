"""Pursuing in a crowd."""

import random

import pytest

from components.movement import Waypoint
from components.plan import RelativeMove
from game.base.hexes import distance, neighbours
from game.files.saves.storage import read_save, write_save
from game.model.events import Stepped
from game.model.seating import Seating
from game.model.unit import gap
from game.planning.forecast import forecast
from game.rules.movement.crowds import is_in_a_crowd
from game.rules.movement.relative_moves import new_waypoint, relative_steps
from game.session.match import Match
from tests.support.boards import board_of
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.skirmish import Skirmish, at, put

ROW = 15
PURSUIT = RelativeMove(2)


def crowded(*others, cells=None, quarry=55, onlookers=61, side="commandos", fog=False, seed=None):
    """Unit 1 pursues unit 2 along a row. The onlookers stand well away from it."""
    units = [put("soldier", 2, ROW), put("soldier", quarry, ROW, side="red"), *others]
    units += [put("soldier", number - 10, 38, side=side) for number in range(onlookers)]
    battle = Skirmish.of(*units, board=board_of(cells, 80, 40), fog=fog, seed=seed)
    return battle.plan(1, relative_move=PURSUIT)


def play_turns(battle, turns):
    last = battle.clock.turn + turns - 1
    while battle.clock.turn <= last:
        battle.advance()


def route_of(battle):
    return [step.to for step in relative_steps(battle.scene, battle.unit(1))]


def wall(column, rows):
    return {at(column, row): "building" for row in rows}


@pytest.mark.parametrize(("onlookers", "is_crowd"), [(58, False), (59, True)])
def test_more_than_60_units_are_a_crowd(onlookers, is_crowd):
    battle = crowded(onlookers=onlookers)
    assert is_in_a_crowd(battle.scene, battle.unit(1)) is is_crowd
    assert (new_waypoint(battle.scene, battle.unit(1)) is not None) is is_crowd


def test_units_that_a_team_cannot_see_make_no_crowd_for_it():
    screen = {at(column, 30): "building" for column in range(-15, 65)}
    battle = crowded(cells=screen, side="red", fog=True)
    assert not is_in_a_crowd(battle.scene, battle.unit(1))
    assert is_in_a_crowd(battle.scene, battle.unit(2))


@pytest.mark.parametrize(("column", "heeded"), [(8, True), (9, False)])
def test_a_pursuer_heeds_only_those_just_ahead(column, heeded):
    route = route_of(crowded(put("soldier", column, ROW), quarry=30))
    assert (at(column, ROW) not in route) is heeded
    assert distance(route[-1], at(30, ROW)) == 1


def test_a_pursuer_gets_round_a_rank_of_friends_to_the_free_side_of_its_quarry():
    rank = [put("soldier", 10, row) for row in range(ROW - 4, ROW + 5)]
    fighting = [put("soldier", 19, ROW), put("soldier", 19, ROW + 1), put("soldier", 20, ROW - 1)]
    battle = crowded(*rank, *fighting, quarry=20)
    play_turns(battle, 3)
    assert gap(battle.unit(1), battle.unit(2)) == 1


@pytest.mark.parametrize(("onlookers", "queues"), [(0, False), (61, True)])
def test_only_in_a_crowd_does_a_pursuer_queue_at_a_gap_when_the_next_is_far_off(onlookers, queues):
    cells = wall(6, [row for row in range(36) if row != ROW])
    route = route_of(crowded(put("soldier", 6, ROW), cells=cells, quarry=12, onlookers=onlookers))
    assert (route[-1] == at(5, ROW)) is queues


@pytest.mark.parametrize(("on_each_side", "goes_round"), [(7, True), (10, False)])
def test_a_pursuer_goes_round_a_rank_of_15_but_queues_behind_one_of_21(on_each_side, goes_round):
    rank = [put("soldier", 5, row) for row in range(ROW - on_each_side, ROW + on_each_side + 1)]
    assert (distance(route_of(crowded(*rank, quarry=30))[-1], at(30, ROW)) == 1) is goes_round


def test_a_pursuer_queues_rather_than_climb_round():
    cells = {at(6, row): "wall" for row in range(36) if row != ROW}
    battle = crowded(put("soldier", 6, ROW), cells=cells, quarry=12)
    assert route_of(battle)[-1] == at(5, ROW)


def test_waypoints_lead_out_of_a_deep_pocket_to_a_distant_quarry():
    sides = {at(column, row): "building" for column in range(26) for row in (ROW - 5, ROW + 5)}
    battle = crowded(cells=sides | wall(25, range(ROW - 5, ROW + 6)), quarry=45)
    play_turns(battle, 8)
    assert Waypoint in battle.unit(1)
    assert gap(battle.unit(1), battle.unit(2)) == 1


def test_a_waypoint_holds_until_it_is_near_or_the_turn_or_the_mark_moves_on():
    battle = crowded()
    scene = battle.scene
    fresh = new_waypoint(scene, battle.unit(1))
    assert fresh == Waypoint(at(21, ROW), at(55, ROW), 1, tuple(at(column, ROW) for column in range(2, 22)))
    holding = [fresh, Waypoint(at(9, ROW), at(43, ROW), 1), Waypoint(None, fresh.mark, 1)]
    stale = [Waypoint(at(8, ROW), fresh.mark, 1), Waypoint(fresh.at, at(42, ROW), 1), Waypoint(fresh.at, fresh.mark, 0)]
    assert [new_waypoint(scene, battle.unit(1).having(each)) for each in holding] == [None] * 3
    assert [new_waypoint(scene, battle.unit(1).having(each)) for each in stale] == [fresh] * 3


def test_a_pursuer_keeps_to_its_stretch_unless_it_is_off_it_or_its_next_steps_are_barred():
    def route_with(stretch, cells=None):
        battle = crowded(cells=cells)
        pursuer = battle.unit(1).having(Waypoint(at(21, ROW), at(55, ROW), 1, stretch))
        return [step.to for step in relative_steps(battle.scene, pursuer)]

    straight = [at(column, ROW) for column in range(3, 22)]
    aside = next(each for each in neighbours(at(2, ROW)) if each in neighbours(straight[0]))
    assert route_with((at(2, ROW), aside, *straight)) == [aside, *straight]
    assert route_with((aside, *straight)) == straight
    assert route_with((at(2, ROW), aside, *straight), {aside: "fence"}) == straight
    assert straight[0] not in route_with((at(2, ROW), aside, *straight), {straight[0]: "fence"})


def test_a_forecast_in_a_crowd_is_the_walk_and_shows_the_rest_of_the_way():
    rank = [put("soldier", 7, row) for row in range(ROW - 2, ROW + 3)]
    battle = crowded(*rank, cells=wall(20, range(ROW - 8, ROW + 6)))
    view = battle.view("commandos")
    expected = forecast(view, view.units[1])
    battle.through(10)
    assert [move.to for move in expected.moves] == [step.to for step in battle.seen(Stepped, unit=1)]
    assert distance(expected.left[-1].to, at(55, ROW)) == 1


def test_a_waypoint_is_saved_and_is_secret(tmp_path):
    battle = crowded(seed=1)
    battle.through(1)
    match = Match(battle, Seating(dict.fromkeys(battle.scene.settings.sides, "human")))
    write_save(tmp_path / "save.json", match.record())
    loaded = Match.resume(read_save(tmp_path / "save.json")).battle
    assert loaded.view("commandos").units[1][Waypoint] == battle.unit(1)[Waypoint]
    assert Waypoint not in loaded.view("red").units[1]


@pytest.mark.parametrize("seed", range(4))
def test_random_battles_under_the_rules_of_a_crowd_replay_and_never_overlap(seed, monkeypatch):
    monkeypatch.setattr("game.rules.movement.crowds._CROWD", 0)
    monkeypatch.setattr("game.rules.movement.relative_moves._FAR_OFF", 3)
    monkeypatch.setattr("game.rules.movement.relative_moves._STEPS_TO_WAYPOINT", 2)
    battle = chaos_battle(seed, indoors=seed >= 2)
    dice = random.Random(seed)
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        battle.advance()
        view = battle.view(None)
        assert len(view.occupants) == sum(len(unit.footprint) for unit in view.standing if unit.vehicle is None)
    assert any(Waypoint in unit for unit in view.units.values())
    assert battle.rerun().history == battle.history
