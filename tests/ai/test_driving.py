"""The computer boards a vehicle when that pays, drives, rams and gets out."""

from game.model.events import Acted, Attacked, Left
from game.model.scenario import Objective, Zone
from tests.support.boards import board_of
from tests.support.computer import play
from tests.support.skirmish import Skirmish, at, lying, put


def racing_to(column, *units, kind="escape", who="cc", cells=None, **options):
    goal = Objective("commandos", kind, who, "gate")
    board = board_of(cells, 90, 12)
    return Skirmish.of(*units, board=board, zones=[Zone("gate", (at(column),))], objectives=(goal,), seed=1, **options)


def deeds(battle):
    return [each.deed for each in battle.seen(Acted)]


def test_it_boards_for_a_long_way_and_walks_a_short_one():
    battle = racing_to(80, put("cc", 3), put("motorcycle", 6))
    play(battle, turns=3)
    assert deeds(battle) == ["board"]
    assert battle.seen(Left, unit=1)
    battle = racing_to(16, put("cc", 3), put("motorcycle", 6))
    play(battle, turns=2)
    assert not deeds(battle)
    assert battle.seen(Left, unit=1)


def test_it_gets_out_where_its_vehicle_can_go_no_further():
    woods = {(column, row): "dense_woods" for column in range(40, 90) for row in range(12)}
    battle = racing_to(46, put("cc", 4), put("jeep", 4), cells=woods)
    play(battle, turns=4)
    assert deeds(battle) == ["get_out"]
    assert battle.seen(Left, unit=1)


def test_it_drives_to_a_thing_and_brings_it_back():
    battle = racing_to(4, put("cc", 8), put("jeep", 8), kind="retrieve", who="case", items=[lying("case", 60)])
    play(battle, turns=7)
    assert "pick_up" in deeds(battle)
    assert battle.scene.objective_progress[0].state == "met"


def test_it_rams():
    battle = Skirmish.of(put("soldier", 4), put("truck", 4), put("trooper", 14), seed=1)
    play(battle)
    assert battle.seen(Attacked, unit=2, weapon="heavy_ram")


def test_fighters_leave_a_closed_vehicle_for_a_fight():
    battle = Skirmish.of(put("soldier", 4), put("cc", 4), put("truck", 4), put("trooper", 18), seed=1)
    play(battle)
    assert battle.seen(Acted, unit=2, deed="get_out")


def test_it_wastes_no_shot_on_an_empty_vehicle():
    battle = Skirmish.of(put("cc", 4), put("jeep", 30, side="aliens"), seed=1)
    play(battle)
    assert not battle.seen(Attacked)
