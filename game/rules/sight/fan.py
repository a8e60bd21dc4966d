"""A quick first look round an eye, which rules out most of the lines that the ground itself stops.

A line meets ring i at the place nearest to i times its bearing. So the lines in a wedge no wider than 1/i meet only the
hexes that the wedge's two edges meet, and those that pass below both are stopped.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.model.board import Board
from game.rules.sight.lines import Integers

Floats = NDArray[np.float64]

_HEXES_A_RING = 600
"""The look goes one ring deeper for every so many hexes of the map, which keeps it a small part of the work."""
_DEEPEST = 256
_SPARE_WEDGES = 64
_TWIST = 2**0.5 / 1000
"""The wedges are turned by this, so that no edge runs through a hex's centre or between two hexes."""


def below_horizon(
    board: Board, start: int, eye: int, length: Integers, bearing: Floats, slope: Floats
) -> NDArray[np.bool_]:
    """For lines from `eye` cm at the flat index `start`: true only of those that are surely stopped."""
    depth = min(_DEEPEST, board.cells.size // _HEXES_A_RING)
    wedges = depth + _SPARE_WEDGES
    # An edge strays out of the arrays only after it has left the map, and then any height is as good as another.
    heights = board.surface.take(_edges(depth, wedges, board.width) + start, mode="clip")
    horizon = np.full((depth + 1, 6 * wedges + 1), -np.inf)
    horizon[1:] = (np.minimum(heights[:, :-1], heights[:, 1:]) - eye) / np.arange(1, depth + 1)[:, None]
    for nearer, farther in pairwise(horizon):
        np.maximum(nearer, farther, out=farther)
    wedge = ((bearing + _TWIST) * wedges).astype(np.intp)
    before: Floats = horizon.take(np.minimum(length - 1, depth) * horizon.shape[1] + wedge)
    return slope < before


@lru_cache(maxsize=4)
def _edges(depth: int, wedges: int, width: int) -> Integers:
    """[ring − 1, edge]: the offset in the flat arrays of the hex that it meets. There are `wedges` to a sextant."""
    ring = np.arange(1, depth + 1)[:, None]
    place = np.rint(ring * (np.arange(6 * wedges + 2) / wedges - _TWIST)).astype(np.intp) % (6 * ring)
    side, sideways = np.divmod(place, ring)
    strides = np.array([dr * width + dq for dq, dr in DIRECTIONS * 2])
    offsets: Integers = ring * strides[side] + sideways * strides[side + 2]
    return offsets
