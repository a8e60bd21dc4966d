"""Whether an attack is lawful, and what it costs."""

import pytest

from game.model.orders import Refusal
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import shot


@pytest.mark.parametrize(("metres", "pu"), [(1, 5), (10, 60)])
def test_a_microwave_costs_a_pu_a_metre_edge_to_edge(metres, pu):
    battle = Skirmish.of(put("cc", 2), put("mirrorback", 8), board=board_of(metres_per_hex=metres))
    assert shot(battle, fire("microwave")).pu == pu


def test_range_is_rounded_down_to_hexes_but_is_at_least_one():
    battle = Skirmish.of(
        put("trooper", 2), put("cc", 5), put("cc", 6), put("cc", 2, 6), board=board_of(metres_per_hex=10)
    )
    assert shot(battle, fire("spike_gun"), 2).target.id == 2
    assert shot(battle, fire("spike_gun"), 3) is Refusal.OUT_OF_RANGE
    assert shot(battle, fire("bite"), 4).target.id == 4


def test_a_cc_cannot_spend_below_nothing():
    assert shot(Skirmish.of(put("cc", 2, pu=4), put("trooper", 12)), fire("laser")) is Refusal.NO_POWER


def test_melee_cannot_reach_a_roof():
    battle = Skirmish.of(put("cc", 7), put("skitter", 8), cells={at(8): "wall"})
    assert shot(battle, fire("punch")) is Refusal.OUT_OF_REACH
