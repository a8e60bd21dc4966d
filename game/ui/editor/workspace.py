"""Draws everything under the editor's title bar: the toolbar, the tool's panel, the map and the status line."""

import pygame

from game.base.hexes import Hex
from game.draw import spare_time
from game.draw.ground.layer import MapLayer
from game.draw.ground.painter import MapStyle
from game.draw.overlays import draw_hex, draw_hex_numbers
from game.draw.palette import INK, MUTED, TEXT, WHITE
from game.draw.regions import RegionStyle, draw_region
from game.draw.scene import draw_ground_marks, draw_pieces
from game.draw.tiled_art import TiledArt
from game.editor.edit_session import EditSession
from game.editor.naming import compass_name
from game.editor.scenario_draft import ScenarioDraft
from game.model.board import Board
from game.model.large_props import part_of
from game.text.buildings import floor_name
from game.ui.editor import shortcuts
from game.ui.editor.duty_rows import draw_note_pins, draw_routes
from game.ui.editor.editor_state import EditorState
from game.ui.editor.hex_marks import draw_terrain_badges
from game.ui.editor.piece_card import piece_card
from game.ui.editor.piece_drawing import draw_list_for, token_id
from game.ui.editor.scenario_dialog import ScenarioDialog
from game.ui.editor.tools.brush import Brush
from game.ui.editor.tools.current_tool import CurrentTool
from game.ui.editor.tools.elevation_tool import ElevationTool
from game.ui.editor.tools.item_tool import ItemTool
from game.ui.editor.tools.label_tool import LabelTool
from game.ui.editor.tools.note_tool import NoteTool
from game.ui.editor.tools.prop_tool import PropTool
from game.ui.editor.tools.room_tool import RoomTool
from game.ui.editor.tools.route_tool import RouteTool
from game.ui.editor.tools.select_tool import SelectTool
from game.ui.editor.tools.terrain_tool import TerrainTool
from game.ui.editor.tools.tile_tool import TileTool
from game.ui.editor.tools.tool import Tool
from game.ui.editor.tools.trigger_tool import TriggerTool
from game.ui.editor.tools.unit_tool import UnitTool
from game.ui.editor.tools.zone_tool import ZoneTool
from game.ui.floor_key import step_through_floors
from game.ui.keys import KeyBinding
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Ui

TOOLBAR_WIDTH = 76
TALLEST_BUTTON = 58
PANEL_WIDTH = 320
STATUS_HEIGHT = 28
MINIMAP_WIDTH = 150
MINIMAP_HEIGHT = 120
MINIMAP_MARGIN = 10
SELECTED_ZONE_STYLE = RegionStyle(WHITE, fill=0.1)
GRID_STRENGTH = 1.4
GRID_STRENGTH_OVER_ART = 2.5
"""How strong the grid's lines are, where those in a battle are 1."""


class Workspace:
    """The tools and the view of the map, for one open piece of work."""

    def __init__(self, session: EditSession) -> None:
        state = EditorState(session)
        brush = Brush(state)
        terrain_tool = TerrainTool(state, brush)
        tile_tool = TileTool(state)
        self.state = state
        self.select_tool = SelectTool(state)
        self.tools: list[Tool] = [
            self.select_tool,
            terrain_tool,
            RoomTool(state, brush),
            PropTool(state),
            ElevationTool(state, brush),
            CurrentTool(state, brush),
            tile_tool,
            UnitTool(state),
            ItemTool(state),
            ZoneTool(state, brush),
            LabelTool(state),
            TriggerTool(state),
            NoteTool(state),
        ]
        self._route_tool = RouteTool(state)
        self.tool: Tool = tile_tool if tile_tool.is_available() else terrain_tool
        self.shows_hex_numbers = False
        self.layer = _map_layer_for(session.draft)
        self._drawn_draft = session.draft
        self._draw_list = draw_list_for(session.draft)
        self._minimap_board = session.draft.board
        """The board as it was before the stroke under way."""
        self._sidebar_picture: pygame.Surface | None = None
        self._piece_card_shown = False

    def frame(self, ui: Ui, box: Box) -> None:
        """Draws the workspace in `box`, and acts on the input."""
        state = self.state
        draft_at_start = state.draft
        sidebar = box.cut_left(TOOLBAR_WIDTH + PANEL_WIDTH)
        status_line = box.cut_bottom(STATUS_HEIGHT)
        self._sync_with_draft()
        touch = state.map_control.update(ui, box, left_pans=False)
        step_through_floors(ui, state.map_control.camera, state.draft.board)
        dragging = bool(touch.held)
        self._tool_on_map.handle_mouse(ui, touch, state.map_control.hovered)
        self._sync_with_draft()
        self._update_ground(ui, dragging)
        self._draw_map(ui, box)
        self._minimap(ui, box)
        self._sidebar(ui, sidebar, dragging)
        self._draw_status(ui, status_line, state.map_control.hovered)
        if self.tool is not self.select_tool and ui.pressed("escape"):
            self.tool = self.select_tool

        edited_since_drawn = state.draft is not self._drawn_draft
        edited_in_this_frame = state.draft is not draft_at_start
        if edited_since_drawn or (edited_in_this_frame and not dragging):
            ui.window.redraw()

    @property
    def _tool_on_map(self) -> Tool:
        """The tool that has the mouse: the chosen one, unless a patrol's route is being drawn."""
        return self._route_tool if self._route_tool.is_available() else self.tool

    def toggle_hex_numbers(self) -> None:
        """Shows or hides each hex's column and row."""
        self.shows_hex_numbers = not self.shows_hex_numbers

    def _sync_with_draft(self) -> None:
        """If the draft has changed, rebuilds whatever was made from the parts that differ."""
        old = self._drawn_draft
        new = self.state.draft
        if new is old:
            return
        self._drawn_draft = new
        is_resized = new.board.grid != old.board.grid
        if is_resized:
            self.state.map_control = MapControl(new.board.grid)
            self._minimap_board = new.board
            self.tool.put_away()
        has_new_art = new.document is not old.document and (new.document.map.own_art or old.document.map.own_art)
        if is_resized or has_new_art:
            self.layer = _map_layer_for(new)
        if _draw_list_inputs(new) != _draw_list_inputs(old):
            self._draw_list = draw_list_for(new)
        if not self.tool.is_available():
            self.tool = self.select_tool

    def _update_ground(self, ui: Ui, dragging: bool) -> None:
        """Gives the map layer the current board. During a drag that waits for spare time, to keep the brush smooth."""
        state = self.state
        if not dragging:
            self._minimap_board = state.draft.board
            self.layer.set_board(state.draft.board)
        elif state.draft.board is not self.layer.board:
            spare_time.schedule(self, lambda _: self.layer.set_board(state.draft.board))
            ui.animate()

    def _draw_map(self, ui: Ui, box: Box) -> None:
        state = self.state
        camera = state.camera
        if not ui.has_key_or_click:
            self.layer.draw(ui.surface, camera)
        if self.layer.busy:
            ui.animate()
        with ui.clipped(box):
            if self.tool.shows_terrain_badges and self.layer.art:
                draw_terrain_badges(ui.surface, camera, self.layer.board, self.layer.art)
            if self.shows_hex_numbers:
                draw_hex_numbers(ui.surface, camera)
            selected = state.selected_piece
            if selected and selected.kind == "zone":
                draw_region(ui.surface, camera, selected.hexes, SELECTED_ZONE_STYLE)
            elif selected and selected.kind != "unit":
                draw_hex(ui.surface, camera, selected.hexes[0])
            draw_ground_marks(ui.surface, camera, self._draw_list)
            draw_routes(ui, state)
            selected_id = None if state.selected_index is None else token_id(state.selected_index)
            draw_pieces(ui.surface, camera, self._draw_list, selected_id, hurried=self.layer.busy)
            draw_note_pins(ui, state)
            self._tool_on_map.draw_preview(ui, state.map_control.hovered)

    def _minimap(self, ui: Ui, box: Box) -> None:
        """Draws the minimap in the bottom right corner of `box`, unless the whole map fits in view."""
        camera = self.state.camera
        map_width, map_height = camera.grid.extent
        fits_across = map_width * camera.scale <= camera.viewport.w + 2
        fits_down = map_height * camera.scale <= camera.viewport.h + 2
        if fits_across and fits_down:
            return
        scale = min(MINIMAP_WIDTH / map_width, MINIMAP_HEIGHT / map_height)
        width = map_width * scale + MINIMAP_MARGIN
        height = map_height * scale + MINIMAP_MARGIN
        place = Box(box.right - width - MINIMAP_MARGIN, box.bottom - height - MINIMAP_MARGIN, width, height)
        self.state.map_control.minimap(ui, place, self._minimap_board, art=self.layer.art)

    def _sidebar(self, ui: Ui, box: Box, dragging: bool) -> None:
        """Draws the toolbar, the tool's panel and the piece card. A drag on the map reuses one picture of them."""
        rect = ui.px(box)
        if dragging and self._sidebar_picture and self._sidebar_picture.size == rect.size:
            ui.surface.blit(self._sidebar_picture, rect)
            return
        self._toolbar(ui, box.cut_left(TOOLBAR_WIDTH))
        ui.fill(box)
        whole_panel = box.copy()
        if not dragging or self._piece_card_shown:  # The card does not appear in the middle of a drag.
            piece_card(ui, box, self.state)
        self._piece_card_shown = box.h < whole_panel.h
        ui.rule(whole_panel, "right")
        with ui.scroll(box.inset(10, 12), self.tool.name) as column:
            self.tool.panel(ui, column)
        self._sidebar_picture = None
        if dragging:
            self._sidebar_picture = ui.surface.subsurface(rect.clip(ui.surface.get_rect())).copy()

    def _toolbar(self, ui: Ui, box: Box) -> None:
        """Draws a button for each available tool, and one for the Scenario dialog."""
        ui.fill(box, INK)
        box = box.inset(6, 8)
        tools = [tool for tool in self.tools if tool.is_available()]
        height = min(TALLEST_BUTTON, (box.h - 5) / (len(tools) + 1))
        for tool in tools:
            button = box.cut_top(height - 4, 4)
            if _toolbar_button(ui, button, tool.name, tool.icon, tool.key, tool.tip, selected=tool is self.tool):
                self.tool = tool
                tool.put_away()
                self.state.routing_index = None
                piece = self.state.selected_piece
                if piece and piece.kind not in tool.piece_kinds:
                    self.state.selected_index = None
        ui.rule(box.cut_top(5, 0).moved(0, 1))
        tip = "Set the objectives, the sides, the story and the rules."
        if _toolbar_button(ui, box.cut_top(height - 4), "Scenario", "book", shortcuts.SCENARIO, tip, selected=False):
            ui.window.push(ScenarioDialog(self.state))

    def _draw_status(self, ui: Ui, box: Box, at: Hex | None) -> None:
        """Describes the hex under the pointer, or else the map, and adds the tool's hint if there is room."""
        ui.fill(box)
        ui.rule(box)
        box = box.inset(10, 0)
        board = self.state.draft.board
        if at is not None and at in board:
            status = _describe_hex(board, at)
        else:
            status = f"{board.grid.columns} × {board.grid.rows} hexes of {board.metres_per_hex} m"
        status_width = ui.text(box, status, 13, TEXT)
        hint = self._tool_on_map.hint
        if ui.text_width(hint, 13) + status_width + 20 < box.w:
            ui.text(box, hint, 13, MUTED, align="right")


def _toolbar_button(ui: Ui, box: Box, label: str, icon: str, key: KeyBinding, tip: str, selected: bool) -> bool:
    """Draws an icon above a label. Returns True if it was clicked."""
    touch = ui.area(box, label, tip=tip, key=key, focusable=True, kind="button")
    colour = ui.paint_button(box, touch, "quiet", selected)
    inner = box.inset(0, box.h / 12)
    ui.text(inner.cut_bottom(16), label, 12, colour, align="centre")
    ui.icon(inner, icon, colour, 22)
    return touch.clicked


def _describe_hex(board: Board, at: Hex) -> str:
    """A line with a hex's name, terrain and elevation, and any storey, ceiling, height and current."""
    ground = board.ground(at)
    part = part_of(ground)
    name = part.prop.name if part else board.terrain(at).name
    facts = [board.grid.name_of(at), name, f"at {ground.elevation / 100:g} m"]
    if ground.floor:
        facts.append(floor_name(ground.floor))
    if ground.ceiling:
        facts.append(f"ceiling {ground.ceiling / 100:g} m")
    if ground.height is not None:
        facts.append(f"{ground.height / 100:g} m high")
    if ground.current:
        facts.append(f"current {ground.current} {compass_name(board.grid.heading(ground.towards))}")
    return " · ".join(facts)


def _draw_list_inputs(draft: ScenarioDraft) -> tuple[object, ...]:
    """The parts of a draft that decide how its pieces are drawn."""
    return draft.pieces, draft.data, draft.board.metres_per_hex, draft.board.grid


def _map_layer_for(draft: ScenarioDraft) -> MapLayer:
    """The layer that draws a draft's ground, with the map's own art if it has any."""
    document = draft.document
    if document.map.own_art:
        art = TiledArt(document.tiled, document.map.board, document.paint_shown)
        return MapLayer(draft.board, art, MapStyle(grid=GRID_STRENGTH_OVER_ART))
    return MapLayer(draft.board, None, MapStyle(grid=GRID_STRENGTH))
