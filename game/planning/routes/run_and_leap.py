"""Routes to a hex with one leap in them: walk to a take-off, leap, and walk on from the landing."""

from collections.abc import Iterator

import numpy as np

from components.plan import Step
from game.base.hexes import Hex, distance, lines
from game.planning.routes.route_start import RouteStart
from game.planning.routes.walk_or_leap import can_leap
from game.rules.movement.allowance import allowance, most_used
from game.rules.movement.leap import leap
from game.rules.movement.terrain import can_stand, step_cost

_TAKE_OFFS_CHECKED = 16
"""How many take-offs, those with the lowest estimated cost, are checked against the rules for leaping."""
_TAKE_OFFS_TRIED = 3
"""How many of those are made into routes."""
_STEPS_PER_PU = 100
"""Steps count only to break ties between take-offs of equal PU."""
_PU_PER_EXTRA_METRE_UP = 2
"""A leap that is higher than it is long costs 1 PU for each extra metre, and probably 1 more in bought movement."""


def run_and_leap_routes(start: RouteStart, to: Hex) -> Iterator[list[Step]]:
    """A few routes to a hex with one leap each, the likeliest to be cheap first. Some may not fit in this turn."""
    gait = start.gait
    too_far = distance(start.at, to) > most_used(gait) - start.so_far.progress.used
    if too_far or not (can_leap(start.view.board, gait) and start.so_far.free_phases and start.has_room_at(to)):
        return
    for take_off, flown_over in _best_take_offs(start, to):
        run_up = [Step(at) for at in start.walkable.path_to(take_off)]
        landing, *walk_on = _walkable_end_of_line(start, take_off, [*flown_over, to])
        yield [*run_up, Step(landing, leap=True), *map(Step, walk_on)]
        if walk_on:
            yield [*run_up, Step(to, leap=True)]


def where_to_walk_for(start: RouteStart, to: Hex) -> Hex:
    """`to` itself or, if it is a roof that the unit can leap onto, the open ground from which to leap.

    This saves a search from trying the whole map to find that a roof has no stairs.
    """
    board = start.view.board
    gait = start.gait
    if not can_leap(board, gait) or not board.terrain(to).solid or board.terrain(start.at).solid:
        return to
    open_ground = (at for at in lines(to, start.at)[0] if at in board and not board.terrain(at).solid)
    take_off = next(open_ground, start.at)
    return take_off if can_stand(board, gait, take_off) and leap(board, gait, take_off, to) else to


def _best_take_offs(start: RouteStart, to: Hex) -> list[tuple[Hex, tuple[Hex, ...]]]:
    """The cheapest few hexes in walking reach from which `to` can be leapt to, each with the hexes flown over."""
    board = start.view.board
    progress = start.so_far.progress
    indices, walk_pu, walk_steps = start.walkable.destinations
    leap_length = board.distances_to(indices, to)
    allowance_left = allowance(start.gait, progress) - progress.used
    bought = np.maximum(0, walk_steps + leap_length - allowance_left)
    estimates = walk_pu + leap_length * board.metres_per_hex + bought + walk_steps / _STEPS_PER_PU

    cheapest = np.argsort(estimates, kind="stable")[:_TAKE_OFFS_CHECKED]
    without_run_up = np.flatnonzero(walk_steps == 0)
    priced = []
    for number in (*cheapest, *without_run_up):
        take_off = board.hex_of(int(indices[number]))
        if jump := leap(board, start.gait, take_off, to):
            for_height = _PU_PER_EXTRA_METRE_UP * max(0, jump.height - jump.length)
            priced.append((estimates[number] + for_height, take_off, jump.line))
    return [(take_off, line) for _, take_off, line in sorted(priced)[:_TAKE_OFFS_TRIED]]


def _walkable_end_of_line(start: RouteStart, take_off: Hex, line: list[Hex]) -> list[Hex]:
    """The last hexes of a leap's line that are easy ground, and so cheaper to walk. The leap can land on the first."""
    board = start.view.board
    landing = len(line) - 1
    while landing > 0 and start.has_room_at(line[landing - 1]):
        cost = step_cost(board, start.gait, line[landing - 1], line[landing])
        is_easy_step = cost and not cost.climb and cost.modifier >= 0
        if not (is_easy_step and leap(board, start.gait, take_off, line[landing - 1])):
            break
        landing -= 1
    return line[landing:]
