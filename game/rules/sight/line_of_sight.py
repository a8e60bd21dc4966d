"""Line of sight and cover between two hexes, `a` and `b`.

`height_a` and `height_b` are whole centimetres above each hex's surface. `smoke` is the hexes whose smoke hinders this
particular look. There is sight if either of the two lines between the hexes gets through.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.base.hexes import Hex, disc, lines
from game.model.board import OFF_MAP, Board
from game.model.unit import footprint_at
from game.rules.sight.ceilings import Ceilings
from game.rules.sight.lines import Integers, Lines, course, forks
from game.rules.sight.obstacles import NO_SMOKE, SMOKE_OPACITY, Obstacles, obstacles

_MOST_LOOKS_CACHED = 100_000
_SAMPLES_AT_ONCE = 16_384
"""About how many hexes `sees_many` looks at in one array operation."""
_FEWEST_STEPS_AT_ONCE = 4
_FEW_PAIRS = 300
"""Among more pairs than this, it pays to try a few steps spread along each line before following it."""
_PROBES = 4
"""The number of those steps."""


class Sample(NamedTuple):
    """One hex of a line seen from the side. Heights are centimetres above elevation 0."""

    at: Hex
    surface: int
    top: int
    line: float
    """The height of the line of sight here."""
    opacity: int
    """The running total, this hex included."""
    smoke_top: int | None
    stops: bool
    """This is the hex that stops the line."""


def sees(board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE) -> bool:
    """True if there is sight between two hexes. It is the same both ways, and a hex of the map always sees itself."""
    ground = obstacles(board, smoke, a)
    seen = ground.looks.get((a.q, a.r, height_a, b.q, b.r, height_b))
    return _look(board, ground, a, height_a, b, height_b) if seen is None else seen


def sees_any(
    board: Board, eyes: Sequence[tuple[Hex, int]], hexes: Sequence[Hex], height: int, smoke: frozenset[Hex]
) -> bool:
    """True if there is sight between any of some `eyes`, each a hex and a height, and any hex of one unit."""
    ground = obstacles(board, smoke, hexes[0])
    looks = ground.looks
    for at in hexes:
        q, r = at
        for eye, eye_height in eyes:
            seen = looks.get((q, r, height, eye.q, eye.r, eye_height))
            if seen or (seen is None and _look(board, ground, at, height, eye, eye_height)):
                return True
    return False


def _look(board: Board, ground: Obstacles, a: Hex, height_a: int, b: Hex, height_b: int) -> bool:
    """Answers and caches a look that is not in the cache. The look back along the same line may be there."""
    looks = ground.looks
    seen = looks.get((b.q, b.r, height_b, a.q, a.r, height_a))
    if seen is None:
        seen = a in board.grid and b in board.grid and not _where_stopped(board, ground, a, height_a, b, height_b)
    if len(looks) >= _MOST_LOOKS_CACHED:
        looks.clear()
    looks[a.q, a.r, height_a, b.q, b.r, height_b] = seen
    return seen


def blocker(board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE) -> Hex | None:
    """The hex that stops the line which gets farthest from `a`, or None if there is sight."""
    if sees(board, a, height_a, b, height_b, smoke):
        return None
    if a not in board or b not in board:
        return b if a in board else a
    stops = set(_where_stopped(board, obstacles(board, smoke, a), a, height_a, b, height_b))
    if len(stops) == 1:
        return board.hex_of(stops.pop())
    return next(sample.at for sample in profile(board, a, height_a, b, height_b, smoke) if sample.stops)


def sees_body(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> bool:
    """True if `a` sees any hex of a unit centred on `b`."""
    if radius_b == 0:
        return sees(board, a, height_a, b, height_b, smoke)
    return sees_any(board, [(a, height_a)], footprint_at(b, radius_b), height_b, smoke)


def has_cover(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> bool:
    """True if a unit that `a` sees stands in cover terrain, or is hidden up to half its height."""
    return board.terrain(b).cover or not sees_body(board, a, height_a, b, radius_b, height_b // 2, smoke)


def covering_hex(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> Hex | None:
    """The structure that gives a unit its cover, and so takes the hits on its legs. None if none does."""
    half_height = height_b // 2
    if not sees_body(board, a, height_a, b, radius_b, half_height, smoke):
        for part in disc(b, radius_b):
            if part in board:
                for stop in map(
                    board.hex_of, _where_stopped(board, obstacles(board, smoke, a), a, height_a, part, half_height)
                ):
                    if stop in board and stop not in smoke and board.terrain(stop).ip:
                        return stop
    return b if board.terrain(b).cover and board.terrain(b).ip else None


def profile(
    board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> list[Sample]:
    """Each hex from `a` to `b` inclusive, for a side-on view. It follows whichever line gets farther."""
    ground = obstacles(board, smoke, a)
    eyes = (_level_in(board, a, height_a), _level_in(board, b, height_b))
    whole_lines = [[a, *line, b] for line in lines(a, b)] if a != b else [[a]]

    def rank(samples: list[Sample]) -> tuple[bool, bool, int, int]:
        hexes_passed = next((i for i, sample in enumerate(samples) if sample.stops), len(samples))
        gets_through = hexes_passed == len(samples)
        stays_on_map = all(sample.at in board for sample in samples)
        return gets_through, stays_on_map, hexes_passed, -samples[-1].opacity

    return max((list(_samples(board, ground, line, *eyes)) for line in whole_lines), key=rank)


def sees_many(
    board: Board,
    a: ArrayLike,
    height_a: ArrayLike,
    b: ArrayLike,
    height_b: ArrayLike,
    smoke: frozenset[Hex] = NO_SMOKE,
) -> NDArray[np.bool_]:
    """`sees` for many pairs. `a` and `b` are flat indices of hexes of the map; all four arguments broadcast."""
    given = np.broadcast_arrays(*(np.asarray(values, np.int32) for values in (a, height_a, b, height_b)))
    start, start_height, end, end_height = (values.ravel() for values in given)
    if len(board.floors) == 1:
        ground = obstacles(board, smoke, board.corner)
        return _sees_on_one_floor(board, ground, start, start_height, end, end_height).reshape(given[0].shape)
    seen = np.zeros(start.size, bool)
    for floor in board.floors:
        chosen = np.flatnonzero((board.floor[start] == floor) & (board.floor[end] == floor))
        if chosen.size:
            ground = obstacles(board, smoke, board.hex_of(start.item(chosen[0])))
            looks = (values[chosen] for values in (start, start_height, end, end_height))
            seen[chosen] = _sees_on_one_floor(board, ground, *looks)
    return seen.reshape(given[0].shape)


def _level_in(board: Board, at: Hex, height: int) -> int:
    """The level of a point some height above a hex, kept below any ceiling."""
    return min(board.surface_at(at) + height, board.ceiling.item(board.index(at)) - 1)


def _sees_on_one_floor(
    board: Board, ground: Obstacles, start: Integers, start_height: Integers, end: Integers, end_height: Integers
) -> NDArray[np.bool_]:
    pairs = Lines.between(board, start, end)
    eye_a = ground.levels(start, start_height)
    eye_b = ground.levels(end, end_height)
    end_opacity = (ground.smoke_top[start] > eye_a) * SMOKE_OPACITY + (ground.smoke_top[end] > eye_b) * SMOKE_OPACITY
    seen: NDArray[np.bool_] = start == end
    may_see = ~seen
    if start.size > _FEW_PAIRS:
        may_see &= ~_run_into_ground(ground, pairs, eye_a, eye_b)
    has_second_line = forks(pairs.length, pairs.sideways)
    for line_number in (0, 1):
        tried = np.flatnonzero(may_see)
        seen[tried] = _get_through(
            ground, pairs.only(tried), line_number, eye_a[tried], eye_b[tried], end_opacity[tried]
        )
        may_see &= ~seen & has_second_line
    return seen


def _where_stopped(board: Board, ground: Obstacles, a: Hex, height_a: int, b: Hex, height_b: int) -> list[int]:
    """The flat index at which each line is stopped; empty if either gets through.

    It walks each line as Bresenham's algorithm does, in whole numbers. To that end the line's height is kept multiplied
    by its length, and `drift` builds up until it makes one step across.
    """
    clear_above, surface, top, opacity, smoke_top = ground.views
    start = board.index(a)
    end = board.index(b)
    limit = ground.limit
    eye_a = surface[start] + height_a
    eye_b = surface[end] + height_b
    if surface[end] == OFF_MAP or surface[start] == OFF_MAP:  # One is on another floor.
        return [end]
    ceilings = ground.ceilings
    if ceilings:
        eye_a = _level_in(board, a, height_a)
        eye_b = _level_in(board, b, height_b)
    length, sideways, along, across, line_numbers = course(b[0] - a[0], b[1] - a[1], board.width)
    if length == 0:
        return []
    start_opacity = SMOKE_OPACITY if smoke_top[start] > eye_a else 0
    end_opacity = SMOKE_OPACITY if smoke_top[end] > eye_b else 0
    if start_opacity >= limit:
        return [start]
    rise = eye_b - eye_a
    stops = []
    for line_number in line_numbers:
        at = start
        scaled_height = eye_a * length
        drift = (length - line_number) // 2
        total_opacity = start_opacity
        for _ in range(length - 1):
            at += along
            scaled_height += rise
            drift += sideways
            if drift >= length:
                drift -= length
                at += across
            if clear_above[at] * length > scaled_height:
                height = scaled_height // length
                if top[at] > height:
                    total_opacity += opacity[at]
                if smoke_top[at] > height:
                    total_opacity += SMOKE_OPACITY
                if total_opacity >= limit or surface[at] > height:
                    stops.append(at)
                    break
        else:
            if total_opacity + end_opacity >= limit:
                stops.append(end)
            elif ceilings and (past := _past_ceiling(board, ceilings, a, eye_a, b, eye_b, line_number)):
                stops.append(past)
            else:
                return []
    return stops


def _past_ceiling(
    board: Board, ceilings: Ceilings, a: Hex, eye_a: int, b: Hex, eye_b: int, line_number: int
) -> int | None:
    """The flat index of the first hex that line 0 or 1 comes to through a ceiling, if it does."""
    if max(eye_a, eye_b) < ceilings.lowest:
        return None
    length, sideways, along, across, _ = course(b[0] - a[0], b[1] - a[1], board.width)
    start = board.index(a)
    drift = (length - line_number) // 2
    line = [start + step * along + (drift + step * sideways) // length * across for step in range(length + 1)]
    return ceilings.first_past(line, eye_a, eye_b)


def _samples(board: Board, ground: Obstacles, line: list[Hex], eye_a: int, eye_b: int) -> Iterator[Sample]:
    """A sample for each hex of a line, both ends included. At the ends only smoke counts."""
    _, _, _, opacity, smoke_top = ground.views
    surface = board.surface.data
    top = board.top.data
    indices = list(map(board.index, line))
    past_ceiling = ground.ceilings.first_past(indices, eye_a, eye_b) if ground.ceilings else None
    length = len(line) - 1
    total_opacity = 0
    can_still_stop = length > 0
    for step, at in enumerate(indices):
        height = (eye_a * (length - step) + eye_b * step) / length if length else eye_a
        between_ends = 0 < step < length
        if between_ends and top[at] > height:
            total_opacity += opacity[at]
        if smoke_top[at] > height:
            total_opacity += SMOKE_OPACITY
        hits_ground = between_ends and surface[at] > height
        is_shut_off = at == past_ceiling or not board.same_floor(line[0], line[step])
        stops_here = can_still_stop and (total_opacity >= ground.limit or hits_ground or is_shut_off)
        if stops_here:
            can_still_stop = False
        cloud = smoke_top[at] if smoke_top[at] > surface[at] else None
        yield Sample(line[step], surface[at], top[at], height, total_opacity, cloud, stops_here)


def _run_into_ground(ground: Obstacles, pairs: Lines, eye_a: Integers, eye_b: Integers) -> NDArray[np.bool_]:
    """For each pair, whether both its lines are under the surface at one of a few steps, which rules sight out."""
    pairs = pairs._replace(length=np.maximum(pairs.length, 1))
    steps = np.arange(1, _PROBES + 1, dtype=np.int32)[:, None] * pairs.length // (_PROBES + 1)  # [probe, pair]
    scaled_height = eye_a * pairs.length + (eye_b - eye_a) * steps
    lower_surface = np.minimum(*(ground.surface.take(pairs.samples(steps, line_number)) for line_number in (0, 1)))
    is_under: NDArray[np.bool_] = ((lower_surface * pairs.length > scaled_height) & (steps > 0)).any(axis=0)
    return is_under


def _get_through(
    ground: Obstacles, pairs: Lines, line_number: int, eye_a: Integers, eye_b: Integers, end_opacity: Integers
) -> NDArray[np.bool_]:
    """For each pair, whether its line 0 or 1 gets through. `end_opacity` is that of any smoke at its two ends.

    It follows all the lines a few steps at a time, dropping those that have arrived or been stopped.
    """
    total_opacity = end_opacity.copy()
    first_step = 1
    while (going := np.flatnonzero((total_opacity < ground.limit) & (pairs.length > first_step))).size:
        lines_going = pairs.only(going)
        length = lines_going.length
        step_count = min(max(_FEWEST_STEPS_AT_ONCE, _SAMPLES_AT_ONCE // going.size), int(length.max()) - first_step)
        # [step, pair]
        steps = np.minimum(np.arange(first_step, first_step + step_count, dtype=np.int32)[:, None], length)
        at = lines_going.samples(steps, line_number)
        scaled_height = eye_a[going] * length + (eye_b[going] - eye_a[going]) * steps
        obstructed = np.flatnonzero((ground.clear_above.take(at) * length > scaled_height) & (steps < length))
        pair = obstructed % going.size
        added = ground.opacity_at(at.take(obstructed), scaled_height.take(obstructed) // length[pair])
        total_opacity[going] += np.bincount(pair, added, going.size).astype(total_opacity.dtype)
        first_step += step_count
    gets_through: NDArray[np.bool_] = total_opacity < ground.limit
    if ground.ceilings:
        clear = np.flatnonzero(gets_through)
        line_numbers = np.full(clear.size, line_number)
        gets_through[clear] = ~ground.ceilings.pierced_by(pairs.only(clear), line_numbers, eye_a[clear], eye_b[clear])
    return gets_through
