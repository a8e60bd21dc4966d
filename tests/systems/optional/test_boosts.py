"""The aiming program and the kick."""

import pytest

from game.model.events import Attacked, Damaged
from game.model.modifiers import total
from game.model.orders import Refusal
from tests.support.skirmish import Skirmish, fire, put
from tests.support.staging import lasered


def test_an_aimed_laser_with_a_kick_of_20():
    battle = lasered("teleborg", "boosts", act=fire("laser", 2, aim=True, kick=20), attack=[(5, 8)])
    assert (200 - 1 - battle.unit(1).pu, total(battle.only(Attacked).to_hit), battle.only(Damaged).amount) == (
        30,
        5,
        65,
    )


@pytest.mark.parametrize("act", [fire("laser", kick=25), fire("laser", kick=3), fire("punch", aim=True)])
def test_boosts_are_for_built_in_weapons_in_fives_up_to_20(act):
    assert Skirmish.of(put("cc", 2), switches=["boosts"]).try_plan(1, act) is Refusal.BAD_BOOST
