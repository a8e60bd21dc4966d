"""Plugging a battery pack into a commando."""

from components.vitals import Power
from game.model.edits import SetVitals
from game.model.events import Acted, PowerChanged
from game.model.orders import Refusal
from game.rules.power import own_power
from systems.actions.use_battery import UseBattery
from tests.support.skirmish import Skirmish, at, fire, lying, put
from tests.support.staging import offered, refusal_of


def test_a_pack_runs_an_inert_cc():
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("cc", 3, pu=0))
    battle.plan(1, UseBattery(5, target=3, item=2)).through(5)
    assert (battle.unit(3).pu, battle.unit(3).working, battle.scene.items_of(battle.unit(1))) == (60, True, [])


def test_a_pack_at_hand_is_offered_for_each_commando_in_reach():
    items = lying("battery", 1), lying("battery", 4), lying("case", 1), lying("battery", 2, hidden=True)
    battle = Skirmish.of(put("cc", 2, pu=50), put("cc", 3, pu=50), put("soldier", 2, 6), items=items)
    assert offered(battle, UseBattery, 10) == [UseBattery(10, target=id, item=4) for id in (1, 2)]
    assert [refusal_of(battle, UseBattery(5, item=id)) for id in (4, 5, 6, 7, 2)] == [
        None,
        Refusal.NOT_ADJACENT,
        *[Refusal.NO_TARGET] * 3,
    ]


def test_a_pack_with_no_target_goes_into_its_user_and_is_gone():
    battle = Skirmish.of(put("cc", 2, pu=181), put("skitter", 9), items=[lying("battery", 3)])
    battle.plan(1, UseBattery(5, item=3)).through(5)
    assert (battle.scene.items[3].place, battle.only(PowerChanged, why="use_battery").pu) == (None, 60)
    assert battle.only(Acted, "commandos") == Acted(1, "use_battery", target=1, item=3, at=at(2), amount=60)
    assert battle.only(Acted, "aliens").amount == 0


def test_a_pack_is_a_separate_supply_that_is_drawn_on_first():
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("trooper", 9))
    battle.plan(1, UseBattery(5, item=2), fire("laser", 3, cycle=2)).script(attack=[(1, 2)]).through(10)
    assert (battle.unit(1)[Power], battle.unit(1).pu, own_power(battle.unit(1))) == (Power(199, 200, 55), 254, 199)
    battle.edit(SetVitals(1, pu=190))
    assert battle.unit(1)[Power] == Power(190, 200, 0)


def test_a_cc_that_runs_on_a_pack_alone_goes_inert_when_the_pack_is_flat():
    data = {"items": {"battery": {"charge": 2}}}
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("cc", 3, pu=0), data=data)
    battle.plan(1, UseBattery(5, target=3, item=2)).through(10)
    battle.through(10)
    assert (battle.unit(3)[Power], battle.unit(3).working) == (Power(0, 200, 1), True)
    battle.through(0)
    assert not battle.unit(3).working
