"""The lines between hexes, as indices in a board's flat arrays: for one pair of hexes, or for many at once.

`game/base/hexes.py` explains a line's length, sideways, along and across, and why there are two lines, 0 and 1.
"""

from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.model.board import Board

Integers = NDArray[np.integer[Any]]
Whole = TypeVar("Whole", int, Integers)


@lru_cache(maxsize=32768)
def course(dq: int, dr: int, width: int) -> tuple[int, int, int, int, tuple[int, ...]]:
    """An offset's length and sideways, its along and across as strides, and the numbers of its distinct lines."""
    length, place = polar(dq, dr)
    side, sideways = divmod(place, max(length, 1))
    along = DIRECTIONS[side]
    across = DIRECTIONS[(side + 2) % 6]
    line_numbers = (0, 1) if forks(length, sideways) else (0,)
    return length, sideways, along.r * width + along.q, across.r * width + across.q, line_numbers


def polar(dq: Whole, dr: Whole) -> tuple[Whole, Whole]:
    """An offset's length, and its place on `ring(ORIGIN, length)`, from 0 to 6 × length − 1. Works on arrays too."""
    length = (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
    # The place has one formula for each half of the ring. Masks choose between them, so that arrays need no branch.
    first_half = length - dq + (dq < 0) * (length - dr)
    last_half = 4 * length + dq + (dq > 0) * (length + dr)
    return length, first_half + (dr < 0) * (last_half - first_half)


def forks(length: Any, place: Any) -> Any:
    """True if an offset's two lines differ, given its `polar` form. Works on arrays too.

    They differ where the drift is exactly a half. That happens if the length has more factors of 2 than the place.
    """
    greatest_power_of_two = length & -length
    return place & (greatest_power_of_two - 1) != 0


class Lines(NamedTuple):
    """The lines between many pairs of hexes. Each field has an entry a pair; `along` and `across` are strides."""

    start: Integers
    length: Integers
    sideways: Integers
    along: Integers
    across: Integers

    @classmethod
    def between(cls, board: Board, a: Integers, b: Integers) -> "Lines":
        """The lines from the flat indices `a` to the flat indices `b`."""
        a_r, a_q = np.divmod(a, board.width)
        b_r, b_q = np.divmod(b, board.width)
        length, place = polar(b_q - a_q, b_r - a_r)
        side, sideways = np.divmod(place, np.maximum(length, 1))
        strides = np.array(board.strides * 2, a.dtype)  # Twice over, so that `side + 2` needs no wrapping.
        return cls(a, length, sideways, strides[side], strides[side + 2])

    def only(self, chosen: Integers) -> "Lines":
        """The lines of just the pairs with these numbers."""
        return Lines(*[field[chosen] for field in self])

    def samples(self, steps: Integers, line_number: Integers | int) -> Integers:
        """The flat index of the hex so many `steps` along line 0 or 1. The last axis of `steps` runs over the pairs."""
        # The extra half keeps the drift clear of whole numbers, by more than short floats can be out on any map.
        length = self.length.astype(np.float32)
        drift = steps.astype(np.float32) * (self.sideways.astype(np.float32) / length)
        drift += (length + 0.5 - np.float32(line_number)) / (2 * length)
        at: Integers = drift.astype(steps.dtype) * self.across
        at += steps * self.along
        at += self.start
        return at
