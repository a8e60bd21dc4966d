"""Routes that take many turns: one path by A*, or the distance to a goal from every hex by Dijkstra's search.

Terrain is charged by the turn, so a step has no exact cost. The searches give each an *effort* that is fair on average.
"""

from collections.abc import Iterable
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import DIRECTIONS, Hex, distance, ring
from game.model.board import OFF_MAP, Board
from game.model.gait import Gait
from game.rules.doors import has_doors
from game.rules.movement.reach_window import Window, distinct
from game.rules.movement.terrain import CLIMB_USES, DOOR_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, StepTable, footing_but_for_doors, step_table
from game.rules.sight.lines import Integers, polar

NO_ROUTE = 10_000
"""What `distance_field` charges for a step that cannot be taken."""

_OPEN_STEP_EFFORT = 2
"""The effort of a step on open ground. Each point of penalty adds 1."""
_FORCING_EFFORT = 30
"""The effort that `distance_field` counts for getting a locked door open. No path goes through one."""
_ESTIMATE_PER_HEX = 2.5
"""A*'s estimate of the effort of each hex still to go.

It is more than an open step's, which speeds the search. A path's effort exceeds the least by that ratio at worst.
"""
_HASTY_ESTIMATE_PER_HEX = 4.5
"""The same for a `hasty` search, which tries far fewer hexes on rough ground."""
_TRIES_AT_LEAST = 100
_TRIES_PER_HEX = 20
"""A first search gives up after trying _TRIES_AT_LEAST hexes, and this many more for each hex to the goal."""
_MORE_THAN_ANY = 10**8
"""A distance in hexes."""
_ROOM_SOUGHT_WITHIN = 8
"""How far from a goal it is worth looking, hex by hex, for room to stand."""
_MOST_BYTES_CACHED = 32_000_000


class _FieldSearch(NamedTuple):
    """A distance field, as far as it has been worked out. It is never changed, since threads share it."""

    field: NDArray[np.float32]
    waiting: NDArray[np.intp]
    """The flat indices of the hexes whose neighbours have yet to be tried."""
    settled_to: float
    """Every distance up to this is right."""

    def has_settled(self, needed: Integers | int | None) -> bool:
        """True if the field is right at some flat indices or, with None, everywhere."""
        if not self.waiting.size:
            return True
        return needed is not None and not np.count_nonzero(self.field[needed] > self.settled_to)


class _Efforts:
    """The effort of every step on a board for one kind of walker, and cached results that depend on it."""

    def __init__(self, board: Board, table: StepTable) -> None:
        climb_effort = _OPEN_STEP_EFFORT * CLIMB_USES
        self.into = (_OPEN_STEP_EFFORT + np.clip(-table.into, 0, climb_effort)).astype(np.uint8)
        """Laid out as `StepTable.into`; 0 for an impossible step."""
        self.into[table.into == CLIMB] = climb_effort
        if table.opens_door is not None:
            self.into[table.opens_door] += _OPEN_STEP_EFFORT * DOOR_USES
        self.into[table.into == IMPOSSIBLE] = 0
        self.by_force = self.into
        """The same, for a walker who forces locks."""
        if table.locked_out is not None:
            self.by_force = np.where(table.locked_out, np.uint8(_FORCING_EFFORT), self.into)
        link_efforts = [
            (link.start, link.end, _OPEN_STEP_EFFORT * link.uses + max(0, -link.modifier)) for link in table.links
        ]
        self.links = np.array(link_efforts, np.intp).reshape(-1, 3)
        """Each step along a link: the flat indices of its start and its end, and its effort."""
        self.links_from: dict[int, list[tuple[int, dict[int, int], int, int]]] = {}
        """The same by their starts, in the form of `directions`."""
        for start, end, effort in link_efforts:
            dq, dr = board.hex_of(end).minus(board.hex_of(start))
            self.links_from.setdefault(start, []).append((end - start, {end: effort}, dq, dr))
        self.directions = [
            (board.strides[direction], self.into[direction].data, dq, dr)
            for direction, (dq, dr) in enumerate(DIRECTIONS)
        ]
        """For each direction: its stride, its efforts in the form that plain Python reads fastest, and its q and r."""
        self.fields: dict[frozenset[Hex], _FieldSearch] = {}
        """Distance fields, by their goals."""
        self.last_connected: tuple[object, tuple[Integers, Integers]] | None = None
        """The last question and answer of `_connected_hexes`, since a player tries many goals from one place."""


def find_path(
    board: Board,
    gait: Gait,
    start: Hex,
    goal: Hex,
    within: int = 0,
    blocked: frozenset[Hex] = frozenset(),
    hasty: bool = False,
) -> list[Hex]:
    """The hexes to enter in turn to bring a unit's centre within `within` of `goal`, or as near as it can get.

    No hex of the unit enters `blocked`. The list is empty if it is as near as it can be already.
    A `hasty` route goes round fewer patches of bad ground.
    """
    taken = np.zeros(board.surface.size, bool)
    if blocked:
        taken[Window.whole(board).taken(blocked, gait.radius)] = True
    return find_path_round(board, gait, start, goal, within, taken, hasty)


def find_path_round(
    board: Board, gait: Gait, start: Hex, goal: Hex, within: int, taken: NDArray[np.bool_], hasty: bool
) -> list[Hex]:
    """The same as `find_path`, given a flat array that is True wherever the unit's centre may not go."""
    away = distance(start, goal)
    changes_floor = not board.same_floor(start, goal)
    if away <= within and not changes_floor:
        return []
    efforts = _efforts_for(board, gait)
    within = max(within, _nearest_room(board, gait, goal, taken, most=min(away, _ROOM_SOUGHT_WITHIN)))
    estimate_per_hex = _HASTY_ESTIMATE_PER_HEX if hasty else _ESTIMATE_PER_HEX
    guide = distance_field(board, gait, [goal]) if changes_floor else None
    search = _Search(board, efforts, start, goal, taken, estimate_per_hex, guide)
    tries = _TRIES_AT_LEAST + _TRIES_PER_HEX * away
    search.go_on(within, tries)
    if search.least_distance <= within:
        return search.path()
    if goal in board and (len(board.floors) > 1 or board.derived(has_doors)):
        # Among rooms, the nearest hex as the crow flies is often outside a wall, so the walk that is left counts.
        guide = distance_field(board, gait, [goal])
        q, r = _connected_hexes(board, efforts, start, taken)
        connected = np.asarray(board.index(Hex(q, r)))  # type: ignore[arg-type]
        is_near = (board.distances_to(connected, goal) <= within) & (board.floor[connected] == board.floor_at(goal))
        if not is_near.any():
            goal = board.hex_of(connected.item(guide[connected].argmin()))
            within = 0
        search = _Search(board, efforts, start, goal, taken, estimate_per_hex, guide)
    else:
        if hasty:  # A distant quarry is more often behind a crowd than cut off.
            search.go_on(within, 2 * tries)
        if search.queue and search.least_distance > within:
            # The goal may be cut off. Find how near the unit can get, so that the search need not try the whole map.
            within = _nearest_approach(board, efforts, start, goal, within, taken)
    search.go_on(within, tries=board.surface.size)
    return search.path()


def find_short_way(
    board: Board, gait: Gait, start: Hex, goal: Hex, within: int, taken: NDArray[np.bool_], tries: int
) -> list[Hex] | None:
    """The same as `find_path_round`, but None if it has found no way after trying so many hexes."""
    within = max(within, _nearest_room(board, gait, goal, taken, most=min(distance(start, goal), _ROOM_SOUGHT_WITHIN)))
    guide = None if board.same_floor(start, goal) else distance_field(board, gait, [goal])
    search = _Search(board, _efforts_for(board, gait), start, goal, taken, _HASTY_ESTIMATE_PER_HEX, guide)
    search.go_on(within, tries)
    return search.path() if search.least_distance <= within else None


def distance_field(
    board: Board, gait: Gait, goals: Iterable[Hex], needed: Integers | int | None = None
) -> NDArray[np.float32]:
    """Read-only flat array: the walk from each hex to the nearest goal, in steps of open ground. Units are ignored.

    An impossible step counts NO_ROUTE, so the field still slopes toward a goal that cannot be reached.
    A locked door counts as a long way round. Off the map it is infinite.

    Given the flat indices that are `needed`, it is right only for those and for hexes with a shorter walk. Others may
    be too high, by an amount that depends on what was asked before.
    """
    efforts = _efforts_for(board, gait)
    key = frozenset(goals)
    search = efforts.fields.get(key)
    if search is None or not search.has_settled(needed):
        search = _dijkstra(board, efforts, search or _search_from(board, key), needed)
        make_room(efforts.fields, _MOST_BYTES_CACHED // search.field.nbytes)
        efforts.fields[key] = search
    return search.field


def steps_to_goal(board: Board, gait: Gait, at: Hex, goals: Iterable[Hex]) -> float:
    """What `distance_field` has for one hex."""
    index = board.index(at)
    return distance_field(board, gait, goals, needed=index).item(index)


class _Search:
    """An A* search, with ties going to the straight line. It can be stopped, and then go on from where it was.

    A `guide` is a distance field that gives the estimates, where the straight line would mislead.
    """

    def __init__(
        self,
        board: Board,
        efforts: _Efforts,
        start: Hex,
        goal: Hex,
        taken: NDArray[np.bool_],
        estimate_per_hex: float,
        guide: NDArray[np.float32] | None,
    ) -> None:
        self._board = board
        self._efforts = efforts
        self._goal = goal
        self._line = start.minus(goal)
        self._estimate_per_hex = estimate_per_hex
        self._guide = guide
        self._nearest = board.index(start)
        """The flat index of the first hex that the search came to at `least_distance`."""
        self.least_distance = _MORE_THAN_ANY
        """How near to the goal, and on its floor, the search has come."""
        self._closed = bytearray(taken.data)
        """By flat index, whether a hex is taken or the search has finished with it."""
        self._closed[self._nearest] = False
        self._effort_to = {self._nearest: 0}
        self._came_from: dict[int, int] = {}
        self.queue = [(0.0, 0, self._nearest, *self._line)]
        """For each hex to try: the estimated total effort, how far the hex is off the straight line, its flat index,
        and its q and r relative to the goal. It is empty once every hex that can be reached has been tried."""

    def go_on(self, within: int, tries: int) -> None:
        """Searches until it comes `within` some distance of the goal, or has tried so many more hexes.

        For speed, distances are worked out in place.
        """
        queue = self.queue
        closed = self._closed
        effort_to = self._effort_to
        came_from = self._came_from
        guide = self._guide
        directions = self._efforts.directions
        links_from = self._efforts.links_from
        estimate_per_half_hex = self._estimate_per_hex / 2
        has_one_floor = len(self._board.floors) == 1
        line_q, line_r = self._line
        while queue and tries and self.least_distance > within:
            _, _, at, q, r = heappop(queue)
            if closed[at]:
                continue
            closed[at] = True
            tries -= 1
            away = (abs(q) + abs(r) + abs(q + r)) // 2
            if away < self.least_distance and (has_one_floor or self._is_on_goals_floor(at)):
                self.least_distance = away
                self._nearest = at
            so_far = effort_to[at]
            for stride, into, dq, dr in [*directions, *links_from[at]] if at in links_from else directions:
                to = at + stride
                if closed[to] or not (step_effort := into[to]):
                    continue
                effort = so_far + step_effort
                if to in effort_to and effort_to[to] <= effort:
                    continue
                effort_to[to] = effort
                came_from[to] = at
                to_q = q + dq
                to_r = r + dr
                if guide is None:
                    estimate = (abs(to_q) + abs(to_r) + abs(to_q + to_r)) * estimate_per_half_hex
                else:
                    estimate = guide.item(to) * self._estimate_per_hex
                heappush(queue, (effort + estimate, abs(to_q * line_r - to_r * line_q), to, to_q, to_r))

    def path(self) -> list[Hex]:
        """The hexes to enter in turn, to come as near to the goal as the search has."""
        backward = []
        at = self._nearest
        while at in self._came_from:
            backward.append(self._board.hex_of(at))
            at = self._came_from[at]
        return backward[::-1]

    def _is_on_goals_floor(self, index: int) -> bool:
        return self._board.same_floor(self._board.hex_of(index), self._goal)


def _nearest_room(board: Board, gait: Gait, goal: Hex, taken: NDArray[np.bool_], most: int) -> int:
    """The least distance from `goal`, up to `most`, at which the unit has room to stand. No search need go nearer."""
    can_stand = footing_but_for_doors(board, gait.radius)
    for away in range(most):
        indices = (board.index(at) for at in ring(goal, away) if at in board)
        if any(can_stand[index] and not taken[index] for index in indices):
            return away
    return most


def _nearest_approach(
    board: Board, efforts: _Efforts, start: Hex, goal: Hex, within: int, taken: NDArray[np.bool_]
) -> int:
    """The least distance from `goal`, down to `within`, at which a walk from `start` can end."""
    question = start, taken.tobytes()
    cached = efforts.last_connected
    if cached is None or cached[0] != question:
        cached = efforts.last_connected = question, _connected_hexes(board, efforts, start, taken)
    q, r = cached[1]
    distances, _ = polar(q - goal.q, r - goal.r)
    return max(within, int(distances.min()))


def _connected_hexes(
    board: Board, efforts: _Efforts, start: Hex, taken: NDArray[np.bool_]
) -> tuple[Integers, Integers]:
    """The q and r of every hex that a walk from `start` can come to, by a breadth-first search."""
    frontier = np.array([board.index(start)])
    reached = [frontier]
    unvisited = ~taken
    unvisited[frontier] = False
    strides = np.array(board.strides)[:, None]
    directions = np.arange(len(DIRECTIONS))[:, None]
    while frontier.size:
        neighbours = frontier + strides
        frontier = distinct(neighbours[unvisited[neighbours] & (efforts.into[directions, neighbours] > 0)])
        if efforts.links_from:
            link_starts, link_ends, _ = efforts.links.T
            by_link = link_ends[np.isin(link_starts, reached[-1]) & unvisited[link_ends]]
            frontier = distinct(np.concatenate([frontier, by_link]))
        unvisited[frontier] = False
        reached.append(frontier)
    r, q = np.divmod(np.concatenate(reached).astype(np.int32), board.width)
    return q + board.corner.q, r + board.corner.r


def _search_from(board: Board, goals: frozenset[Hex]) -> _FieldSearch:
    """A search that has yet to take its first step."""
    indices = np.array([board.index(goal) for goal in goals if goal in board], np.intp)
    field = np.full(board.surface.size, np.inf, np.float32)
    field[indices] = 0
    return _FieldSearch(field, indices, 0)


def _dijkstra(board: Board, efforts: _Efforts, earlier: _FieldSearch, needed: Integers | int | None) -> _FieldSearch:
    """Goes on with Dijkstra's search until it has settled the hexes that are `needed`, or with None every hex.

    It works outward from the goals, and so follows each step backward. To suit NumPy, each round takes every waiting
    hex within a climb's distance of the nearest, all at once. A hex whose distance improves later simply waits again.
    """
    strides = np.array(board.strides)[:, None]
    steps_by_effort = np.arange(256, dtype=np.float32) / _OPEN_STEP_EFFORT  # An effort is one byte.
    steps_by_effort[0] = NO_ROUTE
    off_map = board.surface == OFF_MAP
    # Nothing improves on -1, which keeps the search on the map.
    field = np.where(off_map, np.float32(-1), earlier.field)
    waiting = earlier.waiting
    nearest = inf
    while waiting.size:
        so_far = field[waiting]
        nearest = so_far.item(so_far.argmin())
        if needed is not None and not np.count_nonzero(field[needed] > nearest):
            break
        in_this_round = so_far <= nearest + CLIMB_USES
        step_ends = waiting[in_this_round]
        step_starts = step_ends - strides
        distances = so_far[in_this_round] + steps_by_effort.take(efforts.by_force.take(step_ends, axis=1))
        is_shorter = distances < field[step_starts]
        improved = step_starts[is_shorter]
        np.minimum.at(field, improved, distances[is_shorter])
        if efforts.links_from:
            link_starts, link_ends, link_efforts = efforts.links.T
            by_link = field[link_ends] + steps_by_effort.take(link_efforts)
            improved = np.concatenate([improved, link_starts[by_link < field[link_starts]]])
            np.minimum.at(field, link_starts, by_link)
        waiting = distinct(np.concatenate([waiting[~in_this_round], improved]))
    field[off_map] = np.inf
    field.flags.writeable = False
    return _FieldSearch(field, waiting, nearest if waiting.size else inf)


def _efforts_for(board: Board, gait: Gait) -> _Efforts:
    """The efforts for a gait, shared by all gaits with the same step table."""
    cached = board.derived(_new_efforts_cache)
    table = step_table(board, gait)
    if table not in cached:
        cached[table] = _Efforts(board, table)
    return cached[table]


def _new_efforts_cache(_: Board) -> dict[StepTable, _Efforts]:
    return {}
