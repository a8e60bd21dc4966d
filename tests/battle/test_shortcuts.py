"""What the engine keeps, shares or puts off agrees, in random battles, with working it all out afresh."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game.ai.player import wants_to_plan
from game.base.hexes import disc
from game.battle.battle import Battle
from game.battle.visibility.views import view_of
from game.battle.visibility.witnessing import witnessed
from game.model.scenario import Objective, Zone
from game.rules.movement.crowds import taken_by_others
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import has_slow_climb
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain import is_climb
from game.rules.movement.terrain_table import footing_but_for_doors
from game.rules.sight.unit_sight import notices, seen_by_any
from game.session.pauses import is_due_to_plan
from systems.walking import _Walk
from tests.support.chaos import chaos_battle, give_random_orders

SEEDS = (0, 1, 2)


def phases_of(seed):
    """Yields a random battle after each phase, with the GM's view from before that phase. Seed 2 is indoors."""
    battle = chaos_battle(seed, switches=["positions"], indoors=seed == 2)
    battle.is_watched = False
    dice = random.Random(seed)
    while battle.clock.turn <= 2:
        give_random_orders(battle, dice)
        before = battle.view(None)
        battle.advance()
        yield battle, before


@pytest.mark.parametrize("seed", SEEDS)
def test_views_and_witnessed_events_are_those_of_the_snapshot(seed):
    put_off = []
    for battle, before in phases_of(seed):
        after = view_of(battle.scenario, battle.snapshot(), None)
        report = battle.reports[-1]
        afresh = {team: witnessed(report.events, before, after, team) for team in after.settings.teams}
        put_off.append((report, afresh))
        for side in (None, *after.settings.sides):
            assert battle.view(side) == view_of(battle.scenario, battle.snapshot(), side)
        seen = afresh["aliens"]
        assert is_due_to_plan(battle, "aliens", "normal") == wants_to_plan(battle.clock.phase, "normal", seen)
    for report, afresh in put_off:
        assert report.witnessed == afresh


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_with_its_caches_is_sight_without_them(seed):
    for battle, _ in phases_of(seed):
        scene = battle.view(None)
        watchers = scene.standing[:4]
        others = scene.standing[4:]
        seen = set()
        for watcher in watchers:
            afresh = scene.changed(board=replace(scene.board))
            seen.update(other.id for other in others if notices(afresh, watcher, other))
        assert seen_by_any(scene, watchers, others) == seen


@pytest.mark.parametrize("seed", SEEDS)
def test_a_teams_crowd_is_each_walkers_own_obstacles(seed):
    for battle, _ in phases_of(seed):
        scene = battle.view(None)
        for unit in scene.standing:
            afresh = np.zeros(scene.board.surface.size, bool)
            afresh[Window.whole(scene.board).taken(scene.obstacles_to(unit), unit.radius)] = True
            can_stand = footing_but_for_doors(scene.board, unit.radius)
            assert np.array_equal(taken_by_others(scene, unit, unit.radius) & can_stand, afresh & can_stand)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_table_of_climbs_misses_none(seed):
    scene = chaos_battle(seed, indoors=seed == 2).view(None)
    board = scene.board
    gait = gait_of(scene, scene.standing[0])
    steps = [(at, to) for at in board.grid for to in disc(at, 1)[1:] if to in board]
    assert [has_slow_climb(board, gait, step) for step in steps] == [is_climb(board, *step) for step in steps]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_battle_is_the_same_if_it_takes_every_shortcut_for_crowds_and_judges_every_phase(seed, monkeypatch):
    scenario = chaos_battle(seed, switches=["positions"]).scenario
    zone = Zone("yard", tuple(disc(scenario.board.grid.hex_at(11, 10), 4)))
    objective = Objective("commandos", ("retrieve", "hold", "escape")[seed], who="aliens", zone="yard", count=20)
    battle = Battle(replace(scenario, zones=(zone,)).with_settings(objectives=(objective,)), seed)
    dice = random.Random(seed)
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        battle.advance()
    monkeypatch.setattr("game.rules.combat.enemies_in_reach._FEW_UNITS", 0)
    monkeypatch.setattr("game.rules.combat.enemies_in_reach._FEW_IN_RANGE", 0)
    monkeypatch.setattr("game.rules.combat.stray_shot._FEW_UNITS", 0)
    monkeypatch.setattr("game.rules.sight.unit_sight._FEW_PAIRS", 0)
    monkeypatch.setattr("game.rules.sight.unit_sight._FEW_WATCHERS", 0)
    monkeypatch.setattr("game.rules.sight.many_watchers._FEW_LINES", 0)
    monkeypatch.setattr("systems.objectives._has_move_that_counts", lambda world: True)
    assert battle.rerun().history == battle.history


@pytest.mark.parametrize("seed", range(10))
def test_a_battle_is_the_same_if_every_step_is_written_at_once(seed, monkeypatch):
    *_, (battle, _) = phases_of(seed)
    step = _Walk._step

    def step_and_write(walk, walker, move):
        step(walk, walker, move)
        walk._write_steps()

    monkeypatch.setattr(_Walk, "_step", step_and_write)
    assert battle.rerun().history == battle.history
