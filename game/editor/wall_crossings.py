"""Finds the steps between hexes that a straight line cuts."""

from collections.abc import Iterator
from math import ceil, dist, floor
from typing import NamedTuple

from game.base.grid import Grid, Point
from game.base.hexes import Hex

_NUDGE = (0.0001237, 0.0000719)
"""Every line is moved by this much, so that none passes exactly through the centre of a hex."""


class Crossing(NamedTuple):
    """A step between two hexes that a line cuts. The line passes closer to `near` than to `far`."""

    near: Hex
    far: Hex


def crossings(grid: Grid, start: Point, end: Point, overshoot: float = 0) -> Iterator[Crossing]:
    """Each step on the map that a line on the grid's plane cuts, once it is made `overshoot` longer at both ends.

    The centres of hexes lie on three families of parallel lines, on which q, r or q + r is a whole number.
    """
    length = dist(start, end)
    if not length:
        return
    dx = (end[0] - start[0]) * overshoot / length
    dy = (end[1] - start[1]) * overshoot / length
    q1, r1 = grid.fractional(start[0] - dx + _NUDGE[0], start[1] - dy + _NUDGE[1])
    q2, r2 = grid.fractional(end[0] + dx + _NUDGE[0], end[1] + dy + _NUDGE[1])
    found = [(Hex(near, r), Hex(far, r)) for r, near, far in _passings(r1, r2, q1, q2)]
    found += [(Hex(q, near), Hex(q, far)) for q, near, far in _passings(q1, q2, r1, r2)]
    found += [(Hex(near, s - near), Hex(far, s - far)) for s, near, far in _passings(q1 + r1, q2 + r2, q1, q2)]
    yield from (Crossing(near, far) for near, far in found if near in grid and far in grid)


def _passings(first: float, last: float, other_first: float, other_last: float) -> Iterator[tuple[int, int, int]]:
    """Each whole number that one coordinate passes, with the whole numbers on either side of another, nearer first."""
    for whole in range(ceil(min(first, last)), ceil(max(first, last))):
        other = other_first + (other_last - other_first) * (whole - first) / (last - first)
        below = floor(other)
        yield (whole, below, below + 1) if other - below < 0.5 else (whole, below + 1, below)
