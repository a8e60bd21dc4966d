"""Painting what the players see."""

import numpy as np

from game.base.hexes import Hex
from game.draw.palette import ACCENT, INK, MUTED
from game.draw.regions import RegionStyle, draw_region
from game.editor import brush_shapes
from game.model.orders import PaintFog, UseRulesFog
from game.rules.sight.unit_sight import team_sight
from game.ui.battle.floor_plan import FloorPlan
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import ToolContext
from game.ui.gm.tools.players_tool import draw_monitor
from game.ui.keys import Key
from game.ui.widgets import LEFT, Box, Touch, Ui

FOGS = {False: "By the rules", True: "Painted"}
SAYS = {
    False: "The players see all the ground, and the enemies that their units see. Paint to decide for yourself.",
    True: "The players see the bright hexes, whoever stands in them, and nothing else but their own units.",
}
HINT = "Drag to paint; hold Shift to do the opposite. Drag with the right button to pan."
WIDEST = 12


class FogTool:
    """A stroke is one edit. The first one starts from what the players' units can see."""

    label = "Fog"
    icon = "M7 18a4.5 4.5 0 0 1 0-9a5.5 5.5 0 0 1 10.5 1a4 4 0 0 1 0 8z"
    tip = "Paint what the players see."
    key: Key = shortcuts.FOG

    def __init__(self) -> None:
        self.reveals = True
        self.shape = "Brush"
        self.size = 3
        self._stroke: frozenset[Hex] = frozenset()
        self._ends: tuple[Hex, Hex] | None = None

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        touch = context.point(ui, floor.map, drags=False, left_pans=False)
        at = context.map.hovered
        reveals = self.reveals != ui.shift
        grid = context.view.board.grid
        self._paint(ui, touch, context, reveals)
        under = brush_shapes.stroke_hexes(grid, at, at, (self.size - 1) * (self.shape == "Brush")) if at else []
        with context.on_the_ground(ui, floor.map):
            style = RegionStyle(ACCENT, 0.25) if reveals else RegionStyle(INK, 0.6)
            draw_region(ui.surface, context.map.camera, self._stroke or under, style)
        context.describe_hex(ui, floor.map)
        context.draw_roster(ui, floor)
        self._draw_brush(ui, floor.bar, context)
        row = Box(floor.sums.x, floor.sums.y + 12, floor.sums.w, 32)
        painted = context.view.revealed is not None
        if ui.choice(row.cut_left(210, 14), FOGS, painted, tip=SAYS, key="p") != painted:
            context.edit(ui, UseRulesFog() if painted else _in_sight(context))
        ui.text(row, SAYS[painted], 13)
        ui.text(floor.track.cut_bottom(22), HINT, 13, MUTED)
        draw_monitor(ui, floor.side, context)

    def _paint(self, ui: Ui, touch: Touch, context: ToolContext, reveals: bool) -> None:
        at = context.map.hovered
        grid = context.view.board.grid
        if touch.held == LEFT and at is not None:
            first, last = self._ends or (at, at)
            if self.shape == "Box":
                self._stroke = frozenset(brush_shapes.hexes_of(grid, brush_shapes.box_mask(grid, first, at)))
            elif at != last or not self._ends:
                self._stroke = self._stroke.union(brush_shapes.stroke_hexes(grid, last, at, self.size - 1))
            self._ends = first, at
        elif touch.held != LEFT:
            if touch.released == LEFT and self._stroke:
                start = [_in_sight(context)] if context.view.revealed is None else []
                context.edit(ui, *start, PaintFog(tuple(sorted(self._stroke)), reveals))
            self._stroke = frozenset()
            self._ends = None

    def _draw_brush(self, ui: Ui, row: Box, context: ToolContext) -> None:
        inks = {True: "Reveal", False: "Cover"}
        tip = "What a stroke does."
        self.reveals = ui.choice(row.cut_left(150, 12), inks, self.reveals, tip=tip, key="x")
        self.shape = ui.choice(row.cut_left(130, 12), ("Brush", "Box"), self.shape, tip="How to paint.", key="b")
        ui.text(row.cut_left(36), "Size", colour=MUTED)
        self.size = ui.stepper(row.cut_left(104, 12), "Size", self.size, 1, WIDEST, tip="[ and ] change it too.")
        self.size = min(WIDEST, max(1, self.size + ui.pressed("]", True) - ui.pressed("[", True)))
        view = context.view
        if ui.button(row.cut_right(100, 6), "Cover all", tip="Cover the whole map."):
            context.edit(ui, PaintFog(tuple(sorted(view.revealed or ())), False))
        if ui.button(row.cut_right(100, 6), "Reveal all", tip="Reveal the whole map. What is hidden stays hidden."):
            context.edit(ui, PaintFog(tuple(view.board.grid), True))
        if ui.button(
            row.cut_right(190), "Reveal what they see", key="v", cap=True, tip="Add what their units see now."
        ):
            context.edit(ui, _in_sight(context))


def _in_sight(context: ToolContext) -> PaintFog:
    """A stroke that reveals what the players' units see by the rules."""
    view = context.table.view_of(context.table.shown_side)
    seen = team_sight(view)
    hexes = view.board.grid if seen is None else map(view.board.hex_of, np.flatnonzero(seen).tolist())
    return PaintFog(tuple(hexes), True)
