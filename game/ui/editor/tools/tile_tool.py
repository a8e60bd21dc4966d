"""The tool that says which terrain each of a map's own tiles stands for."""

import pygame

from game.base.hexes import Hex
from game.draw.overlays import draw_hex
from game.draw.palette import POWER
from game.editor.own_tiles import first_hex_with_tile, has_own_tiles, own_tile_at, tiles_without_terrain
from game.files.tmx.cells import TILE_BITS
from game.files.tmx.xml_editing import format_number
from game.model.board import Ground
from game.ui.editor import forms, shortcuts
from game.ui.editor.hex_marks import draw_cell_marks
from game.ui.editor.terrain_picker import pick_terrain
from game.ui.editor.tools.tool import Tool
from game.ui.widgets import Box, Touch, Ui

RING_RADIUS = 0.42
"""In hex widths."""


class TileTool(Tool):
    """Gives a terrain to one of a map's own tiles, and so to every hex that shows it."""

    name = "Tiles"
    key = shortcuts.TILES
    tip = "Say what the map's own tiles mean."
    icon = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 16.5h7M16.5 13v7"
    hint = "Click a tile to give it the chosen terrain · right-click to take its meaning away"
    shows_terrain_badges = True

    ground = Ground("dense_woods")
    sets_elevation = False
    elevation_metres = 0.0
    _highlighted_gid = 0
    """The tile that the "Without a meaning" button last picked out, or 0."""

    def is_available(self) -> bool:
        return has_own_tiles(self.state.draft)

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.state.draft
        forms.note(ui, box, "Choose a terrain, then click a tile on the map. Every hex with that tile becomes it.")
        if gids := tiles_without_terrain(draft):
            tip = "Ring the next tile that has no meaning. The rules take it for open ground."
            if ui.button(box.cut_top(30, 8), f"Without a meaning: {len(gids)}", tip=tip):
                self._highlight_next(gids)
        self.ground = pick_terrain(ui, box, draft.board.terrains, self.ground, offer_looks=False)
        tip = "Give the tile an elevation too, as for a hill."
        self.sets_elevation = ui.toggle(box.cut_top(28, 4), "With an elevation", self.sets_elevation, tip=tip)
        if self.sets_elevation:
            self.elevation_metres = forms.elevation_row(ui, box, "Elevation, m", self.elevation_metres, step=0.5)

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if at is None or not (touch.clicked or touch.right_clicked):
            return
        draft = self.state.draft
        gid = own_tile_at(draft, at)
        if gid is None:
            return
        properties = self._tile_properties()
        if not touch.clicked:
            properties = dict.fromkeys(properties, None)
        document = draft.edited_document().with_tile_meaning(gid, properties)
        self.state.session.change(draft.with_document(document), "Give a tile a meaning")
        self.state.selected_index = None
        self._highlighted_gid = 0

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        """Rings every hex that has the tile under the pointer or, with the pointer off the map, the highlighted one."""
        draft = self.state.draft
        camera = self.state.camera
        gid = self._highlighted_gid if at is None else own_tile_at(draft, at)
        if not gid:
            return
        radius = max(2, round(camera.scale * RING_RADIUS))
        ring = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        pygame.draw.aacircle(ring, POWER, (radius, radius), radius - 1, max(1, radius // 8))
        for layer in draft.document.tiled.tile_layers:
            draw_cell_marks(ui.surface, camera, layer.gids, lambda cell: ring if cell & TILE_BITS == gid else None)
        if at is not None:
            draw_hex(ui.surface, camera, at, POWER)

    def _tile_properties(self) -> dict[str, str | None]:
        """The Tiled properties that give a tile the chosen meaning. None removes a property."""
        height = self.ground.height
        return {
            "terrain": self.ground.terrain,
            "terrain_height": None if height is None else format_number(height / 100),
            "elevation": format_number(self.elevation_metres) if self.sets_elevation else None,
        }

    def _highlight_next(self, gids: list[int]) -> None:
        """Highlights the next of `gids`, going round to the first, and brings a hex that has it into view."""
        later = [gid for gid in gids if gid > self._highlighted_gid]
        self._highlighted_gid = min(later or gids)
        at = first_hex_with_tile(self.state.draft, self._highlighted_gid)
        if at is not None:
            self.state.bring_into_view(at)
