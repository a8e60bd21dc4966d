"""Passing power between commandos."""

from game.model.events import Skipped
from systems.actions.pass_power import PassPower
from tests.support.skirmish import Skirmish, put


def test_power_passes_to_an_adjacent_cc_and_no_more_than_it_can_hold():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=171), put("cc", 6, pu=50))
    battle.plan(1, PassPower(5, target=2, amount=50), PassPower(10, target=3, amount=50)).through(10)
    assert ([battle.unit(unit).pu for unit in (1, 2, 3)], battle.only(Skipped).why) == ([169, 200, 49], "NOT_ADJACENT")
