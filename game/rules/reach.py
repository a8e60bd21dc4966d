"""Everywhere a unit can still walk this turn, and for how many PU.

Terrain is charged once a turn, so a walk's price depends only on its worst step, its climbs and its length. Reach is
therefore one breadth-first flood for each modifier and each number of climbs, and a hex takes its cheapest flood.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.base.hexes import DIRECTIONS, Hex
from game.model.board import Board
from game.model.gait import Gait
from game.rules.allowance import allowance_on, most_used
from game.rules.reach_window import Window
from game.rules.terrain import CLIMB_USES
from game.rules.terrain_table import CLIMB, step_table


class Destinations(NamedTuple):
    """Every hex in reach, the start included: its flat index, least PU, and fewest steps at that price."""

    indices: NDArray[np.intp]
    pu: NDArray[np.int32]
    steps: NDArray[np.int32]


class _Flood(NamedTuple):
    """The walks with no step below one modifier and at most so many climbs."""

    within: list[int]
    """The set of hexes reached in at most 0, 1, 2… steps."""
    free_steps: int
    """Each step after this many costs 1 PU. It is negative where the walk starts in debt."""
    walks: list[int]
    """For each direction, the set that may be walked into."""
    fewer_climbs: "_Flood | None" = None


class Reach:
    """The answer of `reach`. The start is in it, at no cost."""

    def __init__(self, start: Hex, window: Window, floods: list[_Flood], climbs: list[int]) -> None:
        self.start = start
        self._window, self._floods, self._climbs = window, floods, climbs
        self._all = self._free = window.bit(start)
        for within, free_steps, _, _ in floods:
            self._all |= within[-1]
            self._free |= within[max(0, min(free_steps, len(within) - 1))]

    def __contains__(self, at: Hex) -> bool:
        return bool(self._all & self._window.bit(at))

    def pu_to(self, at: Hex) -> int | None:
        """The least PU to walk there, or None if it is out of reach."""
        if self._free & self._window.bit(at):
            return 0
        return self._cheapest(at)[0] if at in self else None

    def path_to(self, at: Hex) -> list[Hex]:
        """The hexes to enter in turn; empty for the start or a hex out of reach.

        It takes the least PU, then the fewest steps, then leaves the most allowance, then keeps nearest a straight line.
        """
        if at == self.start or at not in self:
            return []
        _, steps, flood = self._cheapest(at)
        path = [at]
        for left in range(steps - 1, 0, -1):
            back, flood = min(self._ways_into(path[-1], flood, left), key=lambda way: _stray(self.start, at, way[0]))
            path.append(back)
        return path[::-1]

    @cached_property
    def free_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost no PU."""
        return self._window.indices(self._free)

    @cached_property
    def bought_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost PU."""
        return self._window.indices(self._all ^ self._free)

    @cached_property
    def free(self) -> frozenset[Hex]:
        """The hexes that cost no PU."""
        return frozenset(map(self._window.board.hex_of, self.free_indices.tolist()))

    @cached_property
    def bought(self) -> frozenset[Hex]:
        """The hexes that cost PU."""
        return frozenset(map(self._window.board.hex_of, self.bought_indices.tolist()))

    @cached_property
    def destinations(self) -> Destinations:
        """The whole reach as arrays."""
        window, never, shift = self._window, np.iinfo(np.int32).max, 12
        best = np.where(window.unpack([window.bit(self.start)])[0], np.int32(0), np.int32(never))
        for within, free_steps, _, _ in self._floods:
            ranks = [max(0, steps - free_steps) << shift | steps for steps in range(len(within))]
            layers_holding = window.unpack(within).sum(axis=0, dtype=np.uint16)
            np.minimum(best, np.array([never, *ranks[::-1]], np.int32).take(layers_holding), out=best)
        places = np.flatnonzero(best != never)
        return Destinations(window.indices_of(places), *np.divmod(best[places], 1 << shift))

    def _cheapest(self, at: Hex) -> tuple[int, int, _Flood]:
        """The PU, the steps and the flood of the best walk to a hex in reach."""
        bit, offers = self._window.bit(at), []
        for flood in self._floods:
            if flood.within[-1] & bit:
                steps = next(steps for steps, hexes in enumerate(flood.within) if hexes & bit)
                offers.append((max(0, steps - flood.free_steps), steps, flood))
        return min(offers, key=lambda offer: (offer[0], offer[1], -offer[2].free_steps))

    def _ways_into(self, at: Hex, flood: _Flood, steps: int) -> list[tuple[Hex, _Flood]]:
        """The neighbours that lead to `at` and are themselves reached in `steps`, each with its flood."""
        bit, ways = self._window.bit(at), []
        for direction, offset in enumerate(DIRECTIONS):
            back = at.minus(offset)
            source = flood.fewer_climbs if self._climbs[direction] & bit else flood
            if source and (source is not flood or flood.walks[direction] & bit):
                reached = source.within[min(steps, len(source.within) - 1)]
                if reached & self._window.bit(back):
                    ways.append((back, source))
        return ways


def reach(
    board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex] = frozenset()
) -> Reach:
    """Where a unit can walk in at most `steps` steps for at most `pu` PU, with no hex of it entering `blocked`."""
    table = step_table(board, gait)
    ceiling = table.modifiers[0] if progress.modifier is None else progress.modifier
    modifiers = sorted({min(modifier, ceiling) for modifier in table.modifiers}, reverse=True)
    budget, cap = max(0, pu) if gait.buys else 0, most_used(gait) - progress.used
    paid_up = [allowance_on(gait, modifier) + progress.bought - progress.used for modifier in modifiers]
    first_step = progress.used == 0 and steps > 0

    window = Window(board, start, max(1, min(steps, cap, paid_up[0] + budget)))
    into, origin = window.crop(table.into), window.bit(start)
    if taken := window.taken(blocked, gait.radius):
        into = np.where(window.unpack([taken]), np.int16(CLIMB - 1), into)
    climbs = window.pack(into == CLIMB)
    walks = window.pack(into >= np.array(modifiers, np.int16)[:, None, None])

    floods: list[_Flood] = []
    for number, (modifier, free) in enumerate(zip(modifiers, paid_up, strict=True)):
        open_steps = walks[6 * number : 6 * number + 6]
        if number and open_steps == walks[6 * number - 6 : 6 * number] and not (modifier == 0 and any(climbs)):
            continue
        room, fewer = min(cap, free + budget), None
        while room > 0 and steps > 0:
            within = _spread(window, origin, min(steps, room), open_steps, climbs, fewer)
            if fewer and within == fewer.within[: len(within)]:
                break
            floods.append(fewer := _Flood(within, free, open_steps, fewer))
            if modifier > 0 or not any(climbs):
                break
            room, free = room - (CLIMB_USES - 1), free - (CLIMB_USES - 1)
    if first_step:
        anyhow = [walk | climb for walk, climb in zip(walks[-6:], climbs, strict=True)]
        floods.append(_Flood([origin, origin | window.stepped(origin, anyhow)], 1, anyhow))
    return Reach(start, window, floods, climbs)


def _spread(
    window: Window, origin: int, steps: int, walks: list[int], climbs: list[int], fewer: _Flood | None
) -> list[int]:
    """The sets reached in 0 to `steps` steps, by walking or by a climb from the flood with one climb `fewer`."""
    within, hexes, stepped = [origin], origin, window.stepped
    for step in range(steps):
        hexes |= stepped(hexes, walks)
        if fewer:
            hexes |= stepped(fewer.within[step], climbs)
        within.append(hexes)
    return within


def _stray(start: Hex, end: Hex, at: Hex) -> int:
    """In proportion to how far `at` lies from the straight line."""
    return abs((at.q - start.q) * (end.r - start.r) - (at.r - start.r) * (end.q - start.q))
