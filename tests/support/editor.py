"""The editor, worked through real input events, with hexes named by column and row."""

from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.writing import blank_board, write_map
from game.model.board import Ground
from game.ui.editor.screen import Editor
from game.ui.screen import Screen
from tests.support.driver import Driver


class Beneath(Screen):
    def frame(self, ui):
        ui.text(ui.box, "The menu")


class Editing(Driver):
    def __init__(self, path=None, **options):
        self.battles = []
        self.editor = Editor(path, run=lambda window, scenario: self.battles.append(scenario))
        super().__init__(Beneath(), self.editor, **options)

    @property
    def draft(self):
        return self.editor.bench.draft

    def px(self, column, row):
        camera = self.editor.workspace.desk.control.camera
        return camera.centre(camera.grid.hex_at(column, row))

    def tap(self, column, row, **options):
        self.click(self.px(column, row), **options)

    def stroke(self, *cells):
        self.drag(*(self.px(*cell) for cell in cells))

    def ground(self, column, row):
        return self.draft.board.ground(self.draft.board.grid.hex_at(column, row))

    def cells(self, wanted):
        """The cells whose ground is of a terrain, or passes a test."""
        board = self.draft.board
        test = wanted if callable(wanted) else lambda ground: ground.terrain == wanted
        return {board.grid.cell_of(at) for at in board.grid if test(board.ground(at))}

    def wait(self, seconds):
        for _ in range(seconds):
            self.step(1.01)


def write_field(path, objects=(), terrain="flat"):
    """A level map of 12 × 9 hexes."""
    write_map(path, blank_board(Grid(12, 9), shipped_data(), Ground(terrain)), objects)
    return path
