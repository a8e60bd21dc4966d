"""The GM's map, which adds hex numbers, terrain badges, pings and shading to the battle screen's."""

from dataclasses import replace
from functools import partial

import numpy as np

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.fog import Fog
from game.draw.ground.pixel_arrays import Array
from game.model.board import Board
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.rules.sight.unit_sight import team_sight
from game.ui.battle.map_view import MapView
from game.ui.editor.hex_marks import draw_terrain_badges
from game.ui.widgets import Ui

DIM = 0.5
"""How bright the ground that the players only remember is."""


class _Shade(Fog):
    """Fog that is drawn from a flat array of how bright each hex is."""

    def _amounts(self, board: Board, values: Array) -> Array:
        return np.subtract(1, values[board.cell_indices], dtype=np.float32)


def _brightness_for(players_view: View) -> Array | None:
    """A flat array of how bright each hex is to the players. None if they have no fog."""
    clear = team_sight(players_view)
    if clear is None:
        return None
    brightness = clear.astype(np.float32)
    if players_view.lit is not None:
        brightness[clear & ~players_view.board.flat(players_view.lit)] = DIM
    return brightness


class TableMap(MapView):
    """A map with switches for what is drawn over its ground."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.shows_hex_numbers = False
        self.shows_terrain_badges = True
        """True if a map that has its own art is marked with each hex's terrain."""
        self.unshaded_hexes: Array | None = None
        """A flat array of how bright each hex is, from 0 or False to 1 or True. With None, nothing is dimmed."""
        self._shade = _Shade()
        self.brightness_for = ViewCache(_brightness_for)
        self._ping_hex: Hex | None = None
        self._ping_started_at = 0.0

    @property
    def shows_contours(self) -> bool:
        """True if contour lines are drawn."""
        return self.layer.style.contours

    @shows_contours.setter
    def shows_contours(self, shown: bool) -> None:
        self.layer.set_style(replace(self.layer.style, contours=shown))

    def start_ping(self, at: Hex, now: float) -> None:
        """Starts the animation of rings round a hex."""
        self._ping_hex = at
        self._ping_started_at = now

    def draw_ground(self, ui: Ui, view: View) -> None:
        if self.art and self.shows_terrain_badges:
            self.mark_ground(view.board, partial(draw_terrain_badges, ui.surface, self.camera, view.board, self.art))
        if self.unshaded_hexes is not None:
            draw_shade = partial(self._shade.draw, ui.surface, self.camera, view.board, self.unshaded_hexes)
            self.mark_ground(self.unshaded_hexes.tobytes(), draw_shade)
        super().draw_ground(ui, view)
        if self.shows_hex_numbers:
            overlays.draw_hex_numbers(ui.surface, self.camera)
        ping_age = ui.window.now - self._ping_started_at
        if self._ping_hex is not None and ping_age < overlays.PING_SECONDS:
            overlays.draw_ping(ui.surface, self.camera, self._ping_hex, ping_age)
            ui.animate()
