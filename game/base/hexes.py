"""Hexes in axial coordinates, and the lines between them.

A line is a run of `length` steps in one direction, `along`, during which it also drifts `sideways` steps in the
direction 120° clockwise of that, `across`. Its i-th hex has drifted by i × sideways ÷ length, rounded. Where that is
exactly a half, the line passes between two hexes. So there are two lines: line 0 rounds halves up, and line 1 down.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple


class Hex(NamedTuple):
    """A hex in axial coordinates. Users see a `Grid`'s column and row instead."""

    q: int
    r: int

    def plus(self, offset: "Hex", times: int = 1) -> "Hex":
        """The hex reached by adding `offset` to this one, `times` times."""
        return Hex(self.q + offset.q * times, self.r + offset.r * times)

    def minus(self, other: "Hex") -> "Hex":
        """The offset that leads from `other` to here."""
        return Hex(self.q - other.q, self.r - other.r)


Axial = tuple[int, int]
"""A q and an r. Where there are very many, plain pairs are quicker than hexes to make and to keep."""

ORIGIN = Hex(0, 0)
DIRECTIONS = (Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0), Hex(0, -1), Hex(1, -1))
"""The six unit steps, clockwise on screen in every layout."""


def distance(a: Axial, b: Axial) -> int:
    """The number of steps from `a` to `b`."""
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
    """An offset as (length, sideways, along, across), where offset = length × along + sideways × across."""
    length = distance(ORIGIN, offset)
    for side, along in enumerate(DIRECTIONS):
        across = DIRECTIONS[(side + 2) % 6]
        rest = offset.plus(along, -length)
        sideways = distance(ORIGIN, rest)
        if sideways <= length and rest == ORIGIN.plus(across, sideways):
            return length, sideways, along, across
    raise AssertionError("every offset lies between two of the six directions")


@lru_cache(maxsize=16384)
def line_offsets(offset: Hex, steps: int) -> tuple[tuple[Axial, ...], ...]:
    """The first `steps` hexes of both lines from the origin through `offset`; just one line if they are the same."""
    length, sideways, (along_q, along_r), (across_q, across_r) = decompose(offset)
    if length == 0:
        return ((),)

    def line(number: int) -> tuple[Axial, ...]:
        hexes = []
        for i in range(1, steps + 1):
            drift = (2 * i * sideways + length - number) // (2 * length)
            hexes.append((i * along_q + drift * across_q, i * along_r + drift * across_r))
        return tuple(hexes)

    first = line(0)
    second = line(1)
    return (first,) if first == second else (first, second)


def lines(a: Hex, b: Hex, steps: int | None = None) -> list[list[Hex]]:
    """The hexes strictly between `a` and `b` on each of their lines; with `steps`, that many, carried on past `b`.

    There are two lines only if they differ somewhere. Swapping `a` and `b` swaps the two.
    """
    offsets = line_offsets(b.minus(a), distance(a, b) - 1 if steps is None else steps)
    return [[Hex(a.q + dq, a.r + dr) for dq, dr in line] for line in offsets]


def degrees_between(centre: Hex, a: Hex, b: Hex) -> float:
    """The angle at `centre` between the directions of two other hexes, from 0 to 180."""
    turn = abs(_bearing(centre, a) - _bearing(centre, b))
    return round(min(turn, 360 - turn), 6)


def _bearing(origin: Hex, to: Hex) -> float:
    q, r = to.minus(origin)
    return math.degrees(math.atan2(r * math.sqrt(3) / 2, q + r / 2))
