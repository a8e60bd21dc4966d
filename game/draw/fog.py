"""Darkens, or wholly hides, the hexes that are not seen."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import ROW_PITCH
from game.draw.camera import Camera
from game.draw.ground.patch import Array, Lattice, look_up, ramp, surface_of
from game.draw.palette import BACKDROP
from game.model.board import Board

SIDE = 256
SOFTNESS = 0.34
DIMNESS = 0.56


@cache
def _shades(opaque: bool) -> Array:
    """The fog's colour by the share of nearby ground that is unseen. No part of an unseen hex has less than a third."""
    clear, full = (0.03, 0.26) if opaque else (0.22, 0.78)
    return ramp([(clear, BACKDROP, 0), (full, BACKDROP, 1 if opaque else DIMNESS)], np.linspace(0, 1, 256))


class Fog:
    """Soft-edged fog, kept in squares so that panning and small changes cost little. `opaque` lets nothing through."""

    def __init__(self, opaque: bool = False) -> None:
        self.opaque = opaque
        self._thick = surface_of(np.full((SIDE, SIDE), _shades(opaque)[-1]))
        self._squares: dict[tuple[int, int], pygame.Surface | None] = {}
        self._view: object = None
        self._seen = np.zeros(0, bool)
        self._unseen = np.zeros((0, 0), bool)

    def draw(self, surface: pygame.Surface, camera: Camera, board: Board, seen: NDArray[np.bool_]) -> None:
        """Fogs the camera's viewport but for the hexes `seen`, a flat array indexed by `board.index`."""
        if self._view != (board.grid, camera.scale) or not np.array_equal(seen, self._seen):
            self._view, self._seen, self._squares = (board.grid, camera.scale), seen.copy(), {}
            self._unseen = ~seen[board.cell_indices]
        left, top = camera.origin
        view = camera.viewport.move(-left, -top)
        width, height = board.grid.extent
        view = view.clip(
            pygame.Rect(0, 0, width * camera.scale, height * camera.scale).inflate(
                4 * camera.scale + 2, 4 * camera.scale + 2
            )
        )
        wanted = [
            (x, y)
            for y in range(view.top // SIDE * SIDE, view.bottom, SIDE)
            for x in range(view.left // SIDE * SIDE, view.right, SIDE)
        ]
        self._squares = {at: self._squares[at] if at in self._squares else self._square(camera, at) for at in wanted}
        clip = surface.get_clip()
        surface.set_clip(view.move(left, top).clip(clip))
        surface.fblits([(square, (left + x, top + y)) for (x, y), square in self._squares.items() if square])
        surface.set_clip(clip)

    def _square(self, camera: Camera, at: tuple[int, int]) -> pygame.Surface | None:
        grid, scale = camera.grid, camera.scale
        columns, rows = _cells_near(camera, at)
        nearby = self._unseen[rows, columns]
        if nearby.all():
            return self._thick
        if not nearby.any():
            return None
        stride = 1 if scale < 20 else 2 if scale < 64 else 4
        lattice = Lattice(grid, scale, pygame.Rect(at, (SIDE, SIDE)), 1.3, stride)
        unseen = self._unseen[lattice.nearest]
        share = lattice.blend(unseen, SOFTNESS) / lattice.blend(lattice.is_hex, SOFTNESS)
        square = surface_of(look_up(_shades(self.opaque), share, 0, 1))
        return square if stride == 1 else pygame.transform.scale(square, (SIDE, SIDE))


def _cells_near(camera: Camera, at: tuple[int, int]) -> tuple[slice, slice]:
    """The columns and rows of `Board.cells` that bear on a square; never none, since fog runs on past the map."""
    grid = camera.grid
    pitches = (ROW_PITCH, 1) if grid.flat_top else (1, ROW_PITCH)
    columns, rows = (
        slice(
            min(max(0, int(start / camera.scale / pitch) - 2), count - 1),
            max(1, int((start + SIDE) / camera.scale / pitch) + 3),
        )
        for start, pitch, count in zip(at, pitches, (grid.columns, grid.rows), strict=True)
    )
    return columns, rows
