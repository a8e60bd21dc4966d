"""Every hex that one leap reaches: `leap` and `after_leap` for them all at once."""

import numpy as np

from components.movement import Progress
from game.base.hexes import Hex
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.allowance import allowance, most_used
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain_table import footing
from game.rules.sight.lines import Integers, Lines, forks

_STRETCH = 12


def leap_range(
    board: Board, gait: Gait, start: Hex, progress: Progress, pu: int, blocked: frozenset[Hex] = frozenset()
) -> dict[Hex, int]:
    """The total PU, bought movement included, of each leap that costs at most `pu` and lands clear of `blocked`."""
    indices, costs = leap_arrays(board, gait, start, progress, pu, blocked)
    r, q = np.divmod(indices, board.width)
    hexes = map(Hex, (q + board.corner.q).tolist(), (r + board.corner.r).tolist())
    return dict(zip(hexes, costs.tolist(), strict=True))


def leap_arrays(
    board: Board, gait: Gait, start: Hex, progress: Progress, pu: int, blocked: frozenset[Hex] = frozenset()
) -> tuple[Integers, Integers]:
    """`leap_range` as flat indices and their PU."""
    scale = board.metres_per_hex
    paid_up = allowance(gait, progress) + progress.bought - progress.used
    room = min(most_used(gait) - progress.used, paid_up + (pu if gait.buys else 0))
    longest = max(0, min(gait.leap_long // scale, room))
    window = Window(board, start, longest)
    landings = window.crop(footing(board, gait.radius))
    landings[window.taken(blocked, gait.radius)] = False
    ends = window.indices(landings)
    lines = Lines.between(board, np.full_like(ends, board.index(start)), ends)
    near = np.flatnonzero((lines.length > 0) & (lines.length <= longest))
    ends = ends[near]
    lines = lines.only(near)

    take_off = board.surface_at(start)
    landing = board.surface[ends]
    tops = _highest_top(board, lines, 0)
    forked = np.flatnonzero(forks(lines.length, lines.sideways))
    tops[forked] = np.minimum(tops[forked], _highest_top(board, lines.only(forked), 1))
    height = -((take_off - np.maximum(tops, landing)) // 100)
    effort = np.maximum(height, lines.length * scale)
    uses = -(-effort // scale)
    cost = effort * (not gait.leaps_free) + np.maximum(0, uses - paid_up)
    fits = (height <= gait.leap_high) & (take_off - landing <= 100 * gait.leap_high) & (uses <= room) & (cost <= pu)
    return ends[fits], cost[fits]


def _highest_top(board: Board, lines: Lines, k: int) -> Integers:
    """The highest top between the ends of line `k`, or the take-off surface if that is higher."""
    highest = board.surface[lines.start]
    for first in range(1, int(lines.length.max(initial=0)), _STRETCH):
        live = np.flatnonzero(lines.length > first)
        some = lines.only(live)
        i = np.minimum(np.arange(first, first + _STRETCH, dtype=np.int32)[:, None], some.length - 1)
        highest[live] = np.maximum(highest[live], board.top.take(some.samples(i, k)).max(axis=0))
    return highest
