"""Turns what the mouse does into cells to paint: by brush, line, box or fill."""

from collections.abc import Callable, Hashable

import pygame

from game.base.hexes import Hex
from game.draw.palette import WHITE
from game.draw.regions import RegionStyle, draw_region
from game.draw.strokes import stroke
from game.editor import brush_shapes
from game.editor.brush_shapes import Mask
from game.model.board import Ground
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import LEFT, Box, Touch, Ui

WIDEST = 7
SHAPES = {
    "Brush": (shortcuts.BRUSH, "Paint wherever you drag."),
    "Line": (shortcuts.LINE, "Drag from one end of a straight line to the other."),
    "Box": (shortcuts.BOX, "Drag from corner to corner. Hold Shift for its edge only, as for a room's walls."),
    "Fill": (shortcuts.FILL, "Paint all the like hexes that join the one you click."),
}
OUTLINE = RegionStyle(WHITE, fill=0.14)


class Brush:
    """One is shared by every painting tool. `last` is where the pointer was before its latest move."""

    def __init__(self, desk: EditorState) -> None:
        self.desk = desk
        self.shape = "Brush"
        self.size = 1
        self.start: Hex | None = None
        self.last: Hex | None = None
        self._end: Hex | None = None

    def panel(self, ui: Ui, box: Box) -> None:
        """Cuts its controls off the top of `box`."""
        for (shape, (key, tip)), place in zip(SHAPES.items(), box.cut_top(30, 6).columns(4, 4), strict=True):
            if ui.button(place, shape, key=key, tip=tip, selected=shape == self.shape):
                self.shape = shape
        self.size = max(1, min(WIDEST, self.size + ui.pressed(shortcuts.LARGER) - ui.pressed(shortcuts.SMALLER)))
        keys = f"{ui.key_name(shortcuts.SMALLER)} and {ui.key_name(shortcuts.LARGER)}"
        self.size = forms.number(ui, box, "Size", self.size, 1, WIDEST, tip=f"Of a brush or a line; {keys} change it.")
        box.cut_top(4)

    def cells(self, ui: Ui, touch: Touch, at: Hex | None, alike: Callable[[Ground], Hashable]) -> Mask | None:
        """The cells to paint in this frame, if any. A fill spreads through ground that is `alike`."""
        board = self.desk.draft.board
        grid = board.grid
        radius = self.size - 1
        if LEFT not in (touch.pressed, touch.held, touch.released):
            self.start = None
            return None
        here = self._nearest(ui)
        if touch.pressed:
            self.desk.bench.end_undo_group()
            self.start = self._end = here
        if self.start is None or self._end is None:
            return None
        start = self.start
        moved = here != self._end
        if moved or touch.pressed:
            self.last = self._end
            self._end = here
        if touch.released:
            self.start = None
        if self.shape == "Fill":
            return brush_shapes.flood_mask(board, at, alike) if touch.pressed and at is not None else None
        if self.shape == "Brush":
            drawing = at is not None and (moved or touch.pressed)
            return (
                brush_shapes.mask_of(grid, brush_shapes.stroke_hexes(grid, self.last or here, here, radius))
                if drawing
                else None
            )
        if not touch.released or (at is None and here == start):
            return None
        self.last = start
        if self.shape == "Box":
            return brush_shapes.box_mask(grid, start, here, hollow=ui.shift)
        return brush_shapes.mask_of(grid, brush_shapes.stroke_hexes(grid, start, here, radius))

    @property
    def heading(self) -> Hex | None:
        """The offset by which the pointer last moved, or along the line just drawn."""
        return self._end.minus(self.last) if self._end and self.last and self._end != self.last else None

    def draw(self, ui: Ui, at: Hex | None) -> None:
        """Outlines what would be painted."""
        camera = self.desk.control.camera
        grid = self.desk.draft.board.grid
        if self.start and self._end and self.shape == "Box":
            corners = [camera.centre(self.start), camera.centre(self._end)]
            (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
            rect = pygame.Rect(left, top, right - left, bottom - top).inflate(camera.scale, camera.scale)
            stroke(ui.surface, WHITE, [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft], 2)
        elif self.start and self._end and self.shape == "Line":
            draw_region(
                ui.surface, camera, brush_shapes.stroke_hexes(grid, self.start, self._end, self.size - 1), OUTLINE
            )
        elif at is not None:
            radius = self.size - 1 if self.shape in ("Brush", "Line") else 0
            draw_region(ui.surface, camera, brush_shapes.stroke_hexes(grid, at, at, radius), OUTLINE)

    def _nearest(self, ui: Ui) -> Hex:
        """The hex of the map nearest the pointer, which a drag may have taken past the edge."""
        camera = self.desk.control.camera
        grid = camera.grid
        column, row = grid.cell_of(grid.hex_under(*camera.to_plane(ui.pointer_px)))
        column = max(grid.first_column, min(grid.first_column + grid.columns - 1, column))
        return grid.hex_at(column, max(grid.first_row, min(grid.first_row + grid.rows - 1, row)))
