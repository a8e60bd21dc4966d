"""Walking among other units: where they leave no room, and how a pursuer gets through a crowd of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.model.board import Board
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.movement.moves import has_slow_climb
from game.rules.movement.pathfinding import find_short_way

_CROWD = 60
"""A team that knows of more units than this, its own included, is in a crowd."""
_HEEDS_AHEAD = 4
"""In a crowd, a walker heeds those who are in its way in this phase, or within so many more steps."""
_REJOINS_AFTER = 6
"""A way round rejoins the route at least so many steps past the first unit in the way."""
_TRIES_FOR_A_WAY_ROUND = 100
"""The hexes that a walker in a crowd tries before it gives up and queues: enough to get round a rank of 15."""


class _Crowd(NamedTuple):
    """The flat indices at which a walker would overlap a unit, and for each of them that unit's id."""

    places: NDArray[np.intp]
    ids: NDArray[np.intp]
    unit_count: int


def is_in_a_crowd(scene: Scene, unit: Unit) -> bool:
    """True if a unit's team knows of so many units that its pursuers heed only those just ahead."""
    return len(scene.units) > _CROWD and _crowd_for(scene, unit, unit.radius).unit_count > _CROWD


def path_through_crowd(
    board: Board, gait: Gait, start: Hex, route: list[Hex], goal: Hex, within: int, taken: NDArray[np.bool_]
) -> list[Hex]:
    """A `route` that the ground allows, bent round anyone just ahead. With no short way round, it ends behind them.

    Its other arguments are those of `find_path_round`, but its work does not grow with the crowd.
    """
    just_ahead = enumerate(route[: gait.step_cap + _HEEDS_AHEAD])
    clear_steps = next((number for number, at in just_ahead if taken[board.index(at)]), None)
    if clear_steps is None:
        return route
    farther_on = range(clear_steps + _REJOINS_AFTER, len(route))
    rejoin = next((number for number in farther_on if not taken[board.index(route[number])]), len(route) - 1)
    bypassed = route[: rejoin + 1]
    rest = route[rejoin + 1 :]
    if rest or distance(route[-1], goal) > within:
        way_round = find_short_way(board, gait, start, bypassed[-1], 0, taken, _TRIES_FOR_A_WAY_ROUND)
    else:  # Any side of the goal will do.
        way_round = find_short_way(board, gait, start, goal, within, taken, _TRIES_FOR_A_WAY_ROUND)
    if way_round is None:
        return route[:clear_steps]
    if has_slow_climb(board, gait, [start, *way_round]) and not has_slow_climb(board, gait, [start, *bypassed]):
        return route[:clear_steps]
    return way_round + rest


def taken_by_others(scene: Scene, unit: Unit, radius: int) -> NDArray[np.bool_]:
    """Flat array: whether a unit of some radius, centred on each hex, would cover any of its `obstacles_to`."""
    places, ids, _ = _crowd_for(scene, unit, radius)
    taken = np.zeros(scene.board.surface.size, bool)
    taken[places[ids != (unit.vehicle or unit.id)]] = True
    return taken


def _crowd_for(scene: Scene, unit: Unit, radius: int) -> _Crowd:
    """The crowd is worked out once for all the walkers of a team that are of one size."""
    crowds = scene.derived(_no_crowds_yet)
    key = (scene.team_of(unit), radius)
    if key not in crowds:
        crowds[key] = _crowd_known_to(scene, unit, radius)
    return crowds[key]


def _no_crowds_yet(scene: Scene) -> dict[tuple[str, int], _Crowd]:
    return {}


def _crowd_known_to(scene: Scene, unit: Unit, radius: int) -> _Crowd:
    board = scene.board
    known = [other for other in scene.standing if other.vehicle is None and scene.knows_of(unit, other)]
    centres = np.array([board.index(other.at) for other in known], np.intp)
    strides = [board.strides_within(other.radius + radius) for other in known]
    counts = [each.size for each in strides]
    places = centres.repeat(counts) + np.concatenate([centres[:0], *strides])
    wrapped = places % board.surface.size  # No unit could stand where a place wraps to.
    return _Crowd(wrapped, np.array([other.id for other in known], np.intp).repeat(counts), len(known))
