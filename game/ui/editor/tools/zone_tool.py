"""The tool that paints zones."""

from dataclasses import replace

from game.base.hexes import Hex
from game.editor.brush_shapes import Mask, hexes_of, mask_of
from game.editor.naming import unused_numbered_id
from game.editor.placement import piece_at
from game.model.battle_map import MapObject
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import STROKE, EditorState
from game.ui.editor.tools.brush import Brush
from game.ui.editor.tools.ground_tool import terrain_and_look
from game.ui.editor.tools.piece_list import piece_list
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import Box, Touch, Ui


class ZoneTool(Tool):
    """Paints the selected zone, or a new one if none is selected."""

    name = "Zones"
    key = shortcuts.ZONES
    tip = "Mark where sides deploy, leave and fight over."
    icon = "flag"
    hint = "Drag to paint the selected zone, or a new one · right-click a zone to select it"
    piece_kinds = ("zone",)

    def __init__(self, state: EditorState, brush: Brush) -> None:
        super().__init__(state)
        self.brush = brush
        self.erasing = False

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        tips = {False: "Add hexes to the zone.", True: "Take hexes out of the zone. Holding Ctrl does so too."}
        self.erasing = ui.choice(box.cut_top(32, 10), {False: "Add", True: "Erase"}, self.erasing, tip=tips)
        tip = "The next stroke starts a zone."
        if ui.button(box.cut_top(30, 6), "New zone", icon="plus", selected=self._selected_zone is None, tip=tip):
            self.state.selected_index = None
            self.erasing = False
        piece_list(ui, box, self.state, "zone")
        box.cut_top(8)
        forms.note(ui, box, "Under Scenario, a side can deploy in a zone or leave by it, and an objective can name it.")

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if touch.right_clicked and at is not None:
            self.state.selected_index = piece_at(self.state.draft, at, self.piece_kinds)
            return
        mask = self.brush.handle_mouse(ui, touch, at, terrain_and_look)
        if mask is None:
            return
        erasing = self.erasing or ui.ctrl
        if self._selected_zone:
            self._paint_zone(self._selected_zone, mask, erasing)
        elif mask.any() and not erasing:
            self._add_zone(mask)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        self.brush.draw_preview(ui, at)

    @property
    def _selected_zone(self) -> MapObject | None:
        piece = self.state.selected_piece
        return piece if piece and piece.kind == "zone" else None

    def _paint_zone(self, zone: MapObject, mask: Mask, erasing: bool) -> None:
        """Adds hexes to the selected zone, or erases them from it. A zone with no hexes left is deleted."""
        grid = self.state.draft.board.grid
        old_mask = mask_of(grid, zone.hexes)
        new_mask = old_mask & ~mask if erasing else old_mask | mask
        if new_mask.any():
            self.state.replace_selected(replace(zone, hexes=hexes_of(grid, new_mask)), "Paint", STROKE)
        else:
            self.state.delete_selected(STROKE)

    def _add_zone(self, mask: Mask) -> None:
        draft = self.state.draft
        name = unused_numbered_id("zone", taken=draft.zone_titles())
        self.state.add_piece(MapObject("zone", name, hexes_of(draft.board.grid, mask)), STROKE)
