"""The map at one colour a hex: for far zooms, and to stand in while the real picture is painted."""

import numpy as np
import pygame

from game.base.grid import CORNER, ROW_PITCH
from game.draw.ground.looks import palette_looks
from game.draw.ground.patch import Array, surface_of
from game.draw.ground.relief import elevations
from game.draw.palette import Colour
from game.model.board import Board


def _colours(board: Board) -> Array:
    """Packed colours, two to a hex along the staggered lines, with one spare place all round."""
    grid = board.grid
    colours = np.array([(*look.from_afar[::-1], 255) for look in board.derived(palette_looks)], np.uint8)[board.cells]
    heights = board.derived(elevations)[board.cell_indices]
    if heights.any() and min(heights.shape) > 1:
        light = 1 + np.tanh(sum(np.gradient(heights)) * 1.3) * 0.3 + np.tanh(heights / 8) * 0.15
        colours[..., :3] = (colours[..., :3] * light.astype(np.float32)[..., None]).clip(0, 255)
    lines = colours.view("<u4")[..., 0]
    lines, first = (lines.T, grid.first_column) if grid.flat_top else (lines, grid.first_row)
    doubled = np.zeros((lines.shape[0] + 2, lines.shape[1] * 2 + 3), np.uint32)
    for start in range(min(2, len(lines))):
        shift = 1 + ((first + start) % 2 == grid.stagger_odd and len(lines) > 1)
        doubled[1 + start : -1 : 2, shift : shift + lines.shape[1] * 2] = lines[start::2].repeat(2, 1)
    return doubled.T if grid.flat_top else doubled


def overview(board: Board, scale: float, rect: pygame.Rect, backdrop: Colour, coarseness: int = 1) -> pygame.Surface:
    """The pixels `rect` of the map at `scale`, in blocks of `coarseness` pixels."""
    colours = board.derived(_colours)
    xs = (np.arange(rect.left, rect.right, coarseness) + coarseness / 2) / scale
    ys = (np.arange(rect.top, rect.bottom, coarseness) + coarseness / 2) / scale
    inset = CORNER - ROW_PITCH / 2
    xs, ys = ((xs - inset) / ROW_PITCH, ys * 2) if board.grid.flat_top else (xs * 2, (ys - inset) / ROW_PITCH)
    picked = colours.take((ys + 1).astype(int), 0, mode="clip").take((xs + 1).astype(int), 1, mode="clip")
    small = pygame.Surface(picked.shape[::-1])
    small.fill(backdrop)
    small.blit(surface_of(picked))
    return small if coarseness == 1 else pygame.transform.scale(small, rect.size)
