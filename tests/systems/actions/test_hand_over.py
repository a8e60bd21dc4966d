"""Handing something to a friend."""

from game.model.actions import item_of
from game.model.orders import SetVitals
from game.rules.deeds import possible_deeds
from systems.actions.hand_over import HandOver
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, lying, put


def test_an_object_is_picked_up_handed_over_and_dropped_by_whoever_falls():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3), items=[lying("case", 1), lying("generator", 2, 6)])
    offered = possible_deeds(battle.scene, battle.unit(1), 5)
    assert {(act.TAG, item_of(act)) for act in offered} == {("pick_up", 3), ("scan", None)}
    battle.plan(1, PickUp(5, item=3), HandOver(10, target=2, item=3)).through(10)
    assert battle.scene.items[3].carrier == 2
    battle.edit(SetVitals(2, ip=0))
    assert battle.scene.items[3].at == at(3)
