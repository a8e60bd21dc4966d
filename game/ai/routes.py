"""The way to a goal over many turns: on foot, or with leaps where they save enough."""

from collections.abc import Sequence
from dataclasses import replace

from components.plan import Step
from game.ai.appraisal import Floats
from game.base.hexes import DIRECTIONS, Hex, distance
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.leap import leap
from game.rules.movement.pathfinding import distance_field
from game.rules.movement.terrain import CLIMB_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, step_table

_FREE_LEAP = 3
"""The steps that a leap must save a unit that pays nothing for it."""
_PAID_LEAP = 8
_RELUCTANT_LEAP = 22
_BEYOND = 6
"""Steps past a turn's base that a route goes on for, in case more are bought or the way is downhill."""


def route_toward(
    board: Board, gait: Gait, start: Hex, goal: Sequence[Hex], within: int, leap_pu: int, in_a_hurry: bool = True
) -> list[Step]:
    """A good turn's worth of the way to within `within` steps of a goal, leaping for at most `leap_pu` PU."""
    longest = gait.base + _BEYOND
    walking = distance_field(board, gait, goal)
    here = board.index(start)
    saving = _FREE_LEAP if gait.leaps_free else _PAID_LEAP if in_a_hurry else _RELUCTANT_LEAP
    may_leap = gait.leap_long >= board.metres_per_hex and (gait.leaps_free or leap_pu > 0) and not gait.climbs_anything
    if may_leap and walking[here] > min(distance(start, at) for at in goal) + saving:
        soaring = replace(gait, climbs_anything=True)
        direct = distance_field(board, soaring, goal)
        if walking[here] > direct[here] + saving:
            line = _descent(board, soaring, direct, start, goal[0], within, longest + gait.leap_long)
            if (steps := _leaping(board, gait, [start, *line], walking, direct + saving, leap_pu, longest)) is not None:
                return steps
    return [Step(to) for to in _descent(board, gait, walking, start, goal[0], within, longest)]


def _descent(board: Board, gait: Gait, field: Floats, at: Hex, goal: Hex, within: int, longest: int) -> list[Hex]:
    """The hexes down a distance field, keeping near the straight line where there is a choice."""
    into = step_table(board, gait).into
    line = goal.minus(at)
    index = board.index(at)
    path: list[Hex] = []
    while len(path) < longest and (left := field.item(index)) > within:
        ways = []
        for direction, stride in enumerate(board.strides):
            if (beyond := field.item(index + stride)) < left:
                step = into.item(direction, index + stride)
                to = at.plus(DIRECTIONS[direction])
                if step != IMPOSSIBLE:
                    effort = CLIMB_USES if step == CLIMB else max(0, -step) / 2
                    ways.append((beyond + effort, abs((goal.q - to.q) * line.r - (goal.r - to.r) * line.q), to))
        if not ways:
            break
        at = min(ways)[2]
        index = board.index(at)
        path.append(at)
    return path


def _leaping(
    board: Board, gait: Gait, line: list[Hex], walking: Floats, leaping: Floats, pu: int, longest: int
) -> list[Step] | None:
    """A line that ignores heights, with a leap over each face in it. None if the first cannot be leapt."""
    into = step_table(board, gait).into
    steps = list[Step]()
    number = 0
    while number + 1 < min(len(line), longest):
        at = line[number]
        to = line[number + 1]
        if into.item(DIRECTIONS.index(to.minus(at)), board.index(to)) > CLIMB:
            steps.append(Step(to))
            number += 1
            continue
        leaps = []
        for landing in range(number + 1, min(len(line), number + gait.leap_long + 1)):
            jump = leap(board, gait, at, line[landing])
            index = board.index(line[landing])
            if jump and jump.pu <= pu and jump.uses <= gait.base:
                leaps.append((jump.uses + jump.pu + min(walking[index], leaping[index]), -landing, jump.pu))
        if not leaps:
            return steps if any(step.leap for step in steps) else None
        _, back, price = min(leaps)
        number = -back
        pu = pu - price
        steps.append(Step(line[number], leap=True))
    return steps
