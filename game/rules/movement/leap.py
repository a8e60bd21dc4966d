"""Leaping: how high and long a leap is, what it costs, and why one is refused. Units are ignored."""

from enum import StrEnum
from typing import NamedTuple

from game.base.hexes import Hex, distance, lines
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.terrain import can_stand


class Leap(NamedTuple):
    """`height` and `length` are metres; `uses` is hexes of allowance; `pu` leaves out bought movement."""

    height: int
    length: int
    pu: int
    uses: int
    line: tuple[Hex, ...]
    """The hexes flown over, from the take-off, without either end."""


class LeapRefusal(StrEnum):
    """Why the ground or a unit's legs rule a leap out."""

    CANNOT_LEAP = "cannot leap"
    SAME_HEX = "already there"
    TOO_LONG = "too long"
    TOO_HIGH = "too high"
    TOO_DEEP = "too deep"
    NO_FOOTING = "no footing"


def leap(board: Board, gait: Gait, a: Hex, b: Hex) -> Leap | None:
    """The leap from `a` to `b`, or None if it is refused. `after_leap` says whether the turn has room for it."""
    return None if leap_refusal(board, gait, a, b) else leap_needed(board, gait, a, b)


def leap_refusal(board: Board, gait: Gait, a: Hex, b: Hex) -> LeapRefusal | None:
    """Why `leap` gives None, or None if it does not."""
    if gait.leap_long == 0:
        return LeapRefusal.CANNOT_LEAP
    if a == b:
        return LeapRefusal.SAME_HEX
    if distance(a, b) * board.metres_per_hex > gait.leap_long:
        return LeapRefusal.TOO_LONG
    if a not in board or not can_stand(board, gait, b):
        return LeapRefusal.NO_FOOTING
    if board.surface_at(a) - board.surface_at(b) > 100 * gait.leap_high:
        return LeapRefusal.TOO_DEEP
    return LeapRefusal.TOO_HIGH if leap_needed(board, gait, a, b).height > gait.leap_high else None


def leap_needed(board: Board, gait: Gait, a: Hex, b: Hex) -> Leap:
    """The leap that it would take between two hexes of the map, whatever the unit's limits."""
    landing = board.surface_at(b)
    highest, line = min((max([landing, *map(board.top_at, line)]), line) for line in lines(a, b))
    height = max(0, -((board.surface_at(a) - highest) // 100))
    length = distance(a, b) * board.metres_per_hex
    effort = max(height, length)
    return Leap(height, length, 0 if gait.leaps_free else effort, -(-effort // board.metres_per_hex), tuple(line))
