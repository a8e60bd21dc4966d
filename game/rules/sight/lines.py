"""The two lines between hexes as places in a board's flat arrays: for one pair, or for many at once."""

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
    """An offset's N and m, its U and W as strides, and the k of each of its distinct lines."""
    n, place = polar(dq, dr)
    side, m = divmod(place, max(n, 1))
    along = DIRECTIONS[side]
    across = DIRECTIONS[(side + 2) % 6]
    return n, m, along.r * width + along.q, across.r * width + across.q, (0, 1) if forks(n, m) else (0,)


def polar(dq: Whole, dr: Whole) -> tuple[Whole, Whole]:
    """The length N of each offset, and its place on `ring(ORIGIN, N)`, from 0 to 6N − 1."""
    length = (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
    first_half = length - dq + (dq < 0) * (length - dr)
    last_half = 4 * length + dq + (dq > 0) * (length + dr)
    return length, first_half + (dr < 0) * (last_half - first_half)


def forks(length: Any, place: Any) -> Any:
    """Whether an offset's two lines differ: its length holds more factors of 2 than its place. Works on arrays too."""
    return place & ((length & -length) - 1) != 0


class Lines(NamedTuple):
    """Many pairs of hexes. Each field has an entry a pair; `along` and `across` are U and W as strides."""

    start: Integers
    length: Integers
    sideways: Integers
    along: Integers
    across: Integers

    @classmethod
    def between(cls, board: Board, a: Integers, b: Integers) -> "Lines":
        """The lines from the flat indices `a` to the flat indices `b`."""
        (a_r, a_q) = np.divmod(a, board.width)
        (b_r, b_q) = np.divmod(b, board.width)
        length, place = polar(b_q - a_q, b_r - a_r)
        side, sideways = np.divmod(place, np.maximum(length, 1))
        strides = np.array(board.strides * 2, a.dtype)
        return cls(a, length, sideways, strides[side], strides[side + 2])

    def only(self, chosen: Integers) -> "Lines":
        """Some of the pairs."""
        return Lines(*(field[chosen] for field in self))

    def samples(self, i: Integers, k: int) -> Integers:
        """The flat index of sample `i` on line `k`. The last axis of `i` runs over the pairs."""
        drift = ((2 * self.sideways * i + (self.length - k)) / (2 * self.length)).astype(i.dtype)
        at: Integers = self.start + i * self.along + drift * self.across
        return at
