"""Routes that take many turns. They weigh each step by how much it slows a turn, since no exact price exists."""

from functools import cached_property
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, disc, distance
from game.model.board import OFF_MAP, Board
from game.model.gait import Gait
from game.rules.reach_window import Window
from game.rules.sight_lines import polar
from game.rules.terrain import CLIMB_USES
from game.rules.terrain_table import CLIMB, IMPOSSIBLE, StepTable, step_table

NO_ROUTE = 10_000
"""What `distance_field` charges for a step that cannot be taken."""

_STEP = 2
"""The effort of a step on open ground. Each point of penalty adds 1."""
_EAGERNESS = 3
"""The effort that the search expects of each hex still to go. Above _STEP, it trades a little length for much speed."""
_BYTES_KEPT = 32_000_000


class _Efforts:
    """What each step weighs, for one kind of walker."""

    def __init__(self, table: StepTable) -> None:
        self.into = (_STEP + np.clip(-table.into, 0, _STEP * CLIMB_USES)).astype(np.uint8)
        """Laid out as `StepTable.into`; 0 for an impossible step."""
        self.into[table.into == CLIMB] = _STEP * CLIMB_USES
        self.into[table.into == IMPOSSIBLE] = 0
        self.fields: dict[frozenset[Hex], NDArray[np.float32]] = {}

    @cached_property
    def views(self) -> list[memoryview]:
        return [row.data for row in self.into]


def find_path(
    board: Board, gait: Gait, start: Hex, goal: Hex, within: int = 0, blocked: frozenset[Hex] = frozenset()
) -> list[Hex]:
    """The hexes to enter in turn to bring a unit's centre within `within` of `goal`, or as near as it can get.

    No hex of the unit enters `blocked`. The list is empty if it is as near as it can be already.
    """
    if distance(start, goal) <= within:
        return []
    shut = {centre for at in blocked for centre in disc(at, gait.radius)} if gait.radius else blocked
    search = _Search(board, _efforts(board, gait), start, goal, shut)
    end = search.run(within, patience=40 + 8 * distance(start, goal))
    if end is None:
        within = max(within, _nearest_approach(board, gait, start, goal, blocked))
        search = _Search(board, _efforts(board, gait), start, goal, shut)
        end = search.run(within, patience=board.surface.size * 6)
    return search.path_to(board.index(start) if end is None else end)


def distance_field(board: Board, gait: Gait, goals: frozenset[Hex] | tuple[Hex, ...]) -> NDArray[np.float32]:
    """Read-only flat array: the walk from each hex to the nearest goal, in steps of open ground. Units are ignored.

    An impossible step counts NO_ROUTE, so the field still slopes toward a goal that cannot be reached. Off the map it is
    infinite.
    """
    efforts, key = _efforts(board, gait), frozenset(goals)
    field = efforts.fields.get(key)
    if field is None:
        field = _field(board, efforts, np.array([board.index(goal) for goal in key if goal in board], np.intp))
        field.flags.writeable = False
        if len(efforts.fields) * field.nbytes > _BYTES_KEPT:
            del efforts.fields[next(iter(efforts.fields))]
        efforts.fields[key] = field
    return field


class _Search:
    """An A* search that can be paused, and resumed with a looser goal."""

    def __init__(self, board: Board, efforts: _Efforts, start: Hex, goal: Hex, shut: frozenset[Hex] | set[Hex]) -> None:
        self.board, self.efforts, self.goal = board, efforts, goal
        origin = board.index(start)
        rows, columns = range(board.corner.r, board.corner.r + board.height), range(board.width)
        self.spent = {board.index(at): 0 for at in shut if at[1] in rows and at[0] - board.corner.q in columns}
        self.spent[origin] = 0
        self.came_from: dict[int, int] = {}
        self.queue = [(0, 0, origin, start.q - goal.q, start.r - goal.r)]
        self.line = goal.minus(start)

    def run(self, within: int, patience: int) -> int | None:
        """The flat index of the first hex found within `within` of the goal, if one is within `patience` hexes."""
        spent, came_from, queue, (line_q, line_r) = self.spent, self.came_from, self.queue, self.line
        steps = list(
            zip(self.board.strides, self.efforts.views, (1, 0, -1, -1, 0, 1), (0, 1, 1, 0, -1, -1), strict=True)
        )
        while queue and patience:
            patience -= 1
            _, _, at, q, r = heappop(queue)
            if abs(q) + abs(r) + abs(q + r) <= 2 * within:
                return at
            so_far = spent[at]
            if so_far < 0:
                continue
            spent[at] = -1
            for stride, efforts, dq, dr in steps:
                to = at + stride
                effort = efforts[to]
                if effort and so_far + effort < spent.get(to, OFF_MAP):
                    spent[to], came_from[to] = so_far + effort, at
                    to_q, to_r = q + dq, r + dr
                    guess = (abs(to_q) + abs(to_r) + abs(to_q + to_r)) // 2 * _EAGERNESS
                    heappush(queue, (so_far + effort + guess, abs(to_q * line_r - to_r * line_q), to, to_q, to_r))
        return None

    def path_to(self, end: int) -> list[Hex]:
        """The hexes entered on the way to a flat index that the search has found."""
        path = []
        while end in self.came_from:
            path.append(self.board.hex_of(end))
            end = self.came_from[end]
        return path[::-1]


def _nearest_approach(board: Board, gait: Gait, start: Hex, goal: Hex, blocked: frozenset[Hex]) -> int:
    """The least distance from `goal` at which a walk from `start` can end."""
    window = Window(board, start, board.width + board.height)
    clear = ~window.taken(blocked, gait.radius)
    into = [hexes & clear for hexes in window.pack(step_table(board, gait).into != IMPOSSIBLE)]
    before, hexes, target = 0, window.bit(start), window.bit(goal)
    while hexes != before:
        if hexes & target:
            return 0
        before, hexes = hexes, hexes | window.stepped(hexes, into)
    r, q = np.divmod(window.indices(hexes), board.width)
    return int(polar(q + board.corner.q - goal.q, r + board.corner.r - goal.r)[0].min())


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
        starts, offers = ends - strides, so_far[due] + weights.take(efforts.into.take(ends, axis=1))
        better = offers < field[starts]
        improved = starts[better]
        np.minimum.at(field, improved, offers[better])
        waiting = np.unique(np.concatenate([waiting[~due], improved]))
    field[off_map] = np.inf
    return field


def _efforts(board: Board, gait: Gait) -> _Efforts:
    known, table = board.derived(_by_table), step_table(board, gait)
    if table not in known:
        known[table] = _Efforts(table)
    return known[table]


def _by_table(_: Board) -> dict[StepTable, _Efforts]:
    return {}
