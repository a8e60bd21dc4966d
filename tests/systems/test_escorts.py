"""Civilians joining a commando's side."""

import pytest

from components.plan import Plan, RelativeMove
from game.model.events import Joined
from game.model.unit import gap
from tests.support.skirmish import Skirmish, at, fire, put, walk


def test_a_civilian_runs_from_aliens_until_a_cc_comes_adjacent():
    battle = Skirmish.of(put("cc", 2), put("civilian", 5), put("civilian", 30), put("skitter", 34))
    battle.plan(1, steps=walk(2, 4)).through(2)
    assert battle.only(Joined).unit == 2
    assert gap(battle.unit(3), battle.unit(4)) == 8
    assert battle.try_plan(2, fire("punch")) is not None
    battle.plan(2, steps=walk(5, 7)).through(3)
    assert battle.unit(2).at == at(7)


def test_a_civilian_follows_the_commando_that_they_join_two_hexes_behind():
    battle = Skirmish.of(put("cc", 3), put("civilian", 2))
    assert battle.unit(2).plan == Plan(relative_move=RelativeMove(1, "follow", 2))
    battle.plan(1, steps=walk(3, 10)).through(10)
    assert (battle.unit(2).at, battle.unit(2).side) == (at(8), "commandos")


@pytest.mark.parametrize("other", [put("soldier", 3), put("cc", 3, pu=0), put("cc", 4)])
def test_a_civilian_joins_only_a_working_commando_alongside(other):
    assert Skirmish.of(put("civilian", 2), other).unit(1).side == ""
