"""A stand-in screen, for tests of the window and of dialogs."""

from game.ui.screen import Screen
from game.ui.widgets import Box


class Page(Screen):
    """One button, which calls `on_go` with the `Ui`."""

    def __init__(self, on_go=lambda ui: None):
        self.on_go = on_go
        self.frames = 0

    def frame(self, ui):
        self.frames += 1
        ui.fill(ui.box)
        if ui.button(Box(10, 10, 100, 30), "Go", key="g", tip="Go."):
            self.on_go(ui)
