"""How ceilings, windows and floors limit a leap: it goes under every roof on its way, or else over them all."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.model.board import NO_CEILING, OFF_MAP, Board
from game.rules.sight.lines import Integers

HEADROOM = 150
"""The centimetres that a leap under a ceiling needs above whatever it clears."""
BARRED = OFF_MAP
"""The level to clear of a line along which no leap can go."""


def is_enclosed(board: Board) -> bool:
    """True if a board has anything but tops to limit a leap. Call it through `board.derived`, which caches it."""
    has_windows = any(board.terrain_of(ground).window for ground in board.palette)
    return board.has_ceilings or len(board.floors) > 1 or has_windows


def level_to_clear(board: Board, start: Any, passed: Integers) -> Integers:
    """The level that each of some leaps must rise to, in centimetres, or BARRED.

    `start` has the flat index of each take-off. The first axis of `passed` runs along each line, to its landing.
    """
    under_roofs, over_roofs = board.derived(_tops)
    ceilings = board.ceiling[passed]
    is_landing = passed == passed[-1]
    landing = board.surface[passed[-1]]
    under = np.maximum(np.where(is_landing, landing, under_roofs[passed]).max(axis=0), board.surface[start])
    over = np.where(is_landing, landing, over_roofs[passed]).max(axis=0)
    fits_under = under + HEADROOM <= np.minimum(ceilings.min(axis=0), board.ceiling[start])
    is_outdoors = (board.ceiling[start] == NO_CEILING) & (ceilings[-1] == NO_CEILING)
    level = np.where(fits_under, under, np.where(is_outdoors, over, BARRED))
    levels: Integers = np.where((board.floor[passed] == board.floor[start]).all(axis=0), level, BARRED)
    return levels


def _tops(board: Board) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Flat arrays: what a leap must clear in each hex if it keeps under the roofs, and if it goes over them."""
    is_window = board.spread(lambda ground: board.terrain_of(ground).window).astype(bool)
    under_roofs = np.where(is_window, np.int32(BARRED), board.top)
    return under_roofs, np.where(board.ceiling < NO_CEILING, np.maximum(board.ceiling, board.top), under_roofs)
