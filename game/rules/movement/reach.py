"""Everywhere that a unit can still walk this turn, for how many PU, and by which way.

A search of `reach_floods.py` finds the best *slack* at each hex near the unit, and the PU follow from that. A path is
worked out only when it is asked for, by stepping back from its end.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.base.hexes import DIRECTIONS, Hex
from game.model.board import Board
from game.model.gait import Gait
from game.rules.movement.allowance import allowance_on, counted, most_used
from game.rules.movement.reach_floods import CLIMB_EXTRA, FarFlood, NearFlood, Walk
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, step_table
from game.rules.sight.lines import Integers

NEAR = 34
"""The longest walk, in allowance, for which NearFlood is faster than FarFlood."""


class Destinations(NamedTuple):
    """Every hex in reach, the start included: its flat index, least PU, and fewest steps at that price."""

    indices: NDArray[np.intp]
    pu: Integers
    steps: Integers


class Reach:
    """The hexes that a unit can walk to, as `reach` finds them. The start is one of them, at no cost."""

    def __init__(
        self, board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex]
    ) -> None:
        table = step_table(board, gait)
        modifier = counted(gait, table.best_modifier if progress.modifier is None else progress.modifier)
        free_allowance = allowance_on(gait, 0) + progress.bought - progress.used  # Before any terrain modifier.
        budget = max(0, pu) if gait.buys else 0
        most_allowance = max(0, min(most_used(gait) - progress.used, free_allowance + modifier + budget))
        most_steps = max(0, min(steps, most_allowance))

        self.start = start
        self._window = window = Window(board, start, max(1, most_steps))
        self._into = into = window.crop(table.into)
        if gait.nimble:
            into[:] = np.where(into > CLIMB, counted(gait, into), into)
        if taken := window.taken(blocked, gait.radius):
            into[:, taken] = IMPOSSIBLE
        most_climbs = min(most_steps, most_allowance // (CLIMB_EXTRA + 1)) if (into == CLIMB).any() else 0
        longest = tuple(min(most_steps, most_allowance - CLIMB_EXTRA * climbs) for climbs in range(most_climbs + 1))
        search = NearFlood if most_allowance <= NEAR else FarFlood
        self._flood = search(window, into, modifier, longest)

        slack = self._flood.slack
        self._free_slack = -free_allowance
        """A walk with at least this much slack costs no PU."""
        self._pu = np.maximum(np.int32(self._free_slack) - slack, 0)
        self._in_reach = (slack > CLIMB) & (self._pu <= budget)
        self._first_steps = self._open_neighbours() if progress.used == 0 and steps > 0 else []
        """The places that a turn's first step can enter, which is always allowed and free."""
        for place in window.centre, *self._first_steps:
            self._pu[place] = 0
            self._in_reach[place] = True

    def __contains__(self, at: Hex) -> bool:
        return self.pu_to(at) is not None

    def pu_to(self, at: Hex) -> int | None:
        """The least PU to walk there, or None if it is out of reach."""
        place = self._window.place(at)
        return None if place is None or not self._in_reach[place] else int(self._pu[place])

    def path_to(self, at: Hex) -> list[Hex]:
        """The hexes to enter in turn; empty for the start or a hex out of reach.

        It takes the least PU, then the fewest steps, then leaves the most allowance, then keeps to a straight line.
        """
        place = self._window.place(at)
        if place is None or place == self._window.centre or not self._in_reach[place]:
            return []
        path = [at]
        if place not in self._first_steps:
            slack_for_least_pu = self._free_slack - self._pu[place]
            cheapest = (walk for walk in self._flood.walks_to(place) if walk.slack >= slack_for_least_pu)
            walk = min(cheapest, key=lambda walk: (walk.steps, -walk.slack))
            while walk.steps > 1:
                previous, walk = self._step_back(path[-1], walk, end=at)
                path.append(previous)
        return path[::-1]

    @cached_property
    def free_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost no PU."""
        return self._window.indices(self._in_reach & (self._pu == 0))

    @cached_property
    def bought_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost PU."""
        return self._window.indices(self._in_reach & (self._pu > 0))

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
        """Every hex in reach, with its PU and steps, as arrays."""
        slack = self._flood.slack
        slack_for_least_pu = (self._free_slack - self._pu).clip(CLIMB, slack).astype(slack.dtype)
        steps = self._flood.fewest_steps(slack_for_least_pu)
        steps[self._first_steps] = 1
        steps[self._window.centre] = 0
        in_reach = self._in_reach
        return Destinations(self._window.indices(in_reach), self._pu[in_reach], steps[in_reach].astype(int))

    def _open_neighbours(self) -> list[int]:
        """The places next to the start that a step can enter."""
        centre = self._window.centre
        width = self._window.width
        places = (centre + dr * width + dq for dq, dr in DIRECTIONS)
        return [place for direction, place in enumerate(places) if self._into.item(direction, place) != IMPOSSIBLE]

    def _step_back(self, at: Hex, walk: Walk, end: Hex) -> tuple[Hex, Walk]:
        """The hex before `at` on a walk, and the walk that leads there. It keeps near the line from start to `end`."""
        q, r = at.minus(self.start)
        line = end.minus(self.start)
        window = self._window
        place = window.centre + r * window.width + q
        nearest_line_first = sorted(
            (abs((q - dq) * line.r - (r - dr) * line.q), direction, dq, dr)
            for direction, (dq, dr) in enumerate(DIRECTIONS)
        )
        for _, direction, dq, dr in nearest_line_first:
            modifier = self._into.item(direction, place)
            climbs_before = walk.climbs
            if modifier == CLIMB:
                modifier = 0
                climbs_before -= 1
            previous = Hex(at.q - dq, at.r - dr)
            previous_place = window.place(previous)
            if previous_place is not None and modifier >= walk.modifier:
                walk_before = Walk(walk.steps - 1, climbs_before, walk.modifier)
                if self._flood.holds(previous_place, walk_before):
                    return previous, walk_before
        raise AssertionError("every walk that was found has a step before it")


def reach(
    board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex] = frozenset()
) -> Reach:
    """Where a unit can walk in at most `steps` steps for at most `pu` PU, with no hex of it entering `blocked`."""
    return Reach(board, gait, start, progress, steps, pu, blocked)
