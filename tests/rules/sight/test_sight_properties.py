import random
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from game.base.hexes import DIRECTIONS, Hex, distance
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.line_of_sight import blocker, profile, sees, sees_many
from game.rules.sight.partial_views import sees_many_cached
from tests.support.boards import random_board

HEIGHTS = (0, 85, 110, 170, 220, 300, 450)


def by_the_book(board, a, height_a, b, height_b, smoke):
    """The rule as it is written, sharing no code with the game's."""

    def heights(at):
        ground = board.ground(at)
        terrain = board.terrains[ground.terrain]
        top = ground.elevation + round(100 * terrain.height)
        return top if terrain.solid else ground.elevation, top, terrain.opacity

    n = distance(a, b)
    if n == 0:
        return True
    u, w, m = next(
        (u, w, m)
        for u in DIRECTIONS
        for w in DIRECTIONS
        for m in range(n + 1)
        if u != w and distance(u, w) == 2 and u.plus(w) != (0, 0) and a.plus(u, n).plus(w, m) == b
    )
    eye_a, eye_b = heights(a)[0] + height_a, heights(b)[0] + height_b

    def gets_through(k):
        opacity = 0
        for i in range(n + 1):
            at = a.plus(u, i).plus(w, (2 * i * m + n - k) // (2 * n))
            if at not in board:
                return False
            line, (surface, top, dims) = Fraction(eye_a * (n - i) + eye_b * i, n), heights(at)
            if 0 < i < n and surface > line:
                return False
            opacity += dims * (0 < i < n and top > line) + 10 * (at in smoke and surface + 300 > line)
        return opacity < board.rulings.sight_opacity

    return gets_through(0) or gets_through(1)


def scene(seed, *size):
    dice = random.Random(seed)
    board = random_board(seed, *size, clutter=dice.choice([0.1, 0.3, 0.6]), hills=seed % 3 > 0)
    if seed % 5 == 0:
        board = replace(board, rulings=replace(board.rulings, sight_opacity=25))
    hexes = list(board.grid)
    return dice, board, hexes, frozenset(dice.sample(hexes, min(len(hexes), dice.choice([0, 8]))))


@pytest.mark.parametrize("seed", range(16))
def test_every_way_to_ask_agrees_with_the_written_rule_in_both_directions(seed, monkeypatch):
    dice, board, hexes, smoke = scene(seed)
    looks = [(dice.choice(hexes), dice.choice(HEIGHTS), dice.choice(hexes), dice.choice(HEIGHTS)) for _ in range(150)]
    expected = [by_the_book(board, *look, smoke) for look in looks]
    assert [sees(board, *look, smoke) for look in looks] == expected
    assert [sees(board, *look[2:], *look[:2], smoke) for look in looks] == expected
    assert [blocker(board, *look, smoke) is None for look in looks] == expected
    for look in looks:
        assert blocker(board, *look, smoke) == next((it.at for it in profile(board, *look, smoke) if it.stops), None)
    assert [not any(sample.stops for sample in profile(board, *look, smoke)) for look in looks] == expected
    columns = np.transpose([(board.index(a), high_a, board.index(b), high_b) for a, high_a, b, high_b in looks])
    assert sees_many(board, *columns, smoke).tolist() == expected
    monkeypatch.setattr("game.rules.sight.line_of_sight._FEW_PAIRS", 0)
    assert sees_many(board, *columns, smoke).tolist() == expected


@pytest.mark.parametrize("seed", range(6))
def test_cached_sight_is_the_same_whichever_end_looks_and_however_often(seed, monkeypatch):
    monkeypatch.setattr("game.rules.sight.partial_views._MOST_LINES_FROM_ONE_EYE", 20)
    dice, board, hexes, smoke = scene(seed)
    indices = list(map(board.index, hexes))
    for eyes in (1, 4, 4, 60):
        a = np.array(dice.choices(dice.sample(indices, eyes), k=200))
        b = np.array(dice.choices(indices, k=200))
        expected = sees_many(board, a, 220, b, 90, smoke).tolist()
        assert sees_many_cached(board, b, 90, a, 220, smoke).tolist() == expected
        assert sees_many_cached(board, a, 220, b, 90, smoke).tolist() == expected
    assert sees_many_cached(board, a[:0], 220, b[:0], 90, smoke).shape == (0,)


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (2, 30), (14, 12), (50, 24)])
@pytest.mark.parametrize("seed", range(12))
def test_the_field_of_view_is_the_single_line(seed, size):
    dice, board, hexes, smoke = scene(seed, *size)
    for at in (hexes[0], dice.choice(hexes), dice.choice(hexes)):
        eye, target = dice.choice(HEIGHTS), dice.choice(HEIGHTS)
        seen = np.flatnonzero(field_of_view(board, at, eye, target, smoke)).tolist()
        assert set(map(board.hex_of, seen)) == {b for b in hexes if sees(board, at, eye, b, target, smoke)}


@pytest.mark.parametrize("biome", ["hills", "town", "forest"])
def test_a_large_field_of_view_is_the_single_line(biome):
    board, dice = generate(biome, 150, 110, 4, shipped_data()).board, random.Random(biome)
    hexes, indices = list(board.grid), board.cell_indices.ravel()
    for at, eye in ((hexes[0], 220), (dice.choice(hexes), 220), (dice.choice(hexes), 900)):
        expected = sees_many(board, board.index(at), eye, indices, 170)
        assert np.array_equal(field_of_view(board, at, eye, 170)[indices], expected)


def test_many_pairs_broadcast_into_a_table():
    _, board, hexes, _ = scene(1)
    units = hexes[::13]
    places = np.array([board.index(at) for at in units])
    assert sees_many(board, places[:, None], 220, places, 170).tolist() == [
        [sees(board, a, 220, b, 170) for b in units] for a in units
    ]
    assert sees_many(board, [], 220, [], 170).shape == (0,)


def test_nothing_is_seen_from_off_the_map_or_off_it():
    _, board, hexes, _ = scene(2)
    assert not field_of_view(board, Hex(-99, 0), 220, 220).any()
    assert not sees(board, hexes[0], 220, Hex(900, 900), 220)


def test_a_field_of_view_is_worked_out_once_and_cannot_be_written_to():
    _, board, hexes, _ = scene(2)
    field = field_of_view(board, hexes[5], 220, 170)
    assert field_of_view(board, hexes[5], 220, 170) is field
    assert not field.flags.writeable
