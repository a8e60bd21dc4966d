"""Blows, specials, holds and contests for an object."""

import pytest

from components.actions import Special
from components.identity import Carried
from components.plan import Step
from components.vitals import Armament
from game.model.edits import Drag, SetCondition
from game.model.events import Afflicted, Attacked, Checked, Damaged, Seized, Shoved, Skipped
from game.model.modifiers import total
from game.model.orders import Refusal
from game.rules.combat.weapons import weapons_of
from systems.actions.pick_up import PickUp
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put
from tests.support.staging import afflicted, shot, trained


def contested(rolls):
    """A battle in which a commando has seized the beacon, id 4, that a soldier carries."""
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red", items=("case", "beacon")))
    battle.plan(1, fire("punch", 2, special=Special.SEIZE, item=4)).script(attack=[(6, 7)], contest=rolls).through(5)
    return battle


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
    assert (battle.unit(2).at, battle.only(Skipped).why, battle.unit(2).ip) == (at(3), "RESTRAINED", 30 - 12)
    battle.through(10)
    assert (battle.unit(2).ip, battle.unit(2).conditions) == (30 - 2 * 12, frozenset())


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


def test_a_seizure_takes_hold_of_the_item_that_it_names_and_an_undecided_contest_goes_on():
    battle = contested([100, 100, 90])
    assert battle.scene.items[4][Carried] == Carried(2, rival=1)
    battle.through(10)
    assert battle.seen(Seized) == [Seized(1, 4, 2, won=False), Seized(1, 4, 2, won=True)]
    assert [item[Carried] for item in battle.scene.items.values()] == [Carried(2), Carried(1)]


@pytest.mark.parametrize(
    ("edit", "holder"),
    [(Drag(1, at(1)), 2), (SetCondition(1, "stunned", True), 2), (SetCondition(2, "stunned", True), 1)],
)
def test_a_contest_is_lost_with_no_roll_by_whoever_is_helpless_or_steps_away(edit, holder):
    battle = contested([100, 100])
    battle.edit(edit)
    assert not [event for event in battle.through(10) if isinstance(event, Checked)]
    assert battle.scene.items[4][Carried] == Carried(holder)


@pytest.mark.parametrize(("faces", "stuns"), [((7, 10), [Afflicted(2, "stunned", 20)]), ((8, 8), [])])
def test_at_sr_20_a_total_of_70_stuns_for_up_to_20_phases(faces, stuns):
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(20))
    battle.plan(1, fire("punch", 2)).script(attack=[faces], recovery=[PASSES]).through(10)
    assert (battle.seen(Afflicted), battle.unit(2).working) == (stuns, True)


def test_a_throw_is_seen_to_move_its_victim():
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(10, "oriental"), rules="advanced")
    battle.plan(1, fire("punch", 2, special=Special.THROW)).script(attack=[(7, 8)], throw=[PASSES]).through(5)
    assert battle.only(Shoved, "commandos") == Shoved(2, at(3), at(5))


def test_a_held_unit_rolls_to_escape_as_each_cycle_ends():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, fire("punch", 2, special=Special.PIN)).script(
        attack=[(6, 7)], pin=[PASSES], escape=[11, 10]
    ).through(10)
    assert battle.seen(Checked, purpose="escape") == [
        Checked(2, "escape", (11,), 10, False),
        Checked(2, "escape", (10,), 10, True),
    ]


def test_a_gentle_hold_does_not_squeeze():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"), data=trained(50))
    battle.plan(1, fire("punch", 2, special=Special.GRAPPLE, gentle=True))
    battle.script(attack=[(6, 7)], escape=[100], grapple=[PASSES]).through(5)
    assert (battle.unit(2).ip, battle.unit(2).conditions, len(battle.seen(Attacked))) == (30, {"grappled"}, 1)


def test_three_attacks_at_sr_50_may_all_be_kicks():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 5), data=trained(50, "oriental"), rules="advanced")
    battle.plan(1, fire("punch", 2, special=Special.KICK)).script(attack=[(6, 7)] * 3, kick=[PASSES] * 3).through(5)
    assert [event.amount for event in battle.seen(Damaged)] == [12 + 5 + 5] * 3


def test_attacks_go_on_until_a_hold_is_taken_and_then_squeeze():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, side="red"), data=trained(50))
    battle.plan(1, fire("punch", 2, special=Special.PIN))
    battle.script(attack=[(1, 2), (9, 8)], pin=[PASSES], escape=[100]).through(5)
    assert [event.faces for event in battle.seen(Attacked)] == [(1, 2), (9, 8), ()]
    assert [event.amount for event in battle.seen(Damaged)] == [12, 12]


def test_a_throw_that_sends_its_victim_out_of_reach_ends_the_attacks():
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(50, "oriental"), rules="advanced")
    battle.plan(1, fire("punch", 2, special=Special.THROW)).script(attack=[(9, 8)], throw=[PASSES]).through(5)
    assert (len(battle.seen(Attacked)), battle.unit(2).at) == (1, at(5))


@pytest.mark.parametrize(("conditions", "dv"), [([], 40), (["pinned"], 30), (["grappled"], 30)])
def test_a_held_cc_does_not_dodge(conditions, dv):
    battle = afflicted(Skirmish.of(put("cc", 2), put("cc", 3, side="red")), 2, *conditions)
    assert total(shot(battle, fire("punch")).defence) == dv


def test_claws_cannot_be_disarmed():
    data = trained(40)
    data["units"]["stalker"] = {"weapons": ["claws", "rifle"]}
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=data)
    disarm = fire("punch", 2, special=Special.DISARM)
    battle.plan(1, disarm).script(attack=[(9, 8)] * 2, disarm=[PASSES] * 2).through(5)
    assert weapons_of(battle.unit(2)) == ("claws",)
    assert shot(battle, disarm) is Refusal.NOTHING_TO_DISARM


def test_a_carried_body_can_be_seized():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, side="red"), put("cc", 4, ip=0))
    battle.plan(2, PickUp(5, item=3)).plan(1, fire("punch", 2, cycle=2, special=Special.SEIZE))
    battle.script(attack=[(9, 8)], contest=[100, 1]).through(10)
    assert battle.unit(3).carrier == 1
