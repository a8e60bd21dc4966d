"""Darkens, or wholly hides, the hexes that are not seen."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Grid
from game.draw.camera import Camera
from game.draw.ground.overview import as_bricks, brick_positions
from game.draw.ground.pixel_arrays import Array, gaussian, gradient, surface_of
from game.draw.palette import BACKDROP, FOG_OPACITY, Colour
from game.draw.strokes import clipped
from game.model.board import Board, Ground

SQUARE_SIDE = 256
"""The side, in pixels, of the squares in which fog is made and cached."""
ROUGH_STRIDE = 8
"""Pixels between the samples of a rough square, which is shown just after a zoom."""
SHARPENED_PER_FRAME = 4
"""How many rough squares each frame makes again in full detail."""

Corner = tuple[int, int]
"""A square's top left corner, in pixels from the map's."""


@cache
def _fog_colours(opaque: bool, colour: Colour, strength: float) -> Array:
    """The fog's packed colour, indexed by how much (0-255) of the nearby ground is unseen.

    That is at least a quarter everywhere in an unseen hex, so opaque fog has reached full opacity by then.
    """
    if opaque:
        stops = [(0.03, colour, 0.0), (0.22, colour, 1.0)]
    else:
        stops = [(0.22, colour, 0.0), (0.78, colour, FOG_OPACITY * strength)]
    return gradient(stops, np.linspace(0, 1, 256))


def without_unseen_ground(board: Board, seen: NDArray[np.bool_]) -> Board:
    """A board to paint under opaque fog, so that no hidden wall's shadow or hill's slope shows on the hexes `seen`.

    The seen ground continues for three hexes under the fog, without anything that stands on it. The rest is plain.
    """
    palette = board.derived(_palette_with_cleared_ground)
    count = len(board.palette)
    cells = np.full(len(seen), -1, np.int32)
    cells[board.cell_indices] = np.where(seen[board.cell_indices], board.cells, -1)
    strides = np.array(board.strides)
    known = cells >= 0
    is_at_edge = np.zeros_like(known)
    for stride in board.strides:
        is_at_edge |= ~np.roll(known, stride)
    edge = np.flatnonzero(known & is_at_edge)
    for _ in range(3):
        reached = []
        for neighbours in (edge + strides[:, None]) % len(cells):
            is_new = cells[neighbours] < 0
            cells[neighbours[is_new]] = cells[edge[is_new]] % count + count
            reached.append(neighbours[is_new])
        edge = np.concatenate(reached)
    cells = cells[board.cell_indices]
    cells = np.where(cells < 0, len(palette) - 1, cells).astype(np.int32)
    links = tuple(link for link in board.links if seen[board.index(link.a)] or seen[board.index(link.b)])
    return replace(board, palette=palette, cells=cells, links=links)


def _palette_with_cleared_ground(board: Board) -> tuple[Ground, ...]:
    """A board's palette, then each entry again without what stands on it, and last plain ground."""
    cleared = []
    for ground in board.palette:
        if board.terrains[ground.terrain].height:
            cleared.append(Ground(elevation=ground.elevation))
        else:
            cleared.append(replace(ground, current=0))
    return (*board.palette, *cleared, Ground())


class Fog:
    """Soft-edged fog, cached in squares so that panning and small changes cost little. `opaque` fog hides all."""

    softness = 1.0
    """How wide its edges are."""
    is_rough_after_any_change = False
    """True if gradual drawing starts rough after a change of hexes too, and not only after a zoom."""

    def __init__(self, opaque: bool = False, colour: Colour = BACKDROP, strength: float = 1) -> None:
        self._set_colours(_fog_colours(opaque, colour, strength))
        self._squares: dict[Corner, pygame.Surface | None] = {}
        """The squares of the last frame. None stands for one with no fog in it."""
        self._rough: dict[Corner, Array] = {}
        """Every ROUGH_STRIDEth row of each of the last frame's rough squares. These have None in `_squares`."""
        self._spare_surfaces: list[pygame.Surface] = []
        self._grid: Grid | None = None
        self._scale = 0.0
        self._seen = np.zeros(0, bool)
        self._unseen_bricks = np.zeros((0, 0), bool)

    @property
    def busy(self) -> bool:
        """True if the last frame showed any rough squares."""
        return bool(self._rough)

    def draw(self, surface: pygame.Surface, camera: Camera, board: Board, seen: Array, gradual: bool = False) -> None:
        """Fogs the camera's viewport except for the hexes `seen`, a flat array indexed by `board.index`.

        If `gradual`, the edges are rough just after a zoom, and sharpen over the frames in which it is `busy`.
        """
        new_grid = self._grid != board.grid
        new_scale = self._scale != camera.scale
        if new_grid or new_scale:
            self._discard(self._squares)
        new_hexes = not np.array_equal(seen, self._seen)
        if new_grid or new_hexes:
            old_bricks = self._unseen_bricks
            self._seen = seen.copy()
            self._unseen_bricks = as_bricks(board.grid, self._amounts(board, seen), "edge")
            self._discard(corner for corner in self._squares if self._has_changed(camera, corner, old_bricks))
        self._grid = board.grid
        self._scale = camera.scale
        width, height = board.grid.extent
        margin = 4 * camera.scale + 2
        around_map = pygame.Rect(0, 0, width * camera.scale, height * camera.scale).inflate(margin, margin)
        area = camera.map_viewport.clip(around_map)
        corners = [
            (x, y)
            for y in range(area.top // SQUARE_SIDE * SQUARE_SIDE, area.bottom, SQUARE_SIDE)
            for x in range(area.left // SQUARE_SIDE * SQUARE_SIDE, area.right, SQUARE_SIDE)
        ]
        self._discard(self._rough.keys() - corners)
        self._discard(sorted(self._rough)[:SHARPENED_PER_FRAME] if gradual else sorted(self._rough))
        if self.is_rough_after_any_change:
            rough = gradual and (new_scale or new_hexes)
        else:
            rough = gradual and new_scale and not new_grid
        cached = self._squares
        self._squares = {}
        for corner in corners:
            self._squares[corner] = cached[corner] if corner in cached else self._make_square(camera, corner, rough)
        left, top = camera.origin
        with clipped(surface, area.move(left, top)):
            surface.fblits([(square, (left + x, top + y)) for (x, y), square in self._squares.items() if square])
            for (x, y), samples in self._rough.items():
                # One surface serves them all, which is quicker than filling one each, as it stays in the CPU's cache.
                surface.blit(_stretch_onto(self._rough_square, samples), (left + x, top + y))

    def _set_colours(self, colours: Array, rough_colours: Array | None = None) -> None:
        """Sets the packed colour for each amount of fog, from 0 to 255. Rough squares may have their own."""
        self._colours = colours
        self._rough_colours = colours if rough_colours is None else rough_colours
        self._full_square = surface_of(np.full((SQUARE_SIDE, SQUARE_SIDE), colours[-1]))
        self._rough_square = self._full_square.copy()

    def _amounts(self, board: Board, values: Array) -> Array:
        """The amount of fog, from 0 to 1, in each of the board's cells, given the flat array that is being drawn."""
        return ~values[board.cell_indices]

    def _discard(self, corners: Iterable[Corner]) -> None:
        """Removes some squares from the cache, keeping their surfaces to be used again."""
        for corner in list(corners):
            self._rough.pop(corner, None)
            square = self._squares.pop(corner)
            if square and square is not self._full_square:
                self._spare_surfaces.append(square)

    def _has_changed(self, camera: Camera, corner: Corner, old_bricks: Array) -> bool:
        """True if any hex that affects a square has come into sight or gone out of it."""
        (rows, _), (columns, _) = self._sample_weights(camera, corner, rough=False)
        return not np.array_equal(self._unseen_bricks[rows, columns], old_bricks[rows, columns])

    def _sample_weights(self, camera: Camera, corner: Corner, rough: bool) -> tuple[tuple[slice, Array], ...]:
        """A square's `_axis_weights`, down and then across."""
        if rough:
            stride = ROUGH_STRIDE
        elif camera.scale < 56:
            stride = 2
        else:
            stride = 4
        x, y = corner
        height, width = self._unseen_bricks.shape
        down = _axis_weights(camera.scale, y, stride, height, camera.grid.flat_top, self.softness)
        across = _axis_weights(camera.scale, x, stride, width, not camera.grid.flat_top, self.softness)
        return down, across

    def _make_square(self, camera: Camera, corner: Corner, rough: bool) -> pygame.Surface | None:
        """The fog over one square, or None if there is none. A `rough` one goes into `_rough` instead."""
        (rows, row_weights), (columns, column_weights) = self._sample_weights(camera, corner, rough)
        bricks = self._unseen_bricks[rows, columns]
        if not bricks.any():
            return None
        if bricks.min() == 1:
            return self._full_square
        density = (row_weights @ (bricks * np.float32(255.5)) @ column_weights.T).astype(np.uint8)
        if rough:
            self._rough[corner] = self._rough_colours.take(density).repeat(ROUGH_STRIDE, axis=1)
            return None
        square = self._spare_surfaces.pop() if self._spare_surfaces else self._full_square.copy()
        return pygame.transform.scale(surface_of(self._colours.take(density)), (SQUARE_SIDE, SQUARE_SIDE), square)


def _stretch_onto(square: pygame.Surface, rows: Array) -> pygame.Surface:
    """Fills a square by repeating each of a few rows of packed colours, and returns it."""
    pygame.surfarray.pixels2d(square).T.reshape(-1, ROUGH_STRIDE, SQUARE_SIDE)[:] = rows[:, None]
    return square


@lru_cache(maxsize=512)
def _axis_weights(
    scale: float, start: int, stride: int, count: int, staggered: bool, softness: float
) -> tuple[slice, Array]:
    """Along one axis of `count` bricks: those that affect a square, and a [sample, brick] matrix of their weights."""
    positions = brick_positions(scale, start, start + SQUARE_SIDE, stride, staggered).clip(0, count)
    nearby = slice(max(0, int(positions[0]) - 2), min(count, int(positions[-1]) + 3))
    spread = softness * (0.52 if staggered else 0.43)
    weights = gaussian((positions[:, None] - 0.5 - np.arange(nearby.start, nearby.stop)) / spread)
    return nearby, (weights / weights.sum(1, keepdims=True)).astype(np.float32)
