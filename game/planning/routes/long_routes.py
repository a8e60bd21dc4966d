"""The first turn or so of the way to a distant goal, with leaps where they save enough. Other units are ignored."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from components.plan import Step
from game.base.hexes import DIRECTIONS, Hex, distance
from game.model.board import Board
from game.model.gait import Gait
from game.planning.routes.walk_or_leap import WHEN_HURRYING, DetourLimit, prefers_leap
from game.rules.movement.leap import leap
from game.rules.movement.pathfinding import distance_field
from game.rules.movement.terrain import CLIMB_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, step_table

Field = NDArray[np.float32]
"""A `distance_field`: the steps from each hex to the goal."""

_EXTRA_STEPS = 6
"""A route goes on for this many steps past the unit's base movement, in case more are bought or the way is downhill."""


def route_toward(
    board: Board,
    gait: Gait,
    start: Hex,
    goal: Sequence[Hex],
    within: int,
    leap_pu: int,
    limit: DetourLimit = WHEN_HURRYING,
) -> list[Step]:
    """A little over a turn of the way to within `within` steps of any hex of `goal`. Leaps cost at most `leap_pu`.

    The walk is compared with the way that a unit which could climb anything would take. If that is enough shorter, the
    route follows it and leaps wherever it climbs.
    """
    most_steps = gait.base + _EXTRA_STEPS
    here = board.index(start)
    walking = distance_field(board, gait, goal, needed=here)
    if (gait.leaps_free or leap_pu > 0) and gait.leap_long and not gait.climbs_anything:
        straight_line = min(distance(start, at) for at in goal)
        if prefers_leap(board, gait, walking[here], straight_line, limit):  # If not, a second field is not needed.
            climber = replace(gait, climbs_anything=True)
            climbing = distance_field(board, climber, goal, needed=here)
            if prefers_leap(board, gait, walking[here], climbing[here], limit):
                path = _follow_field(board, climber, climbing, start, goal[0], within, most_steps + gait.leap_long)
                walking = distance_field(board, gait, goal, needed=np.array([here, *map(board.index, path)]))
                leaping = climbing + limit.steps_for(gait)
                steps = _replace_climbs_with_leaps(board, gait, [start, *path], walking, leaping, leap_pu, most_steps)
                if steps is not None:
                    return steps
    return [Step(to) for to in _follow_field(board, gait, walking, start, goal[0], within, most_steps)]


def end_of_way(board: Board, gait: Gait, start: Hex, goal: Sequence[Hex], within: int) -> Hex:
    """Where the whole of the walk toward a goal ends: `within` steps of it, or where the ground allows no more."""
    field = distance_field(board, gait, goal, needed=board.index(start))
    path = _follow_field(board, gait, field, start, goal[0], within, board.surface.size)
    return path[-1] if path else start


def _follow_field(
    board: Board, gait: Gait, field: Field, at: Hex, goal: Hex, within: int, most_steps: int
) -> list[Hex]:
    """The hexes that lead down a field from `at`. Ties go to the hex nearest the straight line to `goal`."""
    table = step_table(board, gait)
    step_modifiers = table.into
    line = goal.minus(at)
    index = board.index(at)
    path: list[Hex] = []
    while len(path) < most_steps and (steps_left := field.item(index)) > within:
        choices = []
        for direction, stride in enumerate(board.strides):
            steps_after = field.item(index + stride)
            if steps_after < steps_left:
                modifier = step_modifiers.item(direction, index + stride)
                if modifier != IMPOSSIBLE:
                    dq, dr = DIRECTIONS[direction]
                    q = at.q + dq
                    r = at.r + dr
                    extra_effort = CLIMB_USES if modifier == CLIMB else max(0, -modifier) / 2
                    off_line = abs((goal.q - q) * line.r - (goal.r - r) * line.q)
                    choices.append((steps_after + extra_effort, off_line, (q, r)))
        for link in table.links:
            if link.start == index and field.item(link.end) < steps_left:
                choices.append((field.item(link.end) + max(0, -link.modifier) / 2, 0, board.hex_of(link.end)))
        if not choices:
            break
        _, _, best = min(choices)
        at = Hex(*best)
        index = board.index(at)
        path.append(at)
    return path


def _replace_climbs_with_leaps(
    board: Board, gait: Gait, path: list[Hex], walking: Field, leaping: Field, pu: int, most_steps: int
) -> list[Step] | None:
    """The steps along a climber's path, which includes its start, with a leap in place of each climb.

    The route ends before a climb that cannot be leapt, and is None if that is the first. Each leap lands where its cost
    plus the rest of the way is least; `walking` and `leaping` give the rest of the way without and with more leaps.
    """
    step_modifiers = step_table(board, gait).into
    steps = list[Step]()
    number = 0
    while number + 1 < min(len(path), most_steps):
        at = path[number]
        to = path[number + 1]
        if to in board.linked_to(at) or step_modifiers.item(DIRECTIONS.index(to.minus(at)), board.index(to)) > CLIMB:
            steps.append(Step(to))
            number += 1
            continue
        landings = []
        for landing in range(number + 1, min(len(path), number + gait.leap_long + 1)):
            jump = leap(board, gait, at, path[landing])
            if jump and jump.pu <= pu and jump.uses <= gait.base:
                index = board.index(path[landing])
                cost = jump.uses + jump.pu + min(walking[index], leaping[index])
                landings.append((cost, landing, jump.pu))
        if not landings:
            return steps if any(step.leap for step in steps) else None
        _, number, leap_pu = min(reversed(landings), key=lambda each: each[0])  # The farthest, of equal costs.
        pu -= leap_pu
        steps.append(Step(path[number], leap=True))
    return steps
