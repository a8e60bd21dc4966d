"""The map in the players' window."""

from typing import NamedTuple

from game.base.hex_set import NO_HEXES, HexSet
from game.draw.fog import Fog, without_unseen_ground
from game.draw.ground.layer import MapLayer
from game.model.board import Board
from game.model.scene import View
from game.ui.battle.map_view import MapView, in_framing_order
from game.ui.widgets import Ui


class _MaskedBoard(NamedTuple):
    """A board with its covered hexes blanked, and what it was made from."""

    source: Board
    revealed: HexSet
    masked: Board


class PlayersMap(MapView):
    """A map on which the GM's fog is opaque. Covered ground is not drawn at all, so not even its shadow shows.

    Newly revealed ground is painted a little in each frame, and stays black until that is done.
    """

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._opaque_fog = Fog(opaque=True)
        self._last_masked: _MaskedBoard | None = None
        self._being_painted: _MaskedBoard | None = None
        self._painted = NO_HEXES
        """The hexes whose ground the layer has finished."""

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

    def known_board(self, view: View) -> Board:
        """The view's board with only the ground that is not black. It is the same object until that changes."""
        return view.board if view.revealed is None else self._masked(view.board, view.revealed).masked

    def draw_ground(self, ui: Ui, view: View) -> None:
        if view.revealed is None:
            self._being_painted = None
            super().draw_ground(ui, view)
            return
        board = view.board
        camera = self.camera
        self._keep_painting(board, view.revealed)
        shown = view.revealed & self._painted
        depends = (camera.state, self.layer.board, shown, view.lit)
        if not self.layer.busy and self._backdrop.show(ui.surface, depends):
            self.layer.shown_again()
            return
        was_busy = self.layer.busy
        self.layer.draw(ui.surface, camera)
        if view.lit is not None:
            self._fog.draw(ui.surface, camera, board, board.flat(view.lit) | ~board.flat(shown))
        self._opaque_fog.draw(ui.surface, camera, board, board.flat(shown))
        is_rough = was_busy or self.layer.busy
        self._backdrop.remember(ui.surface, camera.viewport, None if is_rough else depends)
        if is_rough:
            ui.animate()

    def _keep_painting(self, board: Board, revealed: HexSet) -> None:
        """Gives the layer the ground that the players know, as soon as it has finished the last that it was given."""
        if self._being_painted is None:
            self._being_painted = self._masked(board, revealed)
            self.layer = MapLayer(self._being_painted.masked, self.art)
            self.layer.finish(self.camera)
        elif self.layer.busy:
            return
        self._painted = self._being_painted.revealed
        self._being_painted = self._masked(board, revealed)
        self.layer.repaint_as(self._being_painted.masked)

    def _masked(self, board: Board, revealed: HexSet) -> _MaskedBoard:
        last = self._last_masked
        if last is None or last.source is not board or last.revealed != revealed:
            last = _MaskedBoard(board, revealed, without_unseen_ground(board, board.flat(revealed)))
            self._last_masked = last
        return last
