"""The tool that selects and drags pieces. The tools that place units, items and labels are subclasses of it."""

from functools import partial

from game.base.hexes import Hex
from game.draw.overlays import draw_cross, draw_hex
from game.draw.tokens import draw_item, draw_token
from game.editor.placement import PICK_ORDER, moved_piece, piece_at, placement_refusal, riders_in, starts_aboard
from game.model.battle_map import MapObject
from game.model.scenario import MOST_UNITS
from game.ui.editor import forms, shortcuts
from game.ui.editor.piece_card import duplicate_selected
from game.ui.editor.piece_drawing import item_art_for, token_for
from game.ui.editor.tools.piece_list import piece_list
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import LEFT, Box, Item, Touch, Ui

PREVIEW_OPACITY = 0.6
_DRAG = "drag"
"""The undo group of the edits made while the button is down."""


class SelectTool(Tool):
    """Selects and drags pieces of its `piece_kinds`. Where there is none, a click places a subclass's `new_piece`."""

    name = "Select"
    key = shortcuts.SELECT
    tip = "Select, move and change what is on the map."
    icon = "M6 3l13 9-6 1.5L10 20z"
    hint = "Click a piece to change it · drag to move it · right-click to copy or delete it"
    piece_kinds = PICK_ORDER

    _grabbed_at: Hex | None = None
    """The hex by which the piece being dragged is held."""
    _pressed_on_nothing = False

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        if not draft.pieces:
            forms.note(ui, box, "Nothing is on the map yet. Place units, items, zones and labels with the tools below.")
        for kind in ("unit", "item", "zone", "label"):
            if draft.pieces_of_kind(kind):
                ui.heading(box.cut_top(26), f"{kind}s")
                piece_list(ui, box, self.state, kind)

    def new_piece(self, at: Hex) -> MapObject | None:
        """The piece that a click on an empty hex places, if this tool places any."""
        return None

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if touch.pressed == LEFT:
            self._select_or_place(ui, at)
        elif touch.held == LEFT and at is not None and self._grabbed_at not in (None, at):
            self._drag_to(at)
        elif touch.released == LEFT and self._pressed_on_nothing and "label" not in self.piece_kinds:
            self.state.selected_index = None  # A new label stays selected, so that its text can be typed.
        elif touch.right_clicked and at is not None:
            self._open_menu(ui, at)

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        if at is None:
            return
        draft = self.state.draft
        camera = self.state.camera
        centre = camera.centre(at)
        piece = self.new_piece(at) if self._piece_to_select(at) is None else None
        if piece and piece.kind == "unit":
            token = token_for(draft, draft.type_of(piece), piece.properties.get("side", ""))
            draw_token(ui.surface, camera, centre, token, PREVIEW_OPACITY)
        elif piece and piece.kind == "item":
            draw_item(ui.surface, camera, centre, item_art_for(draft, draft.type_of(piece)), PREVIEW_OPACITY)
        elif piece_at(draft, at, ("label",)) is None:
            draw_hex(ui.surface, camera, at)
        if piece and placement_refusal(draft, piece):
            draw_cross(ui.surface, camera, centre)

    def _select_or_place(self, ui: Ui, at: Hex | None) -> None:
        state = self.state
        state.session.end_undo_group()
        state.selected_index = None if at is None else self._piece_to_select(at)
        self._pressed_on_nothing = state.selected_index is None
        if at is not None and self._pressed_on_nothing:
            self._place(ui, at)
        self._grabbed_at = at

    def _piece_to_select(self, at: Hex) -> int | None:
        """The index of the piece that a click selects. None if it places one, as it does in a vehicle's free seat."""
        draft = self.state.draft
        index = piece_at(draft, at, self.piece_kinds)
        new = self.new_piece(at)
        if index is None or new is None or placement_refusal(draft, new):
            return index
        return None if any(starts_aboard(draft, new, piece) for piece in draft.pieces) else index

    def _place(self, ui: Ui, at: Hex) -> None:
        """Adds this tool's new piece at a hex, or says why it cannot go there."""
        piece = self.new_piece(at)
        if piece is None:
            return
        draft = self.state.draft
        if piece.kind == "unit" and len(draft.pieces_of_kind("unit")) >= MOST_UNITS:
            ui.window.toast(f"The limit is {MOST_UNITS} units.")
        elif refusal := placement_refusal(draft, piece):
            ui.window.toast(refusal)
        else:
            self.state.add_piece(piece, _DRAG)

    def _drag_to(self, at: Hex) -> None:
        """Moves the selected piece and any riders with the pointer, if it may stand there."""
        state = self.state
        if state.selected_piece is None or self._grabbed_at is None:
            return
        offset = at.minus(self._grabbed_at)
        moved = moved_piece(state.selected_piece, offset)
        draft = state.draft
        for index in riders_in(draft, state.selected_piece):
            draft = draft.with_piece_replaced(index, moved_piece(draft.pieces[index], offset))
        if not placement_refusal(draft, moved, ignoring=state.selected_index):
            if draft is not state.draft:
                state.session.change(draft, "Move", _DRAG)
            state.replace_selected(moved, "Move", _DRAG)
            self._grabbed_at = at

    def _open_menu(self, ui: Ui, at: Hex) -> None:
        """Selects the piece at a hex, of whatever kind, and offers to duplicate or delete it."""
        index = piece_at(self.state.draft, at)
        if index is not None:
            self.state.selected_index = index
            duplicate = Item("Duplicate", partial(duplicate_selected, ui, self.state), key=shortcuts.DUPLICATE)
            delete = Item("Delete", self.state.delete_selected, key=shortcuts.DELETE)
            ui.menu(None, [duplicate, delete])
