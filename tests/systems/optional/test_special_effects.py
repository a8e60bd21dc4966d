"""The table that a hit on doubles rolls on."""

import pytest

from components.vitals import Armament, Integrity
from game.model.events import Damaged, EffectRolled, PartLost, Skipped, Split, WeaponLost
from game.model.modifiers import Modifier
from game.model.orders import Refusal
from game.model.unit import gap
from game.rules.combat.weapons import weapon_refusal
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import lasered

DOUBLES = (6, 6)


def test_only_a_hit_on_doubles_rolls_an_effect_and_only_with_the_switch():
    assert lasered("trooper", "special_effects", attack=[DOUBLES]).seen(EffectRolled)
    assert not lasered("trooper", "special_effects", attack=[(6, 7)]).seen(EffectRolled)
    assert not lasered("trooper", attack=[DOUBLES]).seen(EffectRolled)


@pytest.mark.parametrize(
    ("target", "face", "condition", "phases"),
    [
        ("soldier", 1, "fleeing", None),
        ("soldier", 2, "fleeing", None),
        ("soldier", 3, "unconscious", 100),
        ("soldier", 4, "blind", 10),
        ("cc", 2, "madmac_down", 10),
        ("cc", 3, "madmac_down", 100),
        ("trooper", 2, "powerless", 10),
        ("trooper", 3, "powerless", None),
        ("trooper", 6, "stunned", 10),
        ("cc", 7, "stunned", 50),
    ],
)
def test_effects_that_are_conditions(target, face, condition, phases):
    battle = lasered(
        target, "special_effects", data={"units": {"soldier": {"ip": 99}}}, attack=[DOUBLES], special_effect=[face]
    )
    (affliction,) = battle.unit(2).afflictions
    assert (affliction.condition, affliction.until and affliction.until - 1) == (condition, phases)


def test_a_routed_human_runs_until_out_of_the_attackers_sight():
    woods = {at(q, r): "dense_woods" for q in range(14, 30) for r in range(16)}
    battle = Skirmish.of(put("cc", 2), put("soldier", 12, side="red"), switches=["special_effects"], cells=woods)
    battle.plan(1, fire("laser", 2)).plan(2, fire("rifle", 1), steps=walk(12, 8))
    battle.script(attack=[(4, 4)], special_effect=[1]).through(10)
    assert (battle.only(Skipped).why, battle.unit(2).conditions) == ("FLEEING", frozenset())
    assert battle.unit(2).at.q > 14


@pytest.mark.parametrize(("face", "damage"), [(9, 56), (10, 72)])
def test_effects_on_damage(face, damage):
    assert lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[face]).only(Damaged).amount == damage


def test_effects_on_power_and_weapons():
    assert lasered("cc", "special_effects", attack=[DOUBLES], special_effect=[1]).unit(2).pu == 199 - 19
    failed = lasered("cc", "special_effects", attack=[DOUBLES], special_effect=[4], which_weapon=[2])
    assert weapon_refusal(failed.scene, failed.unit(2), "microwave") is Refusal.WEAPON_OUT
    destroyed = lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[5], which_weapon=[1])
    assert destroyed.unit(2)[Armament].weapons == ("bite",)
    powerless = lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[3])
    refusals = [weapon_refusal(powerless.scene, powerless.unit(2), weapon) for weapon in ("spike_gun", "bite")]
    assert refusals == [Refusal.WEAPON_OUT, None]


@pytest.mark.parametrize(("weapon", "how"), [("laser", "severed"), ("microwave", "paralysed")])
def test_a_lost_limb_is_a_weapon_holding_one_first(weapon, how):
    data = {"units": {"soldier": {"ip": 99, "weapons": ["rifle"]}}}
    battle = lasered("soldier", "special_effects", data=data, act=fire(weapon, 2), attack=[DOUBLES], special_effect=[8])
    assert (battle.only(PartLost).part, battle.only(PartLost).how) == ("right_arm", how)
    assert weapon_refusal(battle.scene, battle.unit(2), "rifle") is Refusal.WEAPON_OUT


def test_an_alien_splits_into_two_smaller_halves_that_share_its_weapons():
    battle = lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[1])
    halves = battle.unit(2), battle.unit(battle.only(Split).other)
    assert [(half.ip, half.radius, half[Armament].weapons) for half in halves] == [
        (27, 0, ("spike_gun",)),
        (27, 0, ("bite",)),
    ]


def test_a_unit_with_no_weapon_in_a_limb_may_lose_any_limb():
    data = {"units": {"civilian": {"ip": 99}}}
    lost = [
        lasered("civilian", "special_effects", data=data, attack=[DOUBLES], special_effect=[8], which_limb=[pick])
        .only(PartLost)
        .part
        for pick in (1, 2, 3, 4)
    ]
    assert lost == ["left_arm", "right_arm", "left_leg", "right_leg"]


@pytest.mark.parametrize(("face", "weapon", "for_good"), [(4, "spike_gun", False), (5, "bite", True)])
def test_only_a_built_in_weapon_fails_but_any_may_be_destroyed(face, weapon, for_good):
    battle = lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[face])
    assert battle.only(WeaponLost) == WeaponLost(2, weapon, for_good)


def test_extra_damage_is_labelled():
    battle = lasered("trooper", "special_effects", attack=[DOUBLES], special_effect=[9])
    assert battle.only(EffectRolled) == EffectRolled(2, 9, "damage_plus")
    assert battle.only(Damaged).parts[-1] == Modifier("Special effect", 20, "special-effects")


def test_each_half_of_a_split_takes_every_other_weapon_and_keeps_only_the_attacks_that_it_can_make():
    weapons = ["stamp", "spore_mortar", "bite", "claws"]
    battle = Skirmish.of(
        put("cc", 2),
        put("bulwark", 12, name="Ox"),
        switches=["special_effects"],
        data={"units": {"bulwark": {"weapons": weapons}}},
    )
    battle.plan(1, fire("laser", 2)).plan(2, fire("spore_mortar"), fire("stamp")).script(
        attack=[(8, 8)], special_effect=[1]
    ).through(1)
    halves = battle.unit(2), battle.unit(3)
    assert [
        (half.name, half.radius, half[Integrity], half[Armament].weapons, half.plan.actions) for half in halves
    ] == [
        ("Ox", 1, Integrity(53, 85), ("stamp", "bite"), (fire("stamp"),)),
        ("Bulwark 2", 1, Integrity(53, 85), ("spore_mortar", "claws"), ()),
    ]
    assert gap(*halves) == 1


@pytest.mark.parametrize(("ip", "splits"), [(37, False), (38, True)])
def test_an_alien_needs_2_ip_to_split(ip, splits):
    battle = lasered(
        "trooper", "special_effects", data={"units": {"trooper": {"ip": ip}}}, attack=[DOUBLES], special_effect=[1]
    )
    assert bool(battle.seen(Split)) is splits
