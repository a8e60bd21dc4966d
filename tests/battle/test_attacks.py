"""Each kind of weapon, cover, structures and stray shots."""

import math

import pytest

from components.conditions import Condition
from components.gm import Adjusted
from components.plan import Program, Step
from game.base.hexes import ring
from game.model.events import (
    Attacked,
    Collapsed,
    Covered,
    Damaged,
    Lobbed,
    Resonated,
    Result,
    Skipped,
    Strayed,
    StructureDamaged,
)
from game.model.modifiers import total
from game.model.orders import Adjust, Refusal, SetCondition
from game.planning.weapon_choice import best_weapon
from game.rules.combat.attack import line_up
from game.rules.combat.stray_shot import stray_groups, stray_zone
from game.rules.deeds import deed_refusal
from game.rules.sight.unit_sight import can_see
from systems.actions.clear_smoke import ClearSmoke
from systems.actions.pick_up import PickUp
from tests.support.boards import board_of
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, lying, put, walk

CALM = {"rulings": {"civilian_fright": 0}}
WALL = {at(8, r): "building" for r in range(9)}


def shot(battle, act, target=2, unit=1):
    return line_up(battle.scene, battle.unit(unit), act, battle.unit(target) if isinstance(target, int) else target)


@pytest.mark.parametrize(("faces", "result", "ip"), [((2, 5), "miss", 90), ((4, 6), "stray", 90), ((5, 5), "hit", 65)])
def test_a_laser_misses_strays_or_does_its_roll(faces, result, ip):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(1, fire("laser", 2)).script(attack=[faces])
    battle.through(1)
    assert (battle.only(Attacked).result, battle.unit(2).ip, battle.unit(1).pu) == (result, ip, 194)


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


def test_a_punch_does_its_fixed_damage_and_madmacs_bonus():
    battle = Skirmish.of(put("cc", 2), put("trooper", 4)).plan(1, fire("punch", 2)).script(attack=[(9, 8)])
    battle.through(5)
    assert battle.only(Damaged).amount == 12 + 5


def test_impact_gives_a_pu_back_for_each_full_ten_points():
    battle = Skirmish.of(put("trooper", 2), put("cc", 12, pu=100), data={"weapons": {"spike_gun": {"damage": 39}}})
    battle.plan(1, fire("spike_gun", 2)).script(attack=[(9, 8)]).through(2)
    assert (battle.unit(2).ip, battle.unit(2).pu) == (230 - 39, 99 + 3)


def test_claws_attack_twice_in_one_phase():
    battle = Skirmish.of(put("stalker", 2), put("cc", 4)).plan(1, fire("claws", 2)).script(attack=[(5, 8), (5, 7)])
    battle.through(5)
    assert [event.result for event in battle.seen(Attacked)] == [Result.HIT, Result.MISS]  # DV 30, dodge 10.


def test_situation_counts_toward_the_hit_and_not_the_damage():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    battle.edit(SetCondition(2, Condition.STUNNED, on=True))
    battle.edit(Adjust(1, Adjusted(to_hit=-7)))
    battle.plan(1, fire("laser", 2)).script(attack=[(3, 4)]).through(1)
    assert (total(battle.only(Attacked).to_hit), battle.only(Damaged).amount) == (13, 12)


@pytest.mark.parametrize(("location", "to_unit", "to_barricade"), [(5, 0, 40), (7, 40, 0)])
def test_a_leg_hit_strikes_the_cover(location, to_unit, to_barricade):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), cells={at(11): "barricade"})
    battle.plan(1, fire("laser", 2)).script(attack=[(5, 8)], location=[location]).through(1)
    assert (230 - battle.unit(2).ip, battle.scene.damaged.get(at(11), 0)) == (to_unit, to_barricade)
    assert len(battle.seen(Covered)) == bool(to_barricade)


def test_a_structure_collapses_and_whoever_stood_on_it_drops_unharmed():
    battle = Skirmish.of(put("cc", 2), put("soldier", 8), cells={at(8): "wall"})
    battle.plan(1, fire("laser", at=at(8)), fire("laser", at=at(8), cycle=2)).script(attack=[(10, 9), (10, 6)])
    battle.through(1)
    assert battle.scene.board.surface_at(at(8)) == 300
    battle.through(10)
    assert battle.only(Collapsed).at == at(8)
    assert (battle.scene.board.ground(at(8)).terrain, battle.unit(2).ip, battle.unit(1).plan.actions) == (
        "broken",
        30,
        (),
    )


def test_the_manuals_stray_example_picks_someone_51_times_in_100():
    near = put("cc", 13), put("civilian", 12, 6), put("civilian", 12, 4)
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *near, put("cc", 24, 6), put("trooper", 26), data=CALM)
    groups = stray_groups(battle.scene, shot(battle, fire("laser")))
    assert [[(member.unit.id, list(member.faces)) for member in group] for group in groups] == [
        [(3, [1]), (4, [2]), (5, [3])],
        [(6, [1]), (7, [2, 3])],
    ]
    nobody = math.prod(1 - sum(len(member.faces) for member in group) / 10 for group in groups)
    assert 1 - nobody == pytest.approx(0.51)


def test_members_that_do_not_fit_on_the_die_form_the_next_group():
    crowd = [put("civilian", *spot) for spot in ring(at(12), 2)]
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *crowd, data=CALM)
    assert [len(group) for group in stray_groups(battle.scene, shot(battle, fire("laser")))] == [10, 2]


def test_candidates_are_by_the_target_or_the_line_and_in_sight_but_not_beside_the_shooter():
    others = put("soldier", 3), put("soldier", 6, 6), put("soldier", 6, 7), put("soldier", 30), put("soldier", 20)
    battle = Skirmish.of(put("cc", 2), put("stalker", 12), *others, cells={at(25): "building"})
    lined_up = shot(battle, fire("laser"))
    candidates = {member.unit.id for group in stray_groups(battle.scene, lined_up) for member in group}
    assert (
        candidates
        == {4, 7}
        == {unit for unit in range(3, 8) if battle.unit(unit).at in stray_zone(battle.scene, lined_up)}
    )


def test_a_stray_hurts_only_what_is_softer_and_otherwise_flies_on_into_a_structure():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), cells={at(20): "wall"})
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(3, 6), (4, 6)], stray=[1, 1]).through(6)
    assert [(event.victim, event.at) for event in battle.seen(Strayed)] == [(None, at(20)), (3, at(14))]
    assert (battle.only(StructureDamaged).amount, battle.only(Damaged).amount) == (18, 24)


def test_nothing_strays_with_the_switch_off():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), switches=["-strays"])
    battle.plan(1, fire("laser", 2)).script(attack=[(4, 6)], stray=[1]).through(1)
    assert (battle.only(Attacked).result, battle.seen(Damaged)) == (Result.MISS, [])


@pytest.mark.parametrize(("resists", "stunned"), [(PASSES, False), (FAILS, True)])
def test_an_electrostat_stuns_on_a_failed_neural_check(resists, stunned):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5)).plan(1, fire("electrostat", 2)).plan(2, steps=walk(5, 9))
    battle.script(attack=[(6, 7)], resist_stun=[resists], stun_turns=[2]).through(1)
    assert (battle.unit(2).ip, battle.unit(1).pu, battle.unit(2).at == at(5)) == (120, 189, stunned)


@pytest.mark.parametrize(("checks", "turns"), [([PASSES], 1), ([FAILS, FAILS], 3)])
def test_a_stun_ends_on_a_check_in_phase_10_or_when_its_time_runs_out(checks, turns):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5)).plan(1, fire("electrostat", 2))
    battle.script(attack=[(6, 7)], stun_turns=[2], recovery=checks).through(1)
    while not battle.unit(2).working:
        battle.advance()
    assert battle.reports[-1].clock.turn == turns


def test_a_sonic_finds_an_aliens_resonance_for_the_whole_side_and_then_hurts():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 12), put("cc", 2, 8))
    battle.plan(1, fire("sonic", 2)).plan(3, fire("sonic", 2, cycle=2)).script(attack=[(6, 7)]).through(10)
    assert (battle.only(Resonated).unit, battle.only(Damaged).by, battle.unit(2).ip) == (1, 3, 170 - 42)
    assert battle.unit(1).pu == 189


def test_a_sonic_must_hold_its_target_from_phase_2():
    battle = Skirmish.of(
        put("cc", 2), put("soldier", 12, side="red"), cells={at(11, 6): "building", at(10, 6): "building"}
    )
    there_and_back = tuple(Step(at(*spot), not_before=phase) for spot, phase in (((12, 6), 2), ((12, 5), 3)))
    battle.plan(1, fire("sonic", 2)).plan(2, steps=there_and_back).through(5)
    assert (battle.only(Skipped).why, battle.unit(1).pu) == ("NOT_HELD", 199)


def test_two_ccs_share_one_sonic_attack_and_its_cost():
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), put("cc", 2, 8))
    battle.plan(1, fire("sonic", 2, partner=3)).plan(3, fire("sonic", 2, partner=1)).script(attack=[(6, 7)]).through(5)
    assert (battle.only(Attacked).partner, battle.unit(1).pu, battle.unit(3).pu, battle.unit(2).ip) == (
        3,
        194,
        194,
        188,
    )


def test_a_thrown_object_must_be_picked_up_first_and_lands_by_its_target():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 20), items=[lying("engine_block", 3), lying("boulder", 2)])
    assert shot(battle, fire("throw")) is Refusal.NOTHING_TO_THROW
    battle.plan(1, PickUp(5, item=3), fire("throw", 2, cycle=2)).script(attack=[(4, 5)]).through(5)
    assert deed_refusal(battle.scene, battle.unit(1), PickUp(10, item=4)) is Refusal.HANDS_FULL
    battle.through(8)
    assert (battle.only(Damaged).amount, battle.scene.items[3].at, battle.unit(1).pu) == (115, at(20), 199)


def test_a_blast_rolls_for_each_unit_in_sight_of_it_with_no_clean_miss():
    others = put("soldier", 12, side="red"), put("soldier", 14, side="red"), put("soldier", 15), put("soldier", 10)
    battle = Skirmish.of(put("soldier", 2), *others, cells={**WALL, at(11): "building"})
    battle.plan(1, fire("grenade", at=at(12))).script(attack=[(2, 5), (3, 3), (4, 5)]).through(4)
    assert [(event.target, event.result) for event in battle.seen(Attacked, structure=False)] == [
        (2, "hit"),
        (3, "miss"),
    ]
    assert (battle.unit(2).ip, battle.only(StructureDamaged).at) == (20, at(11))


def test_a_lobbed_clean_miss_lands_three_hexes_off_and_grenades_run_out():
    battle = Skirmish.of(put("soldier", 2)).script(lob=[(3, 5), (4, 4)], scatter=[1])
    battle.plan(1, fire("grenade", at=at(12)), fire("grenade", at=at(12), cycle=2)).through(10)
    assert [event.at for event in battle.seen(Lobbed)] == [at(15), at(12)]
    assert shot(battle, fire("grenade"), at(12)) is Refusal.NO_AMMO


def test_plain_smoke_stops_lasers_and_human_eyes_until_it_clears():
    battle = Skirmish.of(put("cc", 2), put("trooper", 20), put("soldier", 3, 4))
    battle.plan(3, fire("smoke_grenade", at=at(12))).through(4)
    assert shot(battle, fire("laser")) is Refusal.SMOKE
    assert shot(battle, fire("microwave")).target.id == 2
    assert not can_see(battle.scene, battle.unit(3), battle.unit(2))
    battle.through(4)
    battle.through(4)
    assert shot(battle, fire("laser")).target.id == 2


def test_radioactive_smoke_stops_all_sight_and_a_cc_can_clear_it():
    battle = Skirmish.of(put("cc", 9), put("teleborg", 20)).plan(2, fire("ash_cloud", at=at(9)))
    battle.plan(1, ClearSmoke(5)).through(4)
    assert 2 not in battle.view("commandos").units
    battle.through(5)
    assert (len(battle.scene.smoke), battle.unit(1).pu) == (19 - 7, 199 - 7)


@pytest.mark.parametrize(
    ("attacker", "weapon", "program", "dv", "pu"),
    [
        ("cc", "microwave", Program.EMMER_NET, 35, 198),
        ("cc", "sonic", Program.DAMPING, 35, 194),
        ("cc", "laser", Program.EMMER_NET, 20, 198),
        ("mirrorback", "acid_spray", Program.AUTOPILOT, 45, 198),
        ("trooper", "spike_gun", Program.AUTOPILOT, 30, 198),
        ("trooper", "spike_gun", Program.ULTRASPEED, 40, 179),
    ],
)
def test_programs_and_dodge_add_to_the_right_defence(attacker, weapon, program, dv, pu):
    battle = Skirmish.of(put(attacker, 2, side="red"), put("cc", 8)).plan(2, programs=(program,))
    battle.through(0)
    assert (total(shot(battle, fire(weapon)).defence), battle.unit(2).pu) == (dv, pu)


def test_ultraspeed_shoots_down_a_projectile_for_each_spare_action():
    troopers = [put("trooper", 20, row) for row in (2, 5, 8)]
    battle = Skirmish.of(put("cc", 2), *troopers)
    battle.plan(1, fire("laser", skip=True), fire("throw"), fire("punch"), programs=(Program.ULTRASPEED,))
    for unit in (2, 3, 4):
        battle.plan(unit, fire("spike_gun", 1))
    battle.through(2)
    assert [event.result for event in battle.seen(Attacked)] == ["shot_down", "shot_down", "miss"]


@pytest.mark.parametrize(
    ("faces", "result", "ips"),
    [((5, 5), "reflected", (205, 230)), ((5, 6), "stray", (230, 230)), ((6, 6), "hit", (230, 194))],
)
def test_a_mirror_shield_turns_a_laser_and_on_doubles_sends_it_back(faces, result, ips):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red", items=("mirror_shield",)))
    battle.plan(1, fire("laser", 2)).script(attack=[faces]).through(1)
    assert (battle.only(Attacked).result, (battle.unit(1).ip, battle.unit(2).ip)) == (result, ips)


@pytest.mark.parametrize(
    ("target", "column", "pu", "weapon"),
    [
        ("trooper", 30, 140, "laser"),
        ("mirrorback", 14, 140, "microwave"),
        ("mirrorback", 38, 140, "laser"),
        ("skitter", 5, 140, "punch"),
        ("skitter", 30, 140, "laser"),
        ("bulwark", 20, 140, "sonic"),
        ("trooper", 5, 3, "punch"),
    ],
)
def test_the_best_weapon_goes_by_defence_distance_and_the_power_left(target, column, pu, weapon):
    battle = Skirmish.of(put("cc", 2, pu=pu), put(target, column))
    assert best_weapon(battle.scene, battle.unit(1), battle.unit(2)) == weapon
