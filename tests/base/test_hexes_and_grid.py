import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.grid import Grid
from game.base.hexes import DIRECTIONS, ORIGIN, Hex, decompose, disc, distance, lines, neighbours, ring
from game.rules.sight.lines import forks, polar
from tests.support.boards import LAYOUTS

hexes = st.builds(Hex, st.integers(-30, 30), st.integers(-30, 30))
grids = pytest.mark.parametrize(
    "grid", [Grid(5, 4, *layout, *first) for layout in LAYOUTS for first in ((0, 0), (-3, -7))], ids=str
)


def test_footprints_cover_1_7_and_19_hexes_nearest_first():
    assert [len(set(disc(ORIGIN, radius))) for radius in range(3)] == [1, 7, 19]
    assert [distance(Hex(4, -9), at) for at in disc(Hex(4, -9), 2)] == [0] + [1] * 6 + [2] * 12


@pytest.mark.parametrize("radius", range(1, 9))
def test_a_ring_is_a_closed_walk_and_polar_counts_along_it(radius):
    walk = list(ring(ORIGIN, radius))
    assert all(b in neighbours(a) for a, b in pairwise([*walk, walk[0]]))
    length, place = polar(*np.array(walk).T)
    assert (set(length), place.tolist()) == ({radius}, list(range(6 * radius)))
    assert forks(length, place).tolist() == [len(lines(ORIGIN, at)) == 2 for at in walk]


@given(hexes)
def test_an_offset_is_n_along_and_m_across(offset):
    n, m, along, across = decompose(offset)
    assert 0 <= m <= n == distance(ORIGIN, offset)
    assert ORIGIN.plus(along, n).plus(across, m) == offset


@given(hexes, hexes)
def test_lines_are_unbroken_and_the_same_from_either_end(a, b):
    assert sorted(lines(a, b)) == sorted(line[::-1] for line in lines(b, a))
    for line in lines(a, b):
        assert a == b or [distance(*step) for step in pairwise([a, *line, b])] == [1] * distance(a, b)


def test_a_line_carries_on_past_its_target():
    assert lines(ORIGIN, Hex(2, 0), steps=3) == [[Hex(1, 0), Hex(2, 0), Hex(3, 0)]]


@grids
def test_cells_and_hexes_name_each_other(grid):
    cells = [(grid.first_column + column, grid.first_row + row) for row in range(4) for column in range(5)]
    assert [grid.cell_of(at) for at in grid] == cells
    assert {at for at in disc(ORIGIN, 20) if at in grid} == set(grid)


@grids
def test_the_staggered_lines_are_those_that_tiled_shifts(grid):
    pitch = math.sqrt(3) / 2

    def tiled(column, row):
        shift = ((column if grid.flat_top else row) % 2 == grid.stagger_odd) / 2
        return (column * pitch, row + shift) if grid.flat_top else (column + shift, row * pitch)

    gaps = np.array([np.subtract(grid.centre(at), tiled(*grid.cell_of(at))) for at in grid])
    assert np.allclose(gaps, gaps[0])


@grids
def test_corners_bound_their_hex_and_the_extent_bounds_them_all(grid):
    corners = np.array([np.add(grid.centre(at), grid.corners) for at in grid]).reshape(-1, 2)
    assert np.allclose([corners.min(axis=0), corners.max(axis=0)], [(0, 0), grid.extent])
    for at in grid:
        assert {grid.hex_under(*point) for point in np.add(grid.centre(at), 0.99 * np.array(grid.corners))} == {at}


@grids
def test_headings_point_at_the_neighbours_and_midway_snaps_clockwise(grid):
    for direction, offset in enumerate(DIRECTIONS):
        x, y = np.subtract(grid.centre(offset), grid.centre(ORIGIN))
        heading = grid.heading(direction)
        assert round(math.degrees(math.atan2(x, -y))) % 360 == heading
        assert [grid.direction_towards(heading + turn) for turn in (-30, 29.9, 360)] == [direction] * 3
