"""The computer in a building."""

import pytest

from game.ai.player import decide, wants_to_plan
from game.model.events import DoorChanged, Stepped
from game.rules.rooms import in_other_rooms
from tests.support.plans import board_from_plan, station
from tests.support.skirmish import Skirmish, lying, put


def play(battle, side, level, turns, until):
    while battle.scene.clock.turn <= turns and not until():
        view = battle.view(side)
        if wants_to_plan(view.clock.phase, level, ()):
            for order in decide(view, level, 0):
                assert battle.order(side, order) is None
        battle.advance()
    return until()


def placed(board, unit, column, row, **options):
    return put(unit, *board.grid.hex_at(column, row), **options)


@pytest.mark.parametrize(("level", "unit"), [("normal", "cc"), ("easy", "soldier")])
def test_it_clears_every_room_through_locks_and_up_the_stairs(level, unit):
    board = station()
    battle = Skirmish.of(placed(board, unit, 0, 8), placed(board, unit, 0, 10), board=board, seed=1)

    def has_entered_every_room():
        return not in_other_rooms(board, battle.scene.knowledge["commandos"].rooms_entered).any()

    assert play(battle, "commandos", level, 20, has_entered_every_room)
    assert battle.seen(DoorChanged, was="locked")
    assert battle.seen(Stepped, to=board.links[0].b)


@pytest.mark.parametrize("lair", [(39, 10), (29, 10)])
def test_it_finds_and_kills_an_enemy_in_a_locked_room_or_at_the_head_of_the_stairs(lair):
    board = station()
    battle = Skirmish.of(placed(board, "cc", 0, 8), placed(board, "skitter", *lair), board=board, seed=2)
    assert play(battle, "commandos", "hard", 25, lambda: not battle.unit(2).standing)


def test_it_shoots_a_lock_that_is_too_strong():
    board = board_from_plan("..L...", ceilings=range(2, 6))
    data = {"terrain": {"locked_door": {"lock": 500}}}
    battle = Skirmish.of(put("cc", 0, 0), board=board, data=data, seed=1)
    assert play(battle, "commandos", "normal", 6, lambda: battle.unit(1).at.q > 2)
    assert battle.seen(DoorChanged, state="broken")


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_it_fetches_the_key_of_a_door_that_it_cannot_force_and_not_one_that_is_locked_in(level):
    board = board_from_plan("." * 30 + "L...", ceilings=range(30, 34))
    data = {"terrain": {"locked_door": {"lock": 500, "ip": 0}}}
    keys = [lying("key", 33, 0), lying("key", 0, 0)]
    battle = Skirmish.of(put("cc", 27, 0), board=board, data=data, items=keys, seed=1)
    assert play(battle, "commandos", level, 12, lambda: battle.unit(1).at.q > 30)
    assert battle.seen(DoorChanged, was="locked", state="open")
