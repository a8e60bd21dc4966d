"""What stands in the way of sight on one board, under one set of smoke.

A line is stopped by a surface that rises above it. Any other terrain or smoke that rises above it adds its opacity, and
the line is stopped once the total reaches the limit. To a look on one floor, every other floor is off the map.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import OFF_MAP, Board
from game.model.definitions import centimetres
from game.rules.sight.ceilings import Ceilings
from game.rules.sight.lines import Integers

SMOKE_OPACITY = 10
NO_SMOKE: frozenset[Hex] = frozenset()
_MOST_SMOKES_CACHED = 8


class Obstacles:
    """Flat arrays of heights in centimetres, and caches of the answers that depend on them."""

    def __init__(self, board: Board, smoke: frozenset[Hex], floor: int) -> None:
        self.limit = board.rulings.sight_opacity
        """The total opacity that stops a line."""
        self.surface = board.surface
        self.top = board.top
        if len(board.floors) > 1:
            self.surface = np.where(board.floor == floor, board.surface, np.int32(OFF_MAP))
            self.top = np.where(board.floor == floor, board.top, np.int32(OFF_MAP))
        self.ceilings = board.derived(Ceilings) if board.has_ceilings else None
        self.opacity = board.derived(_terrain_opacity)
        self.has_smoke = bool(smoke)
        self.smoke_top = np.full_like(self.surface, -OFF_MAP)
        clouds = [board.index(at) for at in smoke if at in board]
        self.smoke_top[clouds] = self.surface[clouds] + centimetres(board.rulings.smoke_height)
        self.clear_above = np.maximum(np.where(self.opacity > 0, self.top, self.surface), self.smoke_top)
        """A hex has no effect on a line that passes at or above this height."""
        self.looks: dict[tuple[int, ...], bool] = {}
        """The answers of `sees`, by the q, r and height of each end. The garbage collector passes over such keys."""
        self.fields: dict[tuple[Hex, int, int], NDArray[np.bool_]] = {}
        """The answers of `field_of_view`."""
        self.partial_fields: dict[tuple[tuple[Hex, int], int], NDArray[np.int8]] = {}
        """What `partial_views` has found so far."""
        self.hidden_openings: dict[tuple[int, int], frozenset[int]] = {}
        """For an eye's flat index and height, the places inside rooms that it is known not to see."""

    @cached_property
    def views(self) -> tuple[memoryview, ...]:
        """`clear_above`, surface, top, opacity and smoke top, in the form that plain Python reads fastest."""
        return tuple(flat.data for flat in (self.clear_above, self.surface, self.top, self.opacity, self.smoke_top))

    def levels(self, at: Integers, heights: Integers | int) -> Integers:
        """The levels of points some heights above some hexes. One under a ceiling is kept below it."""
        levels: Integers = self.surface.take(at) + heights
        return np.minimum(levels, self.ceilings.highest_eye[at]) if self.ceilings else levels

    def level(self, at: int, height: int) -> int:
        """`levels`, for one hex."""
        level = self.surface.item(at) + height
        return min(level, self.ceilings.highest_eye.item(at)) if self.ceilings else level

    def opacity_at(self, at: Integers, height: Integers) -> Integers:
        """The opacity that each hex adds to a line that passes it at some height."""
        added: Integers = (self.top.take(at) > height) * self.opacity.take(at)
        added += (self.surface.take(at) > height) * self.limit
        if self.has_smoke:
            added += (self.smoke_top[at] > height) * SMOKE_OPACITY
        return added


def obstacles(board: Board, smoke: frozenset[Hex], seen_from: Hex) -> Obstacles:
    """The obstacles under some smoke, on the floor of one hex. They are cached for the last few sets of smoke."""
    by_floor = board.derived(_new_obstacles_cache)
    floor = board.floor_at(seen_from) if len(by_floor) > 1 and seen_from in board else board.floors[0]
    cached = by_floor[floor]
    found = cached.get(smoke)
    if found is None:
        make_room(cached, _MOST_SMOKES_CACHED, spared=[NO_SMOKE])
        found = cached[smoke] = Obstacles(board, smoke, floor)
    return found


def _new_obstacles_cache(board: Board) -> dict[int, dict[frozenset[Hex], Obstacles]]:
    return {floor: {} for floor in board.floors}


def _terrain_opacity(board: Board) -> NDArray[np.int32]:
    return board.spread(lambda ground: board.terrain_of(ground).opacity)
