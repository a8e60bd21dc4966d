"""Where the battle screen's panels go."""

from functools import lru_cache

import pygame

from game.base.quick_dataclass import dataclass
from game.draw.palette import PANEL
from game.model.scene import View
from game.ui.widgets import Box, Ui

TOP = 48
BOTTOM = 146
"""The heights of the top bar and of the bottom panel."""
WIDE_WINDOW = 1500
"""From this width on, the side panels are wider."""


@dataclass(frozen=True)
class FloorPlan:
    """The inside of each panel. The shot panel cuts what it needs off `side`, and the log has the rest."""

    top: Box
    squad: Box
    minimap: Box
    map: Box
    side: Box
    """The right-hand column."""
    bar: Box
    """The row of actions."""
    sums: Box
    """The selected unit's movement and power, added up."""
    track: Box
    run: Box


@lru_cache(maxsize=4)
def _background(size: tuple[int, int]) -> pygame.Surface:
    """A panel's background. Copying one takes half the time of filling."""
    blank = pygame.Surface(size)
    blank.fill(PANEL)
    return blank


def lay_out(ui: Ui, view: View) -> FloorPlan:
    """Paints the panels' backgrounds round the map, and returns where everything goes."""
    room = ui.box
    map_width, map_height = view.board.grid.extent
    is_wide = room.w >= WIDE_WINDOW
    top = room.cut_top(TOP)
    bottom = room.cut_bottom(BOTTOM)
    left = room.cut_left(244 if is_wide else 216)
    right = room.cut_right(324 if is_wide else 300)
    if not ui.has_key_or_click:
        for rect in map(ui.px, (top, bottom, left, right)):
            ui.surface.blit(_background(rect.size), rect)
    ui.rule(top, "bottom")
    ui.rule(bottom, "top")
    ui.rule(left, "right")
    ui.rule(right, "left")
    squad = left.inset(10, 8)
    side = right.inset(14, 8)
    height_to_fit_map = max(80, (squad.w - 10) * map_height / map_width + 10)
    minimap = squad.cut_bottom(min(squad.h * 0.26 - 30, height_to_fit_map), 8)
    bottom = bottom.inset(12, 10)
    run = bottom.cut_right(right.w - 26, 16)
    bar = bottom.cut_top(32, 3)
    track = bottom.cut_bottom(68, 3)
    return FloorPlan(top.inset(14, 0), squad, minimap, room, side, bar, bottom, track, run)
