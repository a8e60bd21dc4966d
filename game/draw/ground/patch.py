"""A rectangle of the map that is being painted, and the ways to turn values on its hexes into values on its pixels."""

import math
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

import numpy as np
import pygame

from game.base.grid import ROW_PITCH, Grid
from game.base.hexes import ORIGIN, Hex
from game.base.quick_dataclass import dataclass
from game.draw.ground.pixel_arrays import Array, gaussian, surface_of
from game.draw.palette import BACKDROP, Colour
from game.model.board import Board

PaintSteps = Iterator[None]
"""Painting that yields every millisecond or so, so that the caller can stop to draw a frame."""

INFLUENCE_RANGE = 3.0
"""The greatest distance, in hex widths, from which a hex can affect a pixel."""


@dataclass(frozen=True)
class MapStyle:
    """How a map is drawn."""

    grid: float = 1
    """The strength of the hex grid's lines: 0 for none, and 1 for faint."""
    contours: bool = True
    ink: bool = False
    """True to save ink, by leaving most of the paper white."""
    backdrop: Colour = BACKDROP
    """The colour beyond the map's edges."""


class Lattice:
    """The hexes near a rectangle of pixels, laid out as a chequerboard: a [y, x] array of *nodes*, half of them hexes.

    Hex centres lie on this rectangular lattice, so a Gaussian blend between them is two small matrix products. The
    blend depends only on where a pixel is on the map, so neighbouring rectangles join without a seam.
    """

    def __init__(self, grid: Grid, scale: float, rect: pygame.Rect) -> None:
        self.grid = grid
        self.scale = scale
        self.rect = rect
        self.pixel_xs = (np.arange(rect.left, rect.right) + 0.5) / scale
        self.pixel_ys = (np.arange(rect.top, rect.bottom) + 0.5) / scale
        """Where each column and row of pixels lies on the plane."""
        origin_x, origin_y = grid.centre(ORIGIN)
        step_x, step_y = (ROW_PITCH, 0.5) if grid.flat_top else (0.5, ROW_PITCH)
        across = _steps_spanning(self.pixel_xs - origin_x, step_x, INFLUENCE_RANGE)
        down = _steps_spanning(self.pixel_ys - origin_y, step_y, INFLUENCE_RANGE)
        self.node_xs = origin_x + across * step_x
        self.node_ys = origin_y + down * step_y
        """Where each column and row of nodes lies on the plane."""
        i, j = np.broadcast_arrays(across[None, :], down[:, None])
        self.is_hex: Array = (i + j) % 2 == 0
        self.axial: Any = Hex(i, (j - i) // 2) if grid.flat_top else Hex((i - j) // 2, j)  # type: ignore[arg-type]
        """A Hex of two arrays: the coordinates of each node."""
        column, row = grid.cell_of(self.axial)
        self._column: Array = np.asarray(column) - grid.first_column
        self._row: Array = np.asarray(row) - grid.first_row
        self.nearest_cell = self._row.clip(0, grid.rows - 1), self._column.clip(0, grid.columns - 1)
        """Each node's index into an array shaped like `Board.cells`. One off the map has that of the nearest on it."""
        self._blend_weights: dict[float, tuple[Array, Array]] = {}

    @cached_property
    def distance_off_map(self) -> Array:
        """How many columns or rows beyond the map's edge each node is."""
        return np.maximum(abs(self._row - self.nearest_cell[0]), abs(self._column - self.nearest_cell[1]))

    def blend(self, values: Array, softness: float) -> Array:
        """For each pixel, the sum of the hexes' `values`, weighted by a Gaussian that is `softness` hex widths wide."""
        if softness not in self._blend_weights:
            self._blend_weights[softness] = (
                _gaussian_weights(self.pixel_ys, self.node_ys, softness),
                _gaussian_weights(self.pixel_xs, self.node_xs, softness).T,
            )
        down, across = self._blend_weights[softness]
        return down @ (values * self.is_hex).astype(np.float32) @ across

    def noise(self, size: float) -> Array:
        """For each pixel, a smooth random value of about -1 to 1, with features `size` hex widths across."""
        across = _steps_spanning(self.pixel_xs, size, 2.5 * size)
        down = _steps_spanning(self.pixel_ys, size, 2.5 * size)
        values = _random_table().take(down, 0, mode="wrap").take(across, 1, mode="wrap")
        row_weights = _gaussian_weights(self.pixel_ys, down * size, size * 0.6)
        column_weights = _gaussian_weights(self.pixel_xs, across * size, size * 0.6)
        return row_weights @ values @ column_weights.T


class Patch(Lattice):
    """A picture of the pixels `rect` of a board drawn at `scale` pixels per hex.

    An argument called `chosen` is a boolean array with an entry for each node.
    """

    def __init__(self, board: Board, scale: float, rect: pygame.Rect, style: MapStyle) -> None:
        super().__init__(board.grid, scale, rect)
        self.board = board
        self.style = style
        self.surface = pygame.Surface(rect.size)
        self.cells: Array = board.cells[self.nearest_cell]
        """Each node's index into the board's palette."""
        self.on_map: Array = self.is_hex & (self.distance_off_map == 0)
        self.large_hexes = board.metres_per_hex > 1
        """True if a hex is several metres across, so that the things on it are drawn small."""

    def hexes_within(self, reach: float) -> Array:
        """Which nodes are hexes, on the map or not, with centres within `reach` hex widths of the picture."""
        across = (self.node_xs > self.pixel_xs[0] - reach) & (self.node_xs < self.pixel_xs[-1] + reach)
        down = (self.node_ys > self.pixel_ys[0] - reach) & (self.node_ys < self.pixel_ys[-1] + reach)
        return self.is_hex & across & down[:, None]

    def board_indices(self, chosen: Array) -> Array:
        """The board's flat index of each chosen node, top row first."""
        return self.board.index(Hex(self.axial.q[chosen], self.axial.r[chosen]))

    def centres(self, chosen: Array) -> Array:
        """The point on the plane of each chosen node, top row first."""
        down, across = np.nonzero(chosen)
        return np.stack([self.node_xs[across], self.node_ys[down]], -1)

    def to_pixels(self, points: Array) -> Array:
        """The picture's nearest pixel corner to each point on the plane, as a list of [x, y] lists."""
        return (np.floor(points * self.scale + 0.5001).astype(int) - self.rect.topleft).tolist()

    def polygon_coverage(self, polygons: Array, area: pygame.Rect) -> Array:
        """How much (0-255) of each pixel of `area` some polygons on the plane cover. `area` may exceed the picture."""
        doubled = pygame.Surface((area.width * 2, area.height * 2), depth=8)
        corner = np.add(area.topleft, self.rect.topleft) * 2
        for polygon in (np.floor(polygons * self.scale * 2 + 0.0001).astype(int) - corner).tolist():
            pygame.draw.polygon(doubled, 1, polygon)
        covered = pygame.surfarray.pixels2d(doubled).T
        row_pairs = covered[::2] + covered[1::2]
        quarters = row_pairs[:, ::2] + row_pairs[:, 1::2]
        return quarters * np.uint8(64) - (quarters >> 2)  # Four quarters make 255, not 256.

    def hex_coverage(self, chosen: Array) -> Array:
        """How much (0-255) of each pixel of the picture the chosen hexes cover."""
        hexagons = self.centres(chosen)[:, None] + np.array(self.grid.corners)
        return self.polygon_coverage(hexagons, self.surface.get_rect())

    def fill(self, paint: pygame.Surface | Colour, coverage: Array | None = None, at: tuple[int, int] = (0, 0)) -> None:
        """Paints a colour or a repeating texture over the picture, or only through `coverage` placed `at` a pixel."""
        layer = self.surface if coverage is None else pygame.Surface(coverage.shape[::-1], pygame.SRCALPHA)
        if isinstance(paint, tuple):
            layer.fill(paint)
        else:
            width, height = paint.size
            lefts = range(-((self.rect.left + at[0]) % width), layer.width, width)
            tops = range(-((self.rect.top + at[1]) % height), layer.height, height)
            layer.fblits([(paint, (left, top)) for left in lefts for top in tops])
        if coverage is not None:
            pygame.surfarray.pixels_alpha(layer).T[:] = coverage
            self.surface.blit(layer, at)

    def overlay(self, colours: Array) -> None:
        """Draws an array of packed, translucent colours over the picture."""
        self.surface.blit(surface_of(colours))


def _steps_spanning(positions: Array, step: float, margin: float) -> Array:
    """The whole numbers whose multiples of `step` span some ascending positions, and `margin` more at each end."""
    return np.arange(math.floor((positions[0] - margin) / step), math.ceil((positions[-1] + margin) / step) + 1)


def _gaussian_weights(positions: Array, nodes: Array, softness: float) -> Array:
    """A [position, node] matrix of how much each node counts at each position, along one axis."""
    return gaussian(((positions[:, None] - nodes) / softness).astype(np.float32))


@cache
def _random_table() -> Array:
    """A fixed square of random numbers from -1 to 1."""
    return np.random.default_rng(1987).uniform(-1, 1, (127, 127)).astype(np.float32)
