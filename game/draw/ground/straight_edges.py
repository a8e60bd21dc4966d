"""Gives groups of hexes straight-sided outlines, for drawing roads, walls and buildings.

An outline crosses the line between two hex centres at its middle. Where a side runs across the stagger, it crosses a
quarter of the way along instead, in and out by turns, which straightens the zigzag and squares the corners. A hex's
middle, and most of its area, always stay its own.

Hexes join into one shape if they have the same number in `groups`, a flat array.
"""

import numpy as np

from game.base.hexes import DIRECTIONS, ORIGIN
from game.draw.ground.pixel_arrays import Array
from game.model.board import Board

_SIDES = np.arange(6)
_NEXT_SIDES = (_SIDES + 1) % 6
_CONTINUING_BONUS = 2**40
"""More than any group's number, so that a shape that continues past a corner always outranks one that does not."""


def neighbour_offsets(board: Board) -> Array:
    """The step on the plane from a hex's centre to that of each of its six neighbours."""
    return np.subtract([board.grid.centre(step) for step in DIRECTIONS], board.grid.centre(ORIGIN))


def straightened_hexes(board: Board, groups: Array, indices: Array) -> Array:
    """For each hex of `indices`, a polygon of twelve points about its centre. A group's polygons make up its shape.

    Shapes meet without a gap, and where three do, the one that continues past the meeting point stays straight.
    """
    offsets = board.derived(neighbour_offsets)
    polygons = np.empty((len(indices), 12, 2))
    polygons[:, ::2] = offsets / 2  # The middles of a plain hexagon's sides.
    polygons[:, 1::2] = (offsets + offsets[_NEXT_SIDES]) / 3  # Its corners.
    on_border = (groups[indices[:, None] + np.array(board.strides)] != groups[indices, None]).any(1)
    if on_border.any():
        polygons[on_border] = _border_polygons(board, groups, indices[on_border])
    return polygons


def _border_polygons(board: Board, groups: Array, indices: Array) -> Array:
    """The twelve-point polygons of hexes that have a neighbour in another group."""
    offsets = board.derived(neighbour_offsets)
    strides = np.array(board.strides)
    neighbours = indices[:, None] + strides
    # Each of a hex's corners is the middle of a triangle of hexes. The arrays below are indexed
    # [place round that triangle, hex, corner].
    triangles = np.stack(np.broadcast_arrays(indices[:, None], neighbours, neighbours[:, _NEXT_SIDES]))
    centres = np.stack([offsets * 0, offsets, offsets[_NEXT_SIDES]])[:, None]
    sides = (_SIDES + np.array([0, 2, 4])[:, None, None]) % 6
    after = [1, 2, 0]
    before = [2, 0, 1]
    fractions = _crossing_fractions(board, groups, triangles, sides)
    crossings = centres + fractions[..., None] * (centres[after] - centres)
    # Where the corner would be if this hex were the odd one out of its triangle.
    is_square = (fractions > 0.5) | (fractions[before] < 0.5)
    candidates = np.where(is_square[..., None], centres[after] + centres[before], crossings + crossings[before]) / 2
    group = groups[triangles]
    along = strides[sides[after]]
    continues_ahead = groups.take(triangles + along, mode="clip") == group
    continues_behind = groups.take(triangles - along, mode="clip") == group
    is_odd_one_out = (group != group[after]) & (group != group[before])
    priority = (group + (continues_ahead & continues_behind) * _CONTINUING_BONUS) * is_odd_one_out
    corners = np.take_along_axis(candidates, priority.argmax(0)[None, ..., None], 0)[0]
    corners = np.where(priority.any(0)[..., None], corners, centres.mean(0))
    return np.stack([crossings[0], corners], 2).reshape(-1, 12, 2)


def _crossing_fractions(board: Board, groups: Array, start: Array, side: Array) -> Array:
    """How far the outline is from each hex of `start` towards its neighbour on `side`: 0.25, 0.5 or 0.75."""
    strides = np.array(board.strides)
    ahead = strides[side]
    left = strides[(side + 1) % 6]
    right = strides[(side + 5) % 6]

    def group(at: Array) -> Array:
        return groups.take(at, mode="clip")

    def sticks_out(at: Array, way: int) -> Array:
        """True for a hex that is a tooth of its shape's zigzag, pointing ahead if `way` is 1 and back if it is -1."""
        own = group(at)
        is_tip = (group(at + way * ahead) != own) & (group(at + way * left) != own) & (group(at + way * right) != own)
        is_attached = (group(at - way * left) == own) | (group(at - way * right) == own)
        return is_tip & is_attached

    def should_grow(at: Array, way: int) -> Array:
        """True for a hex that faces another shape's tooth, or that lies in a notch beside a tooth of its own shape."""
        own = group(at)
        tooth_on_left = (group(at + way * left) == own) & sticks_out(at + way * left, way)
        tooth_on_right = (group(at + way * right) == own) & sticks_out(at + way * right, way)
        in_notch = (tooth_on_left | tooth_on_right) & (group(at - way * ahead) == own)
        return sticks_out(at + way * ahead, -way) | in_notch

    across_stagger = (side % 3 == int(board.grid.flat_top)) & (group(start) != group(start + ahead))
    return 0.5 + across_stagger * (0.25 * should_grow(start, 1) - 0.25 * should_grow(start + ahead, -1))
