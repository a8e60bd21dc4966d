"""The tools that paint terrain, elevation and currents, and give meanings to a map's own tiles."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np
import pygame

from game.base.hexes import ORIGIN, Hex
from game.draw.overlays import draw_hex
from game.draw.palette import POWER
from game.editor.brush_shapes import Mask
from game.editor.painting import paint_board, smooth_board, with_elevation
from game.files.tmx.cells import TILE_BITS
from game.files.tmx.ground import HIGHEST, STRONGEST_CURRENT, meaning_of
from game.files.tmx.xml_editing import format_number
from game.model.board import Board, Ground
from game.model.definitions import centimetres
from game.ui.editor import forms, shortcuts
from game.ui.editor.brush import Brush
from game.ui.editor.editor_state import EditorState, Tool
from game.ui.editor.marks import draw_elevations, draw_on_cells
from game.ui.editor.terrain_palette import choose_terrain
from game.ui.widgets import Box, Touch, Ui

COMPASS = {0: "north", 30: "north-east", 60: "north-east", 90: "east", 120: "south-east", 150: "south-east"}
COMPASS |= {180: "south", 210: "south-west", 240: "south-west", 270: "west", 300: "north-west", 330: "north-west"}


class GroundTool(Tool):
    """Paints with the shared brush. A right click takes up what a hex has."""

    hint = "Drag to paint · right-click to copy from a hex · right-drag to pan"

    def __init__(self, desk: EditorState, brush: Brush) -> None:
        super().__init__(desk)
        self.brush = brush

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        board = self.desk.draft.board
        if touch.right_clicked and at is not None:
            self.take(board.ground(at))
        elif (cells := self.brush.cells(ui, touch, at, self.alike)) is not None and cells.any():
            self.desk.paint(self.apply(board, cells, bool(touch.pressed)), f"Paint {self.name.lower()}")

    def draw(self, ui: Ui, at: Hex | None) -> None:
        self.brush.draw(ui, at)

    def alike(self, ground: Ground) -> Hashable:
        """What must be the same for a fill to spread."""
        return ground.terrain, ground.look

    def take(self, ground: Ground) -> None:
        """Sets the options from a hex."""
        raise NotImplementedError

    def apply(self, board: Board, cells: Mask, first: bool) -> Board:
        """Paints some cells; they are the `first` of a stroke, or follow others."""
        raise NotImplementedError


class TerrainTool(GroundTool):
    name = "Terrain"
    key = shortcuts.TERRAIN
    tip = "Paint woods, water, walls and the rest."
    icon = "M12 3l6 8h-3l4 6H5l4-6H6zM12 17v4"
    shows_meanings = True
    ground = Ground("dense_woods")

    def panel(self, ui: Ui, box: Box) -> None:
        draft = self.desk.draft
        self.brush.panel(ui, box)
        if draft.document.map.own_art:
            tip = "Off, painting leaves the map's own art in view, and only says what each hex is."
            shown = draft.document.paint_shown
            if ui.toggle(box.cut_top(28, 4), "Paint covers the map's art", shown, tip=tip) != shown:
                changed = draft.with_document(draft.edited_document().with_paint_shown(not shown))
                self.desk.bench.change(changed, "Hide paint" if shown else "Show paint")
        self.ground = choose_terrain(ui, box, draft.board.terrains, self.ground)

    def take(self, ground: Ground) -> None:
        self.ground = Ground(ground.terrain, ground.look, height=ground.height)

    def apply(self, board: Board, cells: Mask, first: bool) -> Board:
        def paint(old: Ground) -> Ground:
            new = replace(old, terrain=self.ground.terrain, look=self.ground.look, height=self.ground.height)
            return new if new.terrain in (old.terrain, "water", "submerged") else replace(new, current=0, towards=0)

        return paint_board(board, cells, paint)


class ElevationTool(GroundTool):
    name = "Elevation"
    key = shortcuts.ELEVATION
    tip = "Raise hills, dig hollows and level ground."
    icon = "M2 19l7-12 4 7 3-4 6 9z"
    mode = "Raise"
    step = 0.4
    level = 1.0
    _done: Mask | None = None

    def panel(self, ui: Ui, box: Box) -> None:
        self.brush.panel(ui, box)
        ui.heading(box.cut_top(22), "Elevation")
        tips = {
            "Raise": "Lift each hex once a stroke.",
            "Lower": "Sink each hex once a stroke.",
            "Level": "Set each hex to one elevation.",
            "Smooth": "Even each hex out with its neighbours.",
        }
        self.mode = ui.choice(box.cut_top(32, 6), list(tips), self.mode, tip=tips)
        if self.mode == "Level":
            self.level = forms.number(ui, box, "To, m", self.level, -float(HIGHEST), float(HIGHEST), 0.2)
        elif self.mode != "Smooth":
            self.step = forms.number(ui, box, "By, m", self.step, 0.1, 100.0, 0.1)
        metres = self.desk.draft.board.metres_per_hex
        gentle, steep = (metres * math.tan(math.radians(degrees)) for degrees in (10, 50))
        forms.note(
            ui,
            box,
            f"A rise of {gentle:.1f} m from one hex to the next slows a walker. About {steep:.1f} m is a climb.",
        )
        forms.note(ui, box, "Zoom in to read each hex's elevation.")

    def alike(self, ground: Ground) -> Hashable:
        return ground.elevation

    def take(self, ground: Ground) -> None:
        self.mode = "Level"
        self.level = ground.elevation / 100

    def apply(self, board: Board, cells: Mask, first: bool) -> Board:
        if self._done is None or first or self.brush.shape != "Brush" or self._done.shape != cells.shape:
            self._done = cells & False
        cells, self._done = cells & ~self._done, cells | self._done
        if self.mode == "Smooth":
            return smooth_board(board, cells)
        if self.mode == "Level":
            return paint_board(board, cells, lambda old: with_elevation(old, centimetres(self.level)))
        rise = centimetres(self.step) * (1 if self.mode == "Raise" else -1)
        return paint_board(board, cells, lambda old: with_elevation(old, old.elevation + rise))

    def draw(self, ui: Ui, at: Hex | None) -> None:
        draw_elevations(ui.surface, self.desk.control.camera, self.desk.draft.board, at)
        super().draw(ui, at)


class CurrentTool(GroundTool):
    name = "Current"
    key = shortcuts.CURRENT
    tip = "Make water flow."
    icon = "M3 8c3-3 5 3 8 0s5 3 9 0M3 16h17M16 12l4 4-4 4"
    strength = 2
    towards = 0
    follows = True
    wet_only = True

    def panel(self, ui: Ui, box: Box) -> None:
        grid = self.desk.draft.board.grid
        self.brush.panel(ui, box)
        ui.heading(box.cut_top(22), "Current")
        tip = "Hexes a turn; 0 takes a current away."
        self.strength = forms.number(ui, box, "Strength", self.strength, 0, STRONGEST_CURRENT, tip=tip)
        ways = {way: COMPASS[grid.heading(way)].capitalize() for way in sorted(range(6), key=grid.heading)}
        chosen = ui.dropdown(forms.row(ui, box, "Flows"), "Flows", ways, self.towards, tip="Where the water goes.")
        self.towards, self.follows = chosen, self.follows and chosen == self.towards
        tip = "The current runs the way you drag."
        self.follows = ui.toggle(box.cut_top(28, 2), "Follow the stroke", self.follows, tip=tip)
        tip = "Leave dry ground alone, so that a wide brush can follow a river."
        self.wet_only = ui.toggle(box.cut_top(28, 8), "Water only", self.wet_only, tip=tip)
        forms.note(ui, box, "A unit gains the strength in hexes going with a current, and loses as many against it.")

    def alike(self, ground: Ground) -> Hashable:
        return self._is_wet(ground) or ground.terrain

    def take(self, ground: Ground) -> None:
        self.strength = ground.current
        self.towards = ground.towards
        self.follows = False

    def apply(self, board: Board, cells: Mask, first: bool) -> Board:
        if self.follows and (moved := self.brush.heading):
            (x, y) = board.grid.centre(moved)
            (from_x, from_y) = board.grid.centre(ORIGIN)
            self.towards = board.grid.direction_towards(math.degrees(math.atan2(x - from_x, from_y - y)))

        def paint(old: Ground) -> Ground:
            if self.strength and self.wet_only and not self._is_wet(old):
                return old
            return replace(old, current=self.strength, towards=self.towards if self.strength else 0)

        return paint_board(board, cells, paint)

    def _is_wet(self, ground: Ground) -> bool:
        art = self.desk.draft.board.terrains[ground.terrain].look or ground.terrain
        return art in ("water", "submerged", "swamp")


class TileTool(Tool):
    """Gives a terrain to one of a map's own tiles, and so to every hex that shows it."""

    name = "Tiles"
    key = shortcuts.TILES
    tip = "Say what the map's own tiles mean."
    icon = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 16.5h7M16.5 13v7"
    hint = "Click a tile to give it the chosen terrain · right-click to take its meaning away"
    shows_meanings = True
    ground = Ground("dense_woods")
    sets_elevation = False
    elevation = 0.0
    _pointed = 0
    """The tile without a meaning that was last asked for."""

    def refusal(self) -> str:
        tiled = self.desk.draft.document.tiled
        theirs = (tile for layer in tiled.tile_layers for gid in layer.used if (tile := tiled.tile(gid)))
        return "" if any(not tile.tileset.built_in for tile in theirs) else "This map has no tiles of its own."

    def panel(self, ui: Ui, box: Box) -> None:
        forms.note(ui, box, "Choose a terrain, then click a tile on the map. Every hex with that tile becomes it.")
        if blank := self._meaningless():
            tip = "Ring the next tile that has no meaning. The rules take it for open ground."
            if ui.button(box.cut_top(30, 8), f"Without a meaning: {len(blank)}", tip=tip):
                self._pointed = next((gid for gid in blank if gid > self._pointed), min(blank))
                self._show(self._pointed)
        self.ground = choose_terrain(ui, box, self.desk.draft.board.terrains, self.ground, looks=False)
        tip = "Give the tile an elevation too, as for a hill."
        self.sets_elevation = ui.toggle(box.cut_top(28, 4), "With an elevation", self.sets_elevation, tip=tip)
        if self.sets_elevation:
            self.elevation = forms.number(ui, box, "Elevation, m", self.elevation, -float(HIGHEST), float(HIGHEST), 0.5)

    def use(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if not ((touch.clicked or touch.right_clicked) and at is not None and (gid := self._tile_at(at))):
            return
        draft = self.desk.draft
        height = self.ground.height
        meaning = {
            "terrain": self.ground.terrain,
            "terrain_height": None if height is None else format_number(height / 100),
            "elevation": format_number(self.elevation) if self.sets_elevation else None,
        }
        document = draft.edited_document().with_tile_meaning(gid, meaning if touch.clicked else dict.fromkeys(meaning))
        self.desk.bench.change(draft.with_document(document), "Give a tile a meaning")
        self.desk.selected = None
        self._pointed = 0

    def draw(self, ui: Ui, at: Hex | None) -> None:
        camera = self.desk.control.camera
        if gid := self._pointed if at is None else self._tile_at(at):
            size = max(2, round(camera.scale * 0.42))
            ring = pygame.Surface((2 * size, 2 * size), pygame.SRCALPHA)
            pygame.draw.aacircle(ring, POWER, (size, size), size - 1, max(1, size // 8))
            for layer in self.desk.draft.document.tiled.tile_layers:
                draw_on_cells(ui.surface, camera, layer.gids, lambda each: ring if each & TILE_BITS == gid else None)
            if at is not None:
                draw_hex(ui.surface, camera, at, POWER)

    def _meaningless(self) -> list[int]:
        """The map's own tiles that are in use and name no terrain."""
        draft = self.desk.draft
        tiled = draft.document.tiled
        used = {gid & TILE_BITS for layer in tiled.tile_layers if layer.style.visible for gid in layer.used}
        own = ((gid, tile) for gid in sorted(used) if (tile := tiled.tile(gid)) and not tile.tileset.built_in)
        return [gid for gid, tile in own if "terrain" not in meaning_of(tile, draft.game_data.terrain, [])]

    def _show(self, gid: int) -> None:
        """Brings a hex that has a tile into view."""
        camera = self.desk.control.camera
        grid = camera.grid
        layers = self.desk.draft.document.tiled.tile_layers
        for row, column in np.argwhere(np.any([layer.gids & TILE_BITS == gid for layer in layers], axis=0))[
            :1
        ].tolist():
            if not camera.shows(at := grid.hex_at(column + grid.first_column, row + grid.first_row), -1):
                camera.centre_on(at)

    def _tile_at(self, at: Hex) -> int:
        """The topmost of the map's own tiles that shows at a hex, or 0."""
        tiled = self.desk.draft.document.tiled
        grid = tiled.layout.grid
        column, row = grid.cell_of(at)
        shown = (layer for layer in reversed(tiled.tile_layers) if layer.style.visible)
        gids = (layer.gids.item(row - grid.first_row, column - grid.first_column) & TILE_BITS for layer in shown)
        return next((gid for gid in gids if (tile := tiled.tile(gid)) and not tile.tileset.built_in), 0)
