"""Draws the map with one colour for each hex: for far zooms, and as a placeholder while the real picture is painted."""

from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from game.base.grid import CORNER, ROW_PITCH, Grid
from game.draw.ground.looks import palette_looks
from game.draw.ground.pixel_arrays import Array, pack_colours, surface_of
from game.draw.ground.relief import elevations
from game.draw.palette import Colour
from game.model.board import Board


def paint_overview(
    board: Board, scale: float, rect: pygame.Rect, backdrop: Colour, coarseness: int = 1
) -> pygame.Surface:
    """A picture of the pixels `rect` of the map at `scale`, made `coarseness` times smaller."""
    colours = board.derived(_brick_colours)
    xs = brick_positions(scale, rect.left, rect.right, coarseness, staggered=not board.grid.flat_top)
    ys = brick_positions(scale, rect.top, rect.bottom, coarseness, staggered=board.grid.flat_top)
    rows = colours[ys.astype(int).clip(0, len(colours) - 1)]
    pixels = rows.take(xs.astype(int), 1, mode="clip")
    picture = pygame.Surface(pixels.shape[::-1])
    picture.fill(backdrop)
    picture.blit(surface_of(pixels))
    return picture


def as_bricks(grid: Grid, cells: Array, border: Literal["constant", "edge"]) -> Array:
    """Lays out values shaped like `Board.cells` like bricks in a wall: two entries to a hex, in staggered lines.

    The result has a border of zeros ("constant"), or of copies of the outermost values ("edge").
    """
    lines = cells.T if grid.flat_top else cells
    first_line = grid.first_column if grid.flat_top else grid.first_row
    padded = np.pad(lines, 1, border)
    bricks = np.empty((len(padded), 2 * padded.shape[1] - 1), padded.dtype)
    bricks[:, ::2] = padded
    for first in (0, 1):
        is_shifted = (first - 1 + first_line) % 2 == grid.stagger_odd and len(lines) > 1
        bricks[first::2, 1::2] = padded[first::2, :-1] if is_shifted else padded[first::2, 1:]
    return bricks.T if grid.flat_top else bricks


def brick_positions(scale: float, start: int, stop: int, stride: int, staggered: bool) -> Array:
    """Where every `stride`th pixel falls along one axis of an `as_bricks` array, whose entry n runs from n to n + 1.

    The axis is `staggered` if it is the one that has two entries to a hex.
    """
    points = (np.arange(start, stop, stride) + stride / 2) / scale
    return 1 + (points * 2 if staggered else (points - CORNER) / ROW_PITCH + 0.5)


def _brick_colours(board: Board) -> Array:
    """Each hex's packed colour, lit by its slope and height, laid out by `as_bricks`."""
    palette = np.array([(*look.overview_colour[::-1], 255) for look in board.derived(palette_looks)], np.uint8)
    colours = palette.take(board.cells, axis=0)
    heights = board.derived(elevations)[board.cell_indices]
    if heights.any() and min(heights.shape) > 1:
        colours[..., :3] = np.minimum(colours[..., :3] * _light(heights.tobytes(), heights.shape), 255)
    return as_bricks(board.grid, pack_colours(colours), "constant")


@lru_cache(maxsize=1)
def _light(heights: bytes, shape: tuple[int, ...]) -> Array:
    """How brightly each cell is lit. It takes bytes, so that boards with the same elevations share the answer."""
    by_cell = np.frombuffer(heights).reshape(shape)
    light = 1 + np.tanh(sum(np.gradient(by_cell)) * 1.3) * 0.3 + np.tanh(by_cell / 8) * 0.15
    return light.astype(np.float32)[..., None]
