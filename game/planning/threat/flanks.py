"""The directions from which some enemies could attack a unit in each hex, and so which lines are in a crossfire."""

import math

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.model.board import Board

Degrees = NDArray[np.float64]
Mask = NDArray[np.bool_]

_ROUNDING = 1e-6


class Flanks:
    """For each hex, the first bearing that it could be attacked from, and how far to each side of that the rest go.

    `starts` and `ends` are hexes whose coordinates are arrays: the attacker's and the target's. They broadcast.
    This is exact for a crossfire of up to 90 degrees. For a wider one, it may find a crossfire where there is none,
    and where it does so depends on the order of the lines.
    """

    def __init__(self, board: Board, least_degrees: int, from_all_sides: bool = False) -> None:
        self._board = board
        self._least_degrees = least_degrees - _ROUNDING
        self._from_all_sides = from_all_sides
        size = 0 if from_all_sides else board.surface.size
        self._is_attacked = np.zeros(size, bool)
        self._first = np.zeros(size)
        self._least_turn = np.zeros(size)
        self._most_turn = np.zeros(size)

    def add_lines(self, starts: Hex, ends: Hex) -> None:
        """Notes that attacks could be made along some lines."""
        self._add(*self._places_and_bearings(starts, ends))

    def add_all_of(self, other: "Flanks") -> None:
        """Notes every attack that some other flanks have."""
        places = np.flatnonzero(other._is_attacked)
        first = other._first[places]
        for turns in (0, other._least_turn[places], other._most_turn[places]):
            self._add(places, first + turns)

    def cross(self, starts: Hex, ends: Hex) -> Mask:
        """For each line, whether one of the attacks noted comes at its end from far enough round."""
        shape = np.broadcast_shapes((1,), np.shape(starts.q), np.shape(ends.q))
        if self._from_all_sides:
            return np.ones(shape, bool)
        has_gap = self._has_gap(ends)
        crosses = np.broadcast_to(self._is_attacked[self._board.index(ends)], shape).copy()
        in_doubt = crosses & has_gap
        past_least, short_of_most = self._margins(starts, ends, in_doubt)
        crosses[in_doubt] = np.maximum(past_least, short_of_most) >= self._least_degrees
        return crosses

    def would_widen(self, starts: Hex, ends: Hex, wanted: Mask) -> Mask:
        """For each line, whether it is `wanted`, and noting it could put any more lines in a crossfire."""
        widens = wanted & self._has_gap(ends)
        in_doubt = widens & self._is_attacked[self._board.index(ends)]
        widens[in_doubt] = np.minimum(*self._margins(starts, ends, in_doubt)) < 0
        return widens

    def _has_gap(self, ends: Hex) -> Mask:
        """For each end, whether there is any bearing from which a line would not be in a crossfire."""
        places = self._board.index(ends)
        return np.asarray(self._most_turn[places] - self._least_turn[places] < 2 * self._least_degrees)

    def _margins(self, starts: Hex, ends: Hex, chosen: Mask) -> tuple[Degrees, Degrees]:
        """For each chosen line, how far inside each edge of the bearings noted it is. Outside is negative."""
        start_q, start_r, end_q, end_r = (np.broadcast_to(each, chosen.shape)[chosen] for each in (*starts, *ends))
        places, bearings = self._places_and_bearings(Hex(start_q, start_r), Hex(end_q, end_r))  # type: ignore[arg-type]
        turns = self._turns(places, bearings)
        return turns - self._least_turn[places], self._most_turn[places] - turns

    def _add(self, places: NDArray[np.intp], bearings: Degrees) -> None:
        is_new = ~self._is_attacked[places]
        self._first[places[is_new]] = bearings[is_new]
        self._is_attacked[places] = True
        turns = self._turns(places, bearings)
        np.minimum.at(self._least_turn, places, turns)
        np.maximum.at(self._most_turn, places, turns)

    def _turns(self, places: NDArray[np.intp], bearings: Degrees) -> Degrees:
        """The angle from each place's first bearing to another, from -180 to 180."""
        return (bearings - self._first[places] + 180) % 360 - 180

    def _places_and_bearings(self, starts: Hex, ends: Hex) -> tuple[NDArray[np.intp], Degrees]:
        """The flat index of each line's end, and the bearing of its start from there."""
        q, r = starts.minus(ends)
        bearings = np.atleast_1d(np.degrees(np.arctan2(r * math.sqrt(3) / 2, q + r / 2)))
        return np.broadcast_to(self._board.index(ends), bearings.shape), bearings
