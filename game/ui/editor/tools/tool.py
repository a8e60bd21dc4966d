"""The base class of the editor's tools."""

from game.base.hexes import Hex
from game.model.battle_map import ObjectKind
from game.ui.editor.editor_state import EditorState
from game.ui.keys import KeyBinding
from game.ui.widgets import Box, Touch, Ui


class Tool:
    """One way of working on the map, with a panel of options. In each method, `at` is the hex under the pointer."""

    name: str
    key: KeyBinding
    icon: str
    """The name of an icon, or an SVG path."""
    tip: str
    hint: str
    """Says what the mouse does, in the line under the map."""
    shows_terrain_badges = False
    """True if, on a map with its own art, each hex's terrain is marked while this tool is in use."""
    piece_kinds: tuple[ObjectKind, ...] = ()
    """The kinds of piece that this tool selects. Choosing the tool deselects a piece of any other kind."""

    def __init__(self, state: EditorState) -> None:
        self.state = state

    def is_available(self) -> bool:
        """True if the tool is of use on this map."""
        return True

    def put_away(self) -> None:
        """Gives up anything that is half done. It is called when a tool is chosen, and when the map is resized."""

    def panel(self, ui: Ui, box: Box) -> None:
        """Draws the tool's options in `box`, and acts on them."""

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        """Acts on what the mouse does to the map in this frame."""

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        """Draws over the map what a click would do."""
