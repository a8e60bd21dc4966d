"""Passing power between commandos."""

from game.model.events import Acted, PowerChanged, Skipped
from game.model.orders import Refusal
from systems.actions.pass_power import PassPower
from tests.support.skirmish import Skirmish, at, lying, put
from tests.support.staging import offered, refusal_of


def test_one_pu_a_turn_passes_to_an_adjacent_cc_whatever_is_asked():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=171), put("cc", 6, pu=50))
    battle.plan(1, PassPower(5, target=2, amount=50), PassPower(10, target=3)).through(10)
    assert ([battle.unit(unit).pu for unit in (1, 2, 3)], battle.only(Skipped).why) == ([198, 171, 49], "NOT_ADJACENT")


def test_a_battery_takes_one_pu_a_turn_from_all_sources_together():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=0), put("cc", 4), items=[lying("generator", 3, 6)])
    battle.plan(1, PassPower(5, target=2), PassPower(10, target=2)).plan(3, PassPower(5, target=2)).through(10)
    assert (battle.unit(2).pu, len(battle.seen(Skipped))) == (1, 2)


def test_it_is_offered_for_each_friend_that_has_room():
    battle = Skirmish.of(
        put("cc", 2, pu=101), put("cc", 3, pu=0), put("cc", 1, pu=190), put("cc", 2, 6), put("soldier", 2, 4)
    )
    assert offered(battle, PassPower, 10) == [PassPower(10, target=2), PassPower(10, target=3)]
    assert [refusal_of(battle, PassPower(5, target=id)) for id in (2, 1, 4, 5)] == [
        None,
        Refusal.NO_TARGET,
        Refusal.NO_NEED,
        Refusal.NO_NEED,
    ]


def test_an_enemy_sees_power_passed_but_not_how_much():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=0), put("skitter", 9))
    battle.plan(1, PassPower(5, target=2)).through(5)
    assert battle.only(Acted, "commandos") == Acted(1, "pass_power", target=2, at=at(3), amount=1)
    assert battle.only(Acted, "aliens") == Acted(1, "pass_power", target=2, at=at(3))
    assert battle.seen(PowerChanged, why="pass_power") == [
        PowerChanged(2, 1, "pass_power"),
        PowerChanged(1, -1, "pass_power"),
    ]
