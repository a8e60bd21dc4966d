"""Everywhere a unit can still walk this turn, for how many PU, and by which way."""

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
"""The longest walk, in allowance, for which NearFlood is the better search."""


class Destinations(NamedTuple):
    """Every hex in reach, the start included: its flat index, least PU, and fewest steps at that price."""

    indices: NDArray[np.intp]
    pu: Integers
    steps: Integers


class Reach:
    """The answer of `reach`. The start is in it, at no cost."""

    def __init__(
        self, board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex]
    ) -> None:
        table = step_table(board, gait)
        modifier = counted(gait, table.best_modifier if progress.modifier is None else progress.modifier)
        paid_up = allowance_on(gait, 0) + progress.bought - progress.used
        budget = max(0, pu) if gait.buys else 0
        room = max(0, min(most_used(gait) - progress.used, paid_up + modifier + budget))
        steps_of_room = max(0, min(steps, room))

        self.start = start
        self._window = window = Window(board, start, max(1, steps_of_room))
        self._into = into = window.crop(table.into)
        if gait.nimble:
            into[:] = np.where(into > CLIMB, counted(gait, into), into)
        if taken := window.taken(blocked, gait.radius):
            into[:, taken] = IMPOSSIBLE
        most_climbs = min(steps_of_room, room // (CLIMB_EXTRA + 1)) if (into == CLIMB).any() else 0
        longest = tuple(min(steps_of_room, room - CLIMB_EXTRA * climbs) for climbs in range(most_climbs + 1))
        self._flood = (NearFlood if room <= NEAR else FarFlood)(window, into, modifier, longest)

        slack = self._flood.slack
        self._free_slack = -paid_up
        self._pu = np.maximum(np.int32(self._free_slack) - slack, 0)
        self._within = (slack > CLIMB) & (self._pu <= budget)
        self._first_steps = self._open_neighbours() if progress.used == 0 and steps > 0 else []
        for place in window.centre, *self._first_steps:
            self._pu[place] = 0
            self._within[place] = True

    def __contains__(self, at: Hex) -> bool:
        return self.pu_to(at) is not None

    def pu_to(self, at: Hex) -> int | None:
        """The least PU to walk there, or None if it is out of reach."""
        place = self._window.place(at)
        return None if place is None or not self._within[place] else int(self._pu[place])

    def path_to(self, at: Hex) -> list[Hex]:
        """The hexes to enter in turn; empty for the start or a hex out of reach.

        It takes the least PU, then the fewest steps, then leaves the most allowance, then keeps to a straight line.
        """
        place = self._window.place(at)
        if place is None or place == self._window.centre or not self._within[place]:
            return []
        path = [at]
        if place not in self._first_steps:
            needed = self._free_slack - self._pu[place]
            cheapest = (walk for walk in self._flood.walks_to(place) if walk.slack >= needed)
            walk = min(cheapest, key=lambda walk: (walk.steps, -walk.slack))
            while walk.steps > 1:
                back, walk = self._step_back(path[-1], walk, end=at)
                path.append(back)
        return path[::-1]

    @cached_property
    def free_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost no PU."""
        return self._window.indices(self._within & (self._pu == 0))

    @cached_property
    def bought_indices(self) -> NDArray[np.intp]:
        """The flat indices of the hexes that cost PU."""
        return self._window.indices(self._within & (self._pu > 0))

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
        slack = self._flood.slack
        steps = self._flood.fewest_steps((self._free_slack - self._pu).clip(CLIMB, slack).astype(slack.dtype))
        steps[self._first_steps], steps[self._window.centre] = 1, 0
        return Destinations(self._window.indices(self._within), self._pu[self._within], steps[self._within].astype(int))

    def _open_neighbours(self) -> list[int]:
        centre = self._window.centre
        width = self._window.width
        places = (centre + dr * width + dq for dq, dr in DIRECTIONS)
        return [place for direction, place in enumerate(places) if self._into.item(direction, place) != IMPOSSIBLE]

    def _step_back(self, at: Hex, walk: Walk, end: Hex) -> tuple[Hex, Walk]:
        """The hex before `at` on such a walk, as near the line to `end` as may be, and the walk that leads there."""
        (q, r) = at.minus(self.start)
        line = end.minus(self.start)
        window = self._window
        place = window.centre + r * window.width + q
        for _, direction, dq, dr in sorted(
            (abs((q - dq) * line.r - (r - dr) * line.q), direction, dq, dr)
            for direction, (dq, dr) in enumerate(DIRECTIONS)
        ):
            step = self._into.item(direction, place)
            back = Hex(at.q - dq, at.r - dr)
            behind = window.place(back)
            climbed = step == CLIMB
            if behind is not None and (0 if climbed else step) >= walk.modifier:
                needed = Walk(walk.steps - 1, walk.climbs - climbed, walk.modifier)
                if self._flood.holds(behind, needed):
                    return back, needed
        raise AssertionError("every walk that was found has a step before it")


def reach(
    board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex] = frozenset()
) -> Reach:
    """Where a unit can walk in at most `steps` steps for at most `pu` PU, with no hex of it entering `blocked`."""
    return Reach(board, gait, start, progress, steps, pu, blocked)
