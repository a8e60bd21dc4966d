"""Blowing smoke away."""

from systems.actions.clear_smoke import ClearSmoke
from tests.support.skirmish import Skirmish, at, fire, put


def test_radioactive_smoke_stops_all_sight_and_a_cc_can_clear_it():
    battle = Skirmish.of(put("cc", 9), put("teleborg", 20)).plan(2, fire("ash_cloud", at=at(9)))
    battle.plan(1, ClearSmoke(5)).through(4)
    assert 2 not in battle.view("commandos").units
    battle.through(5)
    assert (len(battle.scene.smoke), battle.unit(1).pu) == (19 - 7, 199 - 7)
