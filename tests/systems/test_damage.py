"""Cover, damage to units and structures, and a weapon's stun."""

import pytest

from game.model.events import Collapsed, Covered
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk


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
