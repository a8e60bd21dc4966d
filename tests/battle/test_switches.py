"""Boosts, special effects, hit locations, part condition, the final blow and psychogenics."""

import pytest

from components.conditions import Condition
from components.vitals import Armament
from game.catalogue import RULE_SETS
from game.model.events import Attacked, Damaged, EffectRolled, PartLost, Skipped, Split
from game.model.modifiers import total
from game.model.orders import Refusal, SetVitals
from game.rules.body import part_states
from game.rules.combat.attack import line_up
from game.rules.combat.weapons import range_of, weapon_refusal
from systems.actions.repair import Repair
from systems.maiming import lose_part
from systems.optional.hit_locations import Wounds
from systems.optional.psychogenics import Calm, Clairvoyance, Deflect, Hold, Psychons
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

DOUBLES = (6, 6)
PSYCHIC = {"units": {"cc": {"neural": 30, "skills": {"300": 30, "460": 30}}}, "rulings": {"civilian_fright": 0}}


def lasered(target, *switches, data=None, act=None, **script):
    battle = Skirmish.of(put("cc", 2), put(target, 12, side="red"), switches=switches, data=data)
    battle.plan(1, act or fire("laser", 2)).script(**script).through(1)
    return battle


def without(unit, *parts):
    battle = Skirmish.of(put(unit, 4), put("cc", 12, side="red"), put("cc", 2, 9), switches=["hit_locations"])
    for part in parts:
        lose_part(battle._world, 1, part, "destroyed", 2)
    battle.through(0)
    return battle


def test_an_aimed_laser_with_a_kick_of_20():
    battle = lasered("teleborg", "boosts", act=fire("laser", 2, aim=True, kick=20), attack=[(5, 8)])
    assert (200 - 1 - battle.unit(1).pu, total(battle.only(Attacked).to_hit), battle.only(Damaged).amount) == (
        30,
        5,
        65,
    )


@pytest.mark.parametrize("act", [fire("laser", kick=25), fire("laser", kick=3), fire("punch", aim=True)])
def test_boosts_are_for_built_in_weapons_in_fives_up_to_20(act):
    assert Skirmish.of(put("cc", 2), switches=["boosts"]).try_plan(1, act) is Refusal.BAD_BOOST


def test_part_condition_brings_hit_locations_and_goes_with_them():
    assert "hit_locations" in RULE_SETS["basic"].flipped("part_condition", True)
    assert "part_condition" not in RULE_SETS["advanced"].flipped("hit_locations", False)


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


def test_with_locations_a_stock_cc_has_345_ip_shared_out():
    battle = Skirmish.of(put("cc", 2), switches=["hit_locations"])
    full = {name: state.full for name, state in part_states(battle.scene, battle.unit(1)).items()}
    assert full == {"head": 34, "left_arm": 34, "right_arm": 34, "left_leg": 34, "right_leg": 34, "body": 175}


@pytest.mark.parametrize(
    ("target", "parts"),
    [
        ("cc", "head left_arm right_arm left_leg right_leg right_leg body body body body"),
        ("trooper", "right_legs head right_appendage right_appendage body body body body body body"),
        ("teleborg", "body body body body body body body body body right_tentacle"),
    ],
)
def test_the_location_tables(target, parts):
    struck = [
        lasered(target, "hit_locations", attack=[(7, 8)], location=[face]).only(Damaged).part for face in range(1, 11)
    ]
    assert struck == parts.split()


def test_a_part_is_destroyed_at_nothing_and_the_excess_and_later_hits_go_to_the_body():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), switches=["hit_locations"])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(
        attack=[(5, 8), (5, 6)], location=[2, 2]
    ).through(6)
    assert (battle.only(PartLost).how, battle.unit(2).ip) == ("destroyed", 175 - 6 - 30)


def test_a_15_ip_part_hit_for_28_and_then_35():
    data = {"units": {"soldier": {"ip": 100}}}
    battle = Skirmish.of(put("cc", 2), put("soldier", 12, side="red"), switches=["part_condition"], data=data)
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(
        attack=[(4, 7), (5, 7)], location=[2, 2]
    ).through(1)
    assert (battle.only(PartLost).how, battle.unit(2).ip) == ("disabled", 75)
    battle.through(6)
    assert (battle.unit(2)[Wounds].taken["left_arm"], battle.unit(2).ip) == (28 + 17, 75 - 18)
    assert part_states(battle.scene, battle.unit(2))["left_arm"].state == "destroyed"


def test_a_repair_brings_a_disabled_part_back():
    battle = Skirmish.of(
        put("cc", 2), put("cc", 12, side="red"), put("cc", 13, side="red"), switches=["part_condition"]
    )
    battle.plan(1, fire("laser", 2)).plan(3, Repair(10, target=2))
    battle.script(attack=[(5, 8)], location=[1], repair=[PASSES]).through(9)
    assert Condition.BLIND in battle.unit(2).conditions
    battle.through(10)
    assert (part_states(battle.scene, battle.unit(2))["head"].state, battle.unit(2).conditions) == (
        "whole",
        frozenset(),
    )


@pytest.mark.parametrize(("faces", "result", "lost"), [((4, 9), "miss", []), ((5, 8), "hit", ["severed"])])
def test_a_called_shot_is_minus_20_and_severs_with_half_the_parts_ip(faces, result, lost):
    battle = lasered("cc", "hit_locations", act=fire("laser", 2, called="left_arm"), attack=[faces])
    assert (battle.only(Attacked).result, [event.how for event in battle.seen(PartLost)]) == (result, lost)


def test_a_sonic_picks_its_part_freely_but_hidden_legs_cannot_be_called():
    battle = Skirmish.of(
        put("cc", 2), put("cc", 12, side="red"), switches=["hit_locations"], cells={at(12): "dense_woods"}
    )
    sonic = line_up(battle.scene, battle.unit(1), fire("sonic", called="head"), battle.unit(2))
    assert (sonic.part, sonic.to_hit, sonic.called) == ("head", (), False)
    assert (
        line_up(battle.scene, battle.unit(1), fire("laser", called="left_leg"), battle.unit(2)) is Refusal.NO_SUCH_PART
    )


def test_without_a_head_a_human_dies_and_a_cc_fires_blind_at_what_its_side_sees():
    assert without("soldier", "head").unit(1).dead
    battle = without("cc", "head")
    assert total(line_up(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)).to_hit) == -20
    battle.edit(SetVitals(3, ip=0))
    assert line_up(battle.scene, battle.unit(1), fire("laser"), battle.unit(2)) is Refusal.NO_SIGHT


def test_a_cc_has_its_weapons_in_both_arms_but_needs_both_for_a_long_sonic():
    one, none = without("cc", "left_arm"), without("cc", "left_arm", "right_arm")
    assert (weapon_refusal(one.scene, one.unit(1), "laser"), range_of(one.scene, one.unit(1), "sonic")) == (None, 3)
    assert weapon_refusal(none.scene, none.unit(1), "laser") is Refusal.WEAPON_OUT


@pytest.mark.parametrize(("legs", "hexes"), [(["left_leg"], 5), (["left_leg", "right_leg"], 1)])
def test_lost_legs_halve_the_base_or_leave_one_step(legs, hexes):
    battle = without("soldier", *legs).plan(1, steps=walk(4, 11))
    battle.through(10)
    assert battle.unit(1).at.q - 4 == hexes


@pytest.mark.parametrize(("check", "after_one"), [((3, 5), 1), ((4, 4), 0)])
def test_the_final_blow_leaves_1_ip_once_a_battle(check, after_one):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red", ip=10), switches=["final_blow"])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(7, 8)] * 2, final_blow=[check, PASSES])
    battle.through(1)
    assert battle.unit(2).ip == after_one
    battle.through(6)
    assert battle.unit(2).ip == 0


def psychic(*others, act, cells=None, **script):
    battle = Skirmish.of(put("cc", 2), *others, switches=["psychogenics"], data=PSYCHIC, cells=cells)
    battle.plan(1, act).script(**script).through(5)
    return battle


@pytest.mark.parametrize(("check", "situation"), [(PASSES, -12), (FAILS, 0)])
def test_deflect_lasts_ten_phases_and_costs_its_psychons_either_way(check, situation):
    battle = psychic(put("trooper", 12), act=Deflect(5, target=1, amount=12), deflect=[check])
    assert battle.unit(1)[Psychons].left == 18
    for phase, expected in ((4, situation), (5, 0)):
        battle.through(phase)
        assert total(line_up(battle.scene, battle.unit(2), fire("spike_gun"), battle.unit(1)).to_hit) == expected


@pytest.mark.parametrize(
    ("victim", "resists", "column"), [("stalker", [], 12), ("cc", [FAILS], 12), ("cc", [PASSES], 14)]
)
def test_hold_roots_a_victim_who_does_not_resist(victim, resists, column):
    battle = psychic(put(victim, 12, side="red"), act=Hold(5, target=2), hold=[PASSES], resist_hold=resists)
    battle.plan(2, steps=walk(12, 14)).through(10)
    assert (battle.unit(2).at.q, battle.unit(1)[Psychons].left) == (column, 20)
    assert victim != "cc" or battle.unit(2)[Psychons].left == 25


def test_calm_puts_civilians_under_orders_for_ten_phases():
    battle = psychic(put("civilian", 12), put("civilian", 14), act=Calm(5, target=3, amount=1), calm=[PASSES])
    assert (battle.unit(2).side, battle.unit(3).side, battle.unit(1)[Psychons].left) == ("", "commandos", 29)
    battle.through(5)
    assert battle.unit(3).side == ""


def test_clairvoyance_sees_within_half_its_psychons_in_metres():
    walls = {at(q, r): "building" for q in (5, 6) for r in range(12)}
    act = Clairvoyance(5, at=at(20), amount=8)
    battle = psychic(put("skitter", 24), put("skitter", 25), act=act, cells=walls, clairvoyance=[PASSES])
    assert list(battle.view("commandos").units) == [1, 2]
    battle.through(5)
    assert list(battle.view("commandos").units) == [1]
