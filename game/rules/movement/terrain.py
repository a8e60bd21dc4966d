"""What one step costs: terrain, slopes, stairs, climbs, currents and autopilot; and where a big unit can stand."""

import math
from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.base.caches import make_room
from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance, neighbours
from game.model.board import CLOSED_DOORS, OFF_MAP, PADDING, Board
from game.model.definitions import Terrain, centimetres
from game.model.gait import Gait
from game.model.modifiers import Modifier, Modifiers, nonzero, total
from game.rules.doors import door_at, has_doors

CLIMB_USES = 10
"""The allowance that one climb takes."""
DOOR_USES = 1
"""The allowance that it takes to open a door on the way, beyond that of the step."""
AUTOPILOT_RELIEF = 3
"""The most penalty for terrain and slope that autopilot cancels."""
STEEPEST_WALK = 50
"""In degrees."""

_DEGREES_PER_MODIFIER = 10
"""A slope changes the modifier by 1 for every so many full degrees."""
_MOST_STEPS_CACHED = 10_000
_DIRECTION_OF = {offset: direction for direction, offset in enumerate(DIRECTIONS)}


class StepCost(NamedTuple):
    """What one step does to a unit's turn."""

    uses: int
    """The allowance that it takes."""
    modifier: int
    """Its terrain modifier. The lowest of a turn's steps applies to the whole turn."""
    climb: bool
    parts: Modifiers = ()
    """The labelled parts that add up to `modifier`."""


class Gradients(NamedTuple):
    """The rises, in centimetres between adjacent hexes, at which a step changes its kind."""

    slopes: tuple[int, ...]
    """The least rise that makes each full 10°."""
    walk: int
    """The greatest rise that can be walked."""
    stairs: int
    """The greatest rise that can be taken by stairs."""
    climb: float
    """The greatest rise that can be climbed."""


def gradients(board: Board) -> Gradients:
    """The gradients for the size of a board's hexes."""

    def rise(degrees: int) -> float:
        return round(100 * board.metres_per_hex * math.tan(math.radians(degrees)), 6)

    angles = range(_DEGREES_PER_MODIFIER, STEEPEST_WALK + 1, _DEGREES_PER_MODIFIER)
    return Gradients(
        slopes=tuple(math.ceil(rise(degrees)) for degrees in angles),
        walk=math.floor(rise(STEEPEST_WALK)),
        stairs=math.floor(rise(board.rulings.steepest_stairs)),
        climb=centimetres(board.rulings.highest_climb) if board.metres_per_hex == 1 else math.inf,
    )


def step_cost(board: Board, gait: Gait, a: Hex, b: Hex) -> StepCost | None:
    """The cost of the step from `a` to the adjacent or linked `b`, or None if it is impossible. Units are ignored."""
    cached = board.derived(_new_step_cache)
    step = (a.q, a.r, b.q, b.r, gait.radius, gait.autopilot, gait.climbs_anything, gait.climbs, gait.crosses)
    try:
        return cached[step]
    except KeyError:
        make_room(cached, _MOST_STEPS_CACHED)
        cost = cached[step] = _work_out_step_cost(board, gait, a, b)
        return cost


def _new_step_cache(_: Board) -> dict[tuple[object, ...], StepCost | None]:
    return {}


def _work_out_step_cost(board: Board, gait: Gait, a: Hex, b: Hex) -> StepCost | None:
    if a not in board or not _can_enter(board, gait, b):
        return None
    cost = _cost_by_link(board, gait, b) if b in board.linked_to(a) else _cost_over_ground(board, gait, a, b)
    if cost and doors_in_the_way(board, gait.radius, a, b):
        return cost._replace(uses=cost.uses + DOOR_USES)
    return cost


def doors_in_the_way(board: Board, radius: int, a: Hex, b: Hex) -> list[Hex]:
    """The closed doors that a unit of some radius comes to by the step from `a` to `b`."""
    if not board.derived(has_doors):
        return []
    entered = (at for at in disc(b, radius) if distance(at, a) > radius)
    return [at for at in entered if door_at(board, at) in CLOSED_DOORS]


def _cost_by_link(board: Board, gait: Gait, b: Hex) -> StepCost | None:
    terrain = board.terrain(b)
    if gait.radius or gait.crosses:
        return None
    return _walking_cost(terrain.name, terrain.modifier, False, 0, 0, gait.autopilot)


def _cost_over_ground(board: Board, gait: Gait, a: Hex, b: Hex) -> StepCost | None:
    direction = _DIRECTION_OF.get(b.minus(a))
    if direction is None or not board.same_floor(a, b) or _passes_ceiling(board, a, b):
        return None
    limits = board.derived(gradients)
    rise = board.surface_at(b) - board.surface_at(a)
    left = board.terrain(a)
    terrain = board.terrain(b)
    if _is_climb_between(limits, left, terrain, abs(rise)):
        if gait.climbs_anything:
            return StepCost(1, 0, climb=True)
        return StepCost(CLIMB_USES, 0, climb=True) if gait.climbs and abs(rise) <= limits.climb else None

    ground = board.ground(b)
    stairs = terrain.stairs or left.stairs
    steepness = min(1, abs(rise)) if stairs else bisect_right(limits.slopes, abs(rise))
    slope = -steepness if rise > 0 else steepness
    current = current_modifier(ground.current, ground.towards, direction)
    return _walking_cost(terrain.name, terrain.modifier, stairs, slope, current, gait.autopilot)


def _passes_ceiling(board: Board, a: Hex, b: Hex) -> bool:
    """True if either of two hexes is as high as the other's ceiling."""
    if not board.has_ceilings:
        return False
    lower_ceiling: int = min(board.ceiling.item(board.index(at)) for at in (a, b))
    return max(board.surface_at(a), board.surface_at(b)) >= lower_ceiling


@lru_cache(maxsize=4096)
def _walking_cost(terrain: str, modifier: int, stairs: bool, slope: int, current: int, autopilot: bool) -> StepCost:
    """The cost of a step that is not a climb, from the terrain's name and each of the modifiers."""
    way = "up" if slope < 0 else "down"
    penalty = max(0, -modifier) + max(0, -slope)
    relief = min(penalty, AUTOPILOT_RELIEF) if autopilot else 0
    parts = nonzero(
        Modifier(terrain, modifier, "terrain"),
        Modifier(f"Stairs {way}" if stairs else f"{way.title()}hill", slope, "slopes"),
        Modifier("Autopilot", relief, "autopilot"),
        Modifier("Current", current, "currents"),
    )
    return StepCost(1, total(parts), False, parts)


def current_modifier(strength: int, towards: int, direction: int) -> int:
    """What a current adds to a step. `towards` and `direction` index DIRECTIONS."""
    half = int(strength / 2)
    by_turn_from_current = (strength, half, -half, -strength, -half, half)
    return by_turn_from_current[(direction - towards) % 6]


def is_climb(board: Board, a: Hex, b: Hex) -> bool:
    """True if the step between two adjacent hexes of the map is a climb, however high."""
    if b in board.linked_to(a):
        return False
    height_difference = abs(board.surface_at(b) - board.surface_at(a))
    return _is_climb_between(board.derived(gradients), board.terrain(a), board.terrain(b), height_difference)


def _is_climb_between(limits: Gradients, here: Terrain, there: Terrain, height_difference: int) -> bool:
    if (here.stairs or there.stairs) and height_difference <= limits.stairs:
        return False
    return height_difference > limits.walk or here.solid != there.solid


def may_enter(board: Board, gait: Gait, terrain_id: str) -> bool:
    """True if a terrain, or the one that it is made `like`, is among those that a gait crosses. All cross doorways."""
    terrain = board.terrains[terrain_id]
    return not gait.crosses or terrain_id in gait.crosses or terrain.look in gait.crosses or terrain.door is not None


def can_stand(board: Board, gait: Gait, at: Hex) -> bool:
    """True if a unit centred on `at` is wholly on one floor of the map, with no climb, barrier or closed door under it.

    A unit that crosses only some terrains must have its centre on one of them. Other units are ignored.
    """
    if not _can_enter(board, gait, at):
        return False
    return not board.derived(has_doors) or all(
        door_at(board, part) not in CLOSED_DOORS for part in disc(at, gait.radius)
    )


def _can_enter(board: Board, gait: Gait, at: Hex) -> bool:
    """The same as `can_stand`, for a unit that opens any unlocked door in its way or, if it is big, breaks any."""
    if at not in board:
        return False
    ground = board.ground(at)
    if board.is_barrier(ground) or (gait.crosses and not may_enter(board, gait, ground.terrain)):
        return False
    if not gait.radius:
        return (ground.door or board.terrains[ground.terrain].door) != "locked"
    if _is_plainly_level(board, at, gait.radius):
        return True
    footprint = disc(at, gait.radius)
    if not all(map(board.grid.__contains__, footprint)):
        return False
    if all(board.ground(part) is ground for part in footprint):
        return True
    if any(board.is_barrier(board.ground(part)) or not board.same_floor(at, part) for part in footprint):
        return False
    return not any(is_climb(board, at.plus(inner), at.plus(outer)) for inner, outer in spokes(gait.radius))


def _is_plainly_level(board: Board, at: Hex, radius: int) -> bool:
    """A quick test of a footprint: True if it has no solid or barrier, and every step in it can be walked."""
    if radius > PADDING or len(board.floors) > 1 or board.terrain(at).solid:
        return False
    surface = board.derived(_open_surfaces)
    steepest = board.derived(gradients).walk
    centre = board.index(at)
    steps = _spoke_strides(radius, board.width)
    return all(abs(surface[centre + inner] - surface[centre + outer]) <= steepest for inner, outer in steps)


def _open_surfaces(board: Board) -> memoryview:
    """By flat index, the height of each hex that is neither solid nor a barrier. Any other is far above them all."""
    is_open = board.spread(lambda ground: not (board.terrain_of(ground).solid or board.is_barrier(ground)))
    return np.where(is_open, board.surface, np.int32(OFF_MAP)).data


@lru_cache(maxsize=16)
def _spoke_strides(radius: int, width: int) -> tuple[tuple[int, int], ...]:
    """The `spokes`, as what each end adds to the flat index of the centre."""
    return tuple((inner.r * width + inner.q, outer.r * width + outer.q) for inner, outer in spokes(radius))


@cache
def spokes(radius: int) -> tuple[tuple[Hex, Hex], ...]:
    """Every step within a footprint that leads away from its centre, as a pair of offsets, innermost first."""
    return tuple(
        (inner, outer)
        for outer in disc(ORIGIN, radius)
        for inner in neighbours(outer)
        if distance(ORIGIN, inner) < distance(ORIGIN, outer)
    )
