"""The answers of `step_cost` and `can_stand` for a whole board, as arrays for the searches to read."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS, ORIGIN, disc, distance
from game.model.board import CLOSED_DOORS, OFF_MAP, Board
from game.model.gait import Gait
from game.rules.doors import has_doors
from game.rules.movement.terrain import AUTOPILOT_RELIEF, current_modifier, gradients, may_enter, spokes, step_cost

CLIMB = -30_000
IMPOSSIBLE = -30_001
"""What a table holds in place of a modifier. Both are below every real one."""


class LinkStep(NamedTuple):
    """A step along a link, between two flat indices."""

    start: int
    end: int
    modifier: int
    uses: int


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
        modifiers[steps.from_off_map | ~footing_but_for_doors(board, gait.radius)] = IMPOSSIBLE
        if gait.crosses:
            modifiers[:, board.spread(lambda ground: may_enter(board, gait, ground.terrain)) == 0] = IMPOSSIBLE
        if steps.shut_off is not None:
            modifiers[steps.shut_off] = IMPOSSIBLE
        self.opens_door: NDArray[np.bool_] | None = None
        """Laid out as `into`: whether the step opens or breaks a door. None if the board has no doors."""
        self.locked_out: NDArray[np.bool_] | None = None
        """Likewise: whether the step is impossible only because of a lock."""
        if board.derived(has_doors):
            self.opens_door = _steps_onto(board, gait.radius, board.derived(_closed_doors))
        if board.derived(has_doors) and not gait.radius:
            is_locked = board.spread(lambda ground: board.terrain_of(ground).door == "locked").astype(bool)
            self.locked_out = is_locked & (modifiers != IMPOSSIBLE)
            modifiers[self.locked_out] = IMPOSSIBLE
        self.links = _link_steps(board, gait)
        """The steps along links that the walker can take."""
        self.into: NDArray[np.int16] = modifiers
        """[direction, index]: the modifier of the step in that direction that ends at that hex."""
        self.best_modifier = max([int(modifiers.max(initial=0)), *(link.modifier for link in self.links)])
        self.largest_modifier = max(self.best_modifier, -int((modifiers * (modifiers > CLIMB)).min(initial=0)))
        """How far from 0 the modifier of any step over the ground may be."""


def step_table(board: Board, gait: Gait) -> StepTable:
    """The table for a gait. Gaits that agree in size, autopilot, climbing and ground share one."""
    tables = board.derived(_new_table_cache)
    kind = (gait.radius, gait.autopilot, gait.climbs_anything, gait.climbs, gait.crosses)
    if kind not in tables:
        tables[kind] = StepTable(board, gait)
    return tables[kind]


def footing(board: Board, radius: int) -> NDArray[np.bool_]:
    """Flat array: whether a unit of `radius` can stand centred on each hex."""
    can_stand = footing_but_for_doors(board, radius)
    if board.derived(has_doors):
        for stride in board.strides_within(radius):
            can_stand = can_stand & ~np.roll(board.derived(_closed_doors), -stride)
    return can_stand


def ends_of_climbs(board: Board) -> bytes:
    """By flat index, whether any step into a hex is a climb. Call it through `board.derived`, which caches it."""
    return bytes(board.derived(_BoardSteps).climbs.any(axis=0))


def _closed_doors(board: Board) -> NDArray[np.bool_]:
    return board.spread(lambda ground: board.terrain_of(ground).door in CLOSED_DOORS).astype(bool)


def _barriers(board: Board) -> NDArray[np.bool_]:
    return board.spread(board.is_barrier).astype(bool)


def _steps_onto(board: Board, radius: int, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Laid out as `StepTable.into`: whether the step brings a unit of some radius onto any chosen hex."""
    onto = np.zeros((len(DIRECTIONS), chosen.size), bool)
    for direction, step in enumerate(DIRECTIONS):
        for part in disc(ORIGIN, radius):
            if distance(ORIGIN, part.plus(step)) > radius:
                onto[direction] |= np.roll(chosen, -(part.r * board.width + part.q))
    return onto


def _link_steps(board: Board, gait: Gait) -> list[LinkStep]:
    found = []
    for link in board.links:
        for a, b in ((link.a, link.b), (link.b, link.a)):
            if cost := step_cost(board, gait, a, b):
                found.append(LinkStep(board.index(a), board.index(b), cost.modifier, cost.uses))
    return found


def footing_but_for_doors(board: Board, radius: int) -> NDArray[np.bool_]:
    """The same as `footing`, as though every door were open."""
    cached = board.derived(_new_footing_cache)
    if radius not in cached:
        can_stand = (board.surface != OFF_MAP) & ~board.derived(_barriers)
        for inner, outer in spokes(radius):
            steps = board.derived(_BoardSteps)
            direction = DIRECTIONS.index(outer.minus(inner))
            unfit = steps.climbs[direction] | steps.off_map | board.derived(_barriers)
            if len(board.floors) > 1:
                unfit |= board.floor != np.roll(board.floor, board.strides[direction])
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
        solid = board.spread(lambda ground: board.terrain_of(ground).solid).astype(bool)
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
        self.shut_off: NDArray[np.bool_] | None = None
        """Whether a step changes floor, passes a ceiling, or is made by a link instead. None if none can."""
        if board.has_ceilings or len(board.floors) > 1 or board.links:
            higher_surface = np.maximum(board.surface, at_origin(board.surface))
            self.shut_off = higher_surface >= np.minimum(board.ceiling, at_origin(board.ceiling))
            self.shut_off |= board.floor != at_origin(board.floor)
            for link in board.links:
                for a, b in ((link.a, link.b), (link.b, link.a)):
                    if distance(a, b) == 1 and a in board and b in board:
                        step = DIRECTIONS.index(b.minus(a)), board.index(b)
                        self.shut_off[step] = True
                        self.climbs[step] = False
                        self.too_high[step] = False
        has_currents = any(ground.current for ground in board.palette)
        self.currents = [_currents(board, direction) for direction in range(6) if has_currents]


def _currents(board: Board, direction: int) -> NDArray[np.int16]:
    """Flat array: what the current adds to a step in one direction into each hex."""
    flat = board.spread(lambda ground: current_modifier(ground.current, ground.towards, direction))
    return flat.astype(np.int16)
