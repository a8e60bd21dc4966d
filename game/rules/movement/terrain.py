"""What one step costs: terrain, slopes, stairs, climbs, currents and autopilot; and where a big unit can stand."""

import math
from bisect import bisect_right
from functools import cache, lru_cache
from typing import NamedTuple

from game.base.caches import make_room
from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance, neighbours
from game.model.board import Board
from game.model.definitions import centimetres
from game.model.gait import Gait
from game.model.modifiers import Modifier, Modifiers, nonzero, total

CLIMB_USES = 10
AUTOPILOT_RELIEF = 3
STEEPEST_WALK = 50
"""Degrees."""

_STEPS_KEPT = 10_000
_DIRECTION_OF = {offset: direction for direction, offset in enumerate(DIRECTIONS)}


class StepCost(NamedTuple):
    """A step uses `uses` of the allowance, and caps the turn's modifier at `modifier`, the sum of `parts`."""

    uses: int
    modifier: int
    climb: bool
    parts: Modifiers = ()


class Gradients(NamedTuple):
    """The rises, in centimetres between adjacent hexes, at which a step changes its kind."""

    slopes: tuple[int, ...]
    """The least rise that makes each full 10°."""
    walk: int
    stairs: int
    climb: float
    """The most that can be walked, taken by stairs, and climbed."""


def gradients(board: Board) -> Gradients:
    """The gradients of a board's hex size."""

    def rise(degrees: int) -> float:
        return round(100 * board.metres_per_hex * math.tan(math.radians(degrees)), 6)

    return Gradients(
        slopes=tuple(math.ceil(rise(degrees)) for degrees in range(10, STEEPEST_WALK + 1, 10)),
        walk=math.floor(rise(STEEPEST_WALK)),
        stairs=math.floor(rise(board.rulings.steepest_stairs)),
        climb=centimetres(board.rulings.highest_climb) if board.metres_per_hex == 1 else math.inf,
    )


def step_cost(board: Board, gait: Gait, a: Hex, b: Hex) -> StepCost | None:
    """The step from `a` to the adjacent `b`, or None if it is impossible. Units are ignored."""
    known = board.derived(_steps)
    step = (a, b, gait.radius, gait.autopilot, gait.climbs_anything)
    try:
        return known[step]
    except KeyError:
        make_room(known, _STEPS_KEPT)
        cost = known[step] = _step_cost(board, gait, a, b)
        return cost


def _steps(_: Board) -> dict[tuple[Hex, Hex, int, bool, bool], StepCost | None]:
    return {}


def _step_cost(board: Board, gait: Gait, a: Hex, b: Hex) -> StepCost | None:
    direction = _DIRECTION_OF.get(b.minus(a))
    if direction is None or a not in board or not can_stand(board, gait, b):
        return None
    limits = board.derived(gradients)
    rise = board.surface_at(b) - board.surface_at(a)
    if is_climb(board, a, b):
        if gait.climbs_anything:
            return StepCost(1, 0, climb=True)
        return StepCost(CLIMB_USES, 0, climb=True) if abs(rise) <= limits.climb else None

    terrain = board.terrain(b)
    ground = board.ground(b)
    stairs = terrain.stairs or board.terrain(a).stairs
    steepness = int(rise != 0) if stairs else bisect_right(limits.slopes, abs(rise))
    current = current_modifier(ground.current, ground.towards, direction)
    return _walk(terrain.name, terrain.modifier, stairs, -steepness if rise > 0 else steepness, current, gait.autopilot)


@lru_cache(maxsize=4096)
def _walk(terrain: str, modifier: int, stairs: bool, slope: int, current: int, autopilot: bool) -> StepCost:
    way = "up" if slope < 0 else "down"
    parts = nonzero(
        Modifier(terrain, modifier, "terrain"),
        Modifier(f"Stairs {way}" if stairs else f"{way.title()}hill", slope, "slopes"),
        Modifier("Autopilot", min(max(0, -modifier - slope), AUTOPILOT_RELIEF) if autopilot else 0, "autopilot"),
        Modifier("Current", current, "currents"),
    )
    return StepCost(1, total(parts), False, parts)


def current_modifier(strength: int, towards: int, direction: int) -> int:
    """What a current adds to a step. `towards` and `direction` index DIRECTIONS."""
    half = int(strength / 2)
    return (strength, half, -half, -strength, -half, half)[(direction - towards) % 6]


def is_climb(board: Board, a: Hex, b: Hex) -> bool:
    """Whether the step between two adjacent hexes of the map is a climb, however high."""
    limits = board.derived(gradients)
    face = abs(board.surface_at(b) - board.surface_at(a))
    here = board.terrain(a)
    there = board.terrain(b)
    if (here.stairs or there.stairs) and face <= limits.stairs:
        return False
    return face > limits.walk or here.solid != there.solid


def can_stand(board: Board, gait: Gait, at: Hex) -> bool:
    """Whether the ground holds a unit centred on `at`. Other units are ignored."""
    if not gait.radius:
        return at in board
    footprint = disc(at, gait.radius)
    if not all(map(board.grid.__contains__, footprint)):
        return False
    ground = board.ground(at)
    uniform = all(board.ground(part) is ground for part in footprint)
    return uniform or not any(is_climb(board, at.plus(inner), at.plus(outer)) for inner, outer in spokes(gait.radius))


@cache
def spokes(radius: int) -> tuple[tuple[Hex, Hex], ...]:
    """Every step within a footprint that leads away from its centre, as a pair of offsets, innermost first."""
    return tuple(
        (inner, outer)
        for outer in disc(ORIGIN, radius)
        for inner in neighbours(outer)
        if distance(ORIGIN, inner) < distance(ORIGIN, outer)
    )
