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
from game.rules.movement.reach_floods import CLIMB_EXTRA, LARGEST_NEAR_MODIFIER, NEAR, FarFlood, NearFlood, Walk, Ways
from game.rules.movement.reach_window import Window
from game.rules.movement.terrain import DOOR_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, step_table
from game.rules.sight.lines import Integers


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
        self._window = window = Window.round_walks(board, start, max(1, most_steps))
        self._into = into = window.crop(table.into)
        if gait.nimble:
            into[:] = np.where(into > CLIMB, counted(gait, into), into)
        taken = window.taken(blocked, gait.radius) if blocked else []
        if taken:
            into[:, taken] = IMPOSSIBLE
        links = [link for link in window.links_among(table.links) if link.end not in taken]
        links = [link._replace(modifier=counted(gait, link.modifier)) for link in links]
        opens_door = None if table.opens_door is None else window.crop(table.opens_door)
        self._ways = ways = Ways(opens_door if opens_door is not None and opens_door.any() else None, links)
        longest = _longest_walks(into, ways, most_steps, most_allowance)
        self._flood: NearFlood | FarFlood
        is_near = most_allowance <= NEAR and max(abs(modifier), table.largest_modifier) <= LARGEST_NEAR_MODIFIER
        if is_near and ways.opens_door is None and not links:
            self._flood = NearFlood(window, into, modifier, longest)
        else:
            self._flood = FarFlood(window, into, modifier, longest, ways)

        slack = self._flood.slack
        self._free_slack = -free_allowance
        """A walk with at least this much slack costs no PU."""
        self._pu = np.maximum(np.int32(self._free_slack) - slack, 0)
        self._in_reach = self._flood.is_reached & (self._pu <= budget)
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
        slack_for_least_pu = np.minimum(self._free_slack - self._pu, self._flood.slack)
        steps = self._flood.fewest_steps(slack_for_least_pu)
        steps[self._first_steps] = 1
        steps[self._window.centre] = 0
        in_reach = self._in_reach
        return Destinations(self._window.indices(in_reach), self._pu[in_reach], steps[in_reach].astype(int))

    def _open_neighbours(self) -> list[int]:
        """The places next to the start, or linked to it, that a step can enter."""
        centre = self._window.centre
        width = self._window.width
        places = (centre + dr * width + dq for dq, dr in DIRECTIONS)
        adjacent = [place for direction, place in enumerate(places) if self._into.item(direction, place) != IMPOSSIBLE]
        return adjacent + [link.end for link in self._ways.links if link.start == centre]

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
        opens_door = self._ways.opens_door
        for _, direction, dq, dr in nearest_line_first:
            modifier = self._into.item(direction, place)
            extra = DOOR_USES if opens_door is not None and opens_door.item(direction, place) else 0
            if modifier == CLIMB:
                modifier = 0
                extra += CLIMB_EXTRA
            previous = Hex(at.q - dq, at.r - dr)
            if modifier >= walk.modifier and (walk_before := self._walk_before(previous, walk, extra)):
                return previous, walk_before
        for previous in window.board.linked_to(at):
            for link in self._ways.links:
                is_the_way = (link.start, link.end) == (
                    window.place(previous),
                    place,
                ) and link.modifier >= walk.modifier
                if is_the_way and (walk_before := self._walk_before(previous, walk, link.uses - 1)):
                    return previous, walk_before
        raise AssertionError("every walk that was found has a step before it")

    def _walk_before(self, previous: Hex, walk: Walk, extra: int) -> Walk | None:
        """A walk without its last step, which takes some `extra`, if the search found such a walk to `previous`."""
        place = self._window.place(previous)
        walk_before = Walk(walk.steps - 1, walk.extra - extra, walk.modifier)
        return walk_before if place is not None and self._flood.holds(place, walk_before) else None


def _longest_walks(into: NDArray[np.int16], ways: Ways, most_steps: int, most_allowance: int) -> tuple[int, ...]:
    """The most steps in a walk of each level, from 0 to the highest that can be afforded."""
    most_extra = 0
    if (into == CLIMB).any():
        most_extra = CLIMB_EXTRA * min(most_steps, most_allowance // (CLIMB_EXTRA + 1))
    if ways.opens_door is not None:
        most_doors = min(most_steps, int(ways.opens_door.any(axis=0).sum()))
        most_extra = min(most_extra + DOOR_USES * most_doors, max(0, most_allowance - 1))
    return tuple(min(most_steps, most_allowance - extra) for extra in range(0, most_extra + 1, ways.extra_per_level))


def reach(
    board: Board, gait: Gait, start: Hex, progress: Progress, steps: int, pu: int, blocked: frozenset[Hex] = frozenset()
) -> Reach:
    """Where a unit can walk in at most `steps` steps for at most `pu` PU, with no hex of it entering `blocked`."""
    return Reach(board, gait, start, progress, steps, pu, blocked)
