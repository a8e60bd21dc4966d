"""The editor's tools, their panel and the map."""

from dataclasses import replace

import pygame

from game.base.hexes import Hex
from game.draw import spare_time
from game.draw.draw_list import DrawList
from game.draw.ground.layer import MapLayer
from game.draw.ground.painter import MapStyle
from game.draw.overlays import draw_hex, draw_hex_numbers
from game.draw.palette import INK, MUTED, TEXT, WHITE
from game.draw.regions import RegionStyle, draw_region
from game.draw.scene import draw_ground_marks, draw_pieces
from game.draw.tiled_art import TiledArt
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.ui.editor import shortcuts
from game.ui.editor.brush import Brush
from game.ui.editor.editor_state import EditorState, Tool
from game.ui.editor.ground_tools import COMPASS, CurrentTool, ElevationTool, TerrainTool, TileTool
from game.ui.editor.inspector import inspect
from game.ui.editor.marks import draw_meanings
from game.ui.editor.piece_tools import ItemTool, LabelTool, SelectTool, UnitTool, ZoneTool
from game.ui.editor.pieces import stage_for
from game.ui.editor.scenario_dialog import ScenarioDialog
from game.ui.keys import KeyBinding
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Ui

RAIL = 76
PANEL_WIDTH = 320
SELECTED_ZONE = RegionStyle(WHITE, fill=0.1)


class Workspace:
    """Everything under the editor's title bar."""

    def __init__(self, bench: EditSession) -> None:
        self.desk = desk = EditorState(bench)
        brush = Brush(desk)
        terrain = TerrainTool(desk, brush)
        tiles = TileTool(desk)
        self.tools: list[Tool] = [
            SelectTool(desk),
            terrain,
            ElevationTool(desk, brush),
            CurrentTool(desk, brush),
            tiles,
        ]
        self.tools += [UnitTool(desk), ItemTool(desk), ZoneTool(desk, brush), LabelTool(desk)]
        self.tool: Tool = terrain if tiles.refusal() else tiles
        self.numbered = False
        self._shown = bench.draft
        self.layer = _layer_for(bench.draft)
        self._stage: DrawList = stage_for(bench.draft)
        self._settled = bench.draft.board
        self._still: pygame.Surface | None = None
        self._inspecting = False

    def frame(self, ui: Ui, box: Box) -> None:
        """Draws it all in `box`, and acts on the input."""
        desk = self.desk
        before = self.desk.draft
        side = box.cut_left(RAIL + PANEL_WIDTH)
        status = box.cut_bottom(28)
        self._follow()
        touch = desk.control.update(ui, box, left_pans=False)
        self.tool.use(ui, touch, desk.control.hovered)
        self._follow()
        if touch.held and desk.draft.board is not self.layer.board:
            spare_time.schedule(self, lambda _: self.layer.set_board(desk.draft.board))
            ui.animate()
        elif not touch.held:
            self._settled = desk.draft.board
            self.layer.set_board(self._settled)
        self._draw_map(ui, box)
        self._minimap(ui, box)
        self._side(ui, side, dragging=bool(touch.held))
        self._status(ui, status, desk.control.hovered)
        if self.tool is not self.tools[0] and ui.pressed("escape"):
            self.tool = self.tools[0]
        if desk.draft is not self._shown or (desk.draft is not before and not touch.held):
            ui.window.redraw()

    def _follow(self) -> None:
        """Brings what is drawn up to date with the draft."""
        old = self._shown
        new = self.desk.draft
        if new is old:
            return
        self._shown = new
        if new.board.grid != old.board.grid:
            self.desk.control = MapControl(new.board.grid)
        if new.document is not old.document and (new.document.map.own_art or old.document.map.own_art):
            self.layer = _layer_for(new)
        looks = ((each.pieces, each.data, each.board.metres_per_hex, each.board.grid) for each in (old, new))
        if next(looks) != next(looks):
            self._stage = stage_for(new)
        if self.tool.refusal():
            self.tool = self.tools[0]

    def _draw_map(self, ui: Ui, box: Box) -> None:
        desk = self.desk
        camera = self.desk.control.camera
        self.layer.draw(ui.surface, camera)
        if self.layer.busy:
            ui.animate()
        with ui.clipped(box):
            if self.tool.shows_meanings and self.layer.art:
                draw_meanings(ui.surface, camera, self.layer.board, self.layer.art)
            if self.numbered:
                draw_hex_numbers(ui.surface, camera)
            if (piece := desk.piece) and piece.kind == "zone":
                draw_region(ui.surface, camera, piece.hexes, SELECTED_ZONE)
            elif piece and piece.kind != "unit":
                draw_hex(ui.surface, camera, piece.hexes[0])
            draw_ground_marks(ui.surface, camera, self._stage)
            draw_pieces(ui.surface, camera, self._stage, desk.selected, hurried=self.layer.busy)
            self.tool.draw(ui, desk.control.hovered)

    def _minimap(self, ui: Ui, box: Box) -> None:
        """It shows only when some of the map does not, and waits for a stroke to end."""
        camera = self.desk.control.camera
        width, height = camera.grid.extent
        if width * camera.scale > camera.viewport.w + 2 or height * camera.scale > camera.viewport.h + 2:
            share = 150 / max(width, height * 1.25)
            place = Box(0, 0, width * share + 10, height * share + 10)
            place = replace(place, x=box.right - place.w - 10, y=box.bottom - place.h - 10)
            self.desk.control.minimap(ui, place, self._settled, art=self.layer.art)

    def _side(self, ui: Ui, box: Box, dragging: bool) -> None:
        """The tools and their panel. During a drag on the map they are only a picture, which leaves time to paint."""
        rect = ui.px(box)
        if dragging and self._still and self._still.size == rect.size:
            ui.surface.blit(self._still, rect)
            return
        self._rail(ui, box.cut_left(RAIL))
        ui.fill(box)
        whole = box.inset(0)
        if not dragging or self._inspecting:
            inspect(ui, box, self.desk)
        self._inspecting = box.h < whole.h
        ui.rule(whole, "right")
        with ui.scroll(box.inset(10, 12), self.tool.name) as column:
            self.tool.panel(ui, column)
        self._still = ui.surface.subsurface(rect.clip(ui.surface.get_rect())).copy() if dragging else None

    def _rail(self, ui: Ui, box: Box) -> None:
        ui.fill(box, INK)
        box = box.inset(6, 8)
        for tool in self.tools:
            if not tool.refusal() and _rail_button(
                ui, box, tool.name, tool.icon, tool.key, tool.tip, tool is self.tool
            ):
                self.tool = tool
                piece = self.desk.piece
                if piece and tool is not self.tools[0] and f"{piece.kind}s" != tool.name.lower():
                    self.desk.selected = None
        ui.rule(box.cut_top(5, 0).moved(0, 1))
        tip = "Set the objectives, the sides, the story and the rules."
        if _rail_button(ui, box, "Scenario", "book", shortcuts.SCENARIO, tip, False):
            ui.window.push(ScenarioDialog(self.desk))

    def _status(self, ui: Ui, box: Box, at: Hex | None) -> None:
        ui.fill(box)
        ui.rule(box)
        box = box.inset(10, 0)
        board = self.desk.draft.board
        facts = [f"{board.grid.columns} × {board.grid.rows} hexes of {board.metres_per_hex} m"]
        if at is not None and at in board:
            ground = board.ground(at)
            facts = [board.grid.name_of(at), board.terrain(at).name, f"at {ground.elevation / 100:g} m"]
            facts += [f"{ground.height / 100:g} m high"] if ground.height is not None else []
            facts += [f"current {ground.current} {COMPASS[board.grid.heading(ground.towards)]}"] * bool(ground.current)
        used = ui.text(box, " · ".join(facts), 13, TEXT)
        if ui.text_width(self.tool.hint, 13) + used + 20 < box.w:
            ui.text(box, self.tool.hint, 13, MUTED, align="right")


def _rail_button(ui: Ui, rail: Box, label: str, icon: str, key: KeyBinding, tip: str, chosen: bool) -> bool:
    box = rail.cut_top(54, 4)
    touch = ui.area(box, label, tip=tip, key=key, focusable=True, kind="button")
    ink = ui.paint_button(box, touch, "quiet", chosen)
    inner = box.inset(0, 5)
    ui.text(inner.cut_bottom(16), label, 12, ink, align="centre")
    ui.icon(inner, icon, ink, 22)
    return touch.clicked


def _layer_for(draft: ScenarioDraft) -> MapLayer:
    """The grid is stronger than in a battle, and stronger again over a map's own art."""
    document = draft.document
    art = TiledArt(document.tiled, document.map.board, document.paint_shown) if document.map.own_art else None
    return MapLayer(draft.board, art, MapStyle(grid=2.5 if art else 1.4))
