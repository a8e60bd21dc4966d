"""How a hex grid lies over a picture."""

import math
from dataclasses import dataclass, replace

from game.base.grid import CORNER, ROW_PITCH, Grid, Point
from game.files.tmx.document import Box
from game.files.tmx.layout import MOST_HEXES


@dataclass(frozen=True)
class Alignment:
    """Lengths are the picture's pixels. `pivot` is the centre of the hex that stays put when the size changes."""

    picture: tuple[int, int]
    grid: Grid
    size: float
    """A hex, flat to flat."""
    stretch: float
    """How much taller than regular the picture's hexes are."""
    origin: Point
    """Where the grid's plane starts."""
    pivot: Point

    @classmethod
    def over(cls, picture: tuple[int, int]) -> "Alignment":
        """A first guess: 30 hexes along the picture's longer side."""
        size = max(4, round(max(picture) / 30))
        return cls(picture, Grid(1, 1), size, 1, (0, 0), (size / 2, size * CORNER)).covering()

    @classmethod
    def from_box(cls, picture: tuple[int, int], grid: Grid, box: Box) -> "Alignment":
        """The alignment that has this `box`."""
        across = picture[0] / box[2]
        down = picture[1] / box[3]
        placed = cls(picture, grid, across, down / across, (-box[0] * across, -box[1] * down), (0, 0))
        return placed.about((0, 0))

    @property
    def box(self) -> Box:
        """Where the picture lies on the grid's plane."""
        across = self.size
        down = self.size * self.stretch
        return -self.origin[0] / across, -self.origin[1] / down, self.picture[0] / across, self.picture[1] / down

    def pixel_of(self, point: Point) -> Point:
        """A point of the grid's plane, on the picture."""
        return self.origin[0] + point[0] * self.size, self.origin[1] + point[1] * self.size * self.stretch

    def point_of(self, pixel: Point) -> Point:
        """A pixel of the picture, on the grid's plane."""
        return (pixel[0] - self.origin[0]) / self.size, (pixel[1] - self.origin[1]) / self.size / self.stretch

    def about(self, pixel: Point) -> "Alignment":
        """With the hex at a pixel as the pivot."""
        return replace(self, pivot=self.pixel_of(self.grid.centre(self.grid.hex_under(*self.point_of(pixel)))))

    def moved(self, across: float, down: float) -> "Alignment":
        """With the grid shifted."""
        (x, y) = self.origin
        (pivot_x, pivot_y) = self.pivot
        return replace(self, origin=(x + across, y + down), pivot=(pivot_x + across, pivot_y + down))

    def resized(self, size: float, stretch: float) -> "Alignment":
        """With other hexes, about the pivot."""
        x, y = self.point_of(self.pivot)
        origin = self.pivot[0] - x * size, self.pivot[1] - y * size * stretch
        return replace(self, size=size, stretch=stretch, origin=origin)

    def covering(self, flat_top: bool | None = None) -> "Alignment":
        """With as many columns and rows as have their centres on the picture, up to the limit."""
        flat = self.grid.flat_top if flat_top is None else flat_top
        order = -1 if flat else 1
        scales = (self.size, self.size * self.stretch)
        along, across = [self.pivot[axis] / scales[axis] for axis in (0, 1)][::order]
        length, breadth = [self.picture[axis] / scales[axis] for axis in (0, 1)][::order]
        lines_before, first_line = divmod(across, ROW_PITCH)
        start = (along + lines_before / 2) % 1
        first_place = start % 0.5
        counts = math.floor(length - first_place - 0.7) + 1, math.floor((breadth - first_line) / ROW_PITCH) + 1
        columns, rows = (max(2, min(MOST_HEXES, count)) for count in counts[::order])
        x, y = (first_place - 0.5, first_line - CORNER)[::order]
        return replace(self, grid=Grid(columns, rows, flat, start < 0.5), origin=(x * scales[0], y * scales[1]))
