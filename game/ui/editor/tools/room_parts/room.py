"""Builds a room from a dragged box."""

from dataclasses import replace

from game.base.hexes import Hex
from game.draw.ground.looks import looks
from game.draw.overlays import outlined_text
from game.draw.palette import TEXT
from game.draw.strokes import stamp
from game.editor.naming import id_as_words
from game.editor.rooms import SMALLEST_ROOM, RoomBox, RoomStyle, room_box, storey_for_room, with_opening, with_room
from game.files.tmx.ground import HIGHEST, HIGHEST_FLOOR
from game.model.definitions import centimetres
from game.text.buildings import floor_name
from game.ui.editor import forms
from game.ui.editor.tools.brush import draw_box_outline, hex_nearest_pointer
from game.ui.editor.tools.room_parts.part import Part
from game.ui.widgets import LEFT, Box, Touch, Ui

FLOOR_LOOKS = ("floor", "tiles", "concrete", "planks", "cobbles", "dirt")
USUAL_STOREYS = {-1: "Cellar", 0: "Ground", 1: "Upstairs"}
STOREY_TIP = "0 is the ground floor, and −1 a cellar. Draw each storey beside the others, as on a printed plan."
CEILING_TIP = "Metres above the floor. 0 is open sky."


class RoomPart(Part):
    """A drag builds walls, a floor and a ceiling. A click on a wall makes a door."""

    name = "Room"
    tip = "Walls, a floor and a ceiling."
    hint = "Drag a box for a room · click a wall for a door · right-click to remove"

    style = RoomStyle()
    _corners: tuple[Hex, Hex] | None = None
    """The two ends of the drag under way."""

    def panel(self, ui: Ui, box: Box) -> None:
        style = self.style
        storey = style.storey
        for (number, name), button in zip(USUAL_STOREYS.items(), box.cut_top(30, 6).columns(3, 4), strict=True):
            if ui.button(button, name, tip=STOREY_TIP, selected=number == style.storey):
                storey = number
        storey = forms.number_row(ui, box, "Storey", storey, -HIGHEST_FLOOR, HIGHEST_FLOOR, tip=STOREY_TIP)
        metres = forms.number_row(ui, box, "Ceiling, m", style.ceiling / 100, 0.0, float(HIGHEST), 0.5, CEILING_TIP)
        walls = {name: id_as_words(name) for name, look in looks()["wall"].items() if not look.prop}
        wall_look = forms.dropdown_row(ui, box, "Walls", walls, style.wall_look, "It changes no rule.")
        floors = {name: id_as_words(name) for name in FLOOR_LOOKS} | {"floor": "Boards"}
        floor_look = forms.dropdown_row(ui, box, "Floor", floors, style.floor_look, "It changes no rule.")
        self.style = RoomStyle(wall_look, floor_look, centimetres(metres), storey)
        forms.note(ui, box, "Rooms share their walls. One that starts or ends in a building is on the same storey.")

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if LEFT not in (touch.pressed, touch.held, touch.released):
            self._corners = None
            super().handle_mouse(ui, touch, at)
            return
        pointer = hex_nearest_pointer(ui, self.state.camera)
        if touch.pressed:
            self._corners = pointer, pointer
        if self._corners is None:
            return
        corners = self._corners[0], pointer
        self._corners = None if touch.released else corners
        if touch.released and (at is not None or corners[0] != pointer):
            self._build(ui, corners)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if self._corners is None or self._corners[0] == self._corners[1]:
            super().draw_preview(ui, at)
            return
        camera = self.state.camera
        box, storey = self._plan(self._corners)
        corners = camera.grid.hex_at(box.left, box.top), camera.grid.hex_at(box.right, box.bottom)
        outline = draw_box_outline(ui, camera, *corners)
        if box.has_inside:
            caption = f"{box.right - box.left - 1} × {box.bottom - box.top - 1} hexes, {floor_name(storey)}"
            stamp(ui.surface, outlined_text(caption, round(14 * ui.scale), TEXT), outline.center)

    def _plan(self, corners: tuple[Hex, Hex]) -> tuple[RoomBox, int]:
        """The walls and the storey of the room that a drag makes."""
        board = self.state.draft.board
        storey = storey_for_room(board, corners, self.style.storey)
        return room_box(board, *corners, storey), storey

    def _build(self, ui: Ui, corners: tuple[Hex, Hex]) -> None:
        board = self.state.draft.board
        start, end = corners
        box, storey = self._plan(corners)
        if box.has_inside:
            room = with_room(board, box, replace(self.style, storey=storey), board.ground(start).elevation)
            self.change_board(room, "Add room")
        elif start == end and board.ground(start).terrain in ("wall", "fence"):
            self.change_board(with_opening(board, start, "door"), "Add door")
        else:
            ui.window.toast(f"Drag a box of at least {SMALLEST_ROOM} × {SMALLEST_ROOM} hexes, walls included.")
