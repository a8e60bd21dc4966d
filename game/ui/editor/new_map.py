"""The dialog that starts a map: a generated one, or a blank one."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from game.base.grid import Grid
from game.base.seeds import SEEDS, fresh_seed
from game.draw.minimap import Minimap
from game.draw.palette import INK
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
GROUNDS = ("grass", "dirt", "sand", "snow", "pavement", "concrete", "floor")


class NewMapDialog(Dialog):
    """Shows the map that it would make, and passes it to `done`."""

    title = "New map"
    size = (1040, 620)

    def __init__(self, done: Callable[[ScenarioDraft], object], biome: str = "town") -> None:
        self.done = done
        self.biome = biome
        self.columns, self.rows = DEFAULT_SIZE
        self.seed = fresh_seed()
        self.look = "grass"
        self.flat_top = False
        self.metres = 1
        self._made: tuple[object, BattleMap] | None = None
        self._preview: tuple[BattleMap, pygame.Rect, Minimap] | None = None

    def body(self, ui: Ui, box: Box) -> None:
        creating = self.footer(ui, box, "Use this map", tip="Open it in the editor.")
        side = box.cut_left(250, 20)
        for biome, cell in forms.cells(side, [*BIOMES, BLANK], 2, 34):
            if ui.button(cell, forms.spoken(biome), selected=biome == self.biome, tip="Choose the kind of map."):
                self.biome = biome
        side.cut_top(12)
        self.columns = forms.number(ui, side, "Columns", self.columns, FEWEST_HEXES, MOST_HEXES, 2)
        self.rows = forms.number(ui, side, "Rows", self.rows, FEWEST_HEXES, MOST_HEXES, 2)
        self.metres = ui.choice(forms.row(ui, side, "A hex is", 126), {1: "1 m", 10: "10 m"}, self.metres)
        if self.biome == BLANK:
            grounds = {look: forms.spoken(look) for look in GROUNDS}
            self.look = forms.option(ui, side, "Ground", grounds, self.look, "What it starts covered in.", 126)
            self.flat_top = ui.choice(
                forms.row(ui, side, "Hex tops", 126), {False: "Point", True: "Flat"}, self.flat_top
            )
        else:
            self.seed = forms.number(ui, side, "Seed", self.seed, 0, SEEDS, tip="The same seed gives the same map.")
            side.cut_top(6)
            if ui.button(side.cut_top(36), "Another", icon="dice", key="space", cap=True, tip="Try another seed."):
                self.seed = fresh_seed()
        made = self._map()
        self._show(ui, box, made)
        if creating:
            document = MapDocument.empty(made.board.grid, shipped_data())
            ui.window.close(self)
            self.done(
                ScenarioDraft.from_map(document.edited(replace(made.board, metres_per_hex=self.metres), made.objects))
            )

    def _map(self) -> BattleMap:
        wanted = self.biome, self.columns, self.rows, self.seed, self.look, self.flat_top
        if self._made is None or self._made[0] != wanted:
            if self.biome == BLANK:
                grid = Grid(self.columns, self.rows, self.flat_top)
                self._made = wanted, BattleMap(blank_board(grid, shipped_data(), Ground("flat", self.look)))
            else:
                self._made = wanted, generate(self.biome, self.columns, self.rows, self.seed, shipped_data())
        return self._made[1]

    def _show(self, ui: Ui, box: Box, made: BattleMap) -> None:
        ui.panel(box, INK)
        rect = ui.px(box.inset(8))
        if self._preview is None or self._preview[0] is not made or self._preview[1] != rect:
            self._preview = made, rect, Minimap(made.board, rect)
        self._preview[2].draw(ui.surface)
        if self._preview[2].busy:
            ui.animate()
