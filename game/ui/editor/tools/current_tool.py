"""The tool that makes water flow."""

import math
from collections.abc import Hashable
from dataclasses import replace

from game.base.grid import Grid
from game.base.hexes import DIRECTIONS, ORIGIN, Hex
from game.editor.brush_shapes import Mask
from game.editor.naming import compass_name
from game.editor.painting import paint_board
from game.files.tmx.ground import STRONGEST_CURRENT
from game.model.board import Board, Ground
from game.ui.editor import forms, shortcuts
from game.ui.editor.tools.ground_tool import GroundTool
from game.ui.widgets import Box, Ui

_WET_LOOKS = ("water", "submerged", "swamp")


class CurrentTool(GroundTool):
    """Paints a current's strength and direction."""

    name = "Current"
    key = shortcuts.CURRENT
    tip = "Make water flow."
    icon = "M3 8c3-3 5 3 8 0s5 3 9 0M3 16h17M16 12l4 4-4 4"

    strength = 2
    direction = 0
    """An index into `DIRECTIONS`."""
    follows_stroke = True
    water_only = True

    def panel(self, ui: Ui, box: Box) -> None:
        grid = self.state.draft.board.grid
        self.brush.panel(ui, box)
        ui.heading(box.cut_top(22), "Current")
        tip = "Hexes a turn; 0 takes a current away."
        self.strength = forms.number_row(ui, box, "Strength", self.strength, 0, STRONGEST_CURRENT, tip=tip)
        clockwise = sorted(range(len(DIRECTIONS)), key=grid.heading)
        names = {direction: compass_name(grid.heading(direction)).capitalize() for direction in clockwise}
        row = forms.labelled_row(ui, box, "Flows")
        chosen = ui.dropdown(row, "Flows", names, self.direction, tip="Where the water goes.")
        if chosen != self.direction:
            self.direction = chosen
            self.follows_stroke = False
        tip = "The current runs the way you drag."
        self.follows_stroke = ui.toggle(box.cut_top(28, 2), "Follow the stroke", self.follows_stroke, tip=tip)
        tip = "Leave dry ground alone, so that a wide brush can follow a river."
        self.water_only = ui.toggle(box.cut_top(28, 8), "Water only", self.water_only, tip=tip)
        forms.note(ui, box, "A unit gains the strength in hexes going with a current, and loses as many against it.")

    def fill_key(self, ground: Ground) -> Hashable:
        """A fill spreads through every kind of wet ground, or through one kind of dry ground."""
        return None if self._is_wet(ground) else ground.terrain

    def copy_from(self, ground: Ground) -> None:
        self.strength = ground.current
        self.direction = ground.towards
        self.follows_stroke = False

    def paint(self, board: Board, mask: Mask, starts_stroke: bool) -> Board:
        if self.follows_stroke and self.brush.direction is not None:
            self.direction = _nearest_direction(board.grid, self.brush.direction)
        return paint_board(board, mask, self._with_current)

    def _with_current(self, old: Ground) -> Ground:
        """`old` with the chosen current. A strength of 0 removes a current even from dry ground."""
        if self.strength == 0:
            return replace(old, current=0, towards=0)
        if self.water_only and not self._is_wet(old):
            return old
        return replace(old, current=self.strength, towards=self.direction)

    def _is_wet(self, ground: Ground) -> bool:
        """True for water and swamp, and for any terrain of the user's own that is drawn as one of them."""
        look = self.state.draft.board.terrains[ground.terrain].look or ground.terrain
        return look in _WET_LOOKS


def _nearest_direction(grid: Grid, offset: Hex) -> int:
    """The index of the hex direction that points most nearly along `offset`."""
    x, y = grid.centre(offset)
    origin_x, origin_y = grid.centre(ORIGIN)
    degrees_from_north = math.degrees(math.atan2(x - origin_x, origin_y - y))
    return grid.direction_towards(degrees_from_north)
