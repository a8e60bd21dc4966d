"""The Fog tool: chooses the players' fog, and paints over it."""

from game.base.hex_set import NO_HEXES, HexSet
from game.base.hexes import Hex
from game.draw.fog import Fog
from game.draw.palette import ACCENT, DANGER, MUTED, WHITE, Colour
from game.draw.regions import RegionStyle, draw_region
from game.editor import brush_shapes
from game.gm.table_fog import FogKind, Paint, choose_fog, fog_kind, paint_fog, sight_of_players
from game.model.board import Board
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
TINT_STRENGTH = 0.45
_PAINT_LABELS: dict[Paint, str] = {"reveal": "Reveal", "cover": "Cover", "erase": "Erase"}
_PAINT_TIPS: dict[Paint, str] = {
    "reveal": "Show the ground and whoever stands on it.",
    "cover": "Keep it black, whatever their units see.",
    "erase": "Take your paint off, so that their units' sight decides again.",
}
_PAINT_COLOURS: dict[Paint, Colour] = {"reveal": ACCENT, "cover": DANGER, "erase": WHITE}
_OPPOSITES: dict[Paint, Paint] = {"reveal": "cover", "cover": "reveal", "erase": "erase"}
_FOG_LABELS: dict[FogKind, str] = {"following": "Follows the party", "rules": "By the rules", "painted": "Painted"}
_FOG_DESCRIPTIONS: dict[FogKind, str] = {
    "following": "Black until their units see it, and dim afterwards. Your paint lies over that.",
    "rules": "The players see all the ground, and the enemies that their units see.",
    "painted": "The players see the bright hexes, whoever stands in them, and their own units.",
}


class FogTool:
    """Each stroke is one step to undo. Under the rules' fog, the first changes to painted fog."""

    label = "Fog"
    icon = "M7 18a4.5 4.5 0 0 1 0-9a5.5 5.5 0 0 1 10.5 1a4 4 0 0 1 0 8z"
    tip = "Paint what the players see."
    key: Key = shortcuts.FOG

    def __init__(self) -> None:
        self._paint: Paint = "reveal"
        self._shape = BRUSH
        self._brush_size = 3
        self._stroke = NO_HEXES
        """The hexes of the stroke that is being painted."""
        self._stroke_ends: tuple[Hex, Hex] | None = None
        """The hex where that stroke began, and the one that it has reached."""
        self._tints = {paint: Fog(colour=colour, strength=TINT_STRENGTH) for paint, colour in _PAINT_COLOURS.items()}

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        touch = context.handle_pointer(ui, floor.map, drags_pieces=False, left_pans=False)
        if self._paint not in _paints_for(context):
            self._paint = "reveal"
        paint = _OPPOSITES[self._paint] if ui.shift else self._paint
        self._follow_stroke(ui, touch, context, paint)
        with context.drawing_map(ui, floor.map):
            self._draw_paint(ui, context, paint)
            if not self._stroke:
                style = RegionStyle(_PAINT_COLOURS[paint], 0.25)
                draw_region(ui.surface, context.map.camera, self._hexes_under_brush(context), style)
        context.draw_hover_info(ui, floor.map)
        context.draw_cards_and_minimap(ui, floor)
        self._draw_brush_options(ui, floor.bar, context)
        _draw_whole_map_buttons(ui, floor.bar, context)
        _draw_fog_choice(ui, second_row(floor), context)
        draw_hint(ui, floor, HINT)
        draw_players_thumbnail(ui, floor.side, context.players_screen)

    def _draw_paint(self, ui: Ui, context: ToolContext, stroke_paint: Paint) -> None:
        """Tints the stroke, and any paint that lies over the fog that follows the party."""
        view = context.view
        painted: dict[Paint, HexSet] = {}
        if view.following_fog and fog_kind(view) == "following":
            painted = {"reveal": view.following_fog.revealed, "cover": view.following_fog.covered}
        for paint, tint in self._tints.items():
            hexes = painted.get(paint, NO_HEXES)
            hexes = hexes | self._stroke if paint == stroke_paint else hexes - self._stroke
            if hexes and not ui.has_key_or_click:
                tint.draw(ui.surface, context.map.camera, view.board, ~view.board.flat(hexes))

    def _hexes_under_brush(self, context: ToolContext) -> list[Hex]:
        """The hexes that a stroke would begin with, where the pointer is now."""
        at = context.map.hovered
        if at is None:
            return []
        radius = self._brush_size - 1 if self._shape == BRUSH else 0
        return brush_shapes.stroke_hexes(context.view.board.grid, at, at, radius)

    def _follow_stroke(self, ui: Ui, touch: Touch, context: ToolContext, paint: Paint) -> None:
        """Extends the stroke while the left button is held, and makes it an edit when the button is let go."""
        if touch.held == LEFT:
            if context.map.hovered is not None:
                self._extend_stroke(context.view.board, context.map.hovered)
            return
        if touch.released == LEFT and self._stroke:
            paint_fog(context.session, self._stroke, paint)
            ui.animate()
        self._stroke = NO_HEXES
        self._stroke_ends = None

    def _extend_stroke(self, board: Board, to: Hex) -> None:
        first, last = self._stroke_ends or (to, to)
        if to == last and self._stroke_ends is not None:
            return
        if self._shape == BOX:
            flat = board.flat(NO_HEXES)
            flat[board.cell_indices] = brush_shapes.box_mask(board.grid, first, to)
            self._stroke = board.hexes_where(flat)
        else:
            self._stroke |= brush_shapes.stroke_set(board, last, to, self._brush_size - 1)
        self._stroke_ends = (first, to)

    def _draw_brush_options(self, ui: Ui, row: Box, context: ToolContext) -> None:
        paints = _paints_for(context)
        self._paint = ui.choice(row.cut_left(68 * len(paints), 12), paints, self._paint, tip=_PAINT_TIPS, key="x")
        self._shape = ui.choice(row.cut_left(130, 12), (BRUSH, BOX), self._shape, tip="How to paint.", key="b")
        ui.text(row.cut_left(36), "Size", colour=MUTED)
        tip = "[ and ] change it too."
        size = ui.stepper(row.cut_left(104, 12), "Size", self._brush_size, 1, LARGEST_BRUSH, tip=tip)
        if ui.pressed("]", repeats=True):
            size += 1
        if ui.pressed("[", repeats=True):
            size -= 1
        self._brush_size = min(LARGEST_BRUSH, max(1, size))


def _paints_for(context: ToolContext) -> dict[Paint, str]:
    """The label of each stroke that the present fog has."""
    can_erase = fog_kind(context.view) == "following"
    return {paint: label for paint, label in _PAINT_LABELS.items() if can_erase or paint != "erase"}


def _draw_whole_map_buttons(ui: Ui, row: Box, context: ToolContext) -> None:
    session = context.session
    whole_map = context.view.board.hexes
    if ui.button(row.cut_right(100, 6), "Cover all", tip="Cover the whole map."):
        paint_fog(session, whole_map, "cover")
    if ui.button(row.cut_right(100, 6), "Reveal all", tip="Reveal the whole map. What is hidden stays hidden."):
        paint_fog(session, whole_map, "reveal")
    if fog_kind(context.view) == "following":
        if ui.button(row.cut_right(100), "Erase all", tip="Take all your paint off. Undo puts it back."):
            paint_fog(session, whole_map, "erase")
    elif ui.button(row.cut_right(190), "Reveal what they see", key="v", cap=True, tip="Add what their units see now."):
        paint_fog(session, sight_of_players(session), "reveal")


def _draw_fog_choice(ui: Ui, row: Box, context: ToolContext) -> None:
    """Draws the choice between the kinds of fog, and says what the present one means."""
    kind = fog_kind(context.view)
    chosen = ui.choice(row.cut_left(380, 14), _FOG_LABELS, kind, tip=_FOG_DESCRIPTIONS, key="p")
    if chosen != kind:
        choose_fog(context.session, chosen)
        ui.window.redraw()
    ui.text(row, _FOG_DESCRIPTIONS[kind], 13)
