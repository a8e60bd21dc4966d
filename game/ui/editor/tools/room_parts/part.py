"""The base class of the things that the Rooms tool builds."""

from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw.overlays import draw_hex
from game.editor.rooms import with_thing_removed
from game.model.board import Board
from game.ui.editor.terrain_picker import cached_swatch
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import LEFT, Touch, Ui


class Part(Tool):
    """Builds one thing, which has a picture. By default a click builds, and a right click removes what is there."""

    swatch = ("wall", "brick")
    """The terrain and look of its picture."""

    def picture(self, size: float) -> pygame.Surface:
        """Its picture, about `size` pixels wide."""
        return cached_swatch(self.state.draft.board.terrains, *self.swatch, size)

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if at is None:
            return
        if touch.right_clicked:
            self.change_board(with_thing_removed(self.state.draft.board, at), "Remove")
        elif touch.pressed == LEFT:
            self.build_at(ui, at)

    def build_at(self, ui: Ui, at: Hex) -> None:
        """Acts on a click on a hex."""

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if at is not None:
            draw_hex(ui.surface, self.state.camera, at)

    def change_board(self, board: Board, edit_name: str) -> None:
        """Replaces the board, if it differs, as one step of undo."""
        if board != self.state.draft.board:
            self.state.session.change(replace(self.state.draft, board=board), edit_name)
