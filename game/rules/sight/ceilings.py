"""Whether a line of sight passes through a ceiling. That is judged between each hex of the line and the next."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex
from game.model.board import NO_CEILING, Board
from game.rules.sight.lines import Integers, Lines

_SAMPLES_AT_ONCE = 100_000


class Ceilings:
    """The ceilings of a board. Levels are centimetres above elevation 0, and hexes are flat indices."""

    def __init__(self, board: Board) -> None:
        self._ceiling = board.ceiling
        self._top = board.top
        self.highest_eye = board.ceiling - 1
        """Flat array: the level above which a unit stoops."""
        self.lowest = int(board.ceiling.min())
        """A line that stays below this level meets no ceiling."""

    def first_past(self, line: list[int], level_a: int, level_b: int) -> int | None:
        """The first hex that a line comes to through a ceiling, if any. `line` includes both its ends."""
        length = len(line) - 1
        if length == 0 or max(level_a, level_b) < self.lowest:
            return None
        samples = [
            (self._ceiling.item(at), self._top.item(at), level_a + (level_b - level_a) * step // length)
            for step, at in enumerate(line)
        ]
        for at, (before, after) in zip(line[1:], pairwise(samples), strict=True):
            if _leaves_upward(before, after) or _leaves_upward(after, before):
                return at
        return None

    def pierced_by(
        self, pairs: Lines, line_numbers: Integers, level_a: Integers, level_b: Integers
    ) -> NDArray[np.bool_]:
        """For each pair of hexes, whether the line that has its number, 0 or 1, passes through a ceiling."""
        pierced = np.zeros(pairs.length.size, bool)
        at_risk = np.flatnonzero((np.maximum(level_a, level_b) >= self.lowest) & (pairs.length > 0))
        batch_size = max(1, _SAMPLES_AT_ONCE // int(pairs.length.max(initial=1) + 1))
        for first in range(0, at_risk.size, batch_size):
            batch = at_risk[first : first + batch_size]
            lines = pairs.only(batch)
            steps = np.minimum(np.arange(lines.length.max() + 1, dtype=np.int32)[:, None], lines.length)  # [step, pair]
            at = lines.samples(steps, line_numbers[batch])
            levels = level_a[batch] + (level_b - level_a)[batch] * steps // lines.length
            samples = np.stack([self._ceiling[at], self._top[at], levels])
            before = samples[:, :-1]
            after = samples[:, 1:]
            pierced[batch] = (_leaves_upward(before, after) | _leaves_upward(after, before)).any(axis=0)
        return pierced


def _leaves_upward(here: Any, there: Any) -> Any:
    """True if a line is under a ceiling in one hex, and has passed through it by the next. Works on arrays too.

    Each argument is a hex's ceiling, its top and the line's level in it. Into a hex with no ceiling, the line gets out
    if it passes below the roof's edge, unless a wall meets that edge.
    """
    ceiling, _, level = here
    next_ceiling, next_top, next_level = there
    is_indoors = (ceiling < NO_CEILING) & (level < ceiling)
    meets_edge = (level + next_level > 2 * ceiling) | (next_top >= ceiling)
    is_over_own_roof = (next_ceiling == NO_CEILING) & (next_level >= ceiling) & meets_edge
    return is_indoors & ((next_level >= next_ceiling) | is_over_own_roof)


def is_roofed(board: Board, at: Hex) -> bool:
    """True if a hex of the map has a ceiling over whoever stands in it."""
    return board.has_ceilings and board.ceiling.item(board.index(at)) < NO_CEILING


def height_to_look_at(board: Board, seen_from: Hex, at: Hex, height: int) -> int:
    """`height` above a hex, or less for a wall or door seen from indoors, whose top may be beyond the ceiling."""
    if not (board.has_ceilings and at in board and seen_from in board):
        return height
    terrain = board.terrain(at)
    if not (terrain.solid or terrain.door):
        return height
    return min(height, board.ceiling.item(board.index(seen_from)) - 1 - board.surface_at(at))
