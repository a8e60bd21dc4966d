"""Sets of hexes near one place, as the bits of an integer, so that one shift steps them all."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, disc
from game.model.board import Board


class Window:
    """The part of a board's flat arrays within `radius` of `centre` along both axes.

    A set may be stepped `radius` times from the centre before any of it would wrap round an edge.
    """

    def __init__(self, board: Board, centre: Hex, radius: int) -> None:
        self.board = board
        row, column = divmod(board.index(centre), board.width)
        self._rows = slice(max(0, row - radius), min(board.height, row + radius + 1))
        self._columns = slice(max(0, column - radius), min(board.width, column + radius + 1))
        self._q, self._r = board.corner.q + self._columns.start, board.corner.r + self._rows.start
        self.width: int = self._columns.stop - self._columns.start
        self.height: int = self._rows.stop - self._rows.start
        self.size = self.width * self.height

    def bit(self, at: Hex) -> int:
        """The set of one hex; empty if it lies outside the window."""
        column, row = at[0] - self._q, at[1] - self._r
        return 1 << (row * self.width + column) if 0 <= column < self.width and 0 <= row < self.height else 0

    def taken(self, blocked: Iterable[Hex], radius: int) -> int:
        """The centres at which a unit of `radius` would cover a blocked hex."""
        hexes = 0
        for at in {centre for each in blocked for centre in disc(each, radius)} if radius else blocked:
            hexes |= self.bit(at)
        return hexes

    def crop(self, flat: NDArray[Any]) -> NDArray[Any]:
        """The window's part of one or more flat arrays, a row each."""
        planes = flat.reshape(-1, self.board.height, self.board.width)
        return planes[:, self._rows, self._columns].reshape(-1, self.size)

    def pack(self, rows: NDArray[np.bool_]) -> list[int]:
        """Each row of a cropped array as a set."""
        packed, length = np.packbits(rows, axis=-1, bitorder="little").tobytes(), (self.size + 7) // 8
        return [int.from_bytes(packed[at : at + length], "little") for at in range(0, len(packed), length)]

    def unpack(self, sets: Sequence[int]) -> NDArray[np.uint8]:
        """Sets as the rows of an array of 0 and 1."""
        length = (self.size + 7) // 8
        packed = np.frombuffer(b"".join([hexes.to_bytes(length, "little") for hexes in sets]), np.uint8)
        return np.unpackbits(packed, bitorder="little").reshape(len(sets), -1)[:, : self.size]

    def indices(self, hexes: int) -> NDArray[np.intp]:
        """The board's flat indices of a set, in rising order."""
        return self.indices_of(self.unpack([hexes])[0].view(bool).nonzero()[0])

    def indices_of(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        """The board's flat indices of places in a cropped row."""
        first: int = self._rows.start * self.board.width + self._columns.start
        return places + places // self.width * (self.board.width - self.width) + first

    def stepped(self, hexes: int, into: Sequence[int]) -> int:
        """Where one step leads from `hexes`; `into[d]` is the set that may be entered in direction d."""
        down, slant = self.width, self.width - 1
        return (hexes << 1 & into[0] | hexes << down & into[1] | hexes << slant & into[2]) | (
            hexes >> 1 & into[3] | hexes >> down & into[4] | hexes >> slant & into[5]
        )
