"""The choice between walking and leaping: when a walk is bad enough that a route with a leap should be looked for."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from components.movement import Progress
from game.base.hexes import Hex, distance
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.allowance import allowance
from game.rules.movement.pathfinding import NO_ROUTE
from game.rules.movement.terrain import CLIMB_USES, is_climb


class DetourLimit(NamedTuple):
    """How many steps out of its way a unit will walk before it would rather leap."""

    if_leaps_are_free: int
    if_leaps_cost_power: int

    def steps_for(self, gait: Gait) -> int:
        """The limit that applies to a gait."""
        return self.if_leaps_are_free if gait.leaps_free else self.if_leaps_cost_power


WHEN_OFFERING = DetourLimit(4, 4)
"""For a player, who sees the leap's cost and can still take the walk."""
WHEN_HURRYING = DetourLimit(3, 8)
"""For the computer, on its way to an objective."""
WHEN_SAVING_POWER = DetourLimit(3, 22)
"""For the computer, when it is only looking for a fight."""


def can_leap(board: Board, gait: Gait) -> bool:
    """True if a gait can leap at least one of this board's hexes."""
    return gait.leap_long >= board.metres_per_hex


def prefers_leap(board: Board, gait: Gait, walk_steps: float, direct_steps: float, limit: DetourLimit) -> bool:
    """True if a unit can leap, and walking takes more steps than the direct way by more than the limit."""
    return can_leap(board, gait) and walk_steps > direct_steps + limit.steps_for(gait)


def steps_to_walk(board: Board, gait: Gait, start: Hex, path: Sequence[Hex], goal: Hex) -> int:
    """A path's length for `prefers_leap`: a climb counts the allowance that it uses. NO_ROUTE if it stops short."""
    if not path or path[-1] != goal:
        return NO_ROUTE
    if gait.climbs_anything:
        return len(path)
    return sum(CLIMB_USES if is_climb(board, *step) else 1 for step in pairwise([start, *path]))


def leap_could_cost_less(gait: Gait, progress: Progress, start: Hex, goal: Hex, walk_pu: int) -> bool:
    """True if a walk that arrives this turn costs more PU than the cheapest possible route with a leap.

    That route buys what the straight line needs, and pays at least 1 PU for the leap unless leaps are free.
    """
    least_pu = max(0, distance(start, goal) + progress.used - allowance(gait, progress))
    if not gait.leaps_free:
        least_pu += 1
    return walk_pu > least_pu
