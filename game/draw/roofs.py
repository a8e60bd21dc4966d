"""The board as a side is shown it: with a roof over each room that its team has not seen into."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.model.board import Board, Ground
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.rules.rooms import under_unseen_roofs

ROOF_LOOK = "unseen_room"
"""Marks the ground that stands for a roof. No terrain has this look, so it is drawn as a building's default."""
_ROOF_HEIGHT = 300


@ViewCache
def board_with_roofs(view: View) -> Board:
    """The board to paint for a view. It is only for drawing."""
    roofed = under_unseen_roofs(view)
    return view.board if roofed is None else _roofed(view.board, roofed.tobytes())


@lru_cache(maxsize=4)
def _roofed(board: Board, roofed: bytes) -> Board:
    """It takes a flat array's bytes, so that each frame gets the very same board until something changes."""
    roofs = tuple(
        Ground("building", ROOF_LOOK, ground.elevation, _ROOF_HEIGHT, floor=ground.floor) for ground in board.palette
    )
    is_roofed = np.frombuffer(roofed, bool)[board.cell_indices]
    cells = np.where(is_roofed, board.cells + len(board.palette), board.cells).astype(np.int32)
    return replace(board, palette=board.palette + roofs, cells=cells)
