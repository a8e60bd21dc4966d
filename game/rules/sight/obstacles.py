"""What stands in the way of sight on one board under one set of smoke."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import OFF_MAP, Board
from game.model.definitions import centimetres
from game.rules.sight.lines import Integers

SMOKE_OPACITY = 10
NO_SMOKE: frozenset[Hex] = frozenset()
_SMOKES_KEPT = 8


class Obstacles:
    """Flat arrays of heights in centimetres, and the answers already worked out from them."""

    def __init__(self, board: Board, smoke: frozenset[Hex]) -> None:
        self.limit = board.rulings.sight_opacity
        self.surface = board.surface
        self.top = board.top
        self.opacity = board.derived(_opacity)
        self.smoky = bool(smoke)
        self.smoke_top = np.full_like(self.surface, -OFF_MAP)
        clouds = [board.index(at) for at in smoke if at in board]
        self.smoke_top[clouds] = self.surface[clouds] + centimetres(board.rulings.smoke_height)
        self.ceiling = np.maximum(np.where(self.opacity > 0, self.top, self.surface), self.smoke_top)
        """A hex does nothing to a line at or above this."""
        self.looks: dict[tuple[Hex, int, Hex, int], bool] = {}
        self.fields: dict[tuple[Hex, int, int], NDArray[np.bool_]] = {}

    @cached_property
    def views(self) -> tuple[memoryview, ...]:
        """Ceiling, surface, top, opacity and smoke top, in the form that plain Python reads fastest."""
        return tuple(flat.data for flat in (self.ceiling, self.surface, self.top, self.opacity, self.smoke_top))

    def dimming(self, at: Integers, level: Integers, scale: Integers) -> Integers:
        """The opacity that each hex adds to a line whose height there is `level` ÷ `scale`."""
        floor = level // scale
        added = (self.surface[at] > floor) * self.limit + (self.top[at] > floor) * self.opacity[at]
        return added + (self.smoke_top[at] > floor) * SMOKE_OPACITY if self.smoky else added


def obstacles(board: Board, smoke: frozenset[Hex]) -> Obstacles:
    """The obstacles of a board, kept for the last few sets of smoke."""
    known = board.derived(_by_smoke)
    found = known.get(smoke)
    if found is None:
        make_room(known, _SMOKES_KEPT, spared=[NO_SMOKE])
        found = known[smoke] = Obstacles(board, smoke)
    return found


def _by_smoke(_: Board) -> dict[frozenset[Hex], Obstacles]:
    return {}


def _opacity(board: Board) -> NDArray[np.int32]:
    return board.spread(lambda ground: board.terrains[ground.terrain].opacity)
