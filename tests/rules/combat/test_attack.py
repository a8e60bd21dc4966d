"""Whether an attack is lawful, and what it costs."""

import pytest

from components.gm import Adjusted
from components.plan import Plan
from game.model.board import Ground
from game.model.edits import Adjust, Overrule
from game.model.modifiers import Modifier
from game.model.orders import Refusal
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import afflicted, shot, trained


@pytest.mark.parametrize(("metres", "pu"), [(1, 5), (10, 60)])
def test_a_microwave_costs_a_pu_a_metre_edge_to_edge(metres, pu):
    battle = Skirmish.of(put("cc", 2), put("mirrorback", 8), board=board_of(metres_per_hex=metres))
    assert shot(battle, fire("microwave")).pu == pu


def test_range_is_rounded_down_to_hexes_but_is_at_least_one():
    battle = Skirmish.of(
        put("trooper", 2), put("cc", 5), put("cc", 6), put("cc", 2, 6), board=board_of(metres_per_hex=10)
    )
    assert shot(battle, fire("spike_gun"), 2).target.id == 2
    assert shot(battle, fire("spike_gun"), 3) is Refusal.OUT_OF_RANGE
    assert shot(battle, fire("bite"), 4).target.id == 4


def test_a_cc_cannot_spend_below_nothing():
    assert shot(Skirmish.of(put("cc", 2, pu=4), put("trooper", 12)), fire("laser")) is Refusal.NO_POWER


def test_melee_cannot_reach_a_roof():
    battle = Skirmish.of(put("cc", 7), put("skitter", 8), cells={at(8): "wall"})
    assert shot(battle, fire("punch")) is Refusal.OUT_OF_REACH


@pytest.mark.parametrize(
    ("attacker", "target", "modifiers"),
    [
        ([], [], ()),
        ([], ["stunned"], (Modifier("Helpless target", 20, "attacks"),)),
        ([], ["blind", "pinned"], ()),
        (["madmac_down"], [], (Modifier("MadMac down", -20, "special-effects"),)),
        (["blind"], [], (Modifier("Blind", -20, "hit-locations"),)),
    ],
)
def test_the_situation_is_labelled_and_leads_to_its_rule(attacker, target, modifiers):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 2, 9))
    afflicted(afflicted(battle, 1, *attacker), 2, *target)
    assert shot(battle, fire("laser")).situation == modifiers


@pytest.mark.parametrize(("label", "shown"), [("Dusk", "Dusk"), ("", "GM's modifier")])
def test_the_gms_modifier_has_the_gms_label(label, shown):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    battle.edit(Adjust(1, Adjusted(to_hit=-7, label=label)))
    assert shot(battle, fire("laser")).situation == (Modifier(shown, -7, "attacks"),)


def test_only_a_standing_unit_a_structure_or_for_a_lob_any_hex_is_a_target():
    battle = Skirmish.of(put("soldier", 2), put("skitter", 6, ip=0), cells={at(4, 8): "wall"})
    assert [shot(battle, fire("rifle"), target) for target in (1, 2, at(8), at(-9))] == [Refusal.NO_TARGET] * 4
    assert shot(battle, fire("grenade"), at(-9)) is Refusal.NO_TARGET
    assert (shot(battle, fire("rifle"), at(4, 8)).at, shot(battle, fire("grenade"), at(8)).at) == (at(4, 8), at(8))


def test_the_gm_can_overrule_range_for_a_hex_but_only_for_the_preferred_unit():
    battle = Skirmish.of(put("soldier", 2), put("skitter", 30), put("skitter", 32))
    assert shot(battle, fire("grenade"), at(30)) is Refusal.OUT_OF_RANGE
    battle.edit(Overrule(1, Plan()))
    assert shot(battle, fire("grenade"), at(30)).at == shot(battle, fire("grenade", 2), 2).at == at(30)
    assert shot(battle, fire("grenade", 2), 3) is Refusal.OUT_OF_RANGE


def test_a_cc_may_spend_its_last_pu():
    assert shot(Skirmish.of(put("cc", 2, pu=5), put("trooper", 12)), fire("laser")).pu == 5


@pytest.mark.parametrize(("rise", "reaches"), [(220, True), (221, False), (-220, True), (-221, False)])
def test_melee_reaches_as_far_up_and_down_as_the_attacker_is_tall(rise, reaches):
    battle = Skirmish.of(put("cc", 7), put("skitter", 8), cells={at(8): Ground(elevation=rise)})
    assert (shot(battle, fire("punch")) is not Refusal.OUT_OF_REACH) is reaches


def test_a_masters_punch_explains_its_damage():
    punch = shot(Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(99)), fire("punch"))
    assert punch.damage_parts((7, 8)) == (
        Modifier("Punch", 12),
        Modifier("Unarmed skill", 10, "unarmed-combat"),
        Modifier("Unarmed damage", 10, "unarmed-combat"),
        Modifier("Doubled", 32, "unarmed-combat"),
    )


def test_a_weapon_skill_adds_to_the_total_alone_and_only_on_a_pass():
    laser = shot(
        Skirmish.of(put("cc", 2), put("trooper", 12), data={"units": {"cc": {"skills": {"235": 2}}}}), fire("laser")
    )
    assert (laser.to_hit_after_check(True), laser.to_hit_after_check(False)) == (
        (Modifier("Weapon skill", 5, "skills"),),
        (),
    )
    assert laser.damage_parts((7, 8)) == (Modifier("Roll", 56, "attacks"),)
