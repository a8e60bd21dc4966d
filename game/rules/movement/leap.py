"""Leaping: how high and long a leap is, what it costs, and why one is refused. Units are ignored."""

from enum import StrEnum
from math import ceil
from typing import NamedTuple

import numpy as np

from game.base.hexes import Hex, distance, lines
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.airspace import BARRED, is_enclosed, level_to_clear
from game.rules.movement.terrain import can_stand

CM_PER_METRE = 100


class Leap(NamedTuple):
    """The size and cost of one leap."""

    height: int
    """The metres that it must rise to clear everything on its way."""
    length: int
    """In metres."""
    pu: int
    """Its cost, leaving out any bought movement."""
    uses: int
    """The hexes of allowance that it takes."""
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
    SHUT_OFF = "no way through: a ceiling, a window or another floor is in the way"


def leap(board: Board, gait: Gait, a: Hex, b: Hex) -> Leap | None:
    """The leap from `a` to `b`, or None if it is refused. `after_leap` says whether the turn has room for it."""
    return None if leap_refusal(board, gait, a, b) else leap_needed(board, gait, a, b)


def leap_refusal(board: Board, gait: Gait, a: Hex, b: Hex) -> LeapRefusal | None:
    """Why a unit cannot leap from `a` to `b`, or None if it can."""
    if gait.leap_long == 0:
        return LeapRefusal.CANNOT_LEAP
    if a == b:
        return LeapRefusal.SAME_HEX
    if distance(a, b) * board.metres_per_hex > gait.leap_long:
        return LeapRefusal.TOO_LONG
    if a not in board or not can_stand(board, gait, b):
        return LeapRefusal.NO_FOOTING
    if is_shut_off(board, a, b):
        return LeapRefusal.SHUT_OFF
    if board.surface_at(a) - board.surface_at(b) > CM_PER_METRE * gait.leap_high:
        return LeapRefusal.TOO_DEEP
    if leap_needed(board, gait, a, b).height > gait.leap_high:
        return LeapRefusal.TOO_HIGH
    return None


def leap_needed(board: Board, gait: Gait, a: Hex, b: Hex) -> Leap:
    """The leap that it would take between two hexes of the map, whatever the unit's limits. It takes the lower line."""
    highest, line = _lower_line(board, a, b)
    height = max(0, ceil((highest - board.surface_at(a)) / CM_PER_METRE))
    length = distance(a, b) * board.metres_per_hex
    metres = max(height, length)
    pu = 0 if gait.leaps_free else metres
    return Leap(height, length, pu, ceil(metres / board.metres_per_hex), tuple(line))


def is_shut_off(board: Board, a: Hex, b: Hex) -> bool:
    """True if ceilings, windows or floors rule out a leap of any height between two hexes of the map."""
    return board.derived(is_enclosed) and _lower_line(board, a, b)[0] >= BARRED


def _lower_line(board: Board, a: Hex, b: Hex) -> tuple[int, list[Hex]]:
    """The level that a leap must rise to, and the line along which that is least."""
    if board.derived(is_enclosed):
        return min(
            (int(level_to_clear(board, board.index(a), np.array([*map(board.index, line), board.index(b)]))), line)
            for line in lines(a, b)
        )
    landing = board.surface_at(b)
    return min((max([landing, *map(board.top_at, line)]), line) for line in lines(a, b))
