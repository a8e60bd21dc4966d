"""Cover, damage to units and structures, and a weapon's stun."""

import pytest

from components.battlefield import Ruins
from components.conditions import Condition
from components.plan import Focus, Plan, Program, Running
from game.base.hexes import distance
from game.model.events import Collapsed, Covered, Fell, Rose, StructureDamaged
from systems.carrying import take_up
from systems.conditions import afflict
from systems.damage import damage_structure, set_ip
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk
from tests.support.staging import world_of


def test_impact_gives_a_pu_back_for_each_full_ten_points():
    battle = Skirmish.of(put("trooper", 2), put("cc", 12, pu=100), data={"weapons": {"spike_gun": {"damage": 39}}})
    battle.plan(1, fire("spike_gun", 2)).script(attack=[(9, 8)]).through(2)
    assert (battle.unit(2).ip, battle.unit(2).pu) == (230 - 39, 99 + 3)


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


@pytest.mark.parametrize(("resists", "stunned"), [(PASSES, False), (FAILS, True)])
def test_an_electrostat_stuns_on_a_failed_neural_check(resists, stunned):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5)).plan(1, fire("electrostat", 2)).plan(2, steps=walk(5, 9))
    battle.script(attack=[(6, 7)], resist_stun=[resists], stun_turns=[2]).through(1)
    assert (battle.unit(2).ip, battle.unit(1).pu, battle.unit(2).at == at(5)) == (120, 189, stunned)


def test_a_collapse_is_remembered_and_clears_the_structures_damage():
    world = world_of(put("cc", 2), cells={at(8): "barricade", at(9): "wall"})
    for place, damage in ((at(9), 5), (at(8), 59), (at(7), 10), (at(8), 0), (at(8), 1)):
        damage_structure(world, place, damage)
    assert world.battle[Ruins] == Ruins(damaged=((at(9), 5),), collapsed=(at(8),))
    assert world.events[1:] == [
        StructureDamaged(at(8), "barricade", 59),
        StructureDamaged(at(8), "barricade", 1),
        Collapsed(at(8), "barricade"),
    ]


def test_a_unit_that_falls_loses_its_orders_and_all_but_its_lasting_conditions():
    world = world_of(put("cc", 2), put("skitter", 3))
    world.set(1, Plan(steps=walk(2, 1)), Running((Program.DAMPING,)), Focus(2, None))
    afflict(world, 1, Condition.BLIND)
    afflict(world, 1, Condition.STUNNED, 10)
    afflict(world, 1, Condition.PINNED, source=2)
    set_ip(world, 1, -5, by=2)
    fallen = world.unit(1)
    assert (fallen.ip, fallen.conditions, world.events[-1]) == (0, {"blind"}, Fell(1, by=2))
    assert not {Plan, Running, Focus} & fallen.components.keys()


def test_a_raised_unit_stands_up_beside_whoever_has_its_hex_but_not_while_it_is_carried():
    world = world_of(put("cc", 2, ip=0), put("cc", 2), put("cc", 3, ip=0))
    take_up(world, 3, by=2)
    set_ip(world, 1, 999)
    set_ip(world, 3, 5)
    assert (world.unit(1).ip, distance(world.unit(1).at, at(2)), world.events) == (230, 1, [Rose(1)])
    assert (world.unit(3).ip, world.unit(3).standing) == (0, False)


def test_a_blast_that_hits_hidden_legs_strikes_the_structure_that_hides_them_from_the_burst():
    battle = Skirmish.of(put("soldier", 2), put("stalker", 14), cells={at(13): "barricade"})
    battle.plan(1, fire("grenade", at=at(12))).script(attack=[(7, 7), (1, 1)], location=[1]).through(4)
    assert (battle.only(Covered), battle.scene.damaged) == (Covered(2, face=1), {at(13): 49})
