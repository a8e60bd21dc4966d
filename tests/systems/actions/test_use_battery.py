"""Emptying a battery pack into a commando."""

from systems.actions.use_battery import UseBattery
from tests.support.skirmish import Skirmish, put


def test_a_battery_gives_its_whole_charge_and_wakes_an_inert_cc():
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("cc", 3, pu=0))
    battle.plan(1, UseBattery(5, target=3, item=2)).through(5)
    assert (battle.unit(3).pu, battle.unit(3).working, battle.scene.items_of(battle.unit(1))) == (60, True, [])
