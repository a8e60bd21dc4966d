"""What one step costs: terrain, slopes, stairs, climbs, currents and autopilot; and where a big unit can stand."""

import math
from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance, neighbours
from game.model.board import Board
from game.model.definitions import centimetres
from game.model.gait import Gait
from game.model.modifiers import Modifier, Modifiers, counting, total

CLIMB_USES = 10
AUTOPILOT_RELIEF = 3
STEEPEST_WALK = 50
"""Degrees."""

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
    direction = _DIRECTION_OF.get(b.minus(a))
    if direction is None or a not in board or not can_stand(board, gait, b):
        return None
    limits, rise = board.derived(gradients), board.surface_at(b) - board.surface_at(a)
    if is_climb(board, a, b):
        if gait.climbs_anything:
            return StepCost(1, 0, climb=True)
        return StepCost(CLIMB_USES, 0, climb=True) if abs(rise) <= limits.climb else None

    terrain, ground = board.terrain(b), board.ground(b)
    way, sign = ("up", -1) if rise > 0 else ("down", 1)
    if terrain.stairs or board.terrain(a).stairs:
        slope = Modifier(f"Stairs {way}", sign if rise else 0, "slopes")
    else:
        slope = Modifier(f"{way.title()}hill", sign * bisect_right(limits.slopes, abs(rise)), "slopes")
    penalty = max(0, -terrain.modifier - slope.value)
    parts = counting(
        Modifier(terrain.name, terrain.modifier, "terrain"),
        slope,
        Modifier("Autopilot", min(penalty, AUTOPILOT_RELIEF) if gait.autopilot else 0, "autopilot"),
        Modifier("Current", current_modifier(ground.current, ground.towards, direction), "currents"),
    )
    return StepCost(1, total(parts), False, parts)


def current_modifier(strength: int, towards: int, direction: int) -> int:
    """What a current adds to a step. `towards` and `direction` index DIRECTIONS."""
    half = int(strength / 2)
    return (strength, half, -half, -strength, -half, half)[(direction - towards) % 6]


def is_climb(board: Board, a: Hex, b: Hex) -> bool:
    """Whether the step between two adjacent hexes of the map is a climb, however high."""
    limits, face = board.derived(gradients), abs(board.surface_at(b) - board.surface_at(a))
    here, there = board.terrain(a), board.terrain(b)
    if (here.stairs or there.stairs) and face <= limits.stairs:
        return False
    return face > limits.walk or here.solid != there.solid


def can_stand(board: Board, gait: Gait, at: Hex) -> bool:
    """Whether the ground holds a unit centred on `at`. Other units are ignored."""
    return at in board and all(
        at.plus(outer) in board and not is_climb(board, at.plus(inner), at.plus(outer))
        for inner, outer in spokes(gait.radius)
    )


@cache
def spokes(radius: int) -> tuple[tuple[Hex, Hex], ...]:
    """Every step within a footprint that leads away from its centre, as a pair of offsets, innermost first."""
    return tuple(
        (inner, outer)
        for outer in disc(ORIGIN, radius)
        for inner in neighbours(outer)
        if distance(ORIGIN, inner) < distance(ORIGIN, outer)
    )
