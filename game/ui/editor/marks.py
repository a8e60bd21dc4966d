"""What the editor writes on hexes: elevations, and what a map's own art means."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hexes import Hex
from game.draw.camera import Camera, cells_within
from game.draw.ground.painter import MapArt
from game.draw.overlays import outlined_text
from game.draw.palette import COMMANDO, INK, TEXT
from game.draw.picture_cache import cached_pictures
from game.model.board import Board
from game.ui.editor.terrain_palette import swatch_of

MOST_MARKS = 6000
"""With more hexes than this in view, none is marked."""
NEAR = 6
READABLE = 26
"""Pixels per hex from which numbers are written."""


def draw_on_cells(
    surface: pygame.Surface,
    camera: Camera,
    values: NDArray[Any],
    picture: Callable[[int], pygame.Surface | None],
    near: Hex | None = None,
) -> None:
    """Centres the `picture` of its value on each hex in view, or `near` one. `values` is like a board's cells."""
    grid = camera.grid
    columns, rows = cells_within(grid, grid.centre(near), grid.centre(near), NEAR) if near else camera.visible_cells(0)
    if not 0 < len(columns) * len(rows) <= MOST_MARKS:
        return
    across, down = (each.ravel() for each in np.meshgrid(columns, rows))
    shown = values[down - grid.first_row, across - grid.first_column]
    centres: NDArray[np.float64] = np.column_stack(camera.centre(grid.hex_at(across, down)))  # type: ignore[arg-type]
    kinds, which = np.unique(shown, return_inverse=True)
    marks = [picture(value) for value in kinds.tolist()]
    corners = (centres - np.array([mark.size if mark else (0, 0) for mark in marks])[which] / 2).round().astype(int)
    surface.fblits([(mark, at) for n, at in zip(which.tolist(), corners.tolist(), strict=True) if (mark := marks[n])])


def draw_elevations(surface: pygame.Surface, camera: Camera, board: Board, near: Hex | None) -> None:
    """Writes each elevation that is not 0, in metres, if there is room: round the pointer's hex, or else everywhere."""

    def number(cell: int) -> pygame.Surface | None:
        metres = board.palette[cell].elevation / 100
        size = round(max(10, min(18, camera.scale * 0.34)))
        return (
            outlined_text(f"{metres:g}".replace("-", "−"), size, TEXT if metres > 0 else COMMANDO) if metres else None
        )

    if camera.scale >= READABLE:
        draw_on_cells(surface, camera, board.cells, number, near)


def draw_meanings(surface: pygame.Surface, camera: Camera, board: Board, art: MapArt) -> None:
    """Puts a small picture of its terrain on each hex of a map's own art that is not open ground."""

    def badge(cell: int) -> pygame.Surface | None:
        terrain = board.palette[cell].terrain if cell >= 0 else "flat"
        size = max(8, min(40, camera.scale * 0.5))
        return None if terrain == "flat" else _rimmed(swatch_of(board.terrains, terrain, "", size))

    draw_on_cells(surface, camera, np.where(board.derived(art.bare), -1, board.cells), badge)


@cached_pictures(1)
def _rimmed(picture: pygame.Surface) -> pygame.Surface:
    """A hex's picture with a light and a dark rim, which stands out from any art."""
    whole = pygame.Surface((picture.width + 8, picture.height + 8), pygame.SRCALPHA)
    x, y = whole.get_rect().center
    for colour, rim in ((INK, 5), (TEXT, 3)):
        across = picture.width + rim
        pygame.draw.polygon(whole, colour, [(x + dx * across, y + dy * across) for dx, dy in Grid(1, 1).corners])
    whole.blit(picture, (4, 4))
    return whole
