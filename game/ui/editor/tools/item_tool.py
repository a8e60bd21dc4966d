"""The tool that places items on the ground."""

from game.base.hexes import Hex
from game.draw.tokens import item_picture
from game.model.battle_map import MapObject
from game.ui.editor import forms, shortcuts
from game.ui.editor.piece_drawing import item_art_for
from game.ui.editor.tools.select_tool import SelectTool
from game.ui.widgets import Box, Ui


class ItemTool(SelectTool):
    """Places items of the chosen type."""

    name = "Items"
    key = shortcuts.ITEMS
    tip = "Place batteries, things to throw and things to fetch."
    icon = "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9"
    hint = "Click to place an item · click one to change it · drag to move it"
    piece_kinds = ("item",)

    type_id = ""

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        types = draft.game_data.items
        if self.type_id not in types:
            self.type_id = next(iter(types))
        for type_id, cell in forms.grid_cells(box, list(types), columns=3, height=66):
            item_type = types[type_id]
            picture = item_picture(item_art_for(draft, type_id), round(38 * ui.scale))
            tip = f"{item_type.mass:g} kg."
            if forms.picture_tile(ui, cell, item_type.name, picture, type_id == self.type_id, tip):
                self.type_id = type_id
        box.cut_top(6)
        forms.note(ui, box, "To have a unit start with an item, select the unit and choose what it carries.")

    def new_piece(self, at: Hex) -> MapObject:
        return MapObject("item", "", (at,), {"item": self.type_id})
