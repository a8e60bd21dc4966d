"""The shapes that can be painted on a map: a stroke, a box and a flood fill."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hex_set import HexSet
from game.base.hexes import ORIGIN, Hex, disc, lines
from game.model.board import Board, Ground

Mask = NDArray[np.bool]
"""True for each chosen hex, in an array shaped like a board's `cells`."""
FillKey = Callable[[Ground], Hashable]
"""A flood fill spreads between grounds for which this returns equal values."""


def mask_of(grid: Grid, hexes: Iterable[Hex]) -> Mask:
    """Converts some hexes of the map to a mask."""
    mask = np.zeros((grid.rows, grid.columns), bool)
    q, r = cast(Any, np.array(list(hexes), int).reshape(-1, 2).T)
    columns, rows = grid.cell_of(Hex(q, r))
    mask[rows - grid.first_row, columns - grid.first_column] = True
    return mask


def hexes_of(grid: Grid, mask: Mask) -> tuple[Hex, ...]:
    """Converts a mask to its hexes, row by row."""
    rows, columns = cast(Any, np.nonzero(mask))
    q, r = map(np.asarray, grid.hex_at(columns + grid.first_column, rows + grid.first_row))
    return tuple(map(Hex, q.tolist(), r.tolist()))


def stroke_hexes(grid: Grid, start: Hex, end: Hex, radius: int) -> list[Hex]:
    """The hexes of the map that a round brush covers on a straight line from `start` to `end`."""
    path = (start, *lines(start, end)[0], end)
    covered = dict.fromkeys(at for centre in path for at in disc(centre, radius))
    return [at for at in covered if at in grid]


def stroke_set(board: Board, start: Hex, end: Hex, radius: int) -> HexSet:
    """The same hexes as `stroke_hexes` gives, but quick for a long stroke of a wide brush."""
    path = np.array((start, *lines(start, end)[0], end))
    covered = path[:, None] + np.array(list(disc(ORIGIN, radius)))
    return HexSet.of(covered) & board.hexes


def box_mask(grid: Grid, corner: Hex, opposite: Hex, hollow: bool = False) -> Mask:
    """The rectangle of columns and rows between two hexes of the map. If `hollow`, only its edge."""
    corner_column, corner_row = grid.cell_of(corner)
    opposite_column, opposite_row = grid.cell_of(opposite)
    left, right = sorted((corner_column - grid.first_column, opposite_column - grid.first_column))
    top, bottom = sorted((corner_row - grid.first_row, opposite_row - grid.first_row))
    mask = np.zeros((grid.rows, grid.columns), bool)
    mask[top : bottom + 1, left : right + 1] = True
    if hollow:
        mask[top + 1 : bottom, left + 1 : right] = False
    return mask


def flood_mask(board: Board, start: Hex, fill_key: FillKey) -> Mask:
    """The hexes joined to `start` through ground that has the same `fill_key` as its own.

    For speed, it searches runs instead of hexes. A run is an unbroken stretch of matching hexes in the flat array.
    """
    wanted = fill_key(board.ground(start))
    matches = board.spread(lambda ground: fill_key(ground) == wanted).astype(bool)
    starts_a_run = matches & ~np.roll(matches, 1)
    run_numbers = np.cumsum(starts_a_run) * matches  # Counted from 1, with 0 for a hex that does not match.
    touching = _touching_runs(board, run_numbers)
    queue = [int(run_numbers[board.index(start)])]
    reached = set(queue)
    for run in queue:
        new_runs = set(touching.get(run, ())) - reached
        queue += new_runs
        reached |= new_runs
    return np.isin(run_numbers, queue)[board.cell_indices]


def _touching_runs(board: Board, run_numbers: NDArray[np.int64]) -> dict[int, list[int]]:
    """For each run, the runs that touch it from the row above or below."""
    touching: dict[int, list[int]] = {}
    base = len(run_numbers)
    strides_to_next_row = board.strides[1:3]
    for stride in strides_to_next_row:
        above = run_numbers[:-stride]
        below = run_numbers[stride:]
        pairs = (above * base + below)[(above > 0) & (below > 0)]  # Two run numbers packed into each integer.
        is_new_pair = np.diff(pairs, prepend=0) != 0
        for pair in pairs[is_new_pair].tolist():
            upper, lower = divmod(pair, base)
            touching.setdefault(upper, []).append(lower)
            touching.setdefault(lower, []).append(upper)
    return touching
