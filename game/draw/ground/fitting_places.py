"""Works out how doors, windows, fences and links sit among the hexes round them."""

import math
from itertools import combinations

from game.base.grid import Point
from game.base.hexes import Hex, neighbours
from game.draw.roofs import ROOF_LOOK
from game.model.board import Board

_ZIGZAG_SHIFT = 0.25
"""How far the middle of a straightened wall lies from the centres of the hexes that zigzag along it."""


def gap_in_wall(board: Board, index: int) -> tuple[float, ...]:
    """The two ends of the gap that a door or a window fills, from its hex's centre: x, y, x, y."""
    at = board.hex_of(index)
    walls = _offsets_to_walls(board, at)
    if len(walls) < 2:
        x, y = walls[0] if walls else (1, 0)
        walls = [(x, y), (-x, -y)]
    a, b = max(combinations(walls, 2), key=lambda pair: _straightness(*pair))
    length = math.dist(a, b)
    half_gap = length / 4
    along_x = (b[0] - a[0]) / length * half_gap
    along_y = (b[1] - a[1]) / length * half_gap
    shift_x = (a[0] + b[0]) * _ZIGZAG_SHIFT
    shift_y = (a[1] + b[1]) * _ZIGZAG_SHIFT
    ends = (shift_x - along_x, shift_y - along_y, shift_x + along_x, shift_y + along_y)
    return tuple(round(value, 2) for value in ends)


def fence_arms(board: Board, index: int) -> tuple[float, ...]:
    """The angles from a fence to the fences and gates beside it, and to a wall if it would otherwise end."""
    at = board.hex_of(index)
    arms = _offsets_to_walls(board, at, solid_too=False)
    if len(arms) < 2:
        x, y = arms[0] if arms else (1, 0)
        walls = [each for each in _offsets_to_walls(board, at) if each not in arms]
        arms += sorted(walls, key=lambda wall: math.dist(wall, (-x, -y)))[:1]
    return tuple(round(math.atan2(y, x), 2) for x, y in arms)


def ways_from(board: Board, at: Hex) -> tuple[float, ...]:
    """Where a hex's links lead: 1 for up, -1 for down, and 0 for neither."""
    here = board.floor_at(at), board.surface_at(at)
    ways = set()
    for end in board.linked_to(at):
        there = board.floor_at(end), board.surface_at(end)
        if there == here:
            ways.add(0)
        else:
            ways.add(1 if there > here else -1)
    return tuple(sorted(ways, reverse=True))


def _straightness(a: Point, b: Point) -> tuple[bool, float, bool]:
    """How well two neighbours make one wall: best if apart and in line with the map's edge, and then if opposite."""
    apart = round(math.dist(a, b), 2)
    is_in_line = math.isclose(a[0], b[0], abs_tol=0.01) or math.isclose(a[1], b[1], abs_tol=0.01)
    return is_in_line and apart > 1, apart, is_in_line


def _offsets_to_walls(board: Board, at: Hex, solid_too: bool = True) -> list[Point]:
    """The offset on the plane to each neighbour that is a door, a barrier or a sill, or else solid."""
    x, y = board.grid.centre(at)
    offsets = []
    for near in neighbours(at):
        if near not in board or board.ground(near).look == ROOF_LOOK:
            continue
        terrain = board.terrain(near)
        is_fitting = terrain.door or terrain.barrier or board.ground(near).terrain == "broken_window"
        if is_fitting or (solid_too and terrain.solid):
            near_x, near_y = board.grid.centre(near)
            offsets.append((near_x - x, near_y - y))
    return offsets
