"""Blows, specials, holds and contests for an object."""

import pytest

from components.actions import Special
from components.plan import Step
from components.vitals import Armament
from game.model.events import Afflicted, Attacked, Damaged, Seized, Skipped
from game.model.orders import Refusal
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put
from tests.support.staging import trained


@pytest.mark.parametrize(("rolls", "holder"), [([90], 1), ([91, 45], 2), ([91, 46], 2)])
def test_a_held_object_is_seized_with_a_hit_and_then_contested(rolls, holder):
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red", items=("case",)))
    battle.plan(1, fire("punch", 2, special=Special.SEIZE)).script(attack=[(6, 7)], contest=rolls).through(5)
    assert (battle.scene.items[3].carrier, battle.unit(2).ip) == (holder, 30)
    assert bool(battle.seen(Seized, won=True)) is (rolls != [91, 46])


def test_a_master_strikes_four_times_for_double_damage_and_stuns():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 5), data=trained(99))
    battle.plan(1, fire("punch", 2)).script(attack=[(3, 4), (5, 8)]).through(5)
    assert len(battle.seen(Attacked)) == 4
    assert [event.amount for event in battle.seen(Damaged)] == [2 * (12 + 10 + 10)] * 2
    assert battle.only(Afflicted).phases == 99


@pytest.mark.parametrize("special", [Special.GRAPPLE, Special.PIN])
def test_a_hold_stops_moving_and_shooting_and_a_squeeze_needs_no_roll(special):
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, fire("punch", 2, special=special), fire("punch", 2, cycle=2))
    battle.plan(2, fire("rifle", 1, cycle=2), steps=(Step(at(4), not_before=6),))
    battle.script(attack=[(6, 7)], escape=[11, 10], **{special: [PASSES]}).through(9)
    assert (battle.unit(2).at, battle.only(Skipped).why, battle.unit(2).ip) == (at(3), "RESTRAINED", 30)
    battle.through(10)
    assert (battle.unit(2).ip, battle.unit(2).conditions) == (30 - 12, frozenset())


def test_a_special_needs_its_skill_check():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, fire("punch", 2, special=Special.GRAPPLE)).script(attack=[(6, 7)], grapple=[FAILS]).through(5)
    assert (battle.unit(2).conditions, battle.unit(2).ip) == (frozenset(), 30)
    assert battle.try_plan(1, fire("punch", 2, special=Special.DISARM)) is Refusal.UNSKILLED


@pytest.mark.parametrize(
    ("special", "hurt", "stunned", "column"), [("kick", 1, 1, 3), ("flip", 0, 1, 5), ("throw", 1, 0, 5)]
)
def test_the_oriental_specials(special, hurt, stunned, column):
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(10, "oriental"), rules="advanced")
    battle.plan(1, fire("punch", 2, special=Special(special))).script(attack=[(7, 8)], **{special: [PASSES]}).through(5)
    assert (len(battle.seen(Damaged)), not battle.unit(2).working, battle.unit(2).at) == (hurt, stunned, at(column))


def test_a_disarm_takes_a_carried_weapon():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"), data=trained(40))
    battle.plan(1, fire("punch", 2, special=Special.DISARM)).script(attack=[(7, 8)], disarm=[PASSES], which_weapon=[1])
    battle.through(5)
    assert battle.unit(2)[Armament].weapons == ("grenade", "smoke_grenade")
