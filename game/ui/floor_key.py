"""The key that steps a map's view through its floors."""

from game.draw.camera import Camera
from game.model.board import Board
from game.ordering.landmarks import nearest_of, place_on_floor
from game.text.buildings import floor_name
from game.text.naming import capitalised
from game.ui import keys
from game.ui.widgets import Ui

NEXT_FLOOR = keys.bind("map.next_floor", "Show the next floor", "page up")


def step_through_floors(ui: Ui, camera: Camera, board: Board) -> None:
    """If the key is pressed, moves the view one floor up, or from the highest to the lowest."""
    if len(board.floors) == 1 or not ui.pressed(NEXT_FLOOR):
        return
    middle = nearest_of(board, board.cell_indices.ravel(), camera.grid.hex_under(*camera.focus))
    floor = board.floors[(board.floors.index(board.floor_at(middle)) + 1) % len(board.floors)]
    camera.centre_on(place_on_floor(board, middle, floor))
    ui.window.toast(capitalised(floor_name(floor)))
