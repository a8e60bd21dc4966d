"""The tool that paints terrain."""

from dataclasses import replace

from game.editor.brush_shapes import Mask
from game.editor.painting import paint_board
from game.model.board import Board, Ground
from game.ui.editor import shortcuts
from game.ui.editor.terrain_picker import paint_cover_toggle, pick_terrain
from game.ui.editor.tools.ground_tool import GroundTool
from game.ui.widgets import Box, Ui


class TerrainTool(GroundTool):
    """Paints a terrain with its look and height, and leaves the elevation alone."""

    name = "Terrain"
    key = shortcuts.TERRAIN
    tip = "Paint woods, water, walls and the rest."
    icon = "M12 3l6 8h-3l4 6H5l4-6H6zM12 17v4"
    shows_terrain_badges = True

    ground = Ground("dense_woods")

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        self.brush.panel(ui, box)
        paint_cover_toggle(ui, box, self.state)
        self.ground = pick_terrain(ui, box, draft.board.terrains, self.ground)

    def copy_from(self, ground: Ground) -> None:
        self.ground = Ground(ground.terrain, ground.look, height=ground.height)

    def paint(self, board: Board, mask: Mask, starts_stroke: bool) -> Board:
        return paint_board(board, mask, self._with_terrain)

    def _with_terrain(self, old: Ground) -> Ground:
        """`old` with the chosen terrain. A current is removed if the terrain changes to anything but water."""
        new = replace(old, terrain=self.ground.terrain, look=self.ground.look, height=self.ground.height)
        keeps_current = new.terrain in (old.terrain, "water", "submerged")
        return new if keeps_current else replace(new, current=0, towards=0)
