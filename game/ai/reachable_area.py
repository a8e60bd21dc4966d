"""The hexes that a unit can still walk to this turn, numbered so that NumPy arrays can hold a value for each."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.base.hexes import DIRECTIONS, Hex
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Unit
from game.rules.movement.allowance import allowance, counted, most_used
from game.rules.movement.reach import reach
from game.rules.movement.terrain_table import CLIMB, step_table

MOST_STEPS = 12
"""The longest walk that is considered, which bounds the work for a unit of any speed."""

_EVERY_DIRECTION = np.arange(len(DIRECTIONS))[:, None]


class ReachableArea:
    """The hexes within a unit's walk, numbered from 0. An array described as [hex] has one entry for each number."""

    def __init__(self, board: Board, unit: Unit, gait: Gait, budget: int, blocked: frozenset[Hex]) -> None:
        """`budget` is the PU that the unit is willing to spend on extra movement."""
        progress = unit.progress
        self.board = board
        self.free_allowance = max(0, allowance(gait, progress) + progress.bought - progress.used)
        """The allowance that is left without buying more."""
        self.allowance = max(0, min(self.free_allowance + budget, most_used(gait) - progress.used))
        """The allowance that is left, with what the budget can buy."""

        # `reach` prices hexes in PU. For a walker with no allowance, who must buy every step, that price is the
        # allowance that the walk takes. It has used one step and paid for it, since a turn's first step is always free.
        buys_every_step = replace(gait, penalty=gait.base + counted(gait, progress.modifier or 0), buys=True)
        after_first_step = Progress(used=1, modifier=progress.modifier, bought=1)
        most_steps = min(self.allowance, MOST_STEPS)
        found = reach(
            board, buys_every_step, unit.at, after_first_step, most_steps, self.allowance, blocked
        ).destinations

        self.indices = found.indices
        """[hex]: its index in the board's flat arrays, in rising order."""
        self.allowance_needed = np.maximum(found.pu, found.steps)
        """[hex]: the allowance that it takes to get there, the ground's penalty included."""
        self.size = self.indices.size
        self.start = int(self.indices.searchsorted(board.index(unit.at)))
        """The number of the hex that the unit stands in."""
        self.neighbours = self._find_neighbours(gait)
        """[direction, hex]: the number of the hex that a step enters, or the hex's own if that step is not a walk."""
        self._q, self._r = board.hex_of(self.indices)  # type: ignore[arg-type]

    def hex_of(self, number: int) -> Hex:
        """The hex with this number."""
        return self.board.hex_of(self.indices.item(number))

    def distances_to(self, places: list[Hex]) -> NDArray[np.float32]:
        """[place, hex]: the distance in hexes from each of `places` to each hex of the area."""
        q, r = np.array(places).T[:, :, None]
        dq = q - self._q
        dr = r - self._r
        distances: NDArray[np.float32] = ((abs(dq) + abs(dr) + abs(dq + dr)) // 2).astype(np.float32)
        return distances

    def _find_neighbours(self, gait: Gait) -> NDArray[np.intp]:
        entered = self.indices + np.array(self.board.strides)[:, None]
        numbers = self.indices.searchsorted(entered).clip(max=self.size - 1)
        is_in_area = self.indices[numbers] == entered
        is_walk = step_table(self.board, gait).into[_EVERY_DIRECTION, entered] > CLIMB
        return np.where(is_in_area & is_walk, numbers, np.arange(self.size))
