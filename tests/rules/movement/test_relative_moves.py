"""Pursuing, following, keeping away and fleeing."""

from components.plan import RelativeMove
from game.base.hexes import distance
from game.model.events import Attacked
from game.model.unit import gap
from tests.support.skirmish import Skirmish, at, fire, put, walk


def test_walking_off_does_not_shake_a_pursuer_who_is_as_fast():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, relative_move=RelativeMove(2)).plan(2, steps=walk(3, 13))
    for phase in range(1, 11):
        battle.through(phase)
        assert gap(battle.unit(1), battle.unit(2)) == 1


def test_follow_and_keep_away_hold_their_gaps():
    battle = Skirmish.of(put("cc", 12), put("soldier", 4), put("soldier", 14, side="red"))
    battle.plan(2, relative_move=RelativeMove(1, "follow", 2)).plan(
        3, relative_move=RelativeMove(1, "keep_away", 7)
    ).through(10)
    assert [gap(battle.unit(1), battle.unit(unit)) for unit in (2, 3)] == [2, 7]


def test_a_big_unit_stops_edge_to_edge():
    battle = Skirmish.of(put("bulwark", 4), put("cc", 12)).plan(1, relative_move=RelativeMove(2))
    battle.through(10)
    assert distance(battle.unit(1).at, at(12)) == 3


def test_a_pursuer_comes_down_from_a_wall_to_get_at_its_quarry():
    battle = Skirmish.of(put("skitter", 2), put("cc", 7), cells={at(6, row): "wall" for row in range(12)}, fog=False)
    battle.plan(1, fire("mandibles", 2), relative_move=RelativeMove(2)).through(5)
    assert battle.only(Attacked).target == 2
