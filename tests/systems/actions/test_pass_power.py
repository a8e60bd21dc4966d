"""Passing power between commandos."""

from game.model.events import Acted, PowerChanged, Skipped
from game.model.orders import Refusal
from game.rules.deeds import rules_of_deed
from systems.actions.pass_power import PassPower
from tests.support.skirmish import Skirmish, at, put
from tests.support.staging import offered, refusal_of


def test_power_passes_to_an_adjacent_cc_and_no_more_than_it_can_hold():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=171), put("cc", 6, pu=50))
    battle.plan(1, PassPower(5, target=2, amount=50), PassPower(10, target=3, amount=50)).through(10)
    assert ([battle.unit(unit).pu for unit in (1, 2, 3)], battle.only(Skipped).why) == ([169, 200, 49], "NOT_ADJACENT")


def test_the_offer_is_half_the_givers_power_or_as_much_as_the_friend_has_room_for():
    battle = Skirmish.of(
        put("cc", 2, pu=101), put("cc", 3, pu=0), put("cc", 1, pu=190), put("cc", 2, 6), put("soldier", 2, 4)
    )
    assert offered(battle, PassPower, 10) == [PassPower(10, target=2, amount=50), PassPower(10, target=3, amount=10)]
    assert rules_of_deed(battle.scene, PassPower(5)).amount.most(battle.unit(1)) == 101
    deeds = [PassPower(5, target=id, amount=amount) for id, amount in ((2, 1), (2, 0), (1, 1), (4, 1), (2, 102))]
    assert [refusal_of(battle, deed) for deed in deeds] == [
        None,
        Refusal.NO_TARGET,
        Refusal.NO_TARGET,
        Refusal.NO_NEED,
        Refusal.NO_POWER,
    ]


def test_an_enemy_sees_power_passed_but_not_how_much():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=0), put("skitter", 9))
    battle.plan(1, PassPower(5, target=2, amount=30)).through(5)
    assert battle.only(Acted, "commandos") == Acted(1, "pass_power", target=2, at=at(3), amount=30)
    assert battle.only(Acted, "aliens") == Acted(1, "pass_power", target=2, at=at(3))
    assert battle.seen(PowerChanged, why="pass_power") == [
        PowerChanged(2, 30, "pass_power"),
        PowerChanged(1, -30, "pass_power"),
    ]
