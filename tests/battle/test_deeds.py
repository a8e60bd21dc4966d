"""Power, objects, repair, scanning and unarmed combat."""

import pytest

from components.actions import Special
from components.conditions import Condition
from components.plan import Step
from components.vitals import Armament
from game.model.actions import item_of
from game.model.events import Afflicted, Attacked, Damaged, Rose, Seized, Skipped
from game.model.modifiers import total
from game.model.orders import Refusal, SetCondition, SetVitals
from game.rules.combat.attack import line_up
from game.rules.combat.unarmed import specials_of
from game.rules.deeds import possible_deeds
from game.rules.skills import skill_rating, type_rating, unarmed_skill_at
from systems.actions.drop import Drop
from systems.actions.hand_over import HandOver
from systems.actions.pass_power import PassPower
from systems.actions.pick_up import PickUp
from systems.actions.repair import Repair
from systems.actions.scan import Scan
from systems.actions.use_battery import UseBattery
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, lying, put, walk


def trained(sr, style="occidental"):
    """Data in which a CC has a total unarmed SR of `sr`."""
    return {"units": {"cc": {"skills": {"220": sr - 9}, "style": style}}}


@pytest.mark.parametrize(
    ("source", "moves", "pu"), [("generator", False, 51), ("corpse", False, 51), ("generator", True, 49)]
)
def test_resting_by_a_source_recharges_with_no_upkeep(source, moves, pu):
    corpse = [put("skitter", 3, ip=0)] * (source == "corpse")
    battle = Skirmish.of(put("cc", 2, pu=50), *corpse, items=[lying("generator", 3)] * (source == "generator"))
    battle.through(3)
    battle.plan(1, steps=walk(2, 3) if moves else ()).through(10)
    assert battle.unit(1).pu == pu


def test_a_battery_gives_its_whole_charge_and_wakes_an_inert_cc():
    battle = Skirmish.of(put("cc", 2, items=("battery",)), put("cc", 3, pu=0))
    battle.plan(1, UseBattery(5, target=3, item=2)).through(5)
    assert (battle.unit(3).pu, battle.unit(3).working, battle.scene.items_of(battle.unit(1))) == (60, True, [])


def test_power_passes_to_an_adjacent_cc_and_no_more_than_it_can_hold():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=171), put("cc", 6, pu=50))
    battle.plan(1, PassPower(5, target=2, amount=50), PassPower(10, target=3, amount=50)).through(10)
    assert ([battle.unit(unit).pu for unit in (1, 2, 3)], battle.only(Skipped).why) == ([169, 200, 49], "NOT_ADJACENT")


def test_an_object_is_picked_up_handed_over_and_dropped_by_whoever_falls():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3), items=[lying("case", 1), lying("generator", 2, 6)])
    offered = possible_deeds(battle.scene, battle.unit(1), 5)
    assert {(act.TAG, item_of(act)) for act in offered} == {("pick_up", 3), ("scan", None)}
    battle.plan(1, PickUp(5, item=3), HandOver(10, target=2, item=3)).through(10)
    assert battle.scene.items[3].carrier == 2
    battle.edit(SetVitals(2, ip=0))
    assert battle.scene.items[3].at == at(3)


def test_the_fallen_are_carried_within_carry():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), put("soldier", 4))
    battle.plan(3, PickUp(5, item=2))
    battle.plan(1, PickUp(5, item=2), Drop(10, item=2), steps=(Step(at(1), not_before=6),))
    battle.through(10)
    assert battle.unit(2).at == at(1)
    heavy = Skirmish.of(put("soldier", 2), put("cc", 3, ip=0)).plan(1, PickUp(5, item=2))
    heavy.through(5)
    assert heavy.only(Skipped).why == "TOO_HEAVY"


@pytest.mark.parametrize(("rolls", "holder"), [([90], 1), ([91, 45], 2), ([91, 46], 2)])
def test_a_held_object_is_seized_with_a_hit_and_then_contested(rolls, holder):
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red", items=("case",)))
    battle.plan(1, fire("punch", 2, special=Special.SEIZE)).script(attack=[(6, 7)], contest=rolls).through(5)
    assert (battle.scene.items[3].carrier, battle.unit(2).ip) == (holder, 30)
    assert bool(battle.seen(Seized, won=True)) is (rolls != [91, 46])


@pytest.mark.parametrize(("check", "switches", "ip"), [(PASSES, [], 1), (PASSES, ["hit_locations"], 2), (FAILS, [], 0)])
def test_a_field_repair_raises_a_downed_cc(check, switches, ip):
    battle = Skirmish.of(put("cc", 2), put("cc", 3, ip=0), switches=switches)
    battle.plan(1, Repair(10, target=2)).script(repair=[check]).through(10)
    assert (battle.unit(2).ip, len(battle.seen(Rose))) == (ip, bool(ip))


def test_a_repair_needs_the_whole_turn():
    battle = Skirmish.of(put("cc", 1), put("cc", 3, ip=0)).plan(1, steps=walk(1, 2))
    battle.through(5)
    battle.plan(1, Repair(10, target=2)).script(repair=[PASSES]).through(10)
    assert battle.only(Skipped).why == "WHOLE_TURN"


def test_a_scan_reveals_through_anything_within_10_m_and_gives_the_scanner_away():
    walls = {at(q, r): "building" for q in (5, 6) for r in range(12)}
    battle = Skirmish.of(put("cc", 2), put("skitter", 12), put("skitter", 13), cells=walls).plan(1, Scan(5))
    battle.through(5)
    assert (list(battle.view("commandos").units), 1 in battle.view("aliens").units, battle.unit(1).pu) == (
        [1, 2],
        True,
        194,
    )
    battle.through(6)
    assert [ghost.at for ghost in battle.view("commandos").ghosts] == [at(12)]


@pytest.mark.parametrize(
    ("sr", "attack", "damage", "dodge", "attacks", "stuns_on"),
    [
        (4, 0, 0, 0, 1, None),
        (5, 0, 0, 10, 1, None),
        (10, 0, 5, 10, 1, None),
        (15, 0, 5, 10, 2, None),
        (20, 0, 5, 10, 2, 70),
        (25, 5, 5, 10, 2, 70),
        (30, 5, 5, 20, 2, 70),
        (50, 5, 5, 20, 3, 70),
        (60, 5, 5, 20, 3, 50),
        (70, 10, 10, 20, 3, 50),
        (80, 10, 10, 30, 3, 50),
        (90, 10, 10, 30, 4, 50),
    ],
)
def test_the_unarmed_ladder(sr, attack, damage, dodge, attacks, stuns_on):
    step = unarmed_skill_at(sr)
    assert (step.attack, step.damage, step.dodge, step.attacks, step.stuns_on) == (
        attack,
        damage,
        dodge,
        attacks,
        stuns_on,
    )


def test_madmac_adds_nine_while_it_is_up():
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(15))
    assert (type_rating(battle.unit(1).type, 221), skill_rating(battle.unit(1), 221)) == (15, 15)
    battle.edit(SetCondition(1, Condition.MADMAC_DOWN, on=True))
    assert skill_rating(battle.unit(1), 221) == 6
    punch = line_up(battle.scene, battle.unit(1), fire("punch"), battle.unit(2))
    assert (total(punch.to_hit), total(punch.bonus)) == (-20, 0)


def test_a_master_strikes_four_times_for_double_damage_and_stuns():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 5), data=trained(99))
    battle.plan(1, fire("punch", 2)).script(attack=[(3, 4), (5, 8)]).through(5)
    assert len(battle.seen(Attacked)) == 4
    assert [event.amount for event in battle.seen(Damaged)] == [2 * (12 + 10 + 10)] * 2
    assert battle.only(Afflicted).phases == 99


def test_the_helpless_do_not_dodge():
    battle = Skirmish.of(put("skitter", 2), put("cc", 3, pu=0))
    assert total(line_up(battle.scene, battle.unit(1), fire("mandibles"), battle.unit(2)).defence) == 30


@pytest.mark.parametrize(
    ("style", "rules", "target", "specials"),
    [
        ("occidental", "basic", "stalker", ["disarm", "grapple", "pin"]),
        ("oriental", "basic", "stalker", ["disarm", "grapple", "pin"]),
        ("oriental", "advanced", "stalker", ["disarm", "kick", "flip", "throw"]),
        ("oriental", "advanced", "trooper", ["kick"]),
        ("occidental", "basic", "trooper", []),
    ],
)
def test_specials_go_by_style_rule_set_and_size(style, rules, target, specials):
    battle = Skirmish.of(put("cc", 2), put(target, 4), data=trained(40, style), rules=rules)
    assert specials_of(battle.scene, battle.unit(1), battle.unit(2)) == specials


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
