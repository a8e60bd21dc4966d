"""The list of pieces in a tool's panel."""

from game.draw.palette import MUTED, POWER
from game.editor.piece_properties import is_secret, secrecy_key
from game.model.battle_map import MapObject, ObjectKind
from game.ui.editor.editor_state import EditorState
from game.ui.widgets import Box, Ui

OFF_SCREEN_MARGIN = 200
"""Rows farther than this from the visible part of the list are not drawn."""


def piece_list(ui: Ui, box: Box, state: EditorState, kind: ObjectKind) -> None:
    """Draws a row for each piece of one kind, cut off the top of `box`. A click selects it and brings it into view."""
    for index, piece in enumerate(state.draft.pieces):
        if piece.kind == kind:
            row = box.cut_top(26, 2)
            if ui.shows(row.inset(0, -OFF_SCREEN_MARGIN)):
                _piece_row(ui, row, state, index, piece)


def _piece_row(ui: Ui, row: Box, state: EditorState, index: int, piece: MapObject) -> None:
    title = state.draft.title_of(piece)
    if ui.card(row, title, index == state.selected_index, quiet=True):
        state.selected_index = index
        state.bring_into_view(piece.hexes[0])
    if piece.kind == "zone":
        size_or_place = "1 hex" if len(piece.hexes) == 1 else f"{len(piece.hexes)} hexes"
    else:
        size_or_place = state.draft.board.grid.name_of(piece.hexes[0])
    inner = row.inset(8, 0)
    ui.text(inner.cut_right(76), size_or_place, 12, MUTED, align="right")
    if is_secret(piece):
        ui.text(inner.cut_right(48, 4), secrecy_key(piece).capitalize(), 12, POWER, align="right")
    ui.text(inner, title)
