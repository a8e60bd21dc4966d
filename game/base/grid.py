"""A rectangle of hexes as Tiled lays it out. It converts between hexes, columns and rows, and points on the plane."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass

ROW_PITCH = math.sqrt(3) / 2
"""The gap between staggered rows or columns. All lengths here are in hex widths, flat to flat."""
CORNER = 1 / math.sqrt(3)
"""The distance from a hex's centre to a corner."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Grid:
    """One of Tiled's four stagger layouts. An infinite map may start at a column or row other than 0."""

    columns: int
    rows: int
    flat_top: bool = False
    stagger_odd: bool = True
    first_column: int = 0
    first_row: int = 0

    def hex_at(self, column: int, row: int) -> Hex:
        """The hex that Tiled calls `column`,`row`. Works on NumPy arrays too."""
        shift = 0 if self.stagger_odd else 1
        if self.flat_top:
            return Hex(column, row - (column + shift) // 2)
        return Hex(column - (row + shift) // 2, row)

    def cell_of(self, at: Hex) -> tuple[int, int]:
        """Tiled's column and row for a hex. Works on NumPy arrays too."""
        shift = 0 if self.stagger_odd else 1
        if self.flat_top:
            return at.q, at.r + (at.q + shift) // 2
        return at.q + (at.r + shift) // 2, at.r

    def name_of(self, at: Hex) -> str:
        """A hex as users write it: COL,ROW."""
        return "{},{}".format(*self.cell_of(at))

    def __contains__(self, at: Hex) -> bool:
        column, row = self.cell_of(at)
        return 0 <= column - self.first_column < self.columns and 0 <= row - self.first_row < self.rows

    def __iter__(self) -> Iterator[Hex]:
        """Every hex, row by row."""
        for row in range(self.first_row, self.first_row + self.rows):
            for column in range(self.first_column, self.first_column + self.columns):
                yield self.hex_at(column, row)

    def _offset_from_origin(self, at: Hex) -> Point:
        """The centre of a hex, measured from the centre of hex 0, 0."""
        if self.flat_top:
            return at.q * ROW_PITCH, at.r + at.q / 2
        return at.q + at.r / 2, at.r * ROW_PITCH

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the box round every hex, measured from the centre of hex 0, 0."""
        # Staggering means that the outermost hexes are somewhere in the first two and last two columns and rows.
        columns = {0, min(1, self.columns - 1), max(0, self.columns - 2), self.columns - 1}
        rows = {0, min(1, self.rows - 1), max(0, self.rows - 2), self.rows - 1}
        outermost = [
            self.hex_at(self.first_column + column, self.first_row + row) for column in columns for row in rows
        ]
        xs, ys = zip(*map(self._offset_from_origin, outermost), strict=True)
        half_x, half_y = (CORNER, 0.5) if self.flat_top else (0.5, CORNER)
        return min(xs) - half_x, min(ys) - half_y, max(xs) + half_x, max(ys) + half_y

    @property
    def extent(self) -> Point:
        """The width and height of the box round every hex. That box starts at (0, 0)."""
        left, top, right, bottom = self._bounds
        return right - left, bottom - top

    def centre(self, at: Hex) -> Point:
        """The point at the centre of a hex; y increases downward. Works on NumPy arrays too."""
        x, y = self._offset_from_origin(at)
        return x - self._bounds[0], y - self._bounds[1]

    def fractional(self, x: float, y: float) -> Point:
        """The unrounded axial coordinates of a point. Works on NumPy arrays too."""
        x = x + self._bounds[0]
        y = y + self._bounds[1]
        if self.flat_top:
            return x / ROW_PITCH, y - x / ROW_PITCH / 2
        return x - y / ROW_PITCH / 2, y / ROW_PITCH

    def hex_under(self, x: float, y: float) -> Hex:
        """The hex that holds a point, whether or not it is on the map."""
        q, r = self.fractional(x, y)
        # Round q, r and s = -q - r. The one that rounding moved most is then worked out from the other two.
        near_q = round(q)
        near_r = round(r)
        near_s = round(-q - r)
        off_q = abs(near_q - q)
        off_r = abs(near_r - r)
        off_s = abs(near_s + q + r)
        if off_q > off_r and off_q > off_s:
            return Hex(-near_r - near_s, near_r)
        if off_r > off_s:
            return Hex(near_q, -near_q - near_s)
        return Hex(near_q, near_r)

    def heading(self, direction: int) -> int:
        """The way that DIRECTIONS[direction] points on screen, in degrees clockwise from up."""
        first_heading = 120 if self.flat_top else 90
        return (first_heading + 60 * direction) % 360

    def direction_towards(self, degrees: float) -> int:
        """The index into DIRECTIONS nearest a heading; midway between two, the clockwise one."""
        return math.floor((degrees - self.heading(0) + 30) / 60) % 6

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        """A hex's corners, measured from its centre. Corners i and i + 1 bound the side that faces DIRECTIONS[i]."""
        angles = (math.radians(self.heading(side) - 30) for side in range(6))
        return tuple((CORNER * math.sin(angle), -CORNER * math.cos(angle)) for angle in angles)
