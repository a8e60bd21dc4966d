"""Draws a small mark on each hex in view: its elevation, or a badge of its terrain over a map's own art."""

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
from game.ui.editor.terrain_picker import cached_swatch

MOST_MARKS = 6000
"""With more hexes than this in view, none is marked."""
NEAR_RADIUS = 6
"""How many hexes from the pointer are marked, when only those near it are."""
LEAST_SCALE_FOR_NUMBERS = 26
"""In pixels per hex."""
_NO_BADGE = -1


def draw_cell_marks(
    surface: pygame.Surface,
    camera: Camera,
    values: NDArray[Any],
    mark_for: Callable[[int], pygame.Surface | None],
    near: Hex | None = None,
) -> None:
    """Centres `mark_for(value)` on each hex in view, or only on those `near` a hex if that is given.

    `values` is shaped like a board's `cells`. `mark_for` is called once for each distinct value, and may return None.
    """
    grid = camera.grid
    if near is None:
        columns, rows = camera.visible_cells(0)
    else:
        columns, rows = cells_within(grid, grid.centre(near), grid.centre(near), NEAR_RADIUS)
    if not 0 < len(columns) * len(rows) <= MOST_MARKS:
        return
    cell_columns, cell_rows = (array.ravel() for array in np.meshgrid(columns, rows))
    cell_values = values[cell_rows - grid.first_row, cell_columns - grid.first_column]
    hexes = grid.hex_at(cell_columns, cell_rows)  # type: ignore[arg-type]
    centres: NDArray[np.float64] = np.column_stack(camera.centre(hexes))

    distinct_values, mark_indices = np.unique(cell_values, return_inverse=True)
    marks = [mark_for(value) for value in distinct_values.tolist()]
    mark_sizes = np.array([mark.size if mark else (0, 0) for mark in marks])
    corners = (centres - mark_sizes[mark_indices] / 2).round().astype(int)
    placed = zip(mark_indices.tolist(), corners.tolist(), strict=True)
    surface.fblits([(mark, corner) for index, corner in placed if (mark := marks[index])])


def draw_elevations(surface: pygame.Surface, camera: Camera, board: Board, near: Hex | None) -> None:
    """Writes each elevation but 0 in metres, if the hexes are large enough: all in view, or those `near` one."""
    if camera.scale < LEAST_SCALE_FOR_NUMBERS:
        return
    text_size = round(max(10, min(18, camera.scale * 0.34)))

    def elevation_text(cell: int) -> pygame.Surface | None:
        metres = board.palette[cell].elevation / 100
        if metres == 0:
            return None
        return outlined_text(f"{metres:g}".replace("-", "−"), text_size, TEXT if metres > 0 else COMMANDO)

    draw_cell_marks(surface, camera, board.cells, elevation_text, near)


def draw_terrain_badges(surface: pygame.Surface, camera: Camera, board: Board, art: MapArt) -> None:
    """Draws a small picture of its terrain on each hex that shows the map's own art and is not open ground."""
    badge_size = max(8, min(40, camera.scale * 0.5))

    def badge(cell: int) -> pygame.Surface | None:
        if cell == _NO_BADGE or board.palette[cell].terrain == "flat":
            return None
        return _with_rim(cached_swatch(board.terrains, board.palette[cell].terrain, "", badge_size))

    draw_cell_marks(surface, camera, np.where(board.derived(art.bare), _NO_BADGE, board.cells), badge)


@cached_pictures(1)
def _with_rim(picture: pygame.Surface) -> pygame.Surface:
    """A copy of a hex-shaped picture with a light and a dark rim, so that it stands out from any art."""
    margin = 4
    rimmed = pygame.Surface((picture.width + 2 * margin, picture.height + 2 * margin), pygame.SRCALPHA)
    x, y = rimmed.get_rect().center
    for colour, extra_width in ((INK, 5), (TEXT, 3)):
        width = picture.width + extra_width
        pygame.draw.polygon(rimmed, colour, [(x + dx * width, y + dy * width) for dx, dy in Grid(1, 1).corners])
    rimmed.blit(picture, (margin, margin))
    return rimmed
