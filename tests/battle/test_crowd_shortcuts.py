"""In random crowds, the shortcuts of sight, targeting and strays agree with trying every unit."""

import random
from dataclasses import replace

import pytest

from components.actions import Attack
from components.battlefield import Cloud
from components.movement import Position
from game.base.hexes import disc
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.rules.combat.attack import line_up
from game.rules.combat.enemies_in_reach import enemies_worth_lining_up
from game.rules.combat.shot import Shot
from game.rules.combat.stray_shot import stray_groups
from game.rules.combat.weapons import weapons_of
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.unit_sight import any_sees_hex, can_see, seen_by_any, sees_hex
from tests.support.skirmish import Skirmish, put

KINDS = ("cc", "trooper", "soldier", "skitter", "civilian")


@pytest.fixture(scope="module", params=["hills", "town"])
def scene(request):
    board = generate(request.param, 70, 60, 5, shipped_data()).board
    hexes = [board.grid.hex_at(column, row) for column in range(3, 68, 3) for row in range(3, 58, 3)]
    places = random.Random(1).sample([at for at in hexes if not board.terrain(at).solid], 90)
    return Skirmish.of(*(put(KINDS[number % 5], *at) for number, at in enumerate(places)), board=board).scene


def of_side(scene, side):
    return [unit for unit in scene.standing if unit.side == side]


def test_a_look_after_some_have_moved_or_smoke_has_come_is_a_look_afresh(scene, monkeypatch):
    monkeypatch.setattr("game.rules.sight.many_watchers._FEW_LINES", 0)
    monkeypatch.setattr("game.rules.sight.many_watchers._NEAR", 15)
    monkeypatch.setattr("game.rules.sight.many_watchers._MOST_LINES_AT_ONCE", 500)
    dice = random.Random(2)
    level = [at for at in scene.board.grid if all(near in scene.board for near in disc(at, 1))]
    answers = set()
    for look in range(12):
        scene = scene.with_units(unit.having(Position(dice.choice(level))) for unit in dice.sample(scene.standing, 12))
        smoke = tuple(disc(dice.choice(level), 12))
        scene = scene.changed(clouds=(Cloud(smoke, True, 1),) if look % 4 == 2 else ())
        watchers = of_side(scene, "commandos")[: dice.randrange(8, 14)]
        others = of_side(scene, "aliens")
        afresh = {other.id for other in others if any(can_see(scene, watcher, other) for watcher in watchers)}
        assert seen_by_any(scene, watchers, others) == afresh
        answers.add(frozenset(afresh))
    assert len(answers) > 6


def test_a_second_look_follows_one_watchers_lines_to_each_unit_that_was_seen(scene, monkeypatch):
    monkeypatch.setattr("game.rules.sight.many_watchers._FEW_LINES", 0)
    scene = scene.changed(board=replace(scene.board))
    watchers = of_side(scene, "commandos")[:10]
    others = of_side(scene, "aliens")
    seen = seen_by_any(scene, watchers, others)
    lines = []

    def counting(board, starts, *rest):
        lines.extend(starts)
        return sees_many(board, starts, *rest)

    monkeypatch.setattr("game.rules.sight.many_watchers.sees_many", counting)
    assert seen_by_any(scene, watchers, others) == seen
    assert len(lines) == sum(len(scene.units[id].footprint) for id in seen)


def test_a_crowd_sees_a_hex_if_any_of_it_does(scene, monkeypatch):
    monkeypatch.setattr("game.rules.sight.unit_sight._FEW_WATCHERS", 0)
    monkeypatch.setattr("game.rules.sight.unit_sight._NEAREST_WATCHERS", 1)
    hexes = random.Random(3).sample(list(scene.board.grid), 200)
    scene = scene.changed(clouds=(Cloud(tuple(disc(hexes[0], 20)), False, 1),))
    watchers = scene.standing[:12]
    one_by_one = [any(sees_hex(scene, watcher, at) for watcher in watchers) for at in hexes]
    assert [any_sees_hex(scene, watchers, at) for at in hexes] == one_by_one
    assert 10 < sum(one_by_one) < 190


def shots_at(scene, unit, attack, enemies):
    return [shot for enemy in enemies if isinstance(shot := line_up(scene, unit, attack, enemy), Shot)]


def test_enemies_are_sorted_by_sight_rightly_whatever_the_order_of_the_scenes_units(scene):
    """A scene to which remembered units have been added has them last, whatever their ids."""
    backward = scene.changed(units=dict(reversed(scene.units.items())))
    for unit in scene.standing[:40]:
        for weapon in weapons_of(unit):
            attack = Attack(scene.game_data.weapons[weapon].phase, weapon=weapon)
            found = enemies_worth_lining_up(scene, unit, attack)
            assert enemies_worth_lining_up(backward, unit, attack) == found[::-1]


def test_no_enemy_that_could_be_shot_and_nobody_in_a_strays_way_is_left_out(scene, monkeypatch):
    shots = []
    for unit in scene.standing[:40]:
        for weapon in weapons_of(unit):
            attack = Attack(scene.game_data.weapons[weapon].phase, weapon=weapon)
            lawful = shots_at(scene, unit, attack, scene.enemies_of(unit))
            assert shots_at(scene, unit, attack, enemies_worth_lining_up(scene, unit, attack)) == lawful
            shots += lawful[:4]
    groups = [stray_groups(scene, shot) for shot in shots]
    monkeypatch.setattr("game.rules.combat.stray_shot._FEW_UNITS", len(scene.units))
    assert [stray_groups(scene, shot) for shot in shots] == groups
    assert sum(map(bool, groups)) > 20
