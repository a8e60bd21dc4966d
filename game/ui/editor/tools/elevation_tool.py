"""The tool that raises, lowers, levels and smooths the ground."""

import math
from collections.abc import Hashable

import numpy as np

from game.base.hexes import Hex
from game.editor.brush_shapes import Mask
from game.editor.painting import paint_board, smooth_board, with_elevation
from game.model.board import Board, Ground
from game.model.definitions import centimetres
from game.ui.editor import forms, shortcuts
from game.ui.editor.hex_marks import draw_elevations
from game.ui.editor.tools.brush import Shape
from game.ui.editor.tools.ground_tool import GroundTool
from game.ui.widgets import Box, Ui

SLOWING_SLOPE_DEGREES = 10
CLIMBING_SLOPE_DEGREES = 50
_MODE_TIPS = {
    "Raise": "Lift each hex once a stroke.",
    "Lower": "Sink each hex once a stroke.",
    "Level": "Set each hex to one elevation.",
    "Smooth": "Even each hex out with its neighbours.",
}


class ElevationTool(GroundTool):
    """Changes each hex once in a stroke, however often the brush passes over it."""

    name = "Elevation"
    key = shortcuts.ELEVATION
    tip = "Raise hills, dig hollows and level ground."
    icon = "M2 19l7-12 4 7 3-4 6 9z"

    mode = "Raise"
    step_metres = 0.4
    level_metres = 1.0
    _changed_in_stroke: Mask | None = None

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        ui.heading(box.cut_top(22), "Elevation")
        self.mode = ui.choice(box.cut_top(32, 6), list(_MODE_TIPS), self.mode, tip=_MODE_TIPS)
        if self.mode == "Level":
            self.level_metres = forms.elevation_row(ui, box, "To, m", self.level_metres, step=0.2)
        elif self.mode != "Smooth":
            self.step_metres = forms.number_row(ui, box, "By, m", self.step_metres, low=0.1, high=100.0, step=0.1)
        hex_width = self.state.draft.board.metres_per_hex
        slowing = hex_width * math.tan(math.radians(SLOWING_SLOPE_DEGREES))
        climb = hex_width * math.tan(math.radians(CLIMBING_SLOPE_DEGREES))
        slopes = f"A rise of {slowing:.1f} m from one hex to the next slows a walker. About {climb:.1f} m is a climb."
        forms.note(ui, box, slopes)
        forms.note(ui, box, "Zoom in to read each hex's elevation.")

    def fill_key(self, ground: Ground) -> Hashable:
        return ground.elevation

    def copy_from(self, ground: Ground) -> None:
        self.mode = "Level"
        self.level_metres = ground.elevation / 100

    def paint(self, board: Board, mask: Mask, starts_stroke: bool) -> Board:
        changed = self._changed_in_stroke
        continues_stroke = self.brush.shape is Shape.FREEHAND and not starts_stroke
        if changed is None or not continues_stroke or changed.shape != mask.shape:
            changed = np.zeros_like(mask)
        self._changed_in_stroke = changed | mask
        mask = mask & ~changed

        if self.mode == "Smooth":
            return smooth_board(board, mask)
        if self.mode == "Level":
            return paint_board(board, mask, lambda old: with_elevation(old, centimetres(self.level_metres)))
        step = centimetres(self.step_metres)
        rise = step if self.mode == "Raise" else -step
        return paint_board(board, mask, lambda old: with_elevation(old, old.elevation + rise))

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        draw_elevations(ui.surface, self.state.camera, self.state.draft.board, at)
        super().draw_preview(ui, at)
