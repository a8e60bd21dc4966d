"""Looking into rooms passes over the looks that have been made before, and finds the same."""

import random

from components.movement import Position
from game.battle.battle import Battle
from game.rules import rooms
from game.rules.sight.line_of_sight import sees
from tests.support.battle_screens import shipped


def watchers_in_the_station():
    view = Battle(shipped("station"), 1).view(None)
    return view, [at for at in view.board.grid if not view.board.terrain(at).solid]


def test_the_openings_in_sight_are_those_that_a_watcher_sees_whatever_was_asked_before():
    view, places = watchers_in_the_station()
    board = view.board
    openings = list(map(board.hex_of, board.derived(rooms._inside_openings).tolist()))
    dice = random.Random(1)
    watchers = [view.standing[0].having(Position(at)) for at in dice.sample(places, 12)]
    found = 0
    for _ in range(40):
        looking = dice.sample(watchers, 2)
        rooms_seen = tuple(dice.sample(openings, dice.choice([0, 3, 12])))
        is_unseen = rooms.in_other_rooms(board, rooms_seen)
        expected = [
            at
            for at in openings
            if is_unseen[board.index(at)]
            and any(sees(board, each.at, each.height, at, each.height) for each in looking)
        ]
        assert rooms.openings_in_sight(view, looking, rooms_seen) == expected
        found += len(expected)
    assert found > 40


def test_a_watcher_that_has_not_moved_does_not_look_again(monkeypatch):
    view, _ = watchers_in_the_station()
    watchers = view.standing[:2]
    rooms_seen = rooms.with_rooms_at(view.board, (), rooms.openings_in_sight(view, watchers, ()))
    assert rooms.in_other_rooms(view.board, rooms_seen).any()
    monkeypatch.delattr(rooms, "sees_many")
    assert rooms.openings_in_sight(view, watchers, rooms_seen) == []
