"""The hexes that a unit can still walk to this turn, numbered so that NumPy arrays can hold a value for each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.base.caches import CachesMethods, cached_method, make_room
from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance
from game.base.quick_dataclass import replace
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Unit
from game.rules.movement.allowance import allowance, counted, most_used
from game.rules.movement.reach import Destinations, reach
from game.rules.movement.reach_window import distinct
from game.rules.movement.terrain_table import CLIMB, step_table

MOST_STEPS = 12
"""The longest walk that is considered, which bounds the work for a unit of any speed."""

_MOST_AREAS_CACHED = 128
_NOT_IN_AREA = -1
_EVERY_DIRECTION = np.arange(len(DIRECTIONS))[:, None]


class _Limits(NamedTuple):
    """The allowance that a unit has left without buying more and with what it may buy, and its terrain modifier."""

    free_allowance: int
    allowance: int
    modifier: int | None


class ReachableArea(CachesMethods):
    """The hexes within a unit's walk, numbered from 0. An array described as [hex] has one entry for each number.

    Areas are shared, so their arrays must not be changed.
    """

    def __init__(self, board: Board, gait: Gait, at: Hex, limits: _Limits, blocked: frozenset[Hex]) -> None:
        super().__init__()
        self._width = board.width
        self.free_allowance = limits.free_allowance
        """The allowance that is left without buying more."""
        self.allowance = limits.allowance
        """The allowance that is left, with what the budget can buy."""
        found = _destinations(board, gait, at, limits, blocked)
        self.indices = found.indices
        """[hex]: its index in the board's flat arrays, in rising order."""
        self.allowance_needed = np.maximum(found.pu, found.steps)
        """[hex]: the allowance that it takes to get there, the ground's penalty included."""
        self.size = self.indices.size
        self.start = int(self.indices.searchsorted(board.index(at)))
        """The number of the hex that the unit stands in."""
        self.neighbours = self._find_neighbours(board, gait)
        """[direction, hex]: the number of the hex that a step enters, or the hex's own if that step is not a walk."""
        self.surfaces = board.surface.take(self.indices).astype(np.float32)
        """[hex]: the height of its ground, in centimetres."""
        self._corner = board.corner
        q, r = board.hex_of(self.indices)  # type: ignore[arg-type]
        self._axes = np.array([q, r, q + r], np.float32)

    def hex_of(self, number: int) -> Hex:
        """The hex with this number."""
        row, column = divmod(self.indices.item(number), self._width)
        return Hex(self._corner.q + column, self._corner.r + row)

    def distances_to(self, places: Sequence[Hex]) -> NDArray[np.float32]:
        """[place, hex]: the distance in hexes from each of `places` to each hex of the area."""
        axes_of_places = np.array([(q, r, q + r) for q, r in places], np.float32)
        distances: NDArray[np.float32] = abs(axes_of_places[:, :, None] - self._axes).max(axis=1)
        return distances

    @cached_method
    def footprints(self, radius: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The flat indices of all that a large unit could cover, and [part, hex]: which of them each part would."""
        parts = np.add.outer([r * self._width + q for q, r in disc(ORIGIN, radius)], self.indices)
        covered = distinct(parts.ravel())
        return covered, covered.searchsorted(parts)

    def _find_neighbours(self, board: Board, gait: Gait) -> NDArray[np.intp]:
        entered = self.indices + np.array(board.strides)[:, None]
        # Looking numbers up in a table of the stretch of the flat arrays that the area covers is quicker than a search.
        first = self.indices.item(0) - board.width
        number_at = np.full(self.indices.item(-1) + board.width + 1 - first, _NOT_IN_AREA)
        own_numbers = np.arange(self.size)
        number_at[self.indices - first] = own_numbers
        numbers = number_at.take(entered - first)
        is_walk = step_table(board, gait).into.take(entered + _EVERY_DIRECTION * board.surface.size) > CLIMB
        return np.where(is_walk & (numbers != _NOT_IN_AREA), numbers, own_numbers)


def reachable_area(board: Board, unit: Unit, gait: Gait, budget: int, blocked: frozenset[Hex]) -> ReachableArea:
    """A unit's area. `budget` is the PU that it is willing to spend on extra movement."""
    progress = unit.progress
    free_allowance = max(0, allowance(gait, progress) + progress.bought - progress.used)
    with_bought = max(0, min(free_allowance + budget, most_used(gait) - progress.used))
    limits = _Limits(free_allowance, with_bought, progress.modifier)
    at = unit.at
    if not board.links:
        farthest = min(with_bought, MOST_STEPS) + gait.radius
        blocked = frozenset([taken for taken in blocked if distance(at, taken) <= farthest])

    areas = board.derived(_new_area_cache)
    question = (gait, at, limits, blocked)
    area = areas.get(question)
    if area is None:
        make_room(areas, _MOST_AREAS_CACHED)
        area = areas[question] = ReachableArea(board, *question)
    return area


def own_hex_only(board: Board, unit: Unit, gait: Gait) -> ReachableArea:
    """The area of a unit that is not going to move."""
    return ReachableArea(board, gait, unit.at, _Limits(0, 0, None), frozenset())


def _destinations(board: Board, gait: Gait, at: Hex, limits: _Limits, blocked: frozenset[Hex]) -> Destinations:
    """The hexes that a unit can walk to, with the allowance that each takes in place of its PU."""
    if not limits.allowance:
        return Destinations(np.array([board.index(at)]), np.array([0]), np.array([0]))
    # `reach` prices hexes in PU. For a walker with no allowance, who must buy every step, that price is the
    # allowance that the walk takes. It has used one step and paid for it, since a turn's first step is always free.
    buys_every_step = replace(gait, penalty=gait.base + counted(gait, limits.modifier or 0), buys=True)
    after_first_step = Progress(used=1, modifier=limits.modifier, bought=1)
    most_steps = min(limits.allowance, MOST_STEPS)
    return reach(board, buys_every_step, at, after_first_step, most_steps, limits.allowance, blocked).destinations


def _new_area_cache(_: Board) -> dict[object, ReachableArea]:
    return {}
