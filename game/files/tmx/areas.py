"""From an outline in Tiled's pixels to the hexes that it covers, and back."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from game.base.borders import borders
from game.base.grid import Point
from game.base.hexes import Hex, lines
from game.files.tmx.layout import MOST_HEXES, Layout


def hexes_inside(layout: Layout, outline: Sequence[Point]) -> tuple[Hex, ...]:
    """The hexes of the map whose centres a polygon covers, by the even-odd rule, row by row."""
    start = np.array(outline, float)
    end = np.roll(start, -1, axis=0)
    downward = (start[:, 1] < end[:, 1])[:, None]
    (x0, y0) = np.where(downward, start, end).T
    (x1, y1) = np.where(downward, end, start).T
    hexes = layout.grid.hex_at(*layout.cells_within(*start.min(axis=0), *start.max(axis=0)))
    xs, ys = map(np.asarray, layout.centre(hexes))
    inside = np.zeros(len(xs), bool)
    order = np.argsort(ys, kind="stable")
    levels, starts = np.unique(ys[order], return_index=True)
    for y, line in zip(levels, np.split(order, starts[1:]), strict=False):
        cut = (y0 <= y) & (y < y1)
        crossings = np.sort(x0[cut] + (y - y0[cut]) * (x1[cut] - x0[cut]) / (y1[cut] - y0[cut]))
        inside[line] = np.searchsorted(crossings, xs[line], side="right") % 2
    return tuple(map(Hex, np.asarray(hexes.q)[inside].tolist(), np.asarray(hexes.r)[inside].tolist()))


def hexes_along(layout: Layout, points: Sequence[Point]) -> tuple[Hex, ...]:
    """The hexes of the map that a line through `points` passes."""
    passed = [layout.hex_under(*points[0])]
    for a, b in pairwise(layout.hex_under(*point) for point in points):
        if max(map(abs, a.minus(b))) <= 4 * MOST_HEXES:
            passed += [*lines(a, b)[0], b]
    return tuple(at for at in dict.fromkeys(passed) if at in layout.grid)


def outline_round(layout: Layout, hexes: Iterable[Hex]) -> list[Point]:
    """One polygon that covers just these hexes. Holes and islands hang from it by lines of no width."""
    grid = layout.grid
    outline: list[Point] = []
    for border in borders(set(hexes)):
        corners = (np.add(grid.centre(Hex(q, r)), grid.corners[side]).tolist() for q, r, side in border)
        loop = [(round(x, 1), round(y, 1)) for x, y in (layout.to_pixels(*corner) for corner in corners)]
        if outline:
            join = int(np.hypot(*(np.array(outline) - loop[0]).T).argmin())
            turn = min(range(len(loop)), key=lambda n: math.dist(loop[n], outline[join]))
            outline[join:join] = [outline[join], *loop[turn:], *loop[: turn + 1]]
        else:
            outline += loop
    return outline
