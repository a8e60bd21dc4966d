"""The tool that places props at their true size."""

from game.base.hexes import Hex
from game.draw.ground.large_props import large_prop_sprite
from game.draw.overlays import draw_cross
from game.draw.regions import draw_region
from game.draw.strokes import stamp
from game.editor.rooms import prop_refusal
from game.model.large_props import LARGE_PROPS, QUARTER_TURN, TURNS, hexes_under, part_of, prop_grounds
from game.ui.editor import forms, shortcuts
from game.ui.editor.editor_state import EditorState
from game.ui.editor.terrain_picker import paint_cover_toggle
from game.ui.editor.tools.brush import PREVIEW_STYLE
from game.ui.editor.tools.room_parts.part import Part
from game.ui.editor.tools.select_tool import PREVIEW_OPACITY
from game.ui.widgets import Box, Touch, Ui

TILE_HEIGHT = 60
LONGEST_PICTURE = 72
LARGEST_PICTURE_SCALE = 21
"""In logical pixels to the metre."""


class PropTool(Part):
    """A click places the chosen prop, and a right click removes one."""

    name = "Props"
    key = shortcuts.PROPS
    tip = "Place cars, trucks and furniture at their true size."
    icon = "M3 16v-4l3-5h10l3 5h2v4zM7 16v3M17 16v3M3 12h16"
    hint = "Click to place it · right-click a prop to remove it"
    shows_terrain_badges = True

    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self.prop = LARGE_PROPS["saloon"]
        self.turn = TURNS - 1 if state.draft.board.grid.flat_top else 0
        """At first it lies across the map."""

    def is_available(self) -> bool:
        return self.state.draft.board.metres_per_hex == 1

    def panel(self, ui: Ui, box: Box) -> None:
        for prop, cell in forms.grid_cells(box, list(LARGE_PROPS.values()), columns=3, height=TILE_HEIGHT):
            scale = min(LARGEST_PICTURE_SCALE, LONGEST_PICTURE / prop.length) * ui.scale
            picture = large_prop_sprite(prop, 0, False, scale).picture
            tip = f"{prop.name}: {prop.length:g} × {prop.width:g} m."
            if forms.picture_tile(ui, cell, prop.name, picture, prop is self.prop, tip):
                self.prop = prop
        box.cut_top(6)
        quarter, step = box.cut_top(32, 8).columns(2, 4)
        if ui.button(quarter, "Turn 90°", key=shortcuts.TURN, cap=True, tip="Turn it clockwise."):
            self.turn = (self.turn + QUARTER_TURN) % TURNS
        if ui.button(step, "Turn 30°", key=shortcuts.TURN_A_LITTLE, cap=True, tip="Turn it a little, clockwise."):
            self.turn = (self.turn + 1) % TURNS
        forms.note(ui, box, "Each of its hexes is a barricade. For a vehicle that drives, use Units.")
        paint_cover_toggle(ui, box, self.state)

    def handle_mouse(self, ui: Ui, touch: Touch, at: Hex | None) -> None:
        if at is not None and (not touch.right_clicked or part_of(self.state.draft.board.ground(at))):
            super().handle_mouse(ui, touch, at)

    def build_at(self, ui: Ui, at: Hex) -> None:
        board = self.state.draft.board
        if refusal := prop_refusal(board, self.prop, self.turn, at):
            ui.window.toast(refusal)
        else:
            changes = prop_grounds(board, self.prop, self.turn, at)
            self.change_board(board.changed(changes), f"Add {self.prop.name.lower()}")

    def draw_preview(self, ui: Ui, at: Hex | None) -> None:
        board = self.state.draft.board
        if at is None or part_of(board.ground(at)):
            super().draw_preview(ui, at)
            return
        camera = self.state.camera
        hexes = [each for each in hexes_under(self.prop, self.turn, at) if each in board]
        draw_region(ui.surface, camera, hexes, PREVIEW_STYLE)
        picture, left, top = large_prop_sprite(self.prop, self.turn, board.grid.flat_top, camera.scale)
        x, y = camera.centre(at)
        stamp(ui.surface, picture, (x + left + picture.width / 2, y + top + picture.height / 2), PREVIEW_OPACITY)
        if prop_refusal(board, self.prop, self.turn, at):
            draw_cross(ui.surface, camera, (x, y))
