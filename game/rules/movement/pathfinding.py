"""Routes that take many turns. Since terrain is charged by the turn, a step has no exact price, only a fair effort."""

from collections.abc import Iterable
from functools import partial
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import DIRECTIONS, Hex, distance, ring
from game.model.board import OFF_MAP, Board
from game.model.gait import Gait
from game.rules.movement.reach_window import Window, distinct
from game.rules.movement.terrain import CLIMB_USES
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, StepTable, footing, step_table
from game.rules.sight.lines import Integers, polar

NO_ROUTE = 10_000
"""What `distance_field` charges for a step that cannot be taken."""

_STEP = 2
"""The effort of a step on open ground. Each point of penalty adds 1."""
_EAGERNESS = 2.5
"""The effort expected of each hex still to go. A route's effort is at worst _EAGERNESS ÷ _STEP times the least."""
_HASTE = 4.5
"""In place of _EAGERNESS for a `hasty` search, which on rough ground tries far fewer hexes."""
_DONE = -1
_CROWD = 8
"""How far from a goal it is worth looking, hex by hex, for room to stand."""
_BYTES_KEPT = 32_000_000


class _Efforts:
    """What each step weighs for one kind of walker, and the fields worked out from that."""

    def __init__(self, board: Board, table: StepTable) -> None:
        self.into = (_STEP + np.clip(-table.into, 0, _STEP * CLIMB_USES)).astype(np.uint8)
        """Laid out as `StepTable.into`; 0 for an impossible step."""
        self.into[table.into == CLIMB] = _STEP * CLIMB_USES
        self.into[table.into == IMPOSSIBLE] = 0
        self.steps = [(board.strides[d], self.into[d].data, *DIRECTIONS[d]) for d in range(6)]
        self.fields: dict[frozenset[Hex], NDArray[np.float32]] = {}
        self.flood: tuple[object, tuple[Integers, Integers]] | None = None
        """The last answer of `_connected`, since a player tries many goals from one place."""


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
    away = distance(start, goal)
    if away <= within:
        return []
    efforts = _efforts(board, gait)
    taken = Window.whole(board).taken(blocked, gait.radius)
    within = max(within, _nearest_room(board, gait, goal, set(taken), most=min(away, _CROWD)))
    search = partial(_search, board, efforts, start, goal, taken, _HASTE if hasty else _EAGERNESS)
    path = search(within, patience=100 + 20 * away)
    if path is None:
        within = _nearest_approach(board, efforts, start, goal, within, taken)
        path = search(within, patience=board.surface.size)
    return path or []


def distance_field(board: Board, gait: Gait, goals: Iterable[Hex]) -> NDArray[np.float32]:
    """Read-only flat array: the walk from each hex to the nearest goal, in steps of open ground. Units are ignored.

    An impossible step counts NO_ROUTE, so the field still slopes toward a goal that cannot be reached.
    Off the map it is infinite.
    """
    efforts = _efforts(board, gait)
    key = frozenset(goals)
    field = efforts.fields.get(key)
    if field is None:
        field = _field(board, efforts, np.array([board.index(goal) for goal in key if goal in board], np.intp))
        field.flags.writeable = False
        make_room(efforts.fields, _BYTES_KEPT // field.nbytes)
        efforts.fields[key] = field
    return field


def _search(
    board: Board,
    efforts: _Efforts,
    start: Hex,
    goal: Hex,
    taken: list[int],
    eagerness: float,
    within: int,
    patience: int,
) -> list[Hex] | None:
    """A*, with ties going to the straight line. None if `patience` hexes are tried in vain."""
    line_q, line_r = start.minus(goal)
    spent = dict.fromkeys(taken, _DONE) | {board.index(start): 0}
    came_from = dict[int, int]()
    queue = [(0.0, 0, board.index(start), line_q, line_r)]
    while queue and patience:
        _, _, at, q, r = heappop(queue)
        so_far = spent[at]
        spent[at] = _DONE
        if so_far == _DONE:
            continue
        if abs(q) + abs(r) + abs(q + r) <= 2 * within:
            path = []
            while at in came_from:
                path.append(board.hex_of(at))
                at = came_from[at]
            return path[::-1]
        patience -= 1
        for stride, into, dq, dr in efforts.steps:
            to = at + stride
            if (effort := into[to]) and so_far + effort < spent.get(to, np.inf):
                spent[to] = so_far + effort
                came_from[to] = at
                to_q = q + dq
                to_r = r + dr
                guess = (abs(to_q) + abs(to_r) + abs(to_q + to_r)) * (eagerness / 2)
                heappush(queue, (so_far + effort + guess, abs(to_q * line_r - to_r * line_q), to, to_q, to_r))
    return None


def _nearest_room(board: Board, gait: Gait, goal: Hex, taken: set[int], most: int) -> int:
    """The least distance from `goal`, up to `most`, at which the unit could stand. It spares a search in vain."""
    firm = footing(board, gait.radius)
    for away in range(most):
        if any(
            firm[index] and index not in taken for index in (board.index(at) for at in ring(goal, away) if at in board)
        ):
            return away
    return most


def _nearest_approach(board: Board, efforts: _Efforts, start: Hex, goal: Hex, within: int, taken: list[int]) -> int:
    """The least distance from `goal`, down to `within`, at which a walk from `start` can end."""
    walker = start, frozenset(taken)
    flood = efforts.flood
    if flood is None or flood[0] != walker:
        flood = efforts.flood = walker, _connected(board, efforts, start, taken)
    q, r = flood[1]
    return max(within, int(polar(q - goal.q, r - goal.r)[0].min()))


def _connected(board: Board, efforts: _Efforts, start: Hex, taken: list[int]) -> tuple[Integers, Integers]:
    """The q and r of every hex that a walk from `start` can come to."""
    reached = [np.array([board.index(start)])]
    unvisited = np.ones(board.surface.size, bool)
    unvisited[taken] = unvisited[reached[0]] = False
    strides = np.array(board.strides)[:, None]
    directions = np.arange(6)[:, None]
    while reached[-1].size:
        ends = reached[-1] + strides
        reached.append(distinct(ends[unvisited[ends] & (efforts.into[directions, ends] > 0)]))
        unvisited[reached[-1]] = False
    r, q = np.divmod(np.concatenate(reached).astype(np.int32), board.width)
    return q + board.corner.q, r + board.corner.r


def _field(board: Board, efforts: _Efforts, goals: NDArray[np.intp]) -> NDArray[np.float32]:
    """Dijkstra's search outward from the goals, relaxing all the nearest hexes at once."""
    strides = np.array(board.strides)[:, None]
    weights = np.arange(256, dtype=np.float32) / _STEP
    weights[0] = NO_ROUTE
    off_map = board.surface == OFF_MAP
    field = np.where(off_map, np.float32(-1), np.float32(np.inf))
    field[goals] = 0
    waiting = goals
    while waiting.size:
        so_far = field[waiting]
        due = so_far <= so_far.min() + CLIMB_USES
        ends = waiting[due]
        starts = ends - strides
        offers = so_far[due] + weights.take(efforts.into.take(ends, axis=1))
        better = offers < field[starts]
        improved = starts[better]
        np.minimum.at(field, improved, offers[better])
        waiting = distinct(np.concatenate([waiting[~due], improved]))
    field[off_map] = np.inf
    return field


def _efforts(board: Board, gait: Gait) -> _Efforts:
    known = board.derived(_by_table)
    table = step_table(board, gait)
    if table not in known:
        known[table] = _Efforts(board, table)
    return known[table]


def _by_table(_: Board) -> dict[StepTable, _Efforts]:
    return {}
