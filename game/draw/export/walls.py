"""A board's walls, doors, windows and fences as lines, which is how other tabletops hold them."""

from math import dist
from typing import Literal, NamedTuple

from game.base.borders import borders
from game.base.grid import Grid, Point
from game.base.hexes import DIRECTIONS, Hex, neighbours
from game.model.board import Board, Ground

OpeningKind = Literal["shut", "locked", "open", "window", "fence"]

_EYE_HEIGHT = 170
"""Whatever cannot be seen through is a wall if it is taller than this many centimetres."""
_OPAQUE = 10
_SIDES = len(DIRECTIONS)


class Opening(NamedTuple):
    """A straight piece of a door, a window or a fence."""

    kind: OpeningKind
    start: Point
    end: Point


class WallPlan(NamedTuple):
    """All points are on the grid's plane. Each outline ends at the point where it starts."""

    outlines: list[list[Point]]
    openings: list[Opening]


def wall_plan(board: Board) -> WallPlan:
    """The outlines of what blocks sight, and lines across each door, window and fence that meet them with no gap."""
    grid = board.grid
    kinds = {ground: _kind_of(board, ground) for ground in board.palette}
    kind_at = {at: kind for at in grid if (kind := kinds[board.ground(at)])}
    walls = {at for at, kind in kind_at.items() if kind == "wall"}
    outlines = []
    for border in borders(walls):
        corners = [_corner(grid, Hex(q, r), side) for q, r, side in border]
        outlines.append([*corners, corners[0]])
    opening_hexes = kind_at.keys() - walls
    openings = []
    for at, kind in kind_at.items():
        if kind != "wall":
            openings += [Opening(kind, *line) for line in _lines_across(grid, at, walls, opening_hexes)]
    return WallPlan(outlines, openings)


def _kind_of(board: Board, ground: Ground) -> OpeningKind | Literal["wall"] | None:
    terrain = board.terrain_of(ground)
    if terrain.door:
        return None if terrain.door == "broken" else terrain.door
    if terrain.barrier:
        return "window" if terrain.window else "fence"
    height = terrain.height * 100 if ground.height is None else ground.height
    return "wall" if height > _EYE_HEIGHT and (terrain.solid or terrain.opacity >= _OPAQUE) else None


def _corner(grid: Grid, at: Hex, number: int) -> Point:
    x, y = grid.centre(at)
    dx, dy = grid.corners[number % _SIDES]
    return x + dx, y + dy


def _middle_of_side(grid: Grid, at: Hex, side: int) -> Point:
    x1, y1 = _corner(grid, at, side)
    x2, y2 = _corner(grid, at, side + 1)
    return (x1 + x2) / 2, (y1 + y2) / 2


def _lines_across(grid: Grid, at: Hex, walls: set[Hex], openings: set[Hex]) -> list[tuple[Point, Point]]:
    """Lines inside a hex that join each stretch of wall round it, and each opening next to it, to all the others."""
    around = neighbours(at)
    stretches = _runs([each in walls or each not in grid for each in around])
    choices = [[_middle_of_side(grid, at, side) for side in run] for run in stretches]
    choices += [[_middle_of_side(grid, at, side)] for side, each in enumerate(around) if each in openings]
    centre = grid.centre(at)
    if not choices:
        return [(_middle_of_side(grid, at, 0), _middle_of_side(grid, at, _SIDES // 2))]
    if len(choices) == 1:
        x, y = choices[0][0]
        return [((x, y), (2 * centre[0] - x, 2 * centre[1] - y))]
    if len(choices) == 2:
        pairs = ((start, end) for start in choices[0] for end in choices[1])
        return [max(pairs, key=lambda pair: dist(*pair))]
    return [(centre, points[0]) for points in choices]


def _runs(flags: list[bool]) -> list[list[int]]:
    """The numbers of a hex's flagged sides, in groups that follow each other round it."""
    if all(flags):
        return [list(range(_SIDES))]
    runs = []
    for first in range(_SIDES):
        if flags[first] and not flags[first - 1]:
            run = [first]
            while flags[(run[-1] + 1) % _SIDES]:
                run.append((run[-1] + 1) % _SIDES)
            runs.append(run)
    return runs
