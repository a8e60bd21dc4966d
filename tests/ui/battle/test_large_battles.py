"""What only a large team on a large map does."""

import random
import time

import numpy as np
import pytest

from components.movement import Position
from game.battle.battle import Battle
from game.catalogue import RULE_SETS
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.model.scenario import Placement, Scenario, ScenarioSettings, Side
from game.rules.sight.unit_sight import can_see, seen_by_any, team_sight
from game.ui.battle.background_sight import BackgroundSight, is_sight_slow


@pytest.fixture(scope="module")
def battle():
    game_data, dice = shipped_data(), random.Random(2)
    board = generate("town", 90, 80, 2, game_data).board
    hexes = [board.grid.hex_at(column, row) for column in range(4, 86, 5) for row in range(4, 76, 5)]
    level = dice.sample([at for at in hexes if not board.terrain(at).solid], 40)
    units = [Placement(*(("cc", "blue"), ("trooper", "red"))[number % 2], at) for number, at in enumerate(level)]
    return Battle(
        Scenario(
            ScenarioSettings("large", "Large", {"blue": Side(), "red": Side()}, RULE_SETS["basic"]),
            board,
            game_data,
            tuple(units),
        ),
        1,
    )


@pytest.mark.parametrize("watchers", [1, 3, 20])
def test_seeing_a_crowd_at_once_is_seeing_each_of_them(battle, watchers):
    view = battle.view(None)
    eyes, others = ([unit for unit in view.standing if unit.side == side] for side in ("blue", "red"))
    expected = {other.id for other in others if any(can_see(view, eye, other) for eye in eyes[:watchers])}
    assert seen_by_any(view, eyes[:watchers], others) == expected


def test_fog_trails_a_change_and_never_shows_another_side_s(battle):
    blue, red, sight = battle.view("blue"), battle.view("red"), BackgroundSight()
    assert is_sight_slow(blue)
    for view in (blue, red):
        assert np.array_equal(sight.of(view)[0], team_sight(view))
    alone = blue.with_units(unit.having(Position(blue.squad[0].at)) for unit in blue.squad)
    seen, fresh = sight.of(alone)
    assert not fresh
    assert np.array_equal(seen, team_sight(blue))
    while not fresh:
        time.sleep(0.001)
        seen, fresh = sight.of(alone)
    assert np.array_equal(seen, team_sight(alone))
    assert seen.sum() < team_sight(blue).sum()
