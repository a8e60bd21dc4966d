"""The tool that places labels."""

from game.base.hexes import Hex
from game.editor.piece_properties import with_properties
from game.model.battle_map import MapObject
from game.ui.editor import forms, shortcuts
from game.ui.editor.tools.piece_list import piece_list
from game.ui.editor.tools.select_tool import SelectTool
from game.ui.widgets import LEFT, Box, Touch, Ui


class LabelTool(SelectTool):
    """Places a label or selects one, and then gives its text the keyboard."""

    name = "Labels"
    key = shortcuts.LABELS
    tip = "Name places, for everyone or for yourself."
    icon = "M5 7V4h14v3M12 4v16M9 20h6"
    hint = "Click to place a label, then type · drag one to move it · right-click to delete it"
    piece_kinds = ("label",)

    private = False

    def panel(self, ui: Ui, box: Box) -> None:
        tips = {False: "Everyone sees it.", True: "Only the GM sees it."}
        self.private = ui.choice(box.cut_top(32, 10), {False: "Label", True: "Private label"}, self.private, tip=tips)
        forms.note(ui, box, "Click the map, then type. Players never see a private label.")
        piece_list(ui, box, self.state, "label")

    def new_piece(self, at: Hex) -> MapObject:
        text = "Note" if self.private else "Label"
        return with_properties(MapObject("label", text, (at,)), private=self.private)

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        super().handle_mouse(ui, touch, at)
        if touch.released == LEFT and not touch.dragged and self.state.selected_piece:
            self.state.focus_label_text = True
