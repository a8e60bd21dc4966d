"""Two searches for the best walks from the centre of a window: one for ordinary turns, one for any other.

Terrain is charged once a turn, so all that matters about a walk is its steps, the *extra* allowance that its climbs and
doors take, and its lowest modifier. Its *slack* is that modifier less the allowance that it uses: the more slack, the
fewer PU it costs. No one walk to a hex is best in all three ways, so a plain shortest-path search will not do. Both
searches are breadth-first, a step at a time.

Both take `into`, a `StepTable.into` cropped to the window; `modifier`, the turn's terrain modifier so far; and
`longest`, the most steps allowed in a walk of *level* 0, 1, 2… A walk's level is its number of climbs or, where there
are doors, its extra allowance. Only FarFlood knows of doors and links.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.rules.movement.reach_window import Window, distinct
from game.rules.movement.terrain import CLIMB_USES, DOOR_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, LinkStep
from game.rules.sight.lines import Integers

CLIMB_EXTRA = CLIMB_USES - 1
"""The allowance that a climb takes beyond that of a step."""

NEAR = 34
"""The longest walk, in allowance, for which NearFlood is faster than FarFlood."""
LARGEST_NEAR_MODIFIER = 50
_NO_WALK = -90
"""NearFlood's modifier where there is no walk. It is below any real slack, and its own slack still fits in a byte."""
_MORE_THAN_ANY_STEPS = NEAR + 1

_BLOCK_SIZE = 9
"""A place's *block* is the 3 × 3 square of places round it."""
_ADJACENT = slice(1, -1)
"""The positions in a block that are adjacent hexes, and among them the place itself."""
_MIDDLE = 3
_STEPS_FROM_ADJACENT = [(0, 1), (-1, 1), (1, 0), (0, 0), (-1, 0), (1, -1), (0, -1)]
_DIRECTION_FROM = np.array([DIRECTIONS.index(step) if any(step) else 0 for step in _STEPS_FROM_ADJACENT])
"""The direction of the step to a block's middle from each of those positions."""

Bytes = NDArray[np.int8]


class Walk(NamedTuple):
    """What matters about one way to a hex."""

    steps: int
    """Climbs included."""
    extra: int
    """The allowance that it uses beyond 1 a step."""
    modifier: int
    """The lowest terrain modifier on the way."""

    @property
    def slack(self) -> int:
        """The modifier, less the allowance that the walk uses."""
        return self.modifier - self.steps - self.extra


class Ways(NamedTuple):
    """The doors and links of a window."""

    opens_door: NDArray[np.bool_] | None
    """Laid out as `into`. None if no step in the window opens a door."""
    links: list[LinkStep]

    @property
    def extra_per_level(self) -> int:
        """The allowance that each level of a walk stands for."""
        return CLIMB_EXTRA if self.opens_door is None else 1


class NearFlood:
    """Fills a table of the best modifier at every place, with a row for each count of steps and climbs.

    Each row follows from the row with one step fewer, by three array operations. The table is of single bytes, which
    are quickest, so no modifier may be further from 0 than LARGEST_NEAR_MODIFIER, nor any walk longer than NEAR.
    """

    def __init__(self, window: Window, into: NDArray[np.int16], modifier: int, longest: tuple[int, ...]) -> None:
        size = window.size
        margin = window.width + 1
        self._row_numbers, first_rows, allowance_used = _table_layout(longest)
        row_count = len(allowance_used)
        padded = np.empty((row_count, size + 2 * margin), np.int8)
        padded.fill(_NO_WALK)
        self._best = best = padded[:, margin:-margin]
        best[0, window.centre] = modifier
        # [row, 3, 3, place]: a view of the same memory that shows every place's block, without copying.
        blocks = np.ndarray((row_count, 3, 3, size), np.int8, padded, 0, (padded.shape[1], window.width, 1, 1))
        step_limits, climb_limits = _limits_by_position(into)

        _extend_by_steps(blocks, best[: longest[0] + 1], step_limits, keep_existing=False)
        for climbs in range(1, len(longest)):
            rows = slice(first_rows[climbs], first_rows[climbs + 1])
            near = window.rows_within(longest[climbs])
            layer = best[rows, near]
            _start_with_climbs(blocks[first_rows[climbs - 1] :, ..., near], layer, climb_limits[:, near])
            if len(layer) > 1:
                _extend_by_steps(blocks[rows, ..., near], layer, step_limits[:, near].copy(), keep_existing=True)

        self._slacks = (padded - allowance_used)[:, margin:-margin]
        self.slack: Integers = np.maximum.reduce(self._slacks)
        """The most slack of a walk to each place."""
        self.is_reached: NDArray[np.bool_] = self.slack > _NO_WALK

    def walks_to(self, place: int) -> list[Walk]:
        """The best walk to a place for each count of steps and climbs that gets there."""
        rows = zip(self._row_numbers, self._best[:, place].tolist(), strict=True)
        return [Walk(*counts, best) for counts, best in rows if best > _NO_WALK]

    def holds(self, place: int, walk: Walk) -> bool:
        """True if a walk of exactly those steps and that extra comes to a place with at least that modifier."""
        row = self._row_numbers.get((walk.steps, walk.extra))
        return row is not None and self._best.item(row, place) >= walk.modifier

    def fewest_steps(self, slack: Integers) -> Integers:
        """For each place, the fewest steps of a walk that has at least the given slack."""
        has_slack = self._slacks >= np.maximum(slack, _NO_WALK + 1).astype(np.int8)
        # The counts are shifted below 0, so that the rows which the mask turns to 0 are never the least.
        shifted_steps = np.array([steps - _MORE_THAN_ANY_STEPS for steps, _ in self._row_numbers], np.int8)[:, None]
        fewest: Integers = (shifted_steps * has_slack).min(axis=0) + _MORE_THAN_ANY_STEPS
        return fewest


@lru_cache(maxsize=256)
def _table_layout(longest: tuple[int, ...]) -> tuple[dict[tuple[int, int], int], list[int], Bytes]:
    """NearFlood's row for each (steps, extra), its first row for each count of climbs, and each row's allowance."""
    counts = list[tuple[int, int]]()
    first_rows = [0]
    for climbs, most_steps in enumerate(longest):
        counts += [(steps, CLIMB_EXTRA * climbs) for steps in range(climbs, most_steps + 1)]
        first_rows.append(len(counts))
    allowance_used = np.array([[steps + extra] for steps, extra in counts], np.int8)
    return {each: row for row, each in enumerate(counts)}, first_rows, allowance_used


def _limits_by_position(into: NDArray[np.int16]) -> tuple[Bytes, Bytes]:
    """[position in a block, place]: the modifier of a plain step from there, and that of a climb, or else _NO_WALK."""
    by_position = into.take(_DIRECTION_FROM, axis=0)
    step_limits = np.maximum(by_position, _NO_WALK).astype(np.int8)
    climb_limits = (by_position != CLIMB).view(np.int8) * np.int8(_NO_WALK)  # A climb's modifier is 0.
    step_limits[_MIDDLE] = _NO_WALK
    climb_limits[_MIDDLE] = _NO_WALK
    return step_limits, climb_limits


def _start_with_climbs(blocks: Bytes, best: Bytes, climb_limits: Bytes) -> None:
    """Fills each row of `best` with the walks that end in a climb, from the `blocks` of the walks before that climb."""
    candidates = blocks[: len(best)].copy().reshape(len(best), _BLOCK_SIZE, -1)[:, _ADJACENT]
    np.minimum(candidates, climb_limits.copy(), out=candidates)
    np.maximum.reduce(candidates, axis=1, out=best)


def _extend_by_steps(blocks: Bytes, best: Bytes, step_limits: Bytes, keep_existing: bool) -> None:
    """Fills each row of `best` from the row before it, whose blocks are in `blocks`.

    A place gets the best, over its neighbours, of the lower of the neighbour's modifier and the step's. With
    `keep_existing`, what the row already holds competes too, from the spare position in the middle of the block.
    """
    candidates = np.empty(blocks.shape[1:], np.int8)
    from_neighbours = candidates.reshape(_BLOCK_SIZE, -1)[_ADJACENT]
    existing = from_neighbours[_MIDDLE]
    best_of = np.maximum.reduce
    for blocks_before, row in zip(blocks, best[1:], strict=False):
        candidates[...] = blocks_before
        np.minimum(from_neighbours, step_limits, out=from_neighbours)
        if keep_existing:
            existing[...] = row
        best_of(from_neighbours, out=row)


class FarFlood:
    """Keeps a list of walks, and extends only those that no other walk to the same place equals or beats in every way.

    Each step costs more than NearFlood's, but the whole work grows no faster than the area.
    """

    def __init__(
        self, window: Window, into: NDArray[np.int16], modifier: int, longest: tuple[int, ...], ways: Ways
    ) -> None:
        walks = _unbeaten_walks(window, into, modifier, longest, ways)
        walks[2] *= ways.extra_per_level
        self._walks = walks[:, np.argsort(walks[0])]
        self._places, self._steps, extras, modifiers = self._walks
        self._slacks = modifiers - self._steps - extras
        self.slack: Integers = np.full(window.size, IMPOSSIBLE, np.int32)
        """The most slack of a walk to each place."""
        np.maximum.at(self.slack, self._places, self._slacks)
        self.is_reached: NDArray[np.bool_] = self.slack > CLIMB

    def walks_to(self, place: int) -> list[Walk]:
        """The unbeaten walks to a place."""
        first, last = self._places.searchsorted(np.array([place, place + 1], np.int32))
        return [Walk(*walk) for walk in self._walks[1:, first:last].T.tolist()]

    def holds(self, place: int, walk: Walk) -> bool:
        """True if a walk of exactly those steps and that extra comes to a place with at least that modifier."""
        return any(
            found.steps == walk.steps and found.extra == walk.extra and found.modifier >= walk.modifier
            for found in self.walks_to(place)
        )

    def fewest_steps(self, slack: Integers) -> Integers:
        """For each place, the fewest steps of a walk that has at least the given slack."""
        has_slack = self._slacks >= slack[self._places]
        steps = self._steps[has_slack]
        fewest = np.full(slack.size, steps.max(initial=0), np.int32)
        np.minimum.at(fewest, self._places[has_slack], steps)
        return fewest


def _unbeaten_walks(
    window: Window, into: NDArray[np.int16], modifier: int, longest: tuple[int, ...], ways: Ways
) -> NDArray[np.int32]:
    """FarFlood's search. Each column of the result is a walk: its place, steps, level and modifier."""
    size = window.size
    directions = np.arange(len(DIRECTIONS))[:, None]
    strides = np.array([dr * window.width + dq for dq, dr in DIRECTIONS])[:, None]
    most_steps = np.array([*longest, 0])
    link_starts, link_ends, link_modifiers, link_uses = np.array(ways.links, np.int32).reshape(-1, 4).T
    # [level, place]: the best modifier so far of a walk of no higher a level.
    best = np.full((len(most_steps), size), CLIMB, np.int16)
    best[:, window.centre] = modifier
    places = np.array([window.centre])
    levels = np.array([0])
    modifiers = np.array([modifier], np.int16)
    found = []
    for steps in count():
        found.append(np.array([places, np.full_like(places, steps), levels, modifiers], np.int32))
        if steps == longest[0] or not places.size:
            break
        next_places = places + strides
        step_modifiers = into[directions, next_places]
        is_climb = step_modifiers == CLIMB
        next_modifiers = np.minimum(modifiers, step_modifiers * ~is_climb)  # A climb's modifier is 0.
        if ways.opens_door is None:
            next_levels = levels + is_climb
        else:
            next_levels = levels + CLIMB_EXTRA * is_climb + DOOR_USES * ways.opens_door[directions, next_places]
            next_levels = np.minimum(next_levels, len(longest))
        if ways.links:
            walk, link = np.nonzero(places[:, None] == link_starts)
            next_places = np.append(next_places, link_ends[link])
            next_levels = np.append(next_levels, np.minimum(levels[walk] + link_uses[link] - 1, len(longest)))
            next_modifiers = np.append(next_modifiers, np.minimum(modifiers[walk], link_modifiers[link])).astype(
                np.int16
            )
        improves = (next_modifiers > best[next_levels, next_places]) & (most_steps[next_levels] > steps)
        improved_cells = (next_levels * size + next_places)[improves]
        np.maximum.at(best.reshape(-1), improved_cells, next_modifiers[improves])

        levels, places = np.divmod(distinct(improved_cells), size)
        best[:, places] = np.maximum.accumulate(best[:, places], axis=0)
        modifiers = best[levels, places]
        beats_lower_levels = (levels == 0) | (modifiers > best[levels - 1, places])
        places = places[beats_lower_levels]
        levels = levels[beats_lower_levels]
        modifiers = modifiers[beats_lower_levels]
    return np.concatenate(found, axis=1)
