"""A rectangle of the map being painted, and the ways to turn values on hexes into pixels."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import pygame

from game.base.grid import ROW_PITCH, Grid
from game.base.hexes import ORIGIN, Hex
from game.draw.palette import BACKDROP, Colour
from game.model.board import Board

Array = Any
"""A NumPy array, of which each use says what it holds."""
Steps = Iterator[None]
"""Work that pauses every millisecond or so."""

REACH = 3.0
"""How many hex widths away a hex can still affect a pixel."""


@dataclass(frozen=True)
class MapStyle:
    """How a map is drawn. `grid` is the hex lines' strength, 1 being faint; `ink` leaves most of the paper white."""

    grid: float = 1
    contours: bool = True
    ink: bool = False
    backdrop: Colour = BACKDROP


class Lattice:
    """The hexes near a rectangle of pixels, as a chequerboard of [y, x] places of which every other one is a hex.

    Hex centres lie on this rectangular lattice, so a Gaussian blend between them is two small matrix products. It
    depends only on where a pixel is on the map, so neighbouring rectangles join without a seam.
    """

    def __init__(self, grid: Grid, scale: float, rect: pygame.Rect) -> None:
        self.grid = grid
        self.scale = scale
        self.rect = rect
        self.xs = (np.arange(rect.left, rect.right) + 0.5) / scale
        self.ys = (np.arange(rect.top, rect.bottom) + 0.5) / scale
        zero_x, zero_y = grid.centre(ORIGIN)
        step_x, step_y = (ROW_PITCH, 0.5) if grid.flat_top else (0.5, ROW_PITCH)
        across = _knots(self.xs - zero_x, step_x, REACH)
        down = _knots(self.ys - zero_y, step_y, REACH)
        self.knot_xs = zero_x + across * step_x
        self.knot_ys = zero_y + down * step_y
        i, j = np.broadcast_arrays(across[None, :], down[:, None])
        self.is_hex: Array = (i + j) % 2 == 0
        self.axial: Any = Hex(i, (j - i) // 2) if grid.flat_top else Hex((i - j) // 2, j)  # type: ignore[arg-type]
        column, row = grid.cell_of(self.axial)
        self._column: Array = np.asarray(column) - grid.first_column
        self._row: Array = np.asarray(row) - grid.first_row
        self.nearest = self._row.clip(0, grid.rows - 1), self._column.clip(0, grid.columns - 1)
        """Indexes an array shaped like `Board.cells`; off the map, it gives the nearest hex on it."""
        self._kernels: dict[float, tuple[Array, Array]] = {}

    @cached_property
    def beyond(self) -> Array:
        """How many columns or rows off the map each place is."""
        return np.maximum(abs(self._row - self.nearest[0]), abs(self._column - self.nearest[1]))

    def blend(self, values: Array, softness: float) -> Array:
        """For each pixel, the sum of `values` weighted by nearness. `softness` is the Gaussian's, in hex widths."""
        if softness not in self._kernels:
            self._kernels[softness] = _bell(self.ys, self.knot_ys, softness), _bell(self.xs, self.knot_xs, softness).T
        down, across = self._kernels[softness]
        return down @ (values * self.is_hex).astype(np.float32) @ across

    def noise(self, size: float) -> Array:
        """For each pixel, a smooth random value of about -1 to 1, with features `size` hex widths across."""
        across = _knots(self.xs, size, 2.5 * size)
        down = _knots(self.ys, size, 2.5 * size)
        values = _random_table().take(down, 0, mode="wrap").take(across, 1, mode="wrap")
        return _bell(self.ys, down * size, size * 0.6) @ values @ _bell(self.xs, across * size, size * 0.6).T


class Patch(Lattice):
    """A picture of the pixels `rect` of a board drawn at `scale` pixels per hex."""

    def __init__(self, board: Board, scale: float, rect: pygame.Rect, style: MapStyle) -> None:
        super().__init__(board.grid, scale, rect)
        self.board = board
        self.style = style
        self.surface = pygame.Surface(rect.size)
        self.cells: Array = board.cells[self.nearest]
        """The palette number at each place of the lattice."""
        self.on_map: Array = self.is_hex & (self.beyond == 0)
        self.far = board.metres_per_hex > 1
        """Whether a hex is so large that things on it are drawn small."""

    def near(self, reach: float) -> Array:
        """Which places are hexes, on the map or not, with centres within `reach` of the picture."""
        across = (self.knot_xs > self.xs[0] - reach) & (self.knot_xs < self.xs[-1] + reach)
        down = (self.knot_ys > self.ys[0] - reach) & (self.knot_ys < self.ys[-1] + reach)
        return self.is_hex & across & down[:, None]

    def indices(self, chosen: Array) -> Array:
        """The board's flat index of each chosen place, top row first."""
        return self.board.index(Hex(self.axial.q[chosen], self.axial.r[chosen]))

    def centres(self, chosen: Array) -> Array:
        """The point in the middle of each chosen place, top row first."""
        down, across = np.nonzero(chosen)
        return np.stack([self.knot_xs[across], self.knot_ys[down]], -1)

    def pixels(self, points: Array) -> Array:
        """The nearest pixel corner of the picture to each point, as lists."""
        return (np.floor(points * self.scale + 0.5001).astype(int) - self.rect.topleft).tolist()

    def stencil(self, shapes: Array, area: pygame.Rect) -> Array:
        """How much (0-255) of each pixel of `area`, in the picture or beyond, some polygons of points cover."""
        fine = pygame.Surface((area.width * 2, area.height * 2), depth=8)
        corner = np.add(area.topleft, self.rect.topleft) * 2
        for shape in (np.floor(shapes * self.scale * 2 + 0.0001).astype(int) - corner).tolist():
            pygame.draw.polygon(fine, 1, shape)
        marks = pygame.surfarray.pixels2d(fine).T
        pairs = marks[::2] + marks[1::2]
        quarters = pairs[:, ::2] + pairs[:, 1::2]
        return quarters * np.uint8(64) - (quarters >> 2)

    def hex_stencil(self, chosen: Array) -> Array:
        """How much of each pixel of the picture the chosen hexes cover."""
        return self.stencil(self.centres(chosen)[:, None] + np.array(self.grid.corners), self.surface.get_rect())

    def lay(self, paint: pygame.Surface | Colour, cover: Array | None = None, at: tuple[int, int] = (0, 0)) -> None:
        """Lays a colour or a repeating texture over the picture, through `cover` (0-255) placed `at` a pixel."""
        sheet = self.surface if cover is None else pygame.Surface(cover.shape[::-1], pygame.SRCALPHA)
        if isinstance(paint, tuple):
            sheet.fill(paint)
        else:
            width, height = paint.size
            lefts = range(-((self.rect.left + at[0]) % width), sheet.width, width)
            tops = range(-((self.rect.top + at[1]) % height), sheet.height, height)
            sheet.fblits([(paint, (left, top)) for left in lefts for top in tops])
        if cover is not None:
            pygame.surfarray.pixels_alpha(sheet).T[:] = cover
            self.surface.blit(sheet, at)

    def glaze(self, colours: Array, at: tuple[int, int] = (0, 0)) -> None:
        """Lays packed translucent colours over the picture."""
        self.surface.blit(surface_of(colours), at)


def surface_of(colours: Array) -> pygame.Surface:
    """A translucent surface that shares the memory of [y, x] colours packed as 0xAARRGGBB."""
    return pygame.image.frombuffer(np.ascontiguousarray(colours).data, colours.shape[::-1], "BGRA")


def ramp(stops: Sequence[tuple[float, Colour, float]], places: Array) -> Array:
    """The packed colour at each of `places`, on a gradient through (place, colour, opacity 0-1) stops."""
    where = [place for place, _, _ in stops]
    channels = zip(*((*reversed(colour), opacity * 255) for _, colour, opacity in stops), strict=True)
    return (
        np.stack([np.interp(places, where, each) for each in channels], -1).round().astype(np.uint8).view("<u4")[:, 0]
    )


def look_up(table: Array, field: Array, low: float, high: float) -> Array:
    """A field's values looked up in a table that runs from `low` to `high`."""
    per_unit = np.float32((len(table) - 1) / (high - low))
    return table.take(((field - np.float32(low)) * per_unit).astype(np.intp), mode="clip")


def softened(cover: Array, radius: int) -> Array:
    """`cover` blurred, and so made smaller by `radius` all round."""
    wide = cover.astype(np.uint16)
    half = (radius + 1) // 2
    for step in filter(None, (half, radius - half)):
        wide = wide[: -2 * step] + wide[step:-step] + wide[2 * step :]
        wide = wide[:, : -2 * step] + wide[:, step:-step] + wide[:, 2 * step :]
    return wide // (81 if radius > 1 else 9)


def _knots(places: Array, step: float, reach: float) -> Array:
    return np.arange(math.floor((places[0] - reach) / step), math.ceil((places[-1] + reach) / step) + 1)


def _bell(places: Array, knots: Array, softness: float) -> Array:
    away = ((places[:, None] - knots) / softness).astype(np.float32)
    return np.exp(np.maximum(-0.5 * away * away, -30))


@cache
def _random_table() -> Array:
    return np.random.default_rng(1987).uniform(-1, 1, (127, 127)).astype(np.float32)
