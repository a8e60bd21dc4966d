"""Where a lob can get to: anywhere on its own floor, but only along a line of sight if either end is under a roof."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.model.board import NO_CEILING, Board
from game.rules.sight.ceilings import height_to_look_at, is_roofed
from game.rules.sight.line_of_sight import sees, sees_many

LOB_HEIGHT = 180
"""How far above the ground, in centimetres, a lob flies where it cannot arc."""


def lob_gets_there(board: Board, a: Hex, b: Hex) -> bool:
    """True if no ceiling or change of floor stops a lob between two hexes of the map."""
    if is_roofed(board, a) or is_roofed(board, b):
        return sees(board, a, LOB_HEIGHT, b, height_to_look_at(board, a, b, LOB_HEIGHT))
    return board.same_floor(a, b)


def lobs_get_there(board: Board, a: Any, b: Any) -> NDArray[np.bool_]:
    """`lob_gets_there` for many pairs of flat indices of hexes where units could stand. The two broadcast."""
    starts, ends = np.broadcast_arrays(a, b)
    if not board.has_ceilings and len(board.floors) == 1:
        return np.ones(starts.shape, bool)
    gets_there: NDArray[np.bool_] = board.floor[starts] == board.floor[ends]
    is_flat = gets_there & (np.minimum(board.ceiling[starts], board.ceiling[ends]) < NO_CEILING)
    gets_there[is_flat] = sees_many(board, starts[is_flat], LOB_HEIGHT, ends[is_flat], LOB_HEIGHT)
    return gets_there
