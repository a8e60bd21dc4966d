"""Draws what the ground's art does not show: each hex's ceiling or storey, the storeys' names, and where links lead."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame

from game.base.grid import Grid, Point
from game.draw.camera import Camera
from game.draw.overlays import outlined_text
from game.draw.palette import COMMANDO, POWER, PSYCHIC, TEXT, Colour
from game.draw.strokes import edged_stroke, stamp
from game.model.board import Board
from game.text.buildings import floor_name
from game.text.naming import capitalised
from game.ui.editor.hex_marks import draw_cell_marks
from game.ui.widgets import Ui

LEAST_SCALE_FOR_NUMBERS = 22
"""In pixels per hex."""
TINT_OPACITY = 110


def draw_ceilings(surface: pygame.Surface, camera: Camera, board: Board) -> None:
    """Tints each hex that has a ceiling, and writes its height in metres."""
    _draw_numbers(surface, camera, board, lambda cell: board.palette[cell].ceiling / 100)


def draw_storeys(surface: pygame.Surface, camera: Camera, board: Board) -> None:
    """Tints each hex that is not on the ground floor, and writes its storey."""
    _draw_numbers(surface, camera, board, lambda cell: board.palette[cell].floor)


def draw_storey_names(ui: Ui, camera: Camera, board: Board) -> None:
    """Writes each storey's name above it, but for the ground floor."""
    for floor, point in board.derived(_name_places).items():
        x, y = camera.centre(board.grid.hex_under(*point))
        name = outlined_text(capitalised(floor_name(floor)), round(14 * ui.scale), TEXT)
        stamp(ui.surface, name, (x, y - camera.scale / 2 - name.height / 2))


def draw_link_lines(ui: Ui, camera: Camera, board: Board) -> None:
    """Joins the two ends of each link with a dashed line."""
    for link in board.links:
        draw_link_line(ui, camera.centre(link.a), camera.centre(link.b))


def draw_link_line(ui: Ui, start: Point, end: Point) -> None:
    """Draws the dashed line of one link, between two pixels."""
    edged_stroke(ui.surface, POWER, [start, end], 1.5 * ui.scale, dash=7 * ui.scale)


def _name_places(board: Board) -> dict[int, Point]:
    """For each storey but the ground floor, the centre of the middle hex of its top row."""
    places = {}
    for floor in board.floors:
        if floor != 0:
            is_on_floor = board.floor[board.cell_indices] == floor
            row = int(is_on_floor.any(axis=1).argmax())
            columns = np.flatnonzero(is_on_floor[row])
            index = board.cell_indices.item(row, columns.item(len(columns) // 2))
            places[floor] = board.grid.centre(board.hex_of(index))
    return places


def _draw_numbers(surface: pygame.Surface, camera: Camera, board: Board, number_of: Callable[[int], float]) -> None:
    """Marks each hex whose number is not 0. `number_of` takes an index into the board's palette."""

    def mark(cell: int) -> pygame.Surface | None:
        number = number_of(cell)
        if number == 0:
            return None
        colour = COMMANDO if number > 0 else PSYCHIC
        return _tinted_hex(f"{number:g}".replace("-", "−"), colour, round(camera.scale), board.grid.flat_top)

    draw_cell_marks(surface, camera, board.cells, mark)


@lru_cache(maxsize=32)
def _tinted_hex(label: str, colour: Colour, scale: int, flat_top: bool) -> pygame.Surface:
    picture = pygame.Surface((round(scale * 1.2), round(scale * 1.2)), pygame.SRCALPHA)
    x, y = picture.get_rect().center
    outline = [(x + across * scale * 0.92, y + down * scale * 0.92) for across, down in Grid(1, 1, flat_top).corners]
    pygame.draw.polygon(picture, (*colour, TINT_OPACITY), outline)
    if scale >= LEAST_SCALE_FOR_NUMBERS:
        stamp(picture, outlined_text(label, max(9, min(18, round(scale * 0.4))), TEXT), (x, y))
    return picture
