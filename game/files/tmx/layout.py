"""Where Tiled puts each hex, in its own pixels."""

from functools import cached_property
from typing import Any

import numpy as np

from game.base.grid import ROW_PITCH, Grid, Point
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass

MOST_HEXES = 512
"""The most columns, and the most rows, of a map."""


@dataclass(frozen=True)
class Layout:
    """A grid with Tiled's pixel sizes. Tiled's hexes need not be regular; ours are, so the two axes scale apart."""

    grid: Grid
    tile_width: int
    tile_height: int
    side: int
    """The length of the two edges of a hex that run straight across or down."""
    even_sizes: bool = False
    """True to round a hex's width and height down to even numbers, as Tiled did before 1.10.1."""

    @cached_property
    def size(self) -> tuple[int, int]:
        """The width and height of the box round one hex. Tiled makes each slope a whole number of pixels."""
        side = 0 if self.even_sizes else self.side

        def rounded(length: int, straight_part: int) -> int:
            return int((length - straight_part) / 2) * 2 + straight_part

        if self.grid.flat_top:
            return rounded(self.tile_width, side), rounded(self.tile_height, 0)
        return rounded(self.tile_width, 0), rounded(self.tile_height, side)

    @cached_property
    def pitch(self) -> tuple[int, int]:
        """The pixels from one column to the next, and from one row to the next."""
        width, height = self.size
        if self.grid.flat_top:
            return max(1, (width - self.side) // 2 + self.side), height
        return width, max(1, (height - self.side) // 2 + self.side)

    @cached_property
    def scale(self) -> Point:
        """The pixels in one hex width, across and down."""
        across, down = self.pitch
        return (across / ROW_PITCH, down) if self.grid.flat_top else (across, down / ROW_PITCH)

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of a cell's box. Works on NumPy arrays too."""
        across, down = self.pitch
        parity = 0 if self.grid.stagger_odd else 1
        if self.grid.flat_top:
            return column * across, row * down + (column + parity) % 2 * (down // 2)
        return column * across + (row + parity) % 2 * (across // 2), row * down

    def centre(self, at: Hex) -> Point:
        """The middle of a hex. Works on NumPy arrays too."""
        x, y = self.corner(*self.grid.cell_of(at))
        return x + self.size[0] / 2, y + self.size[1] / 2

    def to_pixels(self, x: float, y: float) -> Point:
        """A point of the grid's plane, in Tiled's pixels."""
        return x * self.scale[0] + self._origin[0], y * self.scale[1] + self._origin[1]

    def to_plane(self, x: float, y: float) -> Point:
        """One of Tiled's pixels, on the grid's plane."""
        return (x - self._origin[0]) / self.scale[0], (y - self._origin[1]) / self.scale[1]

    def hex_under(self, x: float, y: float) -> Hex:
        """The hex that holds a pixel, whether or not it is on the map."""
        return self.grid.hex_under(*self.to_plane(x, y))

    def cells_within(self, left: float, top: float, right: float, bottom: float) -> tuple[Any, Any]:
        """The column and row, as two arrays, of every cell of the map whose box may touch a box of pixels."""
        grid = self.grid
        across, down = self.pitch

        def span(low: float, high: float, pitch: int, first: int, count: int) -> Any:
            start = int(low // pitch) - 2  # A box is longer than the pitch, and may be staggered.
            stop = int(high // pitch) + 1
            return np.arange(max(first, start), min(first + count, stop))

        columns, rows = np.meshgrid(
            span(left, right, across, grid.first_column, grid.columns),
            span(top, bottom, down, grid.first_row, grid.rows),
        )
        return columns.ravel(), rows.ravel()

    @cached_property
    def _origin(self) -> Point:
        """The pixel at which the grid's plane has 0, 0."""
        first = self.grid.hex_at(self.grid.first_column, self.grid.first_row)
        x, y = self.centre(first)
        plane_x, plane_y = self.grid.centre(first)
        return x - plane_x * self.scale[0], y - plane_y * self.scale[1]
