"""The answers of `step_cost` and `can_stand` for a whole board, as arrays for the searches to read."""

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.model.board import OFF_MAP, Board
from game.model.gait import Gait
from game.rules.movement.terrain import AUTOPILOT_RELIEF, current_modifier, gradients, may_enter, spokes

CLIMB = -30_000
IMPOSSIBLE = -30_001
"""What a table holds in place of a modifier. Both are below every real one."""


class StepTable:
    """The terrain modifier of every step on a board, for one kind of walker."""

    def __init__(self, board: Board, gait: Gait) -> None:
        steps = board.derived(_BoardSteps)
        modifiers = steps.terrain + steps.slopes
        if gait.autopilot:
            modifiers += np.minimum(np.maximum(-steps.terrain, 0) + np.maximum(-steps.slopes, 0), AUTOPILOT_RELIEF)
        for direction, currents in enumerate(steps.currents):
            modifiers[direction] += currents
        modifiers[steps.climbs] = 0 if gait.climbs_anything else CLIMB
        if not gait.climbs_anything:
            modifiers[steps.too_high if gait.climbs else steps.climbs] = IMPOSSIBLE
        modifiers[steps.from_off_map | ~footing(board, gait.radius)] = IMPOSSIBLE
        if gait.crosses:
            modifiers[:, board.spread(lambda ground: may_enter(board, gait, ground.terrain)) == 0] = IMPOSSIBLE
        self.into: NDArray[np.int16] = modifiers
        """[direction, index]: the modifier of the step in that direction that ends at that hex."""
        self.best_modifier = int(modifiers.max(initial=0))


def step_table(board: Board, gait: Gait) -> StepTable:
    """The table for a gait. Gaits that agree in size, autopilot, climbing and ground share one."""
    tables = board.derived(_new_table_cache)
    kind = (gait.radius, gait.autopilot, gait.climbs_anything, gait.climbs, gait.crosses)
    if kind not in tables:
        tables[kind] = StepTable(board, gait)
    return tables[kind]


def footing(board: Board, radius: int) -> NDArray[np.bool_]:
    """Flat array: whether a unit of `radius` can stand centred on each hex."""
    cached = board.derived(_new_footing_cache)
    if radius not in cached:
        can_stand = board.surface != OFF_MAP
        for inner, outer in spokes(radius):
            steps = board.derived(_BoardSteps)
            unfit = steps.climbs[DIRECTIONS.index(outer.minus(inner))] | steps.off_map
            can_stand &= ~np.roll(unfit, -(outer.r * board.width + outer.q))  # Rolled back to the footprint's centre.
        cached[radius] = can_stand  # Stored only when it is complete, since another thread may be reading.
    return cached[radius]


def _new_table_cache(_: Board) -> dict[tuple[object, ...], StepTable]:
    return {}


def _new_footing_cache(_: Board) -> dict[int, NDArray[np.bool_]]:
    return {}


class _BoardSteps:
    """The facts about each step that are the same for every walker. 2-D arrays are laid out as `StepTable.into`."""

    def __init__(self, board: Board) -> None:
        def at_origin(flat: NDArray[np.generic]) -> NDArray[np.generic]:
            """[direction, index]: a flat array's value at the hex that the step comes from."""
            return np.stack([np.roll(flat, stride) for stride in board.strides])

        limits = board.derived(gradients)
        terrains = board.terrains
        solid = board.spread(lambda ground: terrains[ground.terrain].solid).astype(bool)
        stairs = board.spread(lambda ground: terrains[ground.terrain].stairs).astype(bool)
        drop = np.subtract(at_origin(board.surface), board.surface)
        height = np.abs(drop)
        by_stairs = np.logical_or(stairs, at_origin(stairs))
        steepness = sum((height >= rise).view(np.int8) for rise in limits.slopes)

        self.off_map = board.surface == OFF_MAP
        self.from_off_map = at_origin(self.off_map).astype(bool)
        self.terrain = board.spread(lambda ground: terrains[ground.terrain].modifier).astype(np.int16)
        self.slopes = np.sign(drop).astype(np.int8) * np.where(by_stairs, np.int8(1), steepness)
        cannot_walk = (height > limits.walk) | (solid != at_origin(solid))
        self.climbs = cannot_walk & ~(by_stairs & (height <= limits.stairs))
        self.too_high = self.climbs & (height > limits.climb)
        has_currents = any(ground.current for ground in board.palette)
        self.currents = [_currents(board, direction) for direction in range(6) if has_currents]


def _currents(board: Board, direction: int) -> NDArray[np.int16]:
    """Flat array: what the current adds to a step in one direction into each hex."""
    flat = board.spread(lambda ground: current_modifier(ground.current, ground.towards, direction))
    return flat.astype(np.int16)
