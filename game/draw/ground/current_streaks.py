"""Streaks of foam that drift along currents."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.draw.camera import Camera
from game.draw.ground.outlines import spokes
from game.draw.ground.patch import Array
from game.draw.ground.things import FOAM
from game.draw.palette import FOG_DIMNESS
from game.draw.strokes import clipped
from game.model.board import Board

MOST_STREAKS = 900
FADES = 6


def _flows(board: Board) -> Array:
    return np.array([(ground.current, ground.towards) for ground in board.palette])


@lru_cache(maxsize=128)
def _streak(heading: int, scale: float, fade: int) -> pygame.Surface:
    flat = pygame.Surface((96, 96), pygame.SRCALPHA)
    flat.fill((*FOAM, 0))
    pygame.draw.polygon(flat, (*FOAM, 30 * fade), [(4, 48), (76, 43), (92, 48), (76, 53)])
    turned = pygame.transform.rotate(flat, 90 - heading)
    middle = turned.subsurface(flat.get_rect(center=turned.get_rect().center))
    return pygame.transform.smoothscale(middle, (round(scale * 0.45),) * 2)


def draw_current_streaks(
    surface: pygame.Surface, camera: Camera, board: Board, seconds: float, seen: NDArray[np.bool_] | None = None
) -> None:
    """Draws the streaks as they are at a moment. They go over the fog, so they are fainter outside the hexes `seen`."""
    flows = board.derived(_flows)
    grid = board.grid
    columns, rows = camera.visible_cells(0)
    if camera.scale < 20 or not columns or not rows or not flows[:, 0].any():
        return
    top = rows.start - grid.first_row
    left = columns.start - grid.first_column
    cells = board.cells[top : top + len(rows), left : left + len(columns)]
    down, across = (each[:MOST_STREAKS] for each in np.nonzero(flows[cells, 0]))
    strength, towards = flows[cells[down, across]].T
    column: Array = across + columns.start
    row: Array = down + rows.start
    luck = (column * 7919 + row * row * 104729) % 97 / 97
    age = (luck + seconds * (0.2 + 0.07 * strength.clip(0, 8))) % 1
    along = board.derived(spokes)[towards]
    aside = along[:, ::-1] * (1, -1) * np.where(luck * 97 % 2 < 1, 0.27, -0.27)[:, None]
    hexes = grid.hex_at(column, row)
    centres = np.transpose(camera.centre(hexes))
    corners = centres + (along * (age[:, None] - 0.5) * 0.6 + aside - 0.225) * camera.scale
    light = 1 if seen is None else 1 - FOG_DIMNESS * ~seen[board.index(hexes)]
    fades = np.rint(np.sin(age * math.pi) * light * FADES).astype(int)
    streaks = zip(towards.tolist(), fades.tolist(), corners.tolist(), strict=True)
    with clipped(surface, camera.viewport):
        surface.fblits([(_streak(grid.heading(side), camera.scale, fade), at) for side, fade, at in streaks])
