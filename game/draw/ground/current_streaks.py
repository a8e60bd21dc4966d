"""Draws the streaks of foam that drift along currents. They move, so they are drawn afresh in every frame."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.draw.camera import Camera
from game.draw.ground.pixel_arrays import Array
from game.draw.ground.scenery import FOAM
from game.draw.ground.straight_edges import neighbour_offsets
from game.draw.palette import FOG_OPACITY
from game.draw.strokes import clipped
from game.model.board import Board

MIN_STREAK_SCALE = 20
"""Pixels per hex from which streaks are drawn."""
MOST_STREAKS = 900
STREAK_SIZE = 0.45
"""The side of a streak's picture, in hex widths."""
OPACITY_LEVELS = 6


def draw_current_streaks(
    surface: pygame.Surface, camera: Camera, board: Board, seconds: float, seen: NDArray[np.bool_] | None = None
) -> None:
    """Draws a streak in each hex with a current, as at the time `seconds`. Those outside `seen` are dimmed like fog."""
    currents = board.derived(_palette_currents)
    grid = board.grid
    columns, rows = camera.visible_cells(0)
    if camera.scale < MIN_STREAK_SCALE or not columns or not rows or not currents[:, 0].any():
        return
    top = rows.start - grid.first_row
    left = columns.start - grid.first_column
    cells = board.cells[top : top + len(rows), left : left + len(columns)]
    down, across = (indices[:MOST_STREAKS] for indices in np.nonzero(currents[cells, 0]))
    strength, direction = currents[cells[down, across]].T
    column: Array = across + columns.start
    row: Array = down + rows.start
    head_start = (column * 7919 + row * row * 104729) % 97 / 97  # A hash, so that neighbours are out of step.
    progress = (head_start + seconds * (0.2 + 0.07 * strength.clip(0, 8))) % 1
    downstream = board.derived(neighbour_offsets)[direction]
    sideways = downstream[:, ::-1] * (1, -1) * np.where(head_start * 97 % 2 < 1, 0.27, -0.27)[:, None]
    hexes = grid.hex_at(column, row)
    centres = np.transpose(camera.centre(hexes))
    corners = centres + (downstream * (progress[:, None] - 0.5) * 0.6 + sideways - STREAK_SIZE / 2) * camera.scale
    light = 1 if seen is None else 1 - FOG_OPACITY * ~seen[board.index(hexes)]
    levels = np.rint(np.sin(progress * math.pi) * light * OPACITY_LEVELS).astype(int)
    streaks = zip(direction.tolist(), levels.tolist(), corners.tolist(), strict=True)
    with clipped(surface, camera.viewport):
        surface.fblits([(_streak_picture(grid.heading(side), camera.scale, level), at) for side, level, at in streaks])


def _palette_currents(board: Board) -> Array:
    """The strength and direction of the current for each entry of a board's palette."""
    return np.array([(ground.current, ground.towards) for ground in board.palette])


@lru_cache(maxsize=128)
def _streak_picture(heading: int, scale: float, opacity_level: int) -> pygame.Surface:
    """A thin diamond of foam that points along a bearing."""
    large = pygame.Surface((96, 96), pygame.SRCALPHA)
    large.fill((*FOAM, 0))
    pygame.draw.polygon(large, (*FOAM, 30 * opacity_level), [(4, 48), (76, 43), (92, 48), (76, 53)])
    turned = pygame.transform.rotate(large, 90 - heading)
    middle = turned.subsurface(large.get_rect(center=turned.get_rect().center))
    return pygame.transform.smoothscale(middle, (round(scale * STREAK_SIZE),) * 2)
