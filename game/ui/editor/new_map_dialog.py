"""The dialog that starts a new map, either generated or blank."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.base.grid import Grid
from game.base.seeds import SEEDS, fresh_seed
from game.draw.minimap import Minimap
from game.draw.palette import INK
from game.editor.naming import id_as_words
from game.editor.scenario_draft import ScenarioDraft
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.writing import blank_board
from game.mapgen.generator import BIOMES, DEFAULT_SIZE, FEWEST_HEXES, generate
from game.model.battle_map import BattleMap
from game.model.board import Ground
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.widgets import Box, Ui

BLANK = "blank"
"""Stands in place of a biome, for a map of one kind of open ground."""
BLANK_LOOKS = ("grass", "dirt", "sand", "snow", "pavement", "concrete", "floor")
LABEL_WIDTH = 126


class _Preview(NamedTuple):
    """A minimap, with the map and the place on screen that it was made for."""

    battle_map: BattleMap
    rect: pygame.Rect
    minimap: Minimap


class NewMapDialog(Dialog):
    """Previews the map that its options would make. When the user accepts it, passes a draft of it to `done`."""

    title = "New map"
    size = (1040, 620)

    def __init__(self, done: Callable[[ScenarioDraft], object], biome: str = "town") -> None:
        self.done = done
        self.biome = biome
        self.columns, self.rows = DEFAULT_SIZE
        self.seed = fresh_seed()
        self.look = "grass"
        self.flat_top = False
        self.metres_per_hex = 1
        self._cached_map: BattleMap | None = None
        self._cached_options: tuple[object, ...] = ()
        self._preview: _Preview | None = None

    def body(self, ui: Ui, box: Box) -> None:
        accepted = self.footer(ui, box, "Use this map", tip="Open it in the editor.")
        self._options(ui, box.cut_left(250, 20))
        battle_map = self._map()
        self._draw_preview(ui, box, battle_map)
        if accepted:
            board = replace(battle_map.board, metres_per_hex=self.metres_per_hex)
            document = MapDocument.empty(board.grid, shipped_data())
            ui.window.close(self)
            self.done(ScenarioDraft.from_map(document.edited(board, battle_map.objects)))

    def _options(self, ui: Ui, box: Box) -> None:
        """Draws the controls that describe the map."""
        for biome, cell in forms.grid_cells(box, [*BIOMES, BLANK], columns=2, height=34):
            if ui.button(cell, id_as_words(biome), selected=biome == self.biome, tip="Choose the kind of map."):
                self.biome = biome
        box.cut_top(12)
        self.columns = forms.number_row(ui, box, "Columns", self.columns, FEWEST_HEXES, MOST_HEXES, step=2)
        self.rows = forms.number_row(ui, box, "Rows", self.rows, FEWEST_HEXES, MOST_HEXES, step=2)
        row = forms.labelled_row(ui, box, "A hex is", LABEL_WIDTH)
        self.metres_per_hex = ui.choice(row, forms.HEX_WIDTHS, self.metres_per_hex)
        if self.biome == BLANK:
            looks = {look: id_as_words(look) for look in BLANK_LOOKS}
            tip = "What it starts covered in."
            self.look = forms.dropdown_row(ui, box, "Ground", looks, self.look, tip, LABEL_WIDTH)
            row = forms.labelled_row(ui, box, "Hex tops", LABEL_WIDTH)
            self.flat_top = ui.choice(row, forms.HEX_TOPS, self.flat_top)
        else:
            self.seed = forms.number_row(ui, box, "Seed", self.seed, 0, SEEDS, tip="The same seed gives the same map.")
            box.cut_top(6)
            if ui.button(box.cut_top(36), "Another", icon="dice", key="space", cap=True, tip="Try another seed."):
                self.seed = fresh_seed()

    def _map(self) -> BattleMap:
        """The map that the options describe. It is made again only when they change."""
        options = self.biome, self.columns, self.rows, self.seed, self.look, self.flat_top, self.metres_per_hex
        if self._cached_map is None or options != self._cached_options:
            if self.biome == BLANK:
                grid = Grid(self.columns, self.rows, self.flat_top)
                self._cached_map = BattleMap(blank_board(grid, shipped_data(), Ground("flat", self.look)))
            else:
                interiors = self.metres_per_hex == 1
                self._cached_map = generate(
                    self.biome, self.columns, self.rows, self.seed, shipped_data(), interiors=interiors
                )
            self._cached_options = options
        return self._cached_map

    def _draw_preview(self, ui: Ui, box: Box, battle_map: BattleMap) -> None:
        ui.panel(box, INK)
        rect = ui.px(box.inset(8))
        if self._preview is None or self._preview.battle_map is not battle_map or self._preview.rect != rect:
            self._preview = _Preview(battle_map, rect, Minimap(battle_map.board, rect))
        self._preview.minimap.draw(ui.surface)
        if self._preview.minimap.busy:
            ui.animate()
