"""What a stray shot strikes."""

import pytest

from game.model.board import Ground
from game.model.events import Attacked, Damaged, EffectRolled, Fell, Result, Strayed, StructureDamaged
from game.rules.combat.stray_shot import stray_end
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import shot


def test_a_stray_hurts_only_what_is_softer_and_otherwise_flies_on_into_a_structure():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), cells={at(20): "wall"})
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(3, 6), (4, 6)], stray=[1, 1]).through(6)
    assert [(event.victim, event.at) for event in battle.seen(Strayed)] == [(None, at(20)), (3, at(14))]
    assert (battle.only(StructureDamaged).amount, battle.only(Damaged).amount) == (18, 24)


def test_nothing_strays_with_the_switch_off():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("cc", 14), switches=["-strays"])
    battle.plan(1, fire("laser", 2)).script(attack=[(4, 6)], stray=[1]).through(1)
    assert (battle.only(Attacked).result, battle.seen(Damaged)) == (Result.MISS, [])


@pytest.mark.parametrize(("face", "victim"), [(1, 3), (2, None)])
def test_a_stray_logs_its_picks_and_its_victim_has_no_cover_and_suffers_no_effect(face, victim):
    units = put("cc", 2), put("mirrorback", 12), put("soldier", 15)
    battle = Skirmish.of(*units, cells={at(15): "dense_woods"}, switches=["special_effects"])
    battle.plan(1, fire("laser", 2)).script(attack=[(6, 6)], stray=[face], location=[5]).through(1)
    assert battle.only(Strayed) == Strayed(
        1, "laser", at(12), at(15 if victim else 41), victim, picks=((face, victim),)
    )
    assert (battle.seen(Fell), battle.seen(EffectRolled)) == ([Fell(3, by=1, stray=True)] if victim else [], [])


def strayed_past_a_commando(cells, faces=(3, 5), **options):
    battle = Skirmish.of(put("cc", 2), put("cc", 8, side="red"), cells=cells, **options)
    battle.plan(1, fire("laser", 2)).script(attack=[faces]).through(1)
    return battle


def test_a_stray_ends_in_a_hill_and_not_in_the_wall_behind_it():
    battle = strayed_past_a_commando({at(12): Ground("flat", elevation=2000), at(15): "wall"})
    assert (battle.only(Strayed).structure, battle.seen(StructureDamaged)) == (False, [])
    assert stray_end(battle.scene, shot(battle, fire("laser"))) == (at(12), False)


def test_a_stray_skims_the_roof_and_the_barricade_that_are_below_it():
    roof = {at(column): "building" for column in range(1, 14)}
    assert strayed_past_a_commando(roof).seen(StructureDamaged) == []
    assert strayed_past_a_commando({at(10): "barricade", at(12): "wall"}).only(StructureDamaged).at == at(12)


@pytest.mark.parametrize(("dv", "damage"), [(15, [15]), (16, [])])
def test_a_stray_must_reach_a_walls_dv(dv, damage):
    battle = strayed_past_a_commando({at(12): "wall"}, data={"rulings": {"structure_dv": dv}})
    assert [event.amount for event in battle.seen(StructureDamaged)] == damage


def test_a_sonic_stray_rolls_no_location():
    battle = Skirmish.of(put("cc", 2), put("cc", 8, side="red"), put("soldier", 9), switches=["hit_locations"])
    battle.plan(1, fire("sonic", 2)).script(attack=[(3, 4)], stray=[1], location=[1]).through(5)
    assert (battle.only(Damaged).part, battle.only(Damaged).face) == ("body", None)
