"""The key that steps a map's view through its floors."""

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.draw.camera import Camera
from game.model.board import Board
from game.text.buildings import floor_name
from game.text.naming import capitalised
from game.ui import keys
from game.ui.widgets import Ui

NEXT_FLOOR = keys.bind("map.next_floor", "Show the next floor", "page up")


def step_through_floors(ui: Ui, camera: Camera, board: Board) -> None:
    """If the key is pressed, moves the view one floor up, or from the highest to the lowest."""
    if len(board.floors) == 1 or not ui.pressed(NEXT_FLOOR):
        return
    middle = _nearest_of(board, board.cell_indices.ravel(), camera.grid.hex_under(*camera.focus))
    floor = board.floors[(board.floors.index(board.floor_at(middle)) + 1) % len(board.floors)]
    camera.centre_on(place_on_floor(board, middle, floor))
    ui.window.toast(capitalised(floor_name(floor)))


def place_on_floor(board: Board, at: Hex, floor: int) -> Hex:
    """The hex to look at on a floor: the end of a link there, from beside `at` if one leads from there."""
    ways = [way for link in board.links for way in ((link.a, link.b), (link.b, link.a))]
    arriving = [(start, end) for start, end in ways if board.floor_at(end) == floor]
    if arriving:
        _, end = min(arriving, key=lambda way: (not board.same_floor(at, way[0]), distance(at, way[0])))
        return end
    indices = np.flatnonzero(board.floor == floor)
    rows, columns = np.divmod(indices, board.width)
    return _nearest_of(board, indices, board.hex_of(int(rows.mean()) * board.width + int(columns.mean())))


def _nearest_of(board: Board, indices: NDArray[np.intp], to: Hex) -> Hex:
    return board.hex_of(indices.item(board.distances_to(indices, to).argmin()))
