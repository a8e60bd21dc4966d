"""Civilians joining a commando's side."""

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
