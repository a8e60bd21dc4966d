"""Deflect, Hold, Calm and Clairvoyance."""

import pytest

from game.model.events import Acted
from game.model.modifiers import total
from game.rules.combat.attack import line_up
from systems.optional.psychogenics import Calm, Clairvoyance, Deflect, Hold, Psychons
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

PSYCHIC = {"units": {"cc": {"neural": 30, "skills": {"300": 30, "460": 30}}}, "rulings": {"civilian_fright": 0}}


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


def test_an_enemy_who_watches_clairvoyance_learns_neither_its_place_nor_its_psychons():
    battle = psychic(put("cc", 12, side="red"), act=Clairvoyance(5, at=at(30), amount=8), clairvoyance=[PASSES])
    assert battle.only(Acted, "commandos") == Acted(1, "clairvoyance", at=at(30), amount=8)
    assert battle.only(Acted, "red") == Acted(1, "clairvoyance")
    assert list(battle.view("red").knowledge) == ["red"]
    assert Psychons not in battle.view("red").units[1]
