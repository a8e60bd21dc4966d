"""Leaps, as a battle runs them."""

import pytest

from components.plan import Step
from game.model.events import Blocked, Leapt, PowerChanged
from game.model.modifiers import total
from game.rules.combat.attack import line_up
from tests.support.skirmish import PASSES, Skirmish, at, fire, put, walk


@pytest.mark.parametrize(("to", "cells", "pu"), [(6, {at(4): "wall"}, 4), (4, {at(3): "wall"}, 3), (16, {}, 14 + 4)])
def test_a_leap_takes_one_phase_and_its_power(to, cells, pu):
    battle = Skirmish.of(put("cc", 2), cells=cells).plan(1, steps=(Step(at(to), leap=True), Step(at(to + 1))), buy=True)
    battle.through(1)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(to), 199 - pu)


def test_a_leap_onto_a_taken_hex_lands_short_at_full_cost():
    battle = Skirmish.of(put("cc", 2), put("skitter", 8, hidden=True)).plan(1, steps=(Step(at(8), leap=True),))
    battle.through(1)
    assert (battle.unit(1).at, battle.unit(1).pu, battle.only(Leapt).short) == (at(7), 193, True)


def test_personal_movement_eases_terrain_and_guards_the_phase_after_a_leap():
    data = {"units": {"cc": {"skills": {"110": 20}}}}
    battle = Skirmish.of(put("cc", 2), put("trooper", 20, 9), cells={at(q): "jungle" for q in range(5, 30)}, data=data)
    battle.script(personal_movement=[PASSES]).plan(1, steps=(Step(at(4), leap=True), *walk(4, 25))).through(1)
    assert total(line_up(battle.scene, battle.unit(2), fire("spike_gun"), battle.unit(1)).defence) == 40
    battle.through(10)
    assert battle.unit(1).at.q == 2 + 8


def test_a_leap_that_lands_short_tells_its_side_and_shows_who_was_in_the_way():
    battle = Skirmish.of(put("cc", 2), put("skitter", 8, hidden=True), cells={at(4): "wall"})
    battle.plan(1, steps=(Step(at(8), leap=True, not_before=2),)).through(1)
    assert battle.through(2)[:3] == [
        Leapt(1, at(2), at(7), 3, 6, short=True),
        PowerChanged(1, -6, "leap"),
        Blocked(1, at(8)),
    ]
    assert 2 in battle.view("commandos").units


def test_a_lone_leaper_rolls_for_no_right_of_way():
    battle = Skirmish.of(put("cc", 2)).plan(1, steps=(Step(at(8), leap=True),))
    battle.through(0)
    assert battle.upcoming_rolls() == []
