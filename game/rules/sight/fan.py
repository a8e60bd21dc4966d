"""A quick first pass for a field of view, which rules out most of the lines that hills and buildings stop.

The view round the eye is cut into thin wedges. A line meets ring i at the place nearest to i times its bearing, so the
lines in a wedge no wider than 1/i meet only the two hexes that the wedge's edges meet. A line that passes below both is
stopped. The *horizon* of a wedge is the steepest slope that is stopped in this way, out to each ring.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.model.board import Board
from game.rules.sight.lines import Integers

Floats = NDArray[np.float64]

_MAP_HEXES_PER_RING = 600
"""The pass goes one ring deeper for every so many hexes of the map, which keeps it a small part of the work."""
_MOST_RINGS = 256
_EXTRA_WEDGES = 64
"""Each sixth of the view has this many more wedges than there are rings, so that a wedge is narrow enough."""
_WEDGE_ROTATION = 2**0.5 / 1000
"""The wedges are turned by this irrational amount, so that no edge runs through a hex's centre or between two hexes."""


def below_horizon(
    board: Board, start: int, eye: int, length: Integers, bearing: Floats, slope: Floats
) -> NDArray[np.bool_]:
    """For lines from a height of `eye` cm at the flat index `start`: true only of those that are surely stopped."""
    rings = min(_MOST_RINGS, board.cells.size // _MAP_HEXES_PER_RING)
    wedges_per_side = rings + _EXTRA_WEDGES
    # An edge strays out of the arrays only after it has left the map, and then any height is as good as another.
    edge_heights = board.surface.take(_edge_offsets(rings, wedges_per_side, board.width) + start, mode="clip")
    lower_edge = np.minimum(edge_heights[:, :-1], edge_heights[:, 1:])
    horizon = np.full((rings + 1, 6 * wedges_per_side + 1), -np.inf)  # [ring, wedge]
    horizon[1:] = (lower_edge - eye) / np.arange(1, rings + 1)[:, None]
    for nearer, farther in pairwise(horizon):
        np.maximum(nearer, farther, out=farther)
    wedge = ((bearing + _WEDGE_ROTATION) * wedges_per_side).astype(np.intp)
    last_ring_crossed = np.minimum(length - 1, rings)
    stopped_below: Floats = horizon.take(last_ring_crossed * horizon.shape[1] + wedge)
    return slope < stopped_below


@lru_cache(maxsize=4)
def _edge_offsets(rings: int, wedges_per_side: int, width: int) -> Integers:
    """[ring − 1, edge]: the offset in the flat arrays from the eye to the hex where a wedge's edge meets a ring."""
    ring = np.arange(1, rings + 1)[:, None]
    edge_bearing = np.arange(6 * wedges_per_side + 2) / wedges_per_side - _WEDGE_ROTATION
    place = np.rint(ring * edge_bearing).astype(np.intp) % (6 * ring)
    side, sideways = np.divmod(place, ring)
    strides = np.array([dr * width + dq for dq, dr in DIRECTIONS * 2])
    offsets: Integers = ring * strides[side] + sideways * strides[side + 2]
    return offsets
