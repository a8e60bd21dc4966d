"""Every hex that a unit can leap to. It applies the rules of `leap` and `after_leap` to all hexes at once."""

import numpy as np

from components.movement import Progress
from game.base.hexes import Hex
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.airspace import is_enclosed, level_to_clear
from game.rules.movement.allowance import allowance, most_used
from game.rules.movement.leap import CM_PER_METRE
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain_table import footing
from game.rules.sight.lines import Integers, Lines, forks

_HEXES_AT_ONCE = 12
"""How many hexes of each line are looked at in one array operation."""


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
    """The same as `leap_range`, as two arrays: the flat index of each landing, and its PU."""
    metres_per_hex = board.metres_per_hex
    free_allowance = allowance(gait, progress) + progress.bought - progress.used
    most_allowance = min(most_used(gait) - progress.used, free_allowance + (pu if gait.buys else 0))
    longest = max(0, min(gait.leap_long // metres_per_hex, most_allowance))

    window = Window(board, start, longest)
    can_land = window.crop(footing(board, gait.radius))
    can_land[window.taken(blocked, gait.radius)] = False
    landings = window.indices(can_land)
    lines = Lines.between(board, np.full_like(landings, board.index(start)), landings)
    in_range = np.flatnonzero((lines.length > 0) & (lines.length <= longest))
    landings = landings[in_range]
    lines = lines.only(in_range)

    take_off_level = board.surface_at(start)
    landing_level = board.surface[landings]
    to_clear = _highest_top(board, lines, 0)
    with_two_lines = np.flatnonzero(forks(lines.length, lines.sideways))
    to_clear[with_two_lines] = np.minimum(to_clear[with_two_lines], _highest_top(board, lines.only(with_two_lines), 1))
    height = _divide_rounding_up(np.maximum(to_clear, landing_level) - take_off_level, CM_PER_METRE)
    metres = np.maximum(height, lines.length * metres_per_hex)
    uses = _divide_rounding_up(metres, metres_per_hex)
    cost = np.maximum(0, uses - free_allowance)
    if not gait.leaps_free:
        cost += metres

    within_limits = (height <= gait.leap_high) & (take_off_level - landing_level <= CM_PER_METRE * gait.leap_high)
    possible = within_limits & (uses <= most_allowance) & (cost <= pu)
    return landings[possible], cost[possible]


def _divide_rounding_up(amounts: Integers, divisor: int) -> Integers:
    return -(-amounts // divisor)


def _highest_top(board: Board, lines: Lines, line_number: int) -> Integers:
    """For each pair, the highest top between the ends of its line 0 or 1, or the take-off surface if that is higher."""
    if board.derived(is_enclosed):
        every_step = np.arange(1, lines.length.max(initial=1) + 1, dtype=np.int32)[:, None]
        return level_to_clear(board, lines.start, lines.samples(np.minimum(every_step, lines.length), line_number))
    highest = board.surface[lines.start]
    for first in range(1, int(lines.length.max(initial=0)), _HEXES_AT_ONCE):
        unfinished = np.flatnonzero(lines.length > first)
        long_lines = lines.only(unfinished)
        steps = np.minimum(np.arange(first, first + _HEXES_AT_ONCE, dtype=np.int32)[:, None], long_lines.length - 1)
        tops = board.top.take(long_lines.samples(steps, line_number))
        highest[unfinished] = np.maximum(highest[unfinished], tops.max(axis=0))
    return highest
