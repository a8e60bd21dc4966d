"""An attack that is declared for cycle 2, after the allowance has been walked."""

import pytest

from game.model.events import Attacked, Skipped
from game.planning.forecast import forecast
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import afflicted


def walked(unit, hexes):
    battle = Skirmish.of(put(unit, 2), put("teleborg", 15)).plan(1, steps=walk(2, 2 + hexes))
    battle.through(5)
    return battle


@pytest.mark.parametrize(("hexes", "bought"), [(9, 0), (10, 1)])
def test_a_cc_buys_back_the_penalty_that_it_has_walked(hexes, bought):
    battle = walked("cc", hexes).plan(1, fire("laser", 2, cycle=2))
    assert forecast(battle.view("commandos"), battle.unit(1)).pu == 5 + bought
    battle.through(6)
    assert (battle.unit(1).pu, battle.unit(1).progress.bought) == (199 - 5 - bought, bought)


@pytest.mark.parametrize(("hexes", "skipped"), [(9, []), (10, ["MOVED_TOO_FAR"])])
def test_a_unit_that_cannot_buy_movement_loses_the_attack(hexes, skipped):
    battle = walked("soldier", hexes).plan(1, fire("rifle", 2, cycle=2))
    battle.through(7)
    assert [event.why for event in battle.seen(Skipped)] == skipped


def test_a_penalty_that_further_steps_have_bought_is_not_paid_twice():
    battle = walked("cc", 10).plan(1, fire("sonic", 2, cycle=2), steps=walk(12, 11), buy=True)
    battle.through(10)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(11), 199 - 10 - 2)


def test_a_unit_that_is_slowed_after_it_moved_keeps_the_attack_that_it_had_declared():
    battle = Skirmish.of(put("soldier", 2), put("teleborg", 15)).plan(1, fire("rifle", 2, cycle=2), steps=walk(2, 10))
    battle.through(4)
    afflicted(battle, 1, "crawling").through(7)
    assert len(battle.seen(Attacked)) == 1
