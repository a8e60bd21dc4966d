"""The tool that paints terrain."""

from dataclasses import replace

from game.editor.brush_shapes import Mask
from game.editor.painting import paint_board
from game.model.board import Board, Ground
from game.ui.editor import shortcuts
from game.ui.editor.terrain_picker import pick_terrain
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
        if draft.document.map.own_art:
            tip = "Off, painting leaves the map's own art in view, and only says what each hex is."
            was_shown = draft.document.paint_shown
            shown = ui.toggle(box.cut_top(28, 4), "Paint covers the map's art", was_shown, tip=tip)
            if shown != was_shown:
                document = draft.edited_document().with_paint_shown(shown)
                self.state.session.change(draft.with_document(document), "Show paint" if shown else "Hide paint")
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
