"""The map at one colour a hex: for far zooms, and to stand in while the real picture is painted."""

from typing import Literal

import numpy as np
import pygame

from game.base.grid import CORNER, ROW_PITCH, Grid
from game.draw.ground.looks import palette_looks
from game.draw.ground.patch import Array, surface_of
from game.draw.ground.relief import elevations
from game.draw.palette import Colour
from game.model.board import Board


def _colours(board: Board) -> Array:
    colours = np.array([(*look.from_afar[::-1], 255) for look in board.derived(palette_looks)], np.uint8)[board.cells]
    heights = board.derived(elevations)[board.cell_indices]
    if heights.any() and min(heights.shape) > 1:
        light = 1 + np.tanh(sum(np.gradient(heights)) * 1.3) * 0.3 + np.tanh(heights / 8) * 0.15
        colours[..., :3] = (colours[..., :3] * light.astype(np.float32)[..., None]).clip(0, 255)
    return bricked(board.grid, colours.view("<u4")[..., 0], "constant")


def bricked(grid: Grid, cells: Array, beyond: Literal["constant", "edge"]) -> Array:
    """Values shaped like `Board.cells` laid as bricks, two places to a hex, with a border of zeros or copies."""
    lines, first = (cells.T, grid.first_column) if grid.flat_top else (cells, grid.first_row)
    wide = np.pad(lines, 1, beyond).repeat(2, 1)
    shifted = ((np.arange(-1, len(lines) + 1) + first) % 2 == grid.stagger_odd) & (len(lines) > 1)
    laid = np.where(shifted[:, None], wide[:, :-1], wide[:, 1:])
    return laid.T if grid.flat_top else laid


def brick_places(scale: float, start: int, stop: int, stride: int, staggered: bool) -> Array:
    """Where every `stride`th pixel falls along one axis of `bricked` values; place n runs from n to n + 1."""
    points = (np.arange(start, stop, stride) + stride / 2) / scale
    return 1 + (points * 2 if staggered else (points - CORNER) / ROW_PITCH + 0.5)


def overview(board: Board, scale: float, rect: pygame.Rect, backdrop: Colour, coarseness: int = 1) -> pygame.Surface:
    """The pixels `rect` of the map at `scale`, made `coarseness` times smaller."""
    colours = board.derived(_colours)
    xs = brick_places(scale, rect.left, rect.right, coarseness, not board.grid.flat_top)
    ys = brick_places(scale, rect.top, rect.bottom, coarseness, board.grid.flat_top)
    picked = colours[ys.astype(int).clip(0, len(colours) - 1)].take(xs.astype(int), 1, mode="clip")
    small = pygame.Surface(picked.shape[::-1])
    small.fill(backdrop)
    small.blit(surface_of(picked))
    return small
