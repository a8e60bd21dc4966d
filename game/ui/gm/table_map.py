"""The GM's map, which adds hex numbers, terrain badges, pings and shading to the battle screen's."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.draw import overlays
from game.draw.fog import Fog
from game.model.scene import View
from game.ui.battle.map_view import MapView
from game.ui.editor.hex_marks import draw_terrain_badges
from game.ui.widgets import Ui


class TableMap(MapView):
    """A map with switches for what is drawn over its ground."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.shows_hex_numbers = False
        self.shows_terrain_badges = True
        """True if a map that has its own art is marked with each hex's terrain."""
        self.unshaded_hexes: NDArray[np.bool_] | None = None
        """A flat array of the board's hexes. Those that are False are dimmed; with None, none is."""
        self._shade = Fog()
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
        super().draw_ground(ui, view)
        if self.art and self.shows_terrain_badges:
            draw_terrain_badges(ui.surface, self.camera, view.board, self.art)
        if self.unshaded_hexes is not None:
            self._shade.draw(ui.surface, self.camera, view.board, self.unshaded_hexes)
        if self.shows_hex_numbers:
            overlays.draw_hex_numbers(ui.surface, self.camera)
        ping_age = ui.window.now - self._ping_started_at
        if self._ping_hex is not None and ping_age < overlays.PING_SECONDS:
            overlays.draw_ping(ui.surface, self.camera, self._ping_hex, ping_age)
            ui.animate()
