"""The hexes that a unit can still walk to this turn, as arrays to reckon on."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.base.hexes import Hex
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Unit
from game.rules.movement.allowance import allowance, counted, most_used
from game.rules.movement.reach import reach
from game.rules.movement.terrain_table import CLIMB, step_table

MOST_STEPS = 12
"""The longest walk that is weighed at once, which bounds the work for a unit of any speed."""

_DIRECTIONS = np.arange(6)[:, None]


class ReachableArea:
    """Hexes are numbered from 0. `links[direction, n]` is the hex that a step from n enters, or n if it cannot."""

    def __init__(self, board: Board, unit: Unit, gait: Gait, buys: int, blocked: frozenset[Hex]) -> None:
        progress = unit.progress
        self.board = board
        self.free = max(0, allowance(gait, progress) + progress.bought - progress.used)
        self.allowance = max(0, min(self.free + buys, most_used(gait) - progress.used))
        """What is left to use, with what it is willing to buy."""
        penniless = replace(gait, penalty=gait.base + counted(gait, progress.modifier or 0), buys=True)
        under_way = Progress(1, progress.modifier, 1)
        steps = min(self.allowance, MOST_STEPS)
        found = reach(board, penniless, unit.at, under_way, steps, self.allowance, blocked).destinations
        self.indices = found.indices
        self.effort = np.maximum(found.pu, found.steps)
        """The allowance that it takes to get to each hex, the ground's penalty included."""
        self.size = self.indices.size
        self.start = int(self.indices.searchsorted(board.index(unit.at)))
        self._q, self._r = board.hex_of(self.indices)  # type: ignore[arg-type]

        beyond = self.indices + np.array(board.strides)[:, None]
        numbers = self.indices.searchsorted(beyond).clip(max=self.size - 1)
        walkable = (self.indices[numbers] == beyond) & (step_table(board, gait).into[_DIRECTIONS, beyond] > CLIMB)
        self.links = np.where(walkable, numbers, np.arange(self.size))

    def hex_of(self, number: int) -> Hex:
        """The hex with this number."""
        return self.board.hex_of(self.indices.item(number))

    def distances(self, places: list[Hex]) -> NDArray[np.float32]:
        """[place, hex]: the distance in hexes."""
        q, r = np.array(places).T[:, :, None]
        q = q - self._q
        r = r - self._r
        distances: NDArray[np.float32] = ((abs(q) + abs(r) + abs(q + r)) // 2).astype(np.float32)
        return distances
