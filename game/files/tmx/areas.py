"""Converts an outline in Tiled's pixels to the hexes that it covers, and hexes to an outline."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from game.base.borders import borders
from game.base.grid import Point
from game.base.hexes import Hex, lines
from game.files.tmx.layout import MOST_HEXES, Layout

_LONGEST_SEGMENT = 4 * MOST_HEXES
"""A straight part of a polyline that is longer than this many hexes is skipped, since it would take too long."""


def hexes_inside(layout: Layout, outline: Sequence[Point]) -> tuple[Hex, ...]:
    """The hexes of the map whose centres a polygon covers, by the even-odd rule, row by row."""
    edge_starts = np.array(outline, float)
    edge_ends = np.roll(edge_starts, -1, axis=0)
    goes_down = (edge_starts[:, 1] < edge_ends[:, 1])[:, None]
    top_x, top_y = np.where(goes_down, edge_starts, edge_ends).T
    bottom_x, bottom_y = np.where(goes_down, edge_ends, edge_starts).T

    columns, rows = layout.cells_within(*edge_starts.min(axis=0), *edge_starts.max(axis=0))
    hexes = layout.grid.hex_at(columns, rows)
    xs, ys = map(np.asarray, layout.centre(hexes))
    by_height = np.argsort(ys, kind="stable")
    heights, first_at_height = np.unique(ys[by_height], return_index=True)

    inside = np.zeros(len(xs), bool)
    for y, level_hexes in zip(heights, np.split(by_height, first_at_height[1:]), strict=False):
        crossed = (top_y <= y) & (y < bottom_y)
        widths = bottom_x[crossed] - top_x[crossed]
        crossings = top_x[crossed] + (y - top_y[crossed]) * widths / (bottom_y[crossed] - top_y[crossed])
        crossings_to_the_left = np.searchsorted(np.sort(crossings), xs[level_hexes], side="right")
        inside[level_hexes] = crossings_to_the_left % 2 == 1
    return tuple(map(Hex, np.asarray(hexes.q)[inside].tolist(), np.asarray(hexes.r)[inside].tolist()))


def hexes_along(layout: Layout, points: Sequence[Point]) -> tuple[Hex, ...]:
    """The hexes of the map that a line through `points` passes."""
    bends = [layout.hex_under(*point) for point in points]
    passed = bends[:1]
    for start, end in pairwise(bends):
        if max(map(abs, start.minus(end))) <= _LONGEST_SEGMENT:
            passed += [*lines(start, end)[0], end]
    return tuple(at for at in dict.fromkeys(passed) if at in layout.grid)


def outline_round(layout: Layout, hexes: Iterable[Hex]) -> list[Point]:
    """One polygon that covers just these hexes. Holes and islands are joined to it by lines of no width."""
    grid = layout.grid
    outline: list[Point] = []
    for border in borders(set(hexes)):
        loop = []
        for q, r, side in border:
            corner = np.add(grid.centre(Hex(q, r)), grid.corners[side]).tolist()
            x, y = layout.to_pixels(*corner)
            loop.append((round(x, 1), round(y, 1)))
        outline = _join(outline, loop) if outline else loop
    return outline


def _join(outline: list[Point], loop: list[Point]) -> list[Point]:
    """`outline` with a detour from one of its corners to the nearest corner of `loop`, round it, and back."""
    distances_to_loop = np.hypot(*(np.array(outline) - loop[0]).T)
    leave = int(distances_to_loop.argmin())
    enter = min(range(len(loop)), key=lambda index: math.dist(loop[index], outline[leave]))
    return outline[: leave + 1] + loop[enter:] + loop[: enter + 1] + outline[leave:]
