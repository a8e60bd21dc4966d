"""Paints the lines of the hex grid."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.base.grid import CORNER, Grid
from game.draw.ground.patch import Patch
from game.draw.ground.pen import SHADE
from game.draw.ground.pixel_arrays import Array, gradient, surface_of
from game.draw.palette import WHITE

MIN_GRID_SCALE = 10
"""Pixels per hex from which the grid is drawn."""


def paint_grid_lines(patch: Patch, chosen: Array) -> None:
    """Draws three sides of each chosen hex, to the nearest half pixel. Its neighbours supply the other three."""
    if not patch.style.grid or patch.scale < MIN_GRID_SCALE:
        return
    half_pixels = np.floor(patch.centres(patch.hexes_within(0.8) & chosen) * patch.scale * 2 + 0.5001).astype(int)
    pictures = {
        (x, y): _three_sides(patch.grid.flat_top, patch.scale, patch.style.grid, x / 2, y / 2)
        for x in (0, 1)
        for y in (0, 1)
    }
    corners = half_pixels // 2 - patch.rect.topleft - pictures[0, 0].width // 2
    placements = zip((half_pixels % 2).tolist(), corners.tolist(), strict=True)
    patch.surface.fblits([(pictures[x, y], corner) for (x, y), corner in placements])


@lru_cache(maxsize=64)
def _three_sides(flat_top: bool, scale: float, strength: float, shift_x: float, shift_y: float) -> pygame.Surface:
    """Three sides of a hex, as a dark line with a pale fringe. The hex is off centre by the shifts, in pixels."""
    half_size = math.ceil(CORNER * scale) + 4
    pixel_centres = np.arange(-half_size, half_size, dtype=np.float32) + 0.5
    xs = pixel_centres[None, :] - shift_x
    ys = pixel_centres[:, None] - shift_y
    corners = np.array(Grid(1, 1, flat_top).corners, np.float32) * scale
    distance = np.full((2 * half_size, 2 * half_size), np.inf, np.float32)
    for (x, y), (dx, dy) in zip(corners[:3], corners[1:4] - corners[:3], strict=True):
        along = (((xs - x) * dx + (ys - y) * dy) / (dx * dx + dy * dy)).clip(0, 1)
        distance = np.minimum(distance, np.hypot(xs - x - along * dx, ys - y - along * dy))
    half_width = max(0.5, scale / 130)
    visibility = strength * min(1, scale / 30)
    stops = [
        (half_width - 0.3, SHADE, min(1, 0.2 * visibility)),
        (half_width + 0.5, SHADE, 0.0),
        (half_width + 0.51, WHITE, min(0.2, 0.06 * visibility)),
        (half_width + 1.5, WHITE, 0.0),
    ]
    colours_by_eighth_pixel = gradient(stops, np.arange(64) / 8)
    return surface_of(colours_by_eighth_pixel.take((distance * 8).astype(np.intp), mode="clip")).copy()
