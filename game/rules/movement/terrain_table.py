"""`step_cost` and `can_stand` for a whole board at once, for the searches to read."""

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.model.board import OFF_MAP, Board
from game.model.gait import Gait
from game.rules.movement.terrain import AUTOPILOT_RELIEF, current_modifier, gradients, spokes

CLIMB = -30_000
IMPOSSIBLE = -30_001
"""What a table holds in place of a modifier. Both are below every real one."""


class StepTable:
    """Every step of one kind of walker on one board."""

    def __init__(self, board: Board, gait: Gait) -> None:
        ground = board.derived(_Ground)
        modifiers = ground.terrain + ground.slopes
        if gait.autopilot:
            modifiers += np.clip(-modifiers, 0, AUTOPILOT_RELIEF)
        for direction, currents in enumerate(ground.currents):
            modifiers[direction] += currents
        modifiers[ground.climbs] = 0 if gait.climbs_anything else CLIMB
        if not gait.climbs_anything:
            modifiers[ground.too_high] = IMPOSSIBLE
        modifiers[ground.from_off_map | ~footing(board, gait.radius)] = IMPOSSIBLE
        self.into: NDArray[np.int16] = modifiers
        """[direction, index]: the modifier of the step in that direction that ends at that hex."""
        self.best_modifier = int(modifiers.max(initial=0))


def step_table(board: Board, gait: Gait) -> StepTable:
    """The table for a gait, shared by all that walk alike."""
    tables = board.derived(_tables)
    kind = (gait.radius, gait.autopilot, gait.climbs_anything)
    if kind not in tables:
        tables[kind] = StepTable(board, gait)
    return tables[kind]


def footing(board: Board, radius: int) -> NDArray[np.bool_]:
    """Flat array: `can_stand` for a unit of `radius`."""
    known = board.derived(_footings)
    if radius not in known:
        firm = board.surface != OFF_MAP
        for inner, outer in spokes(radius):
            ground = board.derived(_Ground)
            unfit = ground.climbs[DIRECTIONS.index(outer.minus(inner))] | ground.off_map
            firm &= ~np.roll(unfit, -(outer.r * board.width + outer.q))
        known[radius] = firm  # Only when it is whole, since another thread may be reading.
    return known[radius]


def _tables(_: Board) -> dict[tuple[int, bool, bool], StepTable]:
    return {}


def _footings(_: Board) -> dict[int, NDArray[np.bool_]]:
    return {}


class _Ground:
    """What does not depend on the walker. Two-dimensional arrays are laid out as `StepTable.into`."""

    def __init__(self, board: Board) -> None:
        def behind(flat: NDArray[np.generic]) -> NDArray[np.generic]:
            return np.stack([np.roll(flat, stride) for stride in board.strides])

        limits = board.derived(gradients)
        terrains = board.terrains
        solid = board.spread(lambda ground: terrains[ground.terrain].solid).astype(bool)
        stairs = board.spread(lambda ground: terrains[ground.terrain].stairs).astype(bool)
        drop = np.subtract(behind(board.surface), board.surface)
        face = np.abs(drop)
        by_stairs = np.logical_or(stairs, behind(stairs))
        tens = sum((face >= rise).view(np.int8) for rise in limits.slopes)

        self.off_map = board.surface == OFF_MAP
        self.from_off_map = behind(self.off_map).astype(bool)
        self.terrain = board.spread(lambda ground: terrains[ground.terrain].modifier).astype(np.int16)
        self.slopes = np.sign(drop).astype(np.int8) * np.where(by_stairs, np.int8(1), tens)
        self.climbs = ((face > limits.walk) | (solid != behind(solid))) & ~(by_stairs & (face <= limits.stairs))
        self.too_high = self.climbs & (face > limits.climb)
        flowing = any(ground.current for ground in board.palette)
        self.currents = [_currents(board, direction) for direction in range(6) if flowing]


def _currents(board: Board, direction: int) -> NDArray[np.int16]:
    flat = board.spread(lambda ground: current_modifier(ground.current, ground.towards, direction))
    return flat.astype(np.int16)
