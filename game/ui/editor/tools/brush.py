"""Turns what the mouse does into hexes to paint: freehand, in a line, in a box or by flood fill."""

from enum import StrEnum

import pygame

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.palette import WHITE
from game.draw.regions import RegionStyle, draw_region
from game.draw.strokes import stroke
from game.editor.brush_shapes import FillKey, Mask, box_mask, flood_mask, mask_of, stroke_hexes
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import LEFT, Box, Touch, Ui

LARGEST_SIZE = 7
PREVIEW_STYLE = RegionStyle(WHITE, fill=0.14)


class Shape(StrEnum):
    """What a drag paints. The values are the buttons' labels."""

    FREEHAND = "Brush"
    LINE = "Line"
    BOX = "Box"
    FILL = "Fill"


_KEYS_AND_TIPS = {
    Shape.FREEHAND: (shortcuts.BRUSH, "Paint wherever you drag."),
    Shape.LINE: (shortcuts.LINE, "Drag from one end of a straight line to the other."),
    Shape.BOX: (shortcuts.BOX, "Drag from corner to corner. Hold Shift for its edge only, as for a room's walls."),
    Shape.FILL: (shortcuts.FILL, "Paint all the like hexes that join the one you click."),
}


class Brush:
    """The chosen shape and size, and the drag under way. Every painting tool shares one brush."""

    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.shape = Shape.FREEHAND
        self.size = 1
        self._drag_start: Hex | None = None
        """Where the button was pressed, or None when it is up."""
        self._segment_start: Hex | None = None
        self._segment_end: Hex | None = None
        """The two ends of the pointer's latest move, or of the line or box just finished."""

    @property
    def radius(self) -> int:
        """How many hexes the brush reaches beyond the one under the pointer."""
        return self.size - 1

    @property
    def direction(self) -> Hex | None:
        """The offset along the pointer's latest move, or along the line just drawn. None if it has not moved."""
        if self._segment_start is None or self._segment_end is None or self._segment_start == self._segment_end:
            return None
        return self._segment_end.minus(self._segment_start)

    def panel(self, ui: Ui, box: Box) -> None:
        """Draws the controls for shape and size, cut off the top of `box`."""
        for shape, button in zip(Shape, box.cut_top(30, 6).columns(len(Shape), 4), strict=True):
            key, tip = _KEYS_AND_TIPS[shape]
            if ui.button(button, shape.value, key=key, tip=tip, selected=shape is self.shape):
                self.shape = shape
        if ui.pressed(shortcuts.LARGER):
            self.size = min(LARGEST_SIZE, self.size + 1)
        if ui.pressed(shortcuts.SMALLER):
            self.size = max(1, self.size - 1)
        keys = f"{ui.key_name(shortcuts.SMALLER)} and {ui.key_name(shortcuts.LARGER)}"
        tip = f"Of a brush or a line; {keys} change it."
        self.size = forms.number_row(ui, box, "Size", self.size, 1, LARGEST_SIZE, tip=tip)
        box.cut_top(4)

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None, fill_key: FillKey) -> Mask | None:
        """Follows the drag, and returns the hexes to paint in this frame, if there are any."""
        if LEFT not in (touch.pressed, touch.held, touch.released):
            self._drag_start = None
            return None
        pointer = hex_nearest_pointer(ui, self.state.camera)
        if touch.pressed:
            self.state.session.end_undo_group()
            self._drag_start = pointer
            self._segment_end = pointer
        drag_start = self._drag_start
        if drag_start is None:
            return None
        entered_hex = bool(touch.pressed) or pointer != self._segment_end
        if entered_hex:
            self._segment_start = self._segment_end
            self._segment_end = pointer
        if touch.released:
            self._drag_start = None

        board = self.state.draft.board
        if self.shape is Shape.FILL:
            return flood_mask(board, at, fill_key) if touch.pressed and at is not None else None
        if self.shape is Shape.FREEHAND:
            if at is None or not entered_hex:
                return None
            return self._stroke_mask(self._segment_start or pointer, pointer)
        clicked_off_map = at is None and pointer == drag_start
        if not touch.released or clicked_off_map:
            return None
        self._segment_start = drag_start
        if self.shape is Shape.BOX:
            return box_mask(board.grid, drag_start, pointer, hollow=ui.shift)
        return self._stroke_mask(drag_start, pointer)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        """Outlines what would be painted."""
        camera = self.state.camera
        grid = self.state.draft.board.grid
        start = self._drag_start
        end = self._segment_end
        if start is not None and end is not None and self.shape is Shape.BOX:
            draw_box_outline(ui, camera, start, end)
        elif start is not None and end is not None and self.shape is Shape.LINE:
            draw_region(ui.surface, camera, stroke_hexes(grid, start, end, self.radius), PREVIEW_STYLE)
        elif at is not None:
            radius = self.radius if self.shape in (Shape.FREEHAND, Shape.LINE) else 0
            draw_region(ui.surface, camera, stroke_hexes(grid, at, at, radius), PREVIEW_STYLE)

    def _stroke_mask(self, start: Hex, end: Hex) -> Mask:
        grid = self.state.draft.board.grid
        return mask_of(grid, stroke_hexes(grid, start, end, self.radius))


def draw_box_outline(ui: Ui, camera: Camera, corner: Hex, opposite: Hex) -> pygame.Rect:
    """Outlines the box between two hexes, and returns its pixels."""
    corner_x, corner_y = camera.centre(corner)
    opposite_x, opposite_y = camera.centre(opposite)
    left, right = sorted((corner_x, opposite_x))
    top, bottom = sorted((corner_y, opposite_y))
    rect = pygame.Rect(left, top, right - left, bottom - top).inflate(camera.scale, camera.scale)
    stroke(ui.surface, WHITE, [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft], 2)
    return rect


def hex_nearest_pointer(ui: Ui, camera: Camera) -> Hex:
    """The hex of the map nearest to the pointer, which a drag may have taken past the edge."""
    grid = camera.grid
    column, row = grid.cell_of(grid.hex_under(*camera.to_plane(ui.pointer_px)))
    column = max(grid.first_column, min(grid.first_column + grid.columns - 1, column))
    row = max(grid.first_row, min(grid.first_row + grid.rows - 1, row))
    return grid.hex_at(column, row)
