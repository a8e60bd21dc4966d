"""What the editor's tools and dialogs share: the open work, the view of the map, and the selected piece."""

from dataclasses import replace

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.model.battle_map import MapObject
from game.model.board import Board
from game.ui.map_control import MapControl

STROKE = "stroke"
"""The undo group of the edits made by one drag of a brush."""


class EditorState:
    """The open work and the selection, with the common edits. Each edit can be undone."""

    def __init__(self, session: EditSession) -> None:
        self.session = session
        self.map_control = MapControl(session.draft.board.grid)
        self.selected_index: int | None = None
        """The index of the selected piece in the draft's `pieces`."""
        self.routing_index: int | None = None
        """The index of the unit whose patrol route is being drawn. It counts only while that unit is selected."""
        self.focus_label_text = False
        """True to give the keyboard to the selected label's text field when it is next drawn."""

    @property
    def draft(self) -> ScenarioDraft:
        """The current draft."""
        return self.session.draft

    @property
    def camera(self) -> Camera:
        """The camera that shows the map."""
        return self.map_control.camera

    @property
    def selected_piece(self) -> MapObject | None:
        """The selected piece, if there is one."""
        pieces = self.draft.pieces
        if self.selected_index is None or self.selected_index >= len(pieces):
            return None
        return pieces[self.selected_index]

    def bring_into_view(self, at: Hex) -> None:
        """Centres the camera on a hex, unless it is already well in view."""
        if not self.camera.shows(at, -1):
            self.camera.centre_on(at)

    def paint(self, board: Board, edit_name: str) -> None:
        """Replaces the board, as part of the brush stroke under way."""
        if board is not self.draft.board:
            self.session.change(replace(self.draft, board=board), edit_name, STROKE)

    def add_piece(self, piece: MapObject, undo_group: str = "") -> None:
        """Adds a piece and selects it."""
        self.session.change(self.draft.with_piece_added(piece), f"Add {piece.kind}", undo_group)
        self.selected_index = len(self.draft.pieces) - 1

    def replace_selected(self, piece: MapObject, verb: str = "Change", undo_group: str = "") -> None:
        """Replaces the selected piece, if `piece` differs from it. `verb` starts the name of the edit."""
        if self.selected_index is not None and piece != self.selected_piece:
            draft = self.draft.with_piece_replaced(self.selected_index, piece)
            self.session.change(draft, f"{verb} {piece.kind}", undo_group)

    def delete_selected(self, undo_group: str = "") -> None:
        """Deletes the selected piece, if there is one."""
        piece = self.selected_piece
        if self.selected_index is not None and piece:
            self.session.change(self.draft.without_piece(self.selected_index), f"Delete {piece.kind}", undo_group)
            self.selected_index = None

    def change_setting(self, *keys: str, old: object, new: object) -> None:
        """Sets the scenario's TOML value at the path `keys` to `new`, if a control has changed it from `old`."""
        if new != old:
            edit_name = f"Change {keys[-1].replace('_', ' ')}"
            self.session.change(self.draft.with_setting(*keys, to=new), edit_name, undo_group=".".join(keys))
