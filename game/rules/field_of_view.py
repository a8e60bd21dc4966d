"""Everything that one hex sees, exactly as `sees` would say of each."""

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.model.board import Board
from game.rules.sight import sees_many
from game.rules.sight_obstacles import NO_SMOKE, obstacles

_BYTES_KEPT = 16_000_000


def field_of_view(
    board: Board, at: Hex, eye_height: int, target_height: int, smoke: frozenset[Hex] = NO_SMOKE
) -> NDArray[np.bool_]:
    """Read-only flat array: whether an eye `eye_height` cm above `at` sees `target_height` cm above each hex."""
    ground, look = obstacles(board, smoke), (at, eye_height, target_height)
    field = ground.fields.get(look)
    if field is None:
        field = np.zeros(board.surface.size, bool)
        if at in board:
            cells = board.cell_indices
            field[cells] = sees_many(board, board.index(at), eye_height, cells, target_height, smoke)
        field.flags.writeable = False
        if len(ground.fields) * field.size > _BYTES_KEPT:
            del ground.fields[next(iter(ground.fields))]
        ground.fields[look] = field
    return field
