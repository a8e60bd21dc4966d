"""Shows, sets and clears the ceiling or the storey of any hexes, with the shared brush."""

from collections.abc import Hashable
from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw.overlays import outlined_text
from game.draw.palette import TEXT
from game.editor.brush_shapes import Mask
from game.editor.painting import paint_board
from game.editor.rooms import is_part_of_wall
from game.files.tmx.ground import HIGHEST, HIGHEST_FLOOR
from game.model.board import Board, Ground
from game.model.definitions import centimetres
from game.ui.editor import forms
from game.ui.editor.storey_marks import draw_ceilings, draw_storeys
from game.ui.editor.tools.ground_tool import GroundTool
from game.ui.editor.tools.room_parts.part import Part
from game.ui.editor.tools.room_parts.room import CEILING_TIP, STOREY_TIP
from game.ui.widgets import Box, Touch, Ui


class _LevelPart(GroundTool, Part):
    """Paints one number of the ground. With Ctrl it paints 0."""

    hint = "Drag to paint · Ctrl-drag to clear · right-click to copy from a hex"
    field: str
    """The name of the field of `Ground` that it paints."""
    value: int
    _clears = False

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        self._clears = ui.ctrl
        super().handle_mouse(ui, touch, at)

    def fill_key(self, ground: Ground) -> Hashable:
        return is_part_of_wall(self.state.draft.board, ground), ground.ceiling, ground.floor

    def copy_from(self, ground: Ground) -> None:
        self.value = getattr(ground, self.field)

    def paint(self, board: Board, mask: Mask, starts_stroke: bool) -> Board:
        change = {self.field: 0 if self._clears else self.value}
        return paint_board(board, mask, lambda old: replace(old, **change))  # type: ignore[arg-type]


class CeilingPart(_LevelPart):
    """Paints ceilings."""

    name = "Ceiling"
    tip = "See, set and clear the ceiling of any hex."
    swatch = ("building", "tile_roof")
    field = "ceiling"
    value = 300

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        metres = forms.number_row(ui, box, "Ceiling, m", self.value / 100, 0.0, float(HIGHEST), 0.5, CEILING_TIP)
        self.value = centimetres(metres)
        forms.note(ui, box, "Tinted hexes have a ceiling. Cover the walls too. Hold Ctrl to clear.")

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        draw_ceilings(ui.surface, self.state.camera, self.state.draft.board)
        super().draw_preview(ui, at)


class StoreyPart(_LevelPart):
    """Paints storeys."""

    name = "Storeys"
    tip = "See, set and clear the storey of any hex."
    field = "floor"
    value = 1

    def picture(self, size: float) -> pygame.Surface:
        return outlined_text("±1", round(size * 0.75), TEXT)

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        self.value = forms.number_row(ui, box, "Storey", self.value, -HIGHEST_FLOOR, HIGHEST_FLOOR, tip=STOREY_TIP)
        forms.note(ui, box, "Tinted hexes are not on the ground floor. Cover the walls too. Hold Ctrl to clear.")

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        draw_storeys(ui.surface, self.state.camera, self.state.draft.board)
        super().draw_preview(ui, at)
