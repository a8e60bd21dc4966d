"""Puts in doors, windows, fences, stairs, ladders and lifts."""

from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw.ground.looks import looks
from game.draw.ground.props import link_picture
from game.draw.overlays import draw_hex
from game.draw.palette import POWER
from game.draw.regions import draw_region
from game.editor.brush_shapes import box_mask, hexes_of, mask_of, stroke_hexes
from game.editor.naming import id_as_words
from game.editor.painting import paint_board
from game.editor.rooms import is_part_of_wall, link_refusal, with_link, with_opening
from game.model.board import Ground, Link, LinkLook
from game.ui.editor import forms
from game.ui.editor.editor_state import EditorState
from game.ui.editor.storey_marks import draw_link_line
from game.ui.editor.tools.brush import PREVIEW_STYLE, hex_nearest_pointer
from game.ui.editor.tools.room_parts.part import Part
from game.ui.widgets import LEFT, Box, Touch, Ui


class OpeningPart(Part):
    """A click makes a door or a window of a hex."""

    hint = "Click a wall · right-click to wall it up again"

    def __init__(self, state: EditorState, terrain: str, name: str, tip: str) -> None:
        super().__init__(state)
        self.terrain = terrain
        self.swatch = terrain, ""
        self.name = name
        self.tip = tip

    def panel(self, ui: Ui, box: Box) -> None:
        forms.note(ui, box, self.tip)

    def build_at(self, ui: Ui, at: Hex) -> None:
        edit_name = f"Add {id_as_words(self.terrain).lower()}"
        self.change_board(with_opening(self.state.draft.board, at, self.terrain), edit_name)


class FencePart(Part):
    """A drag builds a straight fence, or one round a box."""

    name = "Fence"
    tip = "It stops walking, but not sight or fire."
    hint = "Drag from end to end · Shift fences a box · right-click to remove"
    swatch = ("fence", "wood")

    look = "wire"
    _ends: tuple[Hex, Hex] | None = None

    def panel(self, ui: Ui, box: Box) -> None:
        self.look = ui.choice(box.cut_top(32, 8), {name: id_as_words(name) for name in looks()["fence"]}, self.look)
        forms.note(ui, box, f"{self.tip} Put a door in it for a gate.")

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if LEFT not in (touch.pressed, touch.held, touch.released):
            self._ends = None
            super().handle_mouse(ui, touch, at)
            return
        pointer = hex_nearest_pointer(ui, self.state.camera)
        if touch.pressed and at is not None:
            self._ends = pointer, pointer
        if self._ends is None:
            return
        self._ends = self._ends[0], pointer
        if touch.released:
            board = self.state.draft.board
            mask = mask_of(board.grid, self._hexes(ui, *self._ends))
            self.change_board(paint_board(board, mask, self._fenced), "Add fence")
            self._ends = None

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if self._ends:
            draw_region(ui.surface, self.state.camera, self._hexes(ui, *self._ends), PREVIEW_STYLE)
        else:
            super().draw_preview(ui, at)

    def _hexes(self, ui: Ui, start: Hex, end: Hex) -> list[Hex]:
        """The hexes of the fence. Along a row or a column, it keeps to that."""
        grid = self.state.draft.board.grid
        is_in_line = any(a == b for a, b in zip(grid.cell_of(start), grid.cell_of(end), strict=True))
        if ui.shift or is_in_line:
            return list(hexes_of(grid, box_mask(grid, start, end, hollow=True)))
        return stroke_hexes(grid, start, end, 0)

    def _fenced(self, old: Ground) -> Ground:
        """Some ground with the fence on it. A fence stops at a wall."""
        if is_part_of_wall(self.state.draft.board, old):
            return old
        return replace(old, terrain="fence", look=self.look, height=None, current=0, towards=0)


class LinkPart(Part):
    """Two clicks join two hexes by stairs, a ladder or a lift."""

    tip = "Joins two hexes by one step, on the same storey or on two."

    def __init__(self, state: EditorState, look: LinkLook) -> None:
        super().__init__(state)
        self.look = look
        self.name = look.title()
        self.put_away()

    def put_away(self) -> None:
        self._first_end: Hex | None = None
        self.hint = "Click one end, and then the other · right-click an end to remove it"

    def picture(self, size: float) -> pygame.Surface:
        return link_picture(self.look, round(size))

    def panel(self, ui: Ui, box: Box) -> None:
        forms.note(ui, box, f"{self.tip} Click one end, and then the other.")
        if self._first_end is not None and ui.pressed("escape"):
            self.put_away()

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if self._first_end is not None and touch.right_clicked:
            self.put_away()
        else:
            super().handle_mouse(ui, touch, at)

    def build_at(self, ui: Ui, at: Hex) -> None:
        board = self.state.draft.board
        if refusal := link_refusal(board, at, self._first_end):
            ui.window.toast(refusal)
        elif self._first_end is None:
            self._first_end = at
            self.hint = "Click the other end · Escape or a right click gives up"
        else:
            self.change_board(with_link(board, Link(self._first_end, at, self.look)), f"Add {self.look}")
            self.put_away()

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        super().draw_preview(ui, at)
        camera = self.state.camera
        if self._first_end is not None:
            draw_hex(ui.surface, camera, self._first_end, POWER, fill=0.4)
            if at is not None and at != self._first_end:
                draw_link_line(ui, camera.centre(self._first_end), camera.centre(at))
