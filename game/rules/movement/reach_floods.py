"""Two searches for the best walks from the centre of a window: one for ordinary turns, and one for very long ones.

Terrain is charged once a turn, so all that matters of a walk is its steps, its climbs and its lowest modifier. Its
slack is that modifier less the allowance it uses: the more slack, the fewer PU.

Both searches take `into`, a cropped `StepTable.into`; `modifier`, the turn's so far; and `longest`, the most steps of a
walk with 0, 1, 2… climbs.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import DIRECTIONS
from game.rules.movement.reach_window import Window, distinct
from game.rules.movement.terrain import CLIMB_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE
from game.rules.sight.lines import Integers

CLIMB_EXTRA = CLIMB_USES - 1

_BLOCK_PLACES = np.array([3 * (1 - dr) + 1 - dq for dq, dr in DIRECTIONS])
"""Where, in the 3 × 3 block round a hex, a step in each direction comes from."""


class Walk(NamedTuple):
    """One way to a hex."""

    steps: int
    climbs: int
    modifier: int

    @property
    def slack(self) -> int:
        return self.modifier - self.steps - CLIMB_EXTRA * self.climbs


class NearFlood:
    """Keeps the best modifier of every place for each count of steps and climbs, and steps all places at once."""

    def __init__(self, window: Window, into: NDArray[np.int16], modifier: int, longest: tuple[int, ...]) -> None:
        width = window.width
        size = window.size
        margin = window.width + 1
        self._counts, layers, uses = _rows(longest)
        padded = np.full((len(uses), size + 2 * margin), IMPOSSIBLE, np.int16)
        self._best = best = padded[:, margin:-margin]
        best[0, window.centre] = modifier
        row, item = padded.strides
        blocks = np.ndarray((len(uses), 3, 3, size), np.int16, padded, strides=(row, width * item, item, item))
        ways = np.full((9, size), IMPOSSIBLE, np.int16)
        ways[_BLOCK_PLACES] = into

        for climbs, (most, rows) in enumerate(zip(longest, layers, strict=True)):
            near = slice(max(0, window.centre - most * width), window.centre + most * width + 1)
            layer = best[rows, near]
            walks = np.ascontiguousarray(ways[:, near])
            if climbs:
                offers = blocks[layers[climbs - 1], ..., near][: len(layer)].reshape(len(layer), 9, -1)
                np.minimum(offers, (walks != CLIMB) * np.int16(IMPOSSIBLE)).max(axis=1, out=layer)
            _walk_on(blocks[rows, ..., near], layer, walks, seeded=climbs > 0)

        self._slacks = best - uses
        self.slack: Integers = self._slacks.max(axis=0)
        """The most slack of a walk to each place; below CLIMB where there is none."""

    def walks_to(self, place: int) -> list[Walk]:
        """The walks to a place that nothing betters, and perhaps others."""
        modifiers = self._best[:, place].tolist()
        return [Walk(*counts, best) for counts, best in zip(self._counts, modifiers, strict=True) if best > CLIMB]

    def holds(self, place: int, walk: Walk) -> bool:
        """Whether a walk of just those steps and climbs comes to a place with at least that modifier."""
        row = self._counts.get(walk[:2])
        return row is not None and self._best.item(row, place) >= walk.modifier

    def fewest_steps(self, slack: Integers) -> Integers:
        """For each place, the fewest steps of a walk that has at least the given slack."""
        short = np.array([steps - 255 for steps, _ in self._counts], np.int16)[:, None]
        fewest: Integers = (short * (self._slacks >= slack)).min(axis=0) + 255
        return fewest


@lru_cache(maxsize=256)
def _rows(longest: tuple[int, ...]) -> tuple[dict[tuple[int, int], int], list[slice], NDArray[np.int16]]:
    """NearFlood's row for each count of steps and climbs, the rows of each count of climbs, and what each row uses."""
    counts = list[tuple[int, int]]()
    layers = []
    for climbs, most in enumerate(longest):
        layers.append(slice(len(counts), len(counts) + most + 1 - climbs))
        counts += [(steps, climbs) for steps in range(climbs, most + 1)]
    uses = np.array([[steps + CLIMB_EXTRA * climbs] for steps, climbs in counts], np.int16)
    return {each: row for row, each in enumerate(counts)}, layers, uses


def _walk_on(blocks: NDArray[np.int16], best: NDArray[np.int16], walks: NDArray[np.int16], seeded: bool) -> None:
    """Fills each row of `best` from the row before it, of which `blocks` shows the 3 × 3 block round every place."""
    offers = np.empty(blocks.shape[1:], np.int16)
    sides = offers.reshape(9, -1)[1:-1]
    own = offers[1, 1]
    walks = walks[1:-1]
    for before, after in zip(blocks, best[1:], strict=False):
        offers[:] = before
        np.minimum(sides, walks, out=sides)
        if seeded:
            own[:] = after
        np.maximum.reduce(sides, out=after)


class FarFlood:
    """Keeps only the walks that nothing betters. Each step costs more, but the work grows no faster than the area."""

    def __init__(self, window: Window, into: NDArray[np.int16], modifier: int, longest: tuple[int, ...]) -> None:
        size = window.size
        directions = np.arange(6)[:, None]
        strides = np.array([dr * window.width + dq for dq, dr in DIRECTIONS])[:, None]
        limits = np.array([*longest, 0])
        best = np.full((len(limits), size), CLIMB, np.int16)
        best[:, window.centre] = modifier
        places = np.array([window.centre])
        climbs = np.array([0])
        modifiers = np.array([modifier], np.int16)
        found = []
        for steps in count():
            found.append(np.array([places, np.full_like(places, steps), climbs, modifiers], np.int32))
            if steps == longest[0] or not places.size:
                break
            ends = places + strides
            taken = into[directions, ends]
            climbed = taken == CLIMB
            ends_climbs = climbs + climbed
            offers = np.minimum(modifiers, taken * ~climbed)
            better = (offers > best[ends_climbs, ends]) & (limits[ends_climbs] > steps)
            states = (ends_climbs * size + ends)[better]
            np.maximum.at(best.reshape(-1), states, offers[better])
            climbs, places = np.divmod(distinct(states), size)
            best[:, places] = np.maximum.accumulate(best[:, places], axis=0)
            modifiers = best[climbs, places]
            fresh = (climbs == 0) | (modifiers > best[climbs - 1, places])
            places = places[fresh]
            climbs = climbs[fresh]
            modifiers = modifiers[fresh]

        walks = np.concatenate(found, axis=1)
        self._walks = walks[:, np.argsort(walks[0])]
        self._slacks = self._walks[3] - self._walks[1] - CLIMB_EXTRA * self._walks[2]
        self.slack: Integers = np.full(size, IMPOSSIBLE, np.int32)
        np.maximum.at(self.slack, self._walks[0], self._slacks)

    def walks_to(self, place: int) -> list[Walk]:
        """The walks to a place that nothing betters."""
        first, last = self._walks[0].searchsorted(np.array([place, place + 1], np.int32))
        return [Walk(*walk) for walk in self._walks[1:, first:last].T.tolist()]

    def holds(self, place: int, walk: Walk) -> bool:
        """Whether a walk of just those steps and climbs comes to a place with at least that modifier."""
        return any(found[:2] == walk[:2] and found.modifier >= walk.modifier for found in self.walks_to(place))

    def fewest_steps(self, slack: Integers) -> Integers:
        """For each place, the fewest steps of a walk that has at least the given slack."""
        places, steps = self._walks[:2, self._slacks >= slack[self._walks[0]]]
        fewest = np.full(slack.size, steps.max(initial=0), np.int32)
        np.minimum.at(fewest, places, steps)
        return fewest
