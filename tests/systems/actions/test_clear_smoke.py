"""Blowing smoke away."""

from game.model.events import Acted
from game.model.orders import Refusal
from systems.actions.clear_smoke import ClearSmoke
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import offered, refusal_of


def test_radioactive_smoke_stops_all_sight_and_a_cc_can_clear_it():
    battle = Skirmish.of(put("cc", 9), put("teleborg", 20)).plan(2, fire("ash_cloud", at=at(9)))
    battle.plan(1, ClearSmoke(5)).through(4)
    assert 2 not in battle.view("commandos").units
    battle.through(5)
    assert (len(battle.scene.smoke), battle.unit(1).pu) == (19 - 7, 199 - 7)


def test_a_commando_clears_as_many_hexes_as_it_can_pay_for_its_own_first():
    battle = Skirmish.of(put("cc", 12, pu=4), put("soldier", 2)).plan(2, fire("smoke_grenade", at=at(12)))
    assert [refusal_of(battle, ClearSmoke(5), unit) for unit in (1, 2)] == [Refusal.NO_NEED, Refusal.UNSKILLED]
    battle.plan(1, ClearSmoke(5)).through(4)
    assert offered(battle, ClearSmoke, 10) == [ClearSmoke(10)]
    battle.through(5)
    assert battle.only(Acted) == Acted(1, "clear_smoke", at=at(12), amount=3)
    assert (len(battle.scene.smoke), at(12) in battle.scene.smoke, battle.unit(1).pu) == (19 - 3, False, 0)
