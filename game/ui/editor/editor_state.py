"""What the editor's tools share: the work, the view of it, and the selected piece."""

from dataclasses import replace

from game.base.hexes import Hex
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.model.battle_map import MapObject
from game.model.board import Board
from game.ui.keys import KeyBinding
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Touch, Ui


class EditorState:
    """`selected` is a place in the draft's pieces."""

    def __init__(self, bench: EditSession) -> None:
        self.bench = bench
        self.control = MapControl(bench.draft.board.grid)
        self.selected: int | None = None
        self.wants_typing = False
        """The selected label's words are to get the caret."""

    @property
    def draft(self) -> ScenarioDraft:
        """The work as it stands."""
        return self.bench.draft

    @property
    def piece(self) -> MapObject | None:
        """The selected piece."""
        pieces = self.draft.pieces
        return pieces[self.selected] if self.selected is not None and self.selected < len(pieces) else None

    def paint(self, board: Board, deed: str) -> None:
        """Changes the ground, as part of the stroke under way."""
        if board is not self.draft.board:
            self.bench.change(replace(self.draft, board=board), deed, "stroke")

    def add(self, piece: MapObject, run: str = "") -> None:
        """Adds a piece and selects it."""
        self.bench.change(self.draft.with_piece_added(piece), f"Add {piece.kind}", run)
        self.selected = len(self.draft.pieces) - 1

    def alter(self, piece: MapObject, verb: str = "Change", run: str = "") -> None:
        """Replaces the selected piece, if `piece` differs from it."""
        if self.selected is not None and piece != self.piece:
            self.bench.change(self.draft.with_piece_replaced(self.selected, piece), f"{verb} {piece.kind}", run)

    def remove(self, run: str = "") -> None:
        """Removes the selected piece."""
        if self.selected is not None and self.piece:
            self.bench.change(self.draft.without_piece(self.selected), f"Delete {self.piece.kind}", run)
            self.selected = None

    def set(self, *keys: str, to: object, was: object) -> None:
        """Sets a value of the scenario, if a control has changed it from what it `was`."""
        if to != was:
            self.bench.change(
                self.draft.with_setting(*keys, to=to), f"Change {keys[-1].replace('_', ' ')}", ".".join(keys)
            )


class Tool:
    """One way of working on the map, with its panel."""

    name: str
    key: KeyBinding
    icon: str
    tip: str
    hint: str
    """What the mouse does, for the line under the map."""
    shows_meanings = False
    """Whether a map's own art is marked with what each hex is."""

    def __init__(self, desk: EditorState) -> None:
        self.desk = desk

    def refusal(self) -> str:
        """Why it is of no use on this map, or ""."""
        return ""

    def panel(self, ui: Ui, box: Box) -> None:
        """Draws its options."""

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        """Acts on what the mouse does to the map. `at` is the hex under it."""

    def draw(self, ui: Ui, at: Hex | None) -> None:
        """Draws over the map what a click would do."""
