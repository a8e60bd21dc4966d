"""Emptying a battery pack into a commando."""

from game.model.events import Acted, PowerChanged
from game.model.orders import Refusal
from systems.actions.use_battery import UseBattery
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import offered, refusal_of


def test_a_battery_gives_its_whole_charge_and_wakes_an_inert_cc():
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("cc", 3, pu=0))
    battle.plan(1, UseBattery(5, target=3, item=2)).through(5)
    assert (battle.unit(3).pu, battle.unit(3).working, battle.scene.items_of(battle.unit(1))) == (60, True, [])


def test_a_pack_at_hand_is_offered_for_each_commando_in_reach_that_has_room():
    items = lying("battery", 1), lying("battery", 4), lying("case", 1), lying("battery", 2, hidden=True)
    battle = Skirmish.of(put("cc", 2, pu=50), put("cc", 3, pu=50), put("cc", 2, 6), items=items)
    assert offered(battle, UseBattery, 10) == [UseBattery(10, target=id, item=4) for id in (1, 2)]
    assert [refusal_of(battle, UseBattery(5, item=id)) for id in (4, 5, 6, 7, 2)] == [
        None,
        Refusal.NOT_ADJACENT,
        *[Refusal.NO_TARGET] * 3,
    ]


def test_a_pack_with_no_target_goes_into_its_user_and_is_gone():
    battle = Skirmish.of(put("cc", 2, pu=181), put("skitter", 9), items=[lying("battery", 3)])
    battle.plan(1, UseBattery(5, item=3)).through(5)
    assert (battle.scene.items[3].place, battle.only(PowerChanged, why="use_battery").pu) == (None, 20)
    assert battle.only(Acted, "commandos") == Acted(1, "use_battery", target=1, item=3, at=at(2), amount=60)
    assert battle.only(Acted, "aliens").amount == 0
