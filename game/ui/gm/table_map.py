"""The GM's map: the whole battle, with the hex numbers, pings and what the players cannot see."""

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
    """Set `lit`, a flat array of hexes, to shade the rest of the map."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.numbered = False
        self.badged = True
        """Whether a map's own art is marked with what each hex is."""
        self.lit: NDArray[np.bool_] | None = None
        self._shade = Fog()
        self._ping: tuple[Hex, float] | None = None

    @property
    def contours(self) -> bool:
        """Whether contour lines are drawn."""
        return self.layer.style.contours

    @contours.setter
    def contours(self, drawn: bool) -> None:
        self.layer.set_style(replace(self.layer.style, contours=drawn))

    def ping(self, at: Hex, now: float) -> None:
        """Starts the rings of a ping."""
        self._ping = at, now

    def draw_ground(self, ui: Ui, view: View) -> None:
        super().draw_ground(ui, view)
        if self.art and self.badged:
            draw_terrain_badges(ui.surface, self.camera, view.board, self.art)
        if self.lit is not None:
            self._shade.draw(ui.surface, self.camera, view.board, self.lit)
        if self.numbered:
            overlays.draw_hex_numbers(ui.surface, self.camera)
        if self._ping and (age := ui.window.now - self._ping[1]) < overlays.PING_SECONDS:
            overlays.draw_ping(ui.surface, self.camera, self._ping[0], age)
            ui.animate()
