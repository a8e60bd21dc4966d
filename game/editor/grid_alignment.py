"""The position and size of a hex grid laid over a picture."""

import math
from dataclasses import replace
from typing import TypeVar

from game.base.grid import CORNER, ROW_PITCH, Grid, Point
from game.base.quick_dataclass import dataclass
from game.files.tmx.document import Box
from game.files.tmx.layout import MOST_HEXES

FIRST_GUESS_HEXES = 30
"""How many hexes a new grid has along the picture's longer side."""
FIRST_GUESS_LEAST_PIXELS = 4
FEWEST_HEXES = 2

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class GridAlignment:
    """Maps between a picture's pixels and the grid's plane, on which a hex is 1 wide. Lengths here are in pixels."""

    picture_size: tuple[int, int]
    grid: Grid
    hex_size: float
    """From flat side to flat side."""
    stretch: float
    """The height of the picture's hexes, where that of a regular hex is 1."""
    origin: Point
    """The pixel at which the grid's plane starts."""
    pivot: Point
    """The centre of the hex that stays in place when the size changes."""

    @classmethod
    def first_guess(cls, picture_size: tuple[int, int]) -> "GridAlignment":
        """A grid of regular hexes that covers the picture, for the user to adjust."""
        hex_size = max(FIRST_GUESS_LEAST_PIXELS, round(max(picture_size) / FIRST_GUESS_HEXES))
        first_centre = hex_size / 2, hex_size * CORNER
        return cls(picture_size, Grid(1, 1), hex_size, stretch=1, origin=(0, 0), pivot=first_centre).covering_picture()

    @classmethod
    def from_picture_box(cls, picture_size: tuple[int, int], grid: Grid, box: Box) -> "GridAlignment":
        """The alignment whose `picture_box` is `box`."""
        left, top, width, height = box
        scale_x = picture_size[0] / width
        scale_y = picture_size[1] / height
        origin = -left * scale_x, -top * scale_y
        return cls(picture_size, grid, scale_x, scale_y / scale_x, origin, pivot=(0, 0)).with_pivot_at((0, 0))

    @property
    def picture_box(self) -> Box:
        """The left, top, width and height of the picture on the grid's plane."""
        scale_x, scale_y = self._scale
        width, height = self.picture_size
        return -self.origin[0] / scale_x, -self.origin[1] / scale_y, width / scale_x, height / scale_y

    def pixel_of(self, point: Point) -> Point:
        """Converts a point on the grid's plane to a pixel of the picture."""
        return self.origin[0] + point[0] * self.hex_size, self.origin[1] + point[1] * self.hex_size * self.stretch

    def point_of(self, pixel: Point) -> Point:
        """Converts a pixel of the picture to a point on the grid's plane."""
        return (pixel[0] - self.origin[0]) / self.hex_size, (pixel[1] - self.origin[1]) / self.hex_size / self.stretch

    def with_pivot_at(self, pixel: Point) -> "GridAlignment":
        """A copy whose pivot is the centre of the hex under `pixel`."""
        at = self.grid.hex_under(*self.point_of(pixel))
        return replace(self, pivot=self.pixel_of(self.grid.centre(at)))

    def moved_by(self, dx: float, dy: float) -> "GridAlignment":
        """A copy with the grid moved right by `dx` and down by `dy`."""
        origin = self.origin[0] + dx, self.origin[1] + dy
        pivot = self.pivot[0] + dx, self.pivot[1] + dy
        return replace(self, origin=origin, pivot=pivot)

    def with_hex_size(self, hex_size: float, stretch: float) -> "GridAlignment":
        """A copy with hexes of another size. The pivot stays where it is."""
        x, y = self.point_of(self.pivot)
        origin = self.pivot[0] - x * hex_size, self.pivot[1] - y * hex_size * stretch
        return replace(self, hex_size=hex_size, stretch=stretch, origin=origin)

    def covering_picture(self, flat_top: bool | None = None) -> "GridAlignment":
        """A copy whose grid has every column and row that is centred on the picture, up to the limit on a map's size.

        A hex stays centred on the pivot. The hexes keep their orientation unless `flat_top` is given.
        """
        if flat_top is None:
            flat_top = self.grid.flat_top
        scale_x, scale_y = self._scale

        # Work in hex widths, as if the hexes had pointy tops. A flat-topped grid is the same with x and y swapped.
        pivot_x, pivot_y = _swapped_if(flat_top, self.pivot[0] / scale_x, self.pivot[1] / scale_y)
        width, height = _swapped_if(flat_top, self.picture_size[0] / scale_x, self.picture_size[1] / scale_y)
        rows_above_pivot, first_row_y = divmod(pivot_y, ROW_PITCH)
        first_row_x = (pivot_x + rows_above_pivot / 2) % 1  # Each row is half a hex along from the last.
        odd_rows_shifted = first_row_x < 0.5
        leftmost_x = first_row_x % 0.5
        column_count = math.floor(width - leftmost_x - 0.7) + 1  # Leaves room for the shifted rows' last centre.
        row_count = math.floor((height - first_row_y) / ROW_PITCH) + 1

        columns, rows = _swapped_if(flat_top, _within_limits(column_count), _within_limits(row_count))
        origin_x, origin_y = _swapped_if(flat_top, leftmost_x - 0.5, first_row_y - CORNER)
        grid = Grid(columns, rows, flat_top, odd_rows_shifted)
        return replace(self, grid=grid, origin=(origin_x * scale_x, origin_y * scale_y))

    @property
    def _scale(self) -> Point:
        """The pixels in one unit of the grid's plane, across and down."""
        return self.hex_size, self.hex_size * self.stretch


def _swapped_if(swap: bool, first: Number, second: Number) -> tuple[Number, Number]:
    return (second, first) if swap else (first, second)


def _within_limits(hex_count: int) -> int:
    return max(FEWEST_HEXES, min(MOST_HEXES, hex_count))
