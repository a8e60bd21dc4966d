"""Pursuing, following, keeping away and fleeing."""

import pytest

from components.battlefield import Knowledge
from components.plan import Plan, RelativeMove
from game.base.hexes import distance
from game.model.events import Attacked
from game.model.unit import gap
from game.rules.movement.relative_moves import relative_steps
from systems.knowledge import ghost_of
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import SCREEN


def test_walking_off_does_not_shake_a_pursuer_who_is_as_fast():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, relative_move=RelativeMove(2)).plan(2, steps=walk(3, 13))
    for phase in range(1, 11):
        battle.through(phase)
        assert gap(battle.unit(1), battle.unit(2)) == 1


def test_follow_and_keep_away_hold_their_gaps():
    battle = Skirmish.of(put("cc", 12), put("soldier", 4), put("soldier", 14, side="red"))
    battle.plan(2, relative_move=RelativeMove(1, "follow", 2)).plan(
        3, relative_move=RelativeMove(1, "keep_away", 7)
    ).through(10)
    assert [gap(battle.unit(1), battle.unit(unit)) for unit in (2, 3)] == [2, 7]


def test_a_big_unit_stops_edge_to_edge():
    battle = Skirmish.of(put("bulwark", 4), put("cc", 12)).plan(1, relative_move=RelativeMove(2))
    battle.through(10)
    assert distance(battle.unit(1).at, at(12)) == 3


def test_a_pursuer_comes_down_from_a_wall_to_get_at_its_quarry():
    battle = Skirmish.of(put("skitter", 2), put("cc", 7), cells={at(6, row): "wall" for row in range(12)}, fog=False)
    battle.plan(1, fire("mandibles", 2), relative_move=RelativeMove(2)).through(5)
    assert battle.only(Attacked).target == 2


@pytest.mark.parametrize(("mode", "apart"), [("pursue", 0), ("keep_away", 8)])
def test_a_mark_that_is_out_of_sight_is_sought_or_shunned_where_it_was_last_seen(mode, apart):
    battle = Skirmish.of(put("cc", 15), put("trooper", 20))
    view = battle.view("commandos")
    ghost = ghost_of(battle.unit(2), turn=1)
    view = view.changed(units={1: view.units[1]}, knowledge={"commandos": Knowledge(ghosts=(ghost,))})
    steps = relative_steps(view, view.units[1].having(Plan(relative_move=RelativeMove(2, mode, 7))))
    assert distance(steps[-1].to, at(20)) == apart
    assert relative_steps(view, view.units[1].having(Plan(relative_move=RelativeMove(3, mode, 7)))) == ()


@pytest.mark.parametrize(("alien", "cells", "runs"), [(20, {}, True), (21, {}, False), (14, SCREEN, False)])
def test_a_civilian_runs_from_an_alien_that_they_see_within_12_metres(alien, cells, runs):
    battle = Skirmish.of(put("civilian", 8), put("stalker", alien), put("soldier", 7, 7), cells=cells)
    assert bool(relative_steps(battle.scene, battle.unit(1))) is runs
