"""The editor, worked through real input events, with hexes named by column and row."""

from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.writing import blank_board, write_map
from game.model.board import Ground
from game.ui.editor.screen import EditorScreen
from game.ui.screen import Screen
from tests.support.driver import Driver


class MenuStandIn(Screen):
    """The screen under the editor, which shows when it is left."""

    def frame(self, ui):
        ui.text(ui.box, "The menu")


class Editing(Driver):
    """A user of the editor. `battles` collects the scenarios that they run at the table."""

    def __init__(self, path=None, **options):
        self.battles = []
        self.editor = EditorScreen(path, run=lambda window, scenario: self.battles.append(scenario))
        super().__init__(MenuStandIn(), self.editor, **options)

    @property
    def draft(self):
        return self.editor.session.draft

    def px(self, column, row):
        """The pixel at the centre of a hex."""
        camera = self.editor.workspace.state.camera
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

        def matches(ground):
            return wanted(ground) if callable(wanted) else ground.terrain == wanted

        return {board.grid.cell_of(at) for at in board.grid if matches(board.ground(at))}

    def wait(self, seconds):
        for _ in range(seconds):
            self.step(1.01)


def write_field(path, objects=(), terrain="flat"):
    """A level map of 12 × 9 hexes."""
    write_map(path, blank_board(Grid(12, 9), shipped_data(), Ground(terrain)), objects)
    return path
