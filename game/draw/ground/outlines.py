"""Straight-sided outlines for what people build on hexes.

An outline crosses the line between two hex centres at its middle. Where a side runs across the stagger, it crosses a
quarter of the way along instead, in and out by turns, which straightens the zigzag and squares the corners. A hex's
middle, and most of its area, always stay its own.
"""

import numpy as np

from game.base.hexes import DIRECTIONS, ORIGIN
from game.draw.ground.patch import Array
from game.model.board import Board

SOFT = 128
"""The kind of unbuilt ground. Paving's kinds are lower, and solids' higher."""
_SIDES = np.arange(6)
_NEXT = (_SIDES + 1) % 6


def spokes(board: Board) -> Array:
    """The step on the plane to each of a hex's neighbours."""
    return np.subtract([board.grid.centre(step) for step in DIRECTIONS], board.grid.centre(ORIGIN))


def outlines(board: Board, kinds: Array, indices: Array) -> Array:
    """For each hex of `indices`, twelve points about its centre; together they cover the shape that its kind makes.

    `kinds` is a flat array. Shapes meet without a gap, and where three do, the one that runs on past stays straight.
    """
    steps = board.derived(spokes)
    strides = np.array(board.strides)
    shapes = np.empty((len(indices), 12, 2))
    shapes[:, ::2], shapes[:, 1::2] = steps / 2, (steps + steps[_NEXT]) / 3
    at_edge = (kinds[indices[:, None] + strides] != kinds[indices, None]).any(1)
    if at_edge.any():
        shapes[at_edge] = _edge_outlines(board, kinds, indices[at_edge])
    return shapes


def _edge_outlines(board: Board, kinds: Array, indices: Array) -> Array:
    steps = board.derived(spokes)
    around = indices[:, None] + np.array(board.strides)
    # Each of a hex's corners is the middle of a triangle of hexes. Axis 0 goes round that triangle.
    hexes = np.stack(np.broadcast_arrays(indices[:, None], around, around[:, _NEXT]))
    centres = np.stack([steps * 0, steps, steps[_NEXT]])[:, None]
    sides = (_SIDES + np.array([0, 2, 4])[:, None, None]) % 6
    shares = _crossing(board, kinds, hexes, sides)
    after = [1, 2, 0]
    before = [2, 0, 1]
    crossings = centres + shares[..., None] * (centres[after] - centres)
    squared = (shares > 0.5) | (shares[before] < 0.5)
    bends = np.where(squared[..., None], centres[after] + centres[before], crossings + crossings[before]) / 2
    kind = kinds[hexes]
    past = np.array(board.strides)[sides[after]]
    runs_on = (kinds.take(hexes + past, mode="clip") == kind) & (kinds.take(hexes - past, mode="clip") == kind)
    alone = (kind + runs_on * 2**40) * ((kind != kind[after]) & (kind != kind[before]))
    corners = np.take_along_axis(bends, alone.argmax(0)[None, ..., None], 0)[0]
    corners = np.where(alone.any(0)[..., None], corners, centres.mean(0))
    return np.stack([crossings[0], corners], 2).reshape(-1, 12, 2)


def _crossing(board: Board, kinds: Array, start: Array, side: Array) -> Array:
    """How far from each `start` toward its neighbour on `side` the outline crosses."""
    strides = np.array(board.strides)
    ahead = strides[side]
    left = strides[(side + 1) % 6]
    right = strides[(side + 5) % 6]

    def kind(at: Array) -> Array:
        return kinds.take(at, mode="clip")

    def juts(at: Array, way: int) -> Array:
        own = kind(at)
        beyond = kind(at + way * ahead)
        tip = (own != beyond) & (kind(at + way * left) != own) & (kind(at + way * right) != own)
        return tip & ((kind(at - way * left) == own) | (kind(at - way * right) == own))

    def grows(at: Array, way: int) -> Array:
        flanks = [(kind(flank) == kind(at)) & juts(flank, way) for flank in (at + way * left, at + way * right)]
        return juts(at + way * ahead, -way) | ((flanks[0] | flanks[1]) & (kind(at - way * ahead) == kind(at)))

    across_stagger = (side % 3 == int(board.grid.flat_top)) & (kind(start) != kind(start + ahead))
    return 0.5 + across_stagger * (0.25 * grows(start, 1) - 0.25 * grows(start + ahead, -1))
