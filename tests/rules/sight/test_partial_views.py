import random

import numpy as np
import pytest

from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.files.tmx.layout import MOST_HEXES
from game.rules.sight import partial_views as module
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.lines import Lines
from game.rules.sight.obstacles import NO_SMOKE, obstacles
from game.rules.sight.partial_views import Eye, partial_views
from tests.support.boards import random_board

HEIGHTS = (0, 85, 110, 170, 220, 450)


def assert_agrees_with_whole_fields(board, dice):
    hexes = list(board.grid)
    smoke = frozenset(dice.sample(hexes, min(len(hexes), dice.choice([0, 12]))))
    eyes = [Eye(dice.choice(hexes), dice.choice(HEIGHTS)) for _ in range(4)]
    height = dice.choice(HEIGHTS)
    whole = np.array([field_of_view(board, *eye, height, smoke) for eye in eyes])
    everywhere = np.arange(board.surface.size)
    wanted = np.array([everywhere % 7 == number for number in range(len(eyes))])
    assert np.array_equal(partial_views(board, eyes, everywhere, height, smoke, wanted)[wanted], whole[wanted])
    # Each question finds more of its answer already known, and the last finds all of it.
    for first_eye, targets in ((2, everywhere[1::3]), (0, everywhere[::2]), (0, everywhere), (1, everywhere[::5])):
        seen = partial_views(board, eyes[first_eye:], targets, height, smoke)
        assert np.array_equal(seen, whole[first_eye:, targets])


@pytest.mark.parametrize("size", [(1, 1), (2, 30), (30, 24)])
@pytest.mark.parametrize("seed", range(8))
def test_a_partial_view_is_that_part_of_the_field_of_view(seed, size):
    dice = random.Random(seed)
    board = random_board(seed, *size, clutter=dice.choice([0.1, 0.3]), hills=seed % 3 > 0)
    assert_agrees_with_whole_fields(board, dice)


def test_so_it_is_under_ceilings_and_between_floors():
    board = load_scenario(find("station")).board
    assert board.has_ceilings
    assert len(board.floors) > 1
    for seed in range(6):
        assert_agrees_with_whole_fields(board, random.Random(seed))


def test_only_so_many_fields_are_kept(monkeypatch):
    board = random_board(1)
    monkeypatch.setattr(module, "_MOST_BYTES_CACHED", 10 * board.surface.size)
    for at in board.grid:
        partial_views(board, [Eye(at, 200)], board.cell_indices[0], 200, NO_SMOKE)
    assert 0 < len(obstacles(board, NO_SMOKE, at).partial_fields) <= 10


@pytest.mark.parametrize("line_number", [0, 1])
def test_the_longest_lines_of_the_largest_map_drift_exactly(line_number):
    for length in range(3 * MOST_HEXES // 2 - 8, 3 * MOST_HEXES // 2 + 8):
        sideways = np.arange(length, dtype=np.int32)
        zeros = np.zeros_like(sideways)
        lines = Lines(start=zeros, length=zeros + length, sideways=sideways, along=zeros, across=zeros + 1)
        steps = np.arange(length + 1, dtype=np.int32)[:, None]
        exact = (2 * steps * sideways + length - line_number) // (2 * length)
        assert np.array_equal(lines.samples(steps, line_number), exact)
