"""The tool that builds rooms and all that belongs to them."""

from game.base.hexes import Hex
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.editor.storey_marks import draw_link_lines, draw_storey_names
from game.ui.editor.terrain_picker import SWATCH_SIZE, TILE_HEIGHT, TILES_IN_A_ROW, paint_cover_toggle
from game.ui.editor.tools.brush import Brush
from game.ui.editor.tools.room_parts.fittings import FencePart, LinkPart, OpeningPart
from game.ui.editor.tools.room_parts.levels import CeilingPart, StoreyPart
from game.ui.editor.tools.room_parts.part import Part
from game.ui.editor.tools.room_parts.room import RoomPart
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import Box, Touch, Ui


class RoomTool(Tool):
    """Offers a tile for each thing that it builds, and passes the mouse to the chosen one."""

    name = "Rooms"
    key = shortcuts.ROOMS
    tip = "Build rooms, doors, windows, fences, stairs and storeys."
    icon = "M10 20H4V4h16v16h-5M4 11h6M14 11h6"
    shows_terrain_badges = True

    def __init__(self, state: EditorState, brush: Brush) -> None:
        super().__init__(state)
        self.parts: list[Part] = [
            RoomPart(state),
            OpeningPart(state, "door", "Door", "It blocks sight and fire until someone walks through it."),
            OpeningPart(state, "locked_door", "Locked", "A door that needs a key, a passed check or force."),
            OpeningPart(state, "window", "Window", "It stops walking but not sight or fire, and gives cover."),
            FencePart(state),
            LinkPart(state, "stairs"),
            LinkPart(state, "ladder"),
            LinkPart(state, "lift"),
            CeilingPart(state, brush),
            StoreyPart(state, brush),
        ]
        self.part = self.parts[0]
        self.hint = self.part.hint

    def put_away(self) -> None:
        self.part.put_away()

    def panel(self, ui: Ui, box: Box) -> None:
        for part, cell in forms.grid_cells(box, self.parts, TILES_IN_A_ROW, TILE_HEIGHT):
            if forms.picture_tile(
                ui, cell, part.name, part.picture(SWATCH_SIZE * ui.scale), part is self.part, part.tip
            ):
                self.part.put_away()
                self.part = part
        box.cut_top(8)
        self.part.panel(ui, box)
        paint_cover_toggle(ui, box, self.state)
        self.hint = self.part.hint

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        self.part.handle_mouse(ui, touch, at)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        draw_link_lines(ui, self.state.camera, self.state.draft.board)
        draw_storey_names(ui, self.state.camera, self.state.draft.board)
        self.part.draw_preview(ui, at)
