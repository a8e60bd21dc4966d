"""The part of a board near one hex, so that a search costs the same on a map of any size."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import ORIGIN, Hex, disc, distance
from game.model.board import Board
from game.rules.movement.terrain_table import LinkStep


class Window:
    """The rectangle of the board's flat arrays that lies within `radius` of `centre` along both axes.

    A window has flat arrays of its own. To tell the two apart, a hex's index in those is called its *place*.
    """

    def __init__(self, board: Board, centre: Hex, radius: int) -> None:
        self.board = board
        row, column = divmod(board.index(centre), board.width)
        self._rows = slice(max(0, row - radius), min(board.height, row + radius + 1))
        self._columns = slice(max(0, column - radius), min(board.width, column + radius + 1))
        self._first_q = board.corner.q + self._columns.start
        self._first_r = board.corner.r + self._rows.start
        self.width: int = self._columns.stop - self._columns.start
        self.height: int = self._rows.stop - self._rows.start
        self.size = self.width * self.height
        self.centre: int = (row - self._rows.start) * self.width + column - self._columns.start
        """The place of the centre hex."""

    @classmethod
    def whole(cls, board: Board) -> "Window":
        """The window in which a hex's place is its flat index."""
        return cls(board, board.corner, board.width + board.height)

    @classmethod
    def round_walks(cls, board: Board, start: Hex, steps: int) -> "Window":
        """A window that holds every walk of up to so many steps from a hex, by links too."""
        if not board.links:
            return cls(board, start, steps)
        steps_to = {start: 0}
        waiting = [start]
        while waiting:
            at = waiting.pop()
            for link in board.links:
                for near_end, far_end in ((link.a, link.b), (link.b, link.a)):
                    so_far = steps_to[at] + distance(at, near_end) + 1
                    if so_far < steps_to.get(far_end, steps + 1) and board.same_floor(at, near_end):
                        steps_to[far_end] = so_far
                        waiting.append(far_end)
        return cls(board, start, max(distance(start, at) + steps - so_far for at, so_far in steps_to.items()))

    def links_among(self, links: Iterable[LinkStep]) -> list[LinkStep]:
        """Those of some link steps that lie in the window, with places for their ends."""
        inside = []
        for link in links:
            start = self.place(self.board.hex_of(link.start))
            end = self.place(self.board.hex_of(link.end))
            if start is not None and end is not None:
                inside.append(link._replace(start=start, end=end))
        return inside

    def place(self, at: Hex) -> int | None:
        """A hex's place, or None if it lies outside."""
        column = at[0] - self._first_q
        row = at[1] - self._first_r
        return row * self.width + column if 0 <= column < self.width and 0 <= row < self.height else None

    def rows_within(self, steps: int) -> slice:
        """The run of places that holds every walk of up to so many steps from the centre, without links."""
        return slice(max(0, self.centre - steps * self.width), self.centre + steps * self.width + 1)

    def taken(self, blocked: Iterable[Hex], radius: int) -> list[int]:
        """The places at which a unit of `radius` would cover a blocked hex."""
        if not radius:
            return [place for place in map(self.place, blocked) if place is not None]
        pairs = np.fromiter(chain.from_iterable(blocked), np.intp).reshape(-1, 2)
        q, r = pairs.T[..., None]
        if not q.size:
            return []
        dq, dr = np.array(disc(ORIGIN, radius)).T
        columns = q + (dq - self._first_q)
        rows = r + (dr - self._first_r)
        inside = (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)
        places: list[int] = (rows * self.width + columns)[inside].tolist()
        return places

    def crop(self, flat: NDArray[Any]) -> NDArray[Any]:
        """A copy of the window's part of one of the board's flat arrays, or of each in a stack of them."""
        planes = flat.reshape(-1, self.board.height, self.board.width)
        return planes[:, self._rows, self._columns].copy().reshape(*flat.shape[:-1], self.size)

    def indices(self, chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
        """The board's flat indices of the places where a mask is true."""
        places = chosen.nonzero()[0]
        first: int = self._rows.start * self.board.width + self._columns.start
        skipped_per_row = self.board.width - self.width
        return places + places // self.width * skipped_per_row + first


def distinct(places: NDArray[np.intp]) -> NDArray[np.intp]:
    """Each place once, in order. For the short arrays of a search, np.unique takes several times as long."""
    places = np.sort(places)
    differs_from_previous = places[1:] != places[:-1]
    return np.concatenate([places[:1], places[1:][differs_from_previous]])
