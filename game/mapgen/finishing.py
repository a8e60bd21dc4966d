"""Turns a painted canvas into a map on which every open hex can be walked to."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.mapgen.canvas import Canvas, Mask, Values
from game.model.battle_map import BattleMap, MapObject
from game.model.board import Board, Ground

STEEPEST_STEP = 0.65
"""The greatest rise from one hex to the next, in metres. Once both are rounded, it is still a walk and not a climb."""
FINE_STEPS_UP_TO = 3
"""The tileset has an elevation every 20 cm up to this many metres, and every 50 cm above."""


def finished_map(canvas: Canvas) -> BattleMap:
    """The canvas as a map, with its zones, with no slope too steep to walk and no open ground sealed off."""
    zones = tuple(
        MapObject("zone", name, _hexes_of(canvas, mask), {"private": "true"}) for name, mask in canvas.zones.items()
    )
    board = with_pockets_filled(_board_of(canvas), start=zones[0].hexes[0])
    return BattleMap(board, zones)


def _hexes_of(canvas: Canvas, mask: Mask) -> tuple[Hex, ...]:
    return tuple(canvas.grid.hex_at(column, row) for row, column in np.argwhere(canvas.upright(mask)).tolist())


def _board_of(canvas: Canvas) -> Board:
    """A board whose palette has an entry for each pair of ground and elevation on the canvas."""
    grounds = list(canvas.ground_numbers)
    pair_keys = canvas.upright(_rounded_elevations(canvas) * len(grounds) + canvas.cells)
    distinct_keys, palette_indices = np.unique(pair_keys, return_inverse=True)
    palette = []
    for key in distinct_keys.tolist():
        elevation, ground_number = divmod(key, len(grounds))
        palette.append(replace(grounds[ground_number], elevation=elevation))
    cells = palette_indices.reshape(pair_keys.shape).astype(np.int32)
    return Board(canvas.grid, tuple(palette), cells, canvas.game_data.terrain, canvas.game_data.rulings)


def _rounded_elevations(canvas: Canvas) -> NDArray[np.int64]:
    """Each cell's elevation in centimetres, rounded to one that the tileset has. Only stairs may stay steep."""
    stairs = canvas.cells_of("stairs")
    metres = np.where(stairs, canvas.elevation, _without_steep_steps(canvas.elevation))
    to_20_cm = np.round(metres * 5) * 20
    to_50_cm = np.round(metres * 2) * 50
    return np.asarray(np.where((metres <= FINE_STEPS_UP_TO) & ~stairs, to_20_cm, to_50_cm), np.int64)


def _without_steep_steps(elevation: Values) -> Values:
    """The elevations, lowered until none is more than `STEEPEST_STEP` above a neighbour's."""
    while True:
        neighbourhoods = np.lib.stride_tricks.sliding_window_view(np.pad(elevation, 1, "edge"), (3, 3))
        highest_allowed = neighbourhoods.min(axis=(2, 3)) + STEEPEST_STEP
        if (elevation <= highest_allowed).all():
            return elevation
        elevation = np.minimum(elevation, highest_allowed)


def with_pockets_filled(board: Board, start: Hex) -> Board:
    """A copy of `board` in which open ground that is sealed off from `start` becomes the solid ground beside it."""
    solid = board.spread(lambda ground: board.terrains[ground.terrain].solid).tolist()
    filled: dict[Hex, Ground] = {}
    queue = _unreachable_indices(board, start)
    for index in queue:
        solid_neighbours = [board.hex_of(index + stride) for stride in board.strides if solid[index + stride]]
        if not solid_neighbours:
            queue.append(index)  # Try again once the pocket's edge has been filled.
            continue
        neighbour = solid_neighbours[0]
        filled[board.hex_of(index)] = filled.get(neighbour) or board.ground(neighbour)
        solid[index] = True
    return board.changed(filled)


def _unreachable_indices(board: Board, start: Hex) -> list[int]:
    """The board indices of the open hexes that no path over open hexes joins to `start`."""
    unreached = board.spread(lambda ground: not board.terrains[ground.terrain].solid).tolist()
    queue = [board.index(start)]
    unreached[queue[0]] = False
    for index in queue:
        for stride in board.strides:
            if unreached[index + stride]:
                unreached[index + stride] = False
                queue.append(index + stride)
    indices: list[int] = np.flatnonzero(unreached).tolist()
    return indices
