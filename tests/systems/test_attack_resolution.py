"""How shots, lobs and smoke come out."""

import pytest

from components.conditions import Condition
from components.gm import Adjusted
from components.plan import Program
from game.base.hexes import disc
from game.model.edits import Adjust, SetCondition
from game.model.events import Attacked, Damaged, Lobbed, Result, Smoked, StructureDamaged
from game.model.modifiers import Modifier, total
from game.model.orders import Refusal
from game.rules.sight.unit_sight import can_see
from tests.support.skirmish import FAILS, Skirmish, at, fire, put
from tests.support.staging import lasered, shot

WALL = {at(8, r): "building" for r in range(9)}


@pytest.mark.parametrize(("faces", "result", "ip"), [((2, 5), "miss", 90), ((4, 6), "stray", 90), ((5, 5), "hit", 65)])
def test_a_laser_misses_strays_or_does_its_roll(faces, result, ip):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(1, fire("laser", 2)).script(attack=[faces])
    battle.through(1)
    assert (battle.only(Attacked).result, battle.unit(2).ip, battle.unit(1).pu) == (result, ip, 194)


def test_a_punch_does_its_fixed_damage_and_madmacs_bonus():
    battle = Skirmish.of(put("cc", 2), put("trooper", 4)).plan(1, fire("punch", 2)).script(attack=[(9, 8)])
    battle.through(5)
    assert battle.only(Damaged).amount == 12 + 5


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


def test_an_attacks_event_holds_all_that_went_into_it():
    battle = lasered("trooper", attack=[(7, 8)])
    defence = (Modifier("Laser defence", 25, "attacks"),)
    assert battle.only(Attacked) == Attacked(1, "laser", at(2), 2, at(12), Result.HIT, (7, 8), 10, (), defence, 0.48)
    assert battle.only(Damaged) == Damaged(2, 56, (Modifier("Roll", 56, "attacks"),), by=1)


@pytest.mark.parametrize(
    ("programs", "side", "stopped"),
    [((Program.ULTRASPEED,), "red", True), ((), "red", False), ((Program.ULTRASPEED,), "commandos", False)],
)
def test_ultraspeed_shoots_down_an_enemys_grenade(programs, side, stopped):
    battle = Skirmish.of(put("soldier", 2, side=side), put("cc", 12)).plan(2, programs=programs)
    battle.plan(1, fire("grenade", at=at(12))).through(4)
    assert battle.only(Lobbed) == Lobbed(1, "grenade", at(2), at(12), 2, () if stopped else FAILS, shot_down=stopped)
    assert bool(battle.seen(Attacked)) is not stopped


def test_a_cloud_lasts_two_turns():
    battle = Skirmish.of(put("soldier", 2)).plan(1, fire("smoke_grenade", at=at(12)))
    battle.through(4)
    assert battle.only(Smoked, "aliens") == Smoked(tuple(disc(at(12), 2)), radioactive=False)
    battle.through(4)
    battle.through(3)
    assert battle.scene.smoke
    battle.through(4)
    assert not battle.scene.smoke
