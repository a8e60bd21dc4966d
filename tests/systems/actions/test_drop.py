"""Putting down something that a unit carries."""

from game.model.events import Acted
from game.model.orders import Refusal
from systems.actions.drop import Drop
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import offered, refusal_of


def test_a_unit_puts_down_what_it_carries_where_it_stands_for_all_to_see():
    battle = Skirmish.of(put("cc", 2, items=("case",)), put("skitter", 9), items=[lying("beacon", 3)])
    assert offered(battle, Drop, 10) == [Drop(10, item=2)]
    assert refusal_of(battle, Drop(5, item=4)) is Refusal.NOT_CARRIED
    battle.plan(1, Drop(5, item=2)).through(5)
    assert (battle.scene.items[2].at, battle.scene.items[2].carrier) == (at(2), None)
    assert battle.only(Acted, "aliens") == Acted(1, "drop", item=2, at=at(2))
