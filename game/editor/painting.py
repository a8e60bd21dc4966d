"""Changes the ground of many hexes at once. If nothing changes, the board that was given is returned, not a copy."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.editor.brush_shapes import Mask
from game.files.tmx.ground import HIGHEST
from game.model.board import Board, Ground
from game.model.definitions import centimetres


def paint_board(board: Board, mask: Mask, paint: Callable[[Ground], Ground]) -> Board:
    """A copy of `board` in which the ground of each hex in `mask` is replaced by `paint(ground)`."""
    old_cells = board.cells[mask]
    palette_indices = np.flatnonzero(np.bincount(old_cells))
    grounds = [paint(board.palette[index]) for index in palette_indices.tolist()]
    return _with_grounds(board, mask, grounds, choices=np.searchsorted(palette_indices, old_cells))


def smooth_board(board: Board, mask: Mask) -> Board:
    """A copy of `board` with each hex in `mask` at the mean elevation of itself and its neighbours, to 10 cm."""
    elevations = board.spread(lambda ground: ground.elevation)
    on_map = board.spread(lambda _: 1)
    neighbourhoods = board.cell_indices[mask][:, None] + np.array((0, *board.strides))
    means = elevations[neighbourhoods].sum(axis=1) / on_map[neighbourhoods].sum(axis=1)
    cells_and_means = np.column_stack((board.cells[mask], np.round(means, -1).astype(int)))
    distinct_pairs, choices = np.unique(cells_and_means, axis=0, return_inverse=True)
    grounds = [with_elevation(board.palette[cell], mean) for cell, mean in distinct_pairs.tolist()]
    return _with_grounds(board, mask, grounds, choices.ravel())


def with_elevation(ground: Ground, elevation: int) -> Ground:
    """A copy of `ground` at `elevation` centimetres, or as near to that as a map allows."""
    limit = centimetres(HIGHEST)
    return replace(ground, elevation=max(-limit, min(limit, elevation)))


def _with_grounds(board: Board, mask: Mask, grounds: list[Ground], choices: NDArray[np.intp]) -> Board:
    """A copy of `board` in which the nth hex of `mask` has the ground `grounds[choices[n]]`."""
    palette = list(board.palette)
    index_of = {ground: index for index, ground in enumerate(palette)}
    for ground in grounds:
        if ground not in index_of:
            index_of[ground] = len(palette)
            palette.append(ground)
    cells = board.cells.copy()
    cells[mask] = np.array([index_of[ground] for ground in grounds], np.int32)[choices]
    if np.array_equal(cells, board.cells):
        return board
    return replace(board, palette=tuple(palette), cells=cells)
