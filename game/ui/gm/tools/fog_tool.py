"""The Fog tool: paints which hexes the players see."""

from game.base.grid import Grid
from game.base.hexes import Hex
from game.draw.palette import ACCENT, INK, MUTED
from game.draw.regions import RegionStyle, draw_region
from game.editor import brush_shapes
from game.gm.gm_session import GmSession
from game.gm.ground_in_sight import ground_in_sight
from game.model.orders import PaintFog
from game.ui.battle.floor_plan import FloorPlan
from game.ui.gm import shortcuts
from game.ui.gm.players_thumbnail import draw_players_thumbnail
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.tool import draw_hint, second_row
from game.ui.keys import Key
from game.ui.widgets import LEFT, Box, Touch, Ui

HINT = "Drag to paint; hold Shift to do the opposite. Drag with the right button to pan."
BRUSH = "Brush"
BOX = "Box"
LARGEST_BRUSH = 12
_STROKE_LABELS = {True: "Reveal", False: "Cover"}
"""By whether a stroke reveals."""
_FOG_LABELS = {False: "By the rules", True: "Painted"}
"""By whether the fog is painted, as is the next."""
_FOG_DESCRIPTIONS = {
    False: "The players see all the ground, and the enemies that their units see. Paint to decide for yourself.",
    True: "The players see the bright hexes, whoever stands in them, and nothing else but their own units.",
}


class FogTool:
    """Each stroke is one step to undo. The first changes to painted fog, starting from what the players' units see."""

    label = "Fog"
    icon = "M7 18a4.5 4.5 0 0 1 0-9a5.5 5.5 0 0 1 10.5 1a4 4 0 0 1 0 8z"
    tip = "Paint what the players see."
    key: Key = shortcuts.FOG

    def __init__(self) -> None:
        self._reveals = True
        self._shape = BRUSH
        self._brush_size = 3
        self._stroke: frozenset[Hex] = frozenset()
        """The hexes of the stroke that is being painted."""
        self._stroke_ends: tuple[Hex, Hex] | None = None
        """The hex where that stroke began, and the one that it has reached."""

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        touch = context.handle_pointer(ui, floor.map, drags_pieces=False, left_pans=False)
        reveals = not self._reveals if ui.shift else self._reveals
        self._paint(ui, touch, context, reveals)
        with context.drawing_map(ui, floor.map):
            style = RegionStyle(ACCENT, 0.25) if reveals else RegionStyle(INK, 0.6)
            draw_region(ui.surface, context.map.camera, self._stroke or self._hexes_under_brush(context), style)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        self._draw_brush_options(ui, floor.bar)
        _draw_whole_map_buttons(ui, floor.bar, context)
        _draw_fog_choice(ui, second_row(floor), context)
        draw_hint(ui, floor, HINT)
        draw_players_thumbnail(ui, floor.side, context.players_screen)

    def _hexes_under_brush(self, context: ToolContext) -> list[Hex]:
        """The hexes that a stroke would begin with, where the pointer is now."""
        at = context.map.hovered
        if at is None:
            return []
        radius = self._brush_size - 1 if self._shape == BRUSH else 0
        return brush_shapes.stroke_hexes(context.view.board.grid, at, at, radius)

    def _paint(self, ui: Ui, touch: Touch, context: ToolContext, reveals: bool) -> None:
        """Extends the stroke while the left button is held, and makes it an edit when the button is let go."""
        if touch.held == LEFT:
            if context.map.hovered is not None:
                self._extend_stroke(context.view.board.grid, context.map.hovered)
            return
        if touch.released == LEFT and self._stroke:
            context.edit(ui, *_first_edits(context.session), PaintFog(tuple(sorted(self._stroke)), reveals))
        self._stroke = frozenset()
        self._stroke_ends = None

    def _extend_stroke(self, grid: Grid, to: Hex) -> None:
        first, last = self._stroke_ends or (to, to)
        if self._shape == BOX:
            self._stroke = frozenset(brush_shapes.hexes_of(grid, brush_shapes.box_mask(grid, first, to)))
        elif to != last or self._stroke_ends is None:
            self._stroke = self._stroke.union(brush_shapes.stroke_hexes(grid, last, to, self._brush_size - 1))
        self._stroke_ends = (first, to)

    def _draw_brush_options(self, ui: Ui, row: Box) -> None:
        tip = "What a stroke does."
        self._reveals = ui.choice(row.cut_left(150, 12), _STROKE_LABELS, self._reveals, tip=tip, key="x")
        self._shape = ui.choice(row.cut_left(130, 12), (BRUSH, BOX), self._shape, tip="How to paint.", key="b")
        ui.text(row.cut_left(36), "Size", colour=MUTED)
        tip = "[ and ] change it too."
        size = ui.stepper(row.cut_left(104, 12), "Size", self._brush_size, 1, LARGEST_BRUSH, tip=tip)
        if ui.pressed("]", repeats=True):
            size += 1
        if ui.pressed("[", repeats=True):
            size -= 1
        self._brush_size = min(LARGEST_BRUSH, max(1, size))


def _draw_whole_map_buttons(ui: Ui, row: Box, context: ToolContext) -> None:
    view = context.view
    if ui.button(row.cut_right(100, 6), "Cover all", tip="Cover the whole map."):
        context.edit(ui, PaintFog(tuple(sorted(view.revealed or ())), False))
    if ui.button(row.cut_right(100, 6), "Reveal all", tip="Reveal the whole map. What is hidden stays hidden."):
        context.edit(ui, PaintFog(tuple(view.board.grid), True))
    if ui.button(row.cut_right(190), "Reveal what they see", key="v", cap=True, tip="Add what their units see now."):
        context.edit(ui, *_first_edits(context.session), _edit_to_reveal_sight(context.session))


def _draw_fog_choice(ui: Ui, row: Box, context: ToolContext) -> None:
    """Draws the choice between the rules' fog and painted fog, and says what the present one means."""
    is_painted = context.view.revealed is not None
    wants_painted = ui.choice(row.cut_left(210, 14), _FOG_LABELS, is_painted, tip=_FOG_DESCRIPTIONS, key="p")
    if wants_painted and not is_painted:
        context.edit(ui, *_first_edits(context.session))
    elif is_painted and not wants_painted:
        context.session.use_rules_fog()
        ui.window.redraw()
    ui.text(row, _FOG_DESCRIPTIONS[is_painted], 13)


def _first_edits(session: GmSession) -> list[PaintFog]:
    """What painted fog starts from: the earlier painting, or else what the players see. Nothing if it has started."""
    if session.view.revealed is not None:
        return []
    return [_edit_to_reveal_sight(session) if session.painting is None else PaintFog(session.painting, True)]


def _edit_to_reveal_sight(session: GmSession) -> PaintFog:
    """The edit that reveals every hex that the players' units see by the rules."""
    view = session.view_of(session.shown_side)
    return PaintFog(ground_in_sight(view), True)
