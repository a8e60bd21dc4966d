"""Darkens, or wholly hides, the hexes that are not seen."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Grid
from game.draw.camera import Camera
from game.draw.ground.overview import brick_places, bricked
from game.draw.ground.patch import Array, ramp, surface_of
from game.draw.palette import BACKDROP, FOG_DIMNESS, Colour
from game.model.board import Board, Ground

SIDE = 256
ROUGH_STRIDE = 8
"""Pixels between the samples of a square that stands in just after a zoom."""
SHARPENED_A_FRAME = 4


@cache
def _shades(opaque: bool, colour: Colour, strength: float) -> Array:
    """The fog's colour by the share of nearby ground that is unseen. No part of an unseen hex has under a quarter."""
    clear, full = (0.03, 0.22) if opaque else (0.22, 0.78)
    return ramp([(clear, colour, 0), (full, colour, 1 if opaque else FOG_DIMNESS * strength)], np.linspace(0, 1, 256))


def without_unseen_ground(board: Board, seen: NDArray[np.bool_]) -> Board:
    """A board to paint under opaque fog, so that no hidden wall's shadow or hill's slope shows on the hexes `seen`.

    The seen ground runs on a little way under the fog, less anything that stands on it.
    """
    levelled = [
        Ground(elevation=ground.elevation) if board.terrains[ground.terrain].height else replace(ground, current=0)
        for ground in board.palette
    ]
    count = len(board.palette)
    numbers = np.full(len(seen), -1, np.int32)
    numbers[board.cell_indices] = np.where(seen[board.cell_indices], board.cells, -1)
    for _ in range(3):
        known = numbers.copy()
        for step in board.strides:
            beside = np.roll(known, step)
            numbers = np.where((numbers < 0) & (beside >= 0), beside % count + count, numbers)
    cells = numbers[board.cell_indices] % (2 * count + 1)
    return replace(board, palette=(*board.palette, *levelled, Ground()), cells=cells.astype(np.int32))


class Fog:
    """Soft-edged fog, kept in squares so that panning and small changes cost little. `opaque` lets nothing through."""

    def __init__(self, opaque: bool = False, colour: Colour = BACKDROP, strength: float = 1) -> None:
        self._shades = _shades(opaque, colour, strength)
        self._thick = surface_of(np.full((SIDE, SIDE), self._shades[-1]))
        self._squares: dict[tuple[int, int], pygame.Surface | None] = {}
        self._rough: set[tuple[int, int]] = set()
        self._spare: list[pygame.Surface] = []
        self._view: tuple[Grid | None, float] = (None, 0)
        self._seen = np.zeros(0, bool)
        self._unseen = np.zeros((0, 0), bool)

    @property
    def busy(self) -> bool:
        """Whether the last frame showed any rough squares."""
        return bool(self._rough)

    def draw(
        self, surface: pygame.Surface, camera: Camera, board: Board, seen: NDArray[np.bool_], gradual: bool = False
    ) -> None:
        """Fogs the camera's viewport but for the hexes `seen`, a flat array indexed by `board.index`.

        If `gradual`, the edges are rough just after a zoom, and sharpen over the frames in which it is `busy`.
        """
        hurried = gradual and self._view[0] == board.grid and self._view[1] != camera.scale
        if self._view != (board.grid, camera.scale):
            self._drop(self._squares)
        if self._view[0] != board.grid or not np.array_equal(seen, self._seen):
            before = self._unseen
            self._seen = seen.copy()
            self._unseen = bricked(board.grid, ~seen[board.cell_indices], "edge")
            self._drop(at for at in self._squares if self._differs(camera, at, before))
        self._view = board.grid, camera.scale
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
        self._rough &= self._squares.keys() & wanted
        self._drop(sorted(self._rough)[: SHARPENED_A_FRAME if gradual else None])
        known = self._squares
        self._squares = {at: known[at] if at in known else self._square(camera, at, hurried) for at in wanted}
        clip = surface.get_clip()
        surface.set_clip(view.move(left, top).clip(clip))
        surface.fblits([(square, (left + x, top + y)) for (x, y), square in self._squares.items() if square])
        surface.set_clip(clip)

    def _drop(self, places: Iterable[tuple[int, int]]) -> None:
        """Forgets some squares, keeping their memory for the next."""
        for at in list(places):
            self._rough.discard(at)
            if (square := self._squares.pop(at)) and square is not self._thick:
                self._spare.append(square)

    def _differs(self, camera: Camera, at: tuple[int, int], before: Array) -> bool:
        (rows, _), (columns, _) = self._sampling(camera, at, rough=False)
        return not np.array_equal(self._unseen[rows, columns], before[rows, columns])

    def _sampling(self, camera: Camera, at: tuple[int, int], rough: bool) -> tuple[tuple[slice, Array], ...]:
        """A square's `_weights`, down and across."""
        scale = camera.scale
        flat_top = camera.grid.flat_top
        (height, width) = self._unseen.shape
        stride = ROUGH_STRIDE if rough else 2 if scale < 56 else 4
        return _weights(scale, at[1], stride, height, flat_top), _weights(scale, at[0], stride, width, not flat_top)

    def _square(self, camera: Camera, at: tuple[int, int], rough: bool) -> pygame.Surface | None:
        (rows, down), (columns, across) = self._sampling(camera, at, rough)
        nearby = self._unseen[rows, columns]
        unseen = np.count_nonzero(nearby)
        if unseen in (0, nearby.size):
            return self._thick if unseen else None
        if rough:
            self._rough.add(at)
        entries = (down @ (nearby * np.float32(255.5)) @ across.T).astype(np.uint8)
        return pygame.transform.scale(
            surface_of(self._shades.take(entries)),
            (SIDE, SIDE),
            self._spare.pop() if self._spare else self._thick.copy(),
        )


@lru_cache(maxsize=512)
def _weights(scale: float, start: int, stride: int, count: int, staggered: bool) -> tuple[slice, Array]:
    """The places along one axis of the bricks that bear on a square, and each one's share in each of its samples."""
    places = brick_places(scale, start, start + SIDE, stride, staggered).clip(0, count)
    near = slice(max(0, int(places[0]) - 2), min(count, int(places[-1]) + 3))
    away = (places[:, None] - 0.5 - np.arange(near.start, near.stop)) / (0.52 if staggered else 0.43)
    weights = np.exp(np.maximum(-0.5 * away * away, -30))
    return near, (weights / weights.sum(1, keepdims=True)).astype(np.float32)
