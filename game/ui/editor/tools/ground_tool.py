"""The base class of the tools that paint the ground: terrain, elevation and currents."""

from collections.abc import Hashable

from game.base.hexes import Hex
from game.editor.brush_shapes import Mask
from game.model.board import Board, Ground
from game.ui.editor.editor_state import EditorState
from game.ui.editor.tools.brush import Brush
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import Touch, Ui


def terrain_and_look(ground: Ground) -> Hashable:
    """The fill key with which a flood fill spreads over hexes that look the same."""
    return ground.terrain, ground.look


class GroundTool(Tool):
    """Paints with the shared brush. A right click copies a hex's ground into the tool's options."""

    hint = "Drag to paint · right-click to copy from a hex · right-drag to pan"

    def __init__(self, state: EditorState, brush: Brush) -> None:
        super().__init__(state)
        self.brush = brush

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        board = self.state.draft.board
        if touch.right_clicked and at is not None:
            self.copy_from(board.ground(at))
            return
        mask = self.brush.handle_mouse(ui, touch, at, self.fill_key)
        if mask is not None and mask.any():
            painted = self.paint(board, mask, starts_stroke=bool(touch.pressed))
            self.state.paint(painted, f"Paint {self.name.lower()}")

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        self.brush.draw_preview(ui, at)

    def fill_key(self, ground: Ground) -> Hashable:
        """The value that must be equal between two hexes for a flood fill to spread from one to the other."""
        return terrain_and_look(ground)

    def copy_from(self, ground: Ground) -> None:
        """Sets the tool's options so that it paints ground like this."""
        raise NotImplementedError

    def paint(self, board: Board, mask: Mask, starts_stroke: bool) -> Board:
        """Returns `board` with the hexes in `mask` painted. `starts_stroke` is true as the button goes down."""
        raise NotImplementedError
