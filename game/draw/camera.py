"""Which part of a map is on screen, and how large."""

import math
from typing import cast

import pygame

from game.base.grid import Grid, Point
from game.base.hexes import Hex

ZOOMS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 48, 58, 70, 84, 100, 120, 145, 175, 210, 256)
"""The pixels per hex that the wheel steps through."""
DEFAULT_SCALE = 48
OVERSCROLL = 0.25
"""How far past the map's edge the view may be panned, as a fraction of the viewport."""


class Camera:
    """Shows a grid in `viewport` at `scale` pixels per hex, flat to flat.

    A *point* is a place on the grid's plane, in hex widths; a *pixel* is a place on the surface drawn to.
    """

    def __init__(self, grid: Grid, viewport: pygame.Rect, scale: float = DEFAULT_SCALE) -> None:
        self.grid = grid
        self.viewport = viewport.copy()
        self.scale = scale
        self.focus: Point = (grid.extent[0] / 2, grid.extent[1] / 2)
        """The point in the middle of the viewport."""
        self.ui_scale = 1.0
        """Screen pixels per logical pixel. Text on the map grows with it."""

    @classmethod
    def placed(cls, grid: Grid, size: tuple[int, int], scale: float, origin: tuple[int, int] = (0, 0)) -> "Camera":
        """A camera that fills a picture of `size`, with the map's top left corner at the pixel `origin`."""
        camera = cls(grid, pygame.Rect((0, 0), size), scale)
        camera.focus = (size[0] // 2 - origin[0]) / scale, (size[1] // 2 - origin[1]) / scale
        return camera

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the point (0, 0). It is whole, so that everything drawn pans together."""
        x, y = self.viewport.center
        return x - round(self.focus[0] * self.scale), y - round(self.focus[1] * self.scale)

    @property
    def state(self) -> tuple[float, ...]:
        """A value that is equal whenever the view is the same, for use as a cache key."""
        return (self.scale, *self.origin, *self.viewport)

    @property
    def map_viewport(self) -> pygame.Rect:
        """The viewport, in pixels from the map's top left corner."""
        left, top = self.origin
        return self.viewport.move(-left, -top)

    def to_screen(self, point: Point) -> Point:
        """The pixel of a point. Works on NumPy arrays too."""
        left, top = self.origin
        return left + point[0] * self.scale, top + point[1] * self.scale

    def to_plane(self, pixel: Point) -> Point:
        """The point at a pixel."""
        left, top = self.origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top) / self.scale

    def centre(self, at: Hex) -> Point:
        """The pixel in the middle of a hex. Works on NumPy arrays too."""
        return self.to_screen(self.grid.centre(at))

    def corners(self, at: Hex, size: float = 1) -> list[Point]:
        """A hex's outline in pixels, shrunk to `size`. Corners i and i + 1 bound the side facing DIRECTIONS[i]."""
        x, y = self.centre(at)
        reach = self.scale * size
        return [(x + dx * reach, y + dy * reach) for dx, dy in self.grid.corners]

    def hex_under(self, pixel: Point) -> Hex | None:
        """The hex at a pixel; None outside the viewport or off the map."""
        at = self.grid.hex_under(*self.to_plane(pixel))
        return at if self.viewport.collidepoint(pixel) and at in self.grid else None

    def shows(self, at: Hex, margin: float = 0) -> bool:
        """True if a hex's centre is in the viewport grown by `margin` hexes, or shrunk if that is negative."""
        grow = 2 * margin * self.scale
        return self.viewport.inflate(grow, grow).collidepoint(self.centre(at))

    def visible_cells(self, margin: int = 1) -> tuple[range, range]:
        """The map's columns and rows that reach into the viewport, and `margin` more."""
        return cells_within(
            self.grid, self.to_plane(self.viewport.topleft), self.to_plane(self.viewport.bottomright), margin
        )

    def resize(self, viewport: pygame.Rect) -> None:
        """Moves to another viewport, keeping the point in the middle."""
        self.viewport = viewport.copy()
        self.look_at(self.focus)

    def look_at(self, point: Point) -> None:
        """Puts a point as near the middle as the map's edges allow. A map that fits stays wholly in view."""
        focus = []
        for wanted, extent, pixels in zip(point, self.grid.extent, self.viewport.size, strict=True):
            span = pixels / self.scale
            inset = span * (0.5 if extent <= span else 0.5 - OVERSCROLL)
            low, high = sorted((inset, extent - inset))
            focus.append(min(max(wanted, low), high))
        self.focus = cast(Point, tuple(focus))

    def centre_on(self, at: Hex) -> None:
        """Puts a hex as near the middle as it can be while showing as little as possible beyond the map's edges."""
        focus = []
        for wanted, extent, pixels in zip(self.grid.centre(at), self.grid.extent, self.viewport.size, strict=True):
            half = min(pixels / self.scale, extent) / 2
            focus.append(min(max(wanted, half), extent - half))
        self.focus = cast(Point, tuple(focus))

    def pan(self, dx: float, dy: float) -> None:
        """Drags the map by so many pixels."""
        self.look_at((self.focus[0] - dx / self.scale, self.focus[1] - dy / self.scale))

    def zoom(self, steps: int, pixel: Point | None = None) -> None:
        """Moves `steps` through ZOOMS, inward if positive. It stops zooming out once the whole map is in view."""
        widest = min(self._fitting_scale(), DEFAULT_SCALE)
        stops = [widest, *(stop for stop in ZOOMS if stop > widest * 1.05)]
        onward = [stop for stop in stops if (stop - self.scale) * steps > 0]
        if steps < 0:
            onward.reverse()
        if onward:
            self.zoom_to(onward[min(abs(steps), len(onward)) - 1], pixel)

    def zoom_to(self, scale: float, pixel: Point | None = None) -> None:
        """Sets the pixels per hex, keeping the point at `pixel` (by default the middle) where it is."""
        x, y = pixel or self.viewport.center
        held_x, held_y = self.to_plane((x, y))
        self.scale = scale
        self.look_at((held_x - (x - self.viewport.centerx) / scale, held_y - (y - self.viewport.centery) / scale))

    def fit(self) -> None:
        """Zooms and pans to show the whole map."""
        self.scale = self._fitting_scale()
        self.focus = self.grid.extent[0] / 2, self.grid.extent[1] / 2

    def _fitting_scale(self) -> float:
        """The scale at which the whole map just fits, rounded down to a whole number, or a quarter if it is small."""
        width, height = self.grid.extent
        scale = min(self.viewport.width / width, self.viewport.height / height, ZOOMS[-1])
        return math.floor(scale) if scale >= 8 else max(0.25, math.floor(scale * 4) / 4)


def cells_within(grid: Grid, top_left: Point, bottom_right: Point, margin: int = 1) -> tuple[range, range]:
    """The map's columns and rows that reach into a box on the plane, and `margin` more."""
    left, top = grid.cell_of(grid.hex_under(*top_left))
    right, bottom = grid.cell_of(grid.hex_under(*bottom_right))
    return (
        range(max(grid.first_column, left - margin), min(grid.first_column + grid.columns, right + margin + 1)),
        range(max(grid.first_row, top - margin), min(grid.first_row + grid.rows, bottom + margin + 1)),
    )
