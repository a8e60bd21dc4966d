"""Handing something to a friend."""

from game.model.actions import item_of
from game.model.edits import SetVitals
from game.model.events import Acted
from game.model.orders import Refusal
from game.rules.deeds import possible_deeds
from systems.actions.hand_over import HandOver
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import offered, refusal_of


def test_an_object_is_picked_up_handed_over_and_dropped_by_whoever_falls():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3), items=[lying("case", 1), lying("generator", 2, 6)])
    offered = possible_deeds(battle.scene, battle.unit(1), 5)
    assert {(act.TAG, item_of(act)) for act in offered} == {("pick_up", 3), ("scan", None)}
    battle.plan(1, PickUp(5, item=3), HandOver(10, target=2, item=3)).through(10)
    assert battle.scene.items[3].carrier == 2
    battle.edit(SetVitals(2, ip=0))
    assert battle.scene.items[3].at == at(3)


def test_a_thing_is_handed_only_to_a_working_friend_alongside_who_can_carry_it():
    others = put("cc", 3), put("cc", 1, pu=0), put("cc", 4), put("cc", 2, 6, side="red"), put("civilian", 2, 4)
    battle = Skirmish.of(put("cc", 2, items=("engine_block",)), *others)
    assert offered(battle, HandOver, 10) == [HandOver(10, target=3, item=2)]
    assert [refusal_of(battle, HandOver(5, target=id, item=2)) for id in (1, 4, 5, 6, 7)] == [
        *[Refusal.NOT_ADJACENT] * 4,
        Refusal.TOO_HEAVY,
    ]
    assert refusal_of(battle, HandOver(5, target=1, item=2), unit=3) is Refusal.NOT_CARRIED
    battle.plan(1, HandOver(5, target=3, item=2)).through(5)
    assert battle.only(Acted, "red") == Acted(1, "hand_over", target=3, item=2, at=at(2))
