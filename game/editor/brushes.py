"""The shapes that can be painted, as masks of a board's cells, and the painting of them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hexes import Hex, disc, lines
from game.files.tmx.ground import HIGHEST
from game.model.board import Board, Ground
from game.model.definitions import centimetres

Mask = NDArray[np.bool]
"""Shaped like a board's `cells`."""


def stroke(grid: Grid, start: Hex, end: Hex, radius: int) -> list[Hex]:
    """The hexes of the map that a round brush covers on its way from `start` to `end`."""
    passed = (start, *lines(start, end)[0], end)
    return [at for at in dict.fromkeys(near for step in passed for near in disc(step, radius)) if at in grid]


def mask_of(grid: Grid, hexes: Iterable[Hex]) -> Mask:
    """The cells of some hexes of the map."""
    mask = np.zeros((grid.rows, grid.columns), bool)
    columns, rows = grid.cell_of(Hex(*cast(Any, np.array(list(hexes), int).reshape(-1, 2).T)))
    mask[rows - grid.first_row, columns - grid.first_column] = True
    return mask


def hexes_of(grid: Grid, mask: Mask) -> tuple[Hex, ...]:
    """The hexes of some cells, row by row."""
    rows, columns = cast(Any, np.nonzero(mask))
    q, r = map(np.asarray, grid.hex_at(columns + grid.first_column, rows + grid.first_row))
    return tuple(map(Hex, q.tolist(), r.tolist()))


def box(grid: Grid, corner: Hex, opposite: Hex, hollow: bool = False) -> Mask:
    """The columns and rows between two hexes of the map, or only the outermost of them."""
    mask = np.zeros((grid.rows, grid.columns), bool)
    (left, right), (top, bottom) = map(sorted, zip(grid.cell_of(corner), grid.cell_of(opposite), strict=True))
    part = mask[top - grid.first_row :, left - grid.first_column :][: bottom - top + 1, : right - left + 1]
    part[:] = True
    part[1:-1, 1:-1] = not hollow
    return mask


def flood(board: Board, start: Hex, alike: Callable[[Ground], Hashable]) -> Mask:
    """The cells joined to `start` through ground that is `alike` to its own. It spreads a whole run at a time."""
    wanted = alike(board.ground(start))
    open_ = board.spread(lambda ground: alike(ground) == wanted).astype(bool)
    runs = np.cumsum(open_ & ~np.roll(open_, 1)) * open_
    joined: dict[int, list[int]] = {}
    for stride in board.strides[1:3]:
        here = runs[:-stride]
        below = runs[stride:]
        pairs = (here * len(runs) + below)[(here > 0) & (below > 0)]
        for pair in pairs[np.diff(pairs, prepend=0) != 0].tolist():
            upper, lower = divmod(pair, len(runs))
            joined.setdefault(upper, []).append(lower)
            joined.setdefault(lower, []).append(upper)
    queue = [int(runs[board.index(start)])]
    reached = set(queue)
    for run in queue:
        queue += (onward := set(joined.get(run, ())) - reached)
        reached |= onward
    return np.isin(runs, queue)[board.cell_indices]


def painted(board: Board, mask: Mask, paint: Callable[[Ground], Ground]) -> Board:
    """A board with `paint` applied to the ground of some cells; the same board if that changes nothing."""
    before = board.cells[mask]
    kinds = np.flatnonzero(np.bincount(before))
    return _with(board, mask, np.searchsorted(kinds, before), [paint(board.palette[n]) for n in kinds.tolist()])


def at_height(ground: Ground, elevation: int) -> Ground:
    """Ground at an elevation in centimetres, kept within the limits."""
    return replace(ground, elevation=max(-centimetres(HIGHEST), min(centimetres(HIGHEST), elevation)))


def smoothed(board: Board, mask: Mask) -> Board:
    """A board with each of some cells at the mean elevation of itself and its neighbours, to a tenth of a metre."""
    heights = board.spread(lambda ground: ground.elevation)
    on_map = board.spread(lambda _: 1)
    near = board.cell_indices[mask][:, None] + np.array((0, *board.strides))
    means = np.round(heights[near].sum(axis=1) / on_map[near].sum(axis=1), -1).astype(int)
    pairs, which = np.unique(np.column_stack((board.cells[mask], means)), axis=0, return_inverse=True)
    return _with(board, mask, which.ravel(), [at_height(board.palette[cell], mean) for cell, mean in pairs.tolist()])


def _with(board: Board, mask: Mask, which: NDArray[np.intp], grounds: list[Ground]) -> Board:
    """A board on which the cells of `mask` hold `grounds[which]`."""
    known = {ground: number for number, ground in enumerate(board.palette)}
    new = [ground for ground in dict.fromkeys(grounds) if ground not in known]
    known |= {ground: len(board.palette) + number for number, ground in enumerate(new)}
    cells = board.cells.copy()
    cells[mask] = np.array([known[ground] for ground in grounds], np.int32)[which]
    return board if np.array_equal(cells, board.cells) else replace(board, palette=(*board.palette, *new), cells=cells)
