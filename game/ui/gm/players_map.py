"""The map in the players' window."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.draw.fog import Fog, without_unseen_ground
from game.model.board import Board
from game.model.scene import View
from game.ui.battle.map_view import MapView, in_framing_order
from game.ui.widgets import Ui


class _MaskedBoard(NamedTuple):
    """A board with its covered hexes blanked, and what it was made from."""

    source: Board
    seen: NDArray[np.bool_]
    masked: Board


class PlayersMap(MapView):
    """A map on which painted fog is opaque. Covered ground is not drawn at all, so not even its shadow shows."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._opaque_fog = Fog(opaque=True)
        self._last_masked: _MaskedBoard | None = None

    def frame_squad(self, view: View) -> None:
        """Glides to show the players' units, and as many others as fit. Does nothing if all are in the picture."""
        camera = self.camera
        own_hexes = [unit.at for unit in view.squad if unit.standing]
        all_hexes = [unit.at for unit in view.standing]
        if not own_hexes or all(camera.shows(at, -1) for at in all_hexes):
            return
        old_focus = camera.focus
        old_scale = camera.scale
        # `frame_hexes` jumps. It is used to find where to go, and the glide then starts from the old place.
        self.frame_hexes(in_framing_order(own_hexes, all_hexes))
        destination = camera.grid.hex_under(*camera.focus)
        camera.focus = old_focus
        camera.scale = min(old_scale, camera.scale)
        self.show(destination, centred=True)

    def draw_ground(self, ui: Ui, view: View) -> None:
        seen = None if view.revealed is None else self.sight(view)
        if seen is None:
            super().draw_ground(ui, view)
            return
        board = self._masked_board(view.board, seen)
        if self.layer.board is not board:
            self.layer.set_board(board)
            self.layer.finish(self.camera)
        self.layer.draw(ui.surface, self.camera)
        self._opaque_fog.draw(ui.surface, self.camera, view.board, seen)
        if self.layer.busy:
            ui.animate()

    def _masked_board(self, board: Board, seen: NDArray[np.bool_]) -> Board:
        """`board` with only the `seen` hexes' ground. It is the same object until either of those changes."""
        last = self._last_masked
        if last is None or last.source is not board or not np.array_equal(last.seen, seen):
            last = _MaskedBoard(board, seen, without_unseen_ground(board, seen))
            self._last_masked = last
        return last.masked
