"""Hexes in axial coordinates, and the lines between them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple


class Hex(NamedTuple):
    """A hex in axial coordinates. Users see a `Grid`'s column and row instead."""

    q: int
    r: int

    def plus(self, offset: "Hex", times: int = 1) -> "Hex":
        """The hex reached by moving `offset`, `times` over."""
        return Hex(self.q + offset.q * times, self.r + offset.r * times)

    def minus(self, other: "Hex") -> "Hex":
        """The offset that leads from `other` to here."""
        return Hex(self.q - other.q, self.r - other.r)


ORIGIN = Hex(0, 0)
DIRECTIONS = (Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0), Hex(0, -1), Hex(1, -1))
"""The six unit steps, clockwise on screen in every layout."""


def distance(a: Hex, b: Hex) -> int:
    """Steps from `a` to `b`."""
    dq = a[0] - b[0]
    dr = a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def neighbours(centre: Hex) -> list[Hex]:
    """The six adjacent hexes, in the order of DIRECTIONS."""
    q, r = centre
    return [Hex(q + dq, r + dr) for dq, dr in DIRECTIONS]


def ring(centre: Hex, radius: int) -> Iterator[Hex]:
    """The hexes exactly `radius` from `centre`, clockwise."""
    if radius == 0:
        yield centre
    for side, direction in enumerate(DIRECTIONS):
        corner = centre.plus(direction, radius)
        yield from (corner.plus(DIRECTIONS[(side + 2) % 6], along) for along in range(radius))


@cache
def _disc_offsets(radius: int) -> tuple[Hex, ...]:
    return tuple(offset for away in range(radius + 1) for offset in ring(ORIGIN, away))


def disc(centre: Hex, radius: int) -> list[Hex]:
    """The hexes within `radius` of `centre`, nearest first."""
    q, r = centre
    return [Hex(q + dq, r + dr) for dq, dr in _disc_offsets(radius)]


def decompose(offset: Hex) -> tuple[int, int, Hex, Hex]:
    """(N, m, U, W) such that offset = N·U + m·W, with 0 ≤ m ≤ N and U, W unit directions 120° apart."""
    length = distance(ORIGIN, offset)
    for side, along in enumerate(DIRECTIONS):
        across = DIRECTIONS[(side + 2) % 6]
        rest = offset.plus(along, -length)
        sideways = distance(ORIGIN, rest)
        if sideways <= length and rest == ORIGIN.plus(across, sideways):
            return length, sideways, along, across
    raise AssertionError("every offset lies in a sextant")


@lru_cache(maxsize=16384)
def line_offsets(offset: Hex, steps: int) -> tuple[tuple[Hex, ...], ...]:
    """Samples 1 to `steps` of the two lines from the origin through `offset`; one line where they are the same."""
    n, m, along, across = decompose(offset)
    if n == 0:
        return ((),)
    (uq, ur) = along
    (wq, wr) = across
    drifts = ([(2 * i * m + n - k) // (2 * n) for i in range(1, steps + 1)] for k in (0, 1))
    first, second = (tuple([Hex(i * uq + j * wq, i * ur + j * wr) for i, j in enumerate(drift, 1)]) for drift in drifts)
    return (first,) if first == second else (first, second)


def lines(a: Hex, b: Hex, steps: int | None = None) -> list[list[Hex]]:
    """The hexes strictly between `a` and `b` on each of their lines; with `steps`, that many, carried on past `b`.

    The pair part ways only on a tie between two hexes, and swapping `a` and `b` swaps them.
    """
    offsets = line_offsets(b.minus(a), distance(a, b) - 1 if steps is None else steps)
    return [[Hex(a.q + dq, a.r + dr) for dq, dr in line] for line in offsets]
