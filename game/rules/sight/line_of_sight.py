"""Line of sight and cover. Heights are whole centimetres above the surface; `smoke` is what counts for this look."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.base.hexes import Hex, disc, lines
from game.model.board import Board
from game.rules.sight.lines import Integers, Lines, course, forks
from game.rules.sight.obstacles import NO_SMOKE, SMOKE_OPACITY, Obstacles, obstacles

_LOOKS_KEPT = 100_000
_SAMPLES_AT_ONCE = 16_384


class Sample(NamedTuple):
    """One hex of a line seen from the side. Heights are centimetres above elevation 0."""

    at: Hex
    surface: int
    top: int
    line: float
    opacity: int
    """The running total, this hex included."""
    smoke_top: int | None
    stops: bool
    """This is the hex that stops the line."""


def sees(board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE) -> bool:
    """Whether either line gets through. Symmetric; a hex of the map always sees itself."""
    ground = obstacles(board, smoke)
    look = (a, height_a, b, height_b)
    seen = ground.looks.get(look)
    if seen is None:
        if len(ground.looks) >= _LOOKS_KEPT:
            ground.looks.clear()
        seen = ground.looks[look] = a in board and b in board and not _stops(board, ground, *look)
    return seen


def blocker(board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE) -> Hex | None:
    """The hex that stops the line which gets farthest from `a`, or None if there is sight."""
    if sees(board, a, height_a, b, height_b, smoke):
        return None
    if a not in board or b not in board:
        return b if a in board else a
    if len(stops := set(_stops(board, obstacles(board, smoke), a, height_a, b, height_b))) == 1:
        return board.hex_of(stops.pop())
    return next(sample.at for sample in profile(board, a, height_a, b, height_b, smoke) if sample.stops)


def sees_body(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> bool:
    """Whether `a` sees any hex of a unit centred on `b`."""
    if radius_b == 0:
        return sees(board, a, height_a, b, height_b, smoke)
    return any(sees(board, a, height_a, part, height_b, smoke) for part in disc(b, radius_b))


def has_cover(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> bool:
    """Whether a unit that `a` sees stands in cover terrain, or is hidden up to half its height."""
    return board.terrain(b).cover or not sees_body(board, a, height_a, b, radius_b, height_b // 2, smoke)


def covering_hex(
    board: Board, a: Hex, height_a: int, b: Hex, radius_b: int, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> Hex | None:
    """The structure that a shot at the hidden legs strikes, if it is a structure that hides them."""
    if not sees_body(board, a, height_a, b, radius_b, height_b // 2, smoke):
        for part in disc(b, radius_b):
            if part in board:
                for stop in map(board.hex_of, _stops(board, obstacles(board, smoke), a, height_a, part, height_b // 2)):
                    if stop in board and stop not in smoke and board.terrain(stop).ip:
                        return stop
    return b if board.terrain(b).cover and board.terrain(b).ip else None


def profile(
    board: Board, a: Hex, height_a: int, b: Hex, height_b: int, smoke: frozenset[Hex] = NO_SMOKE
) -> list[Sample]:
    """The better of the two lines, from `a` to `b` inclusive, for a side-on view."""
    ground = obstacles(board, smoke)
    eyes = (board.surface_at(a) + height_a, board.surface_at(b) + height_b)
    whole_lines = [[a, *line, b] for line in lines(a, b)] if a != b else [[a]]

    def merit(samples: list[Sample]) -> tuple[bool, bool, int, int]:
        stop = next((i for i, sample in enumerate(samples) if sample.stops), len(samples))
        return stop == len(samples), all(sample.at in board for sample in samples), stop, -samples[-1].opacity

    return max((list(_samples(board, ground, line, *eyes)) for line in whole_lines), key=merit)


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
    ground = obstacles(board, smoke)
    pairs = Lines.between(board, start, end)
    eye_a = ground.surface[start] + start_height
    eye_b = ground.surface[end] + end_height
    at_ends = (ground.smoke_top[start] > eye_a) * SMOKE_OPACITY + (ground.smoke_top[end] > eye_b) * SMOKE_OPACITY
    seen: NDArray[np.bool_] = _get_through(ground, pairs, 0, eye_a, eye_b, at_ends) | (start == end)
    again = np.flatnonzero(~seen & forks(pairs.length, pairs.sideways))
    seen[again] = _get_through(ground, pairs.only(again), 1, eye_a[again], eye_b[again], at_ends[again])
    return seen.reshape(given[0].shape)


def _stops(board: Board, ground: Obstacles, a: Hex, height_a: int, b: Hex, height_b: int) -> list[int]:
    """The flat index at which each line is stopped; empty if either gets through."""
    ceiling, surface, top, opacity, smoke_top = ground.views
    start = board.index(a)
    end = board.index(b)
    limit = ground.limit
    eye_a = surface[start] + height_a
    eye_b = surface[end] + height_b
    length, sideways, along, across, ks = course(b[0] - a[0], b[1] - a[1], board.width)
    at_start = (smoke_top[start] > eye_a) * SMOKE_OPACITY
    at_end = (smoke_top[end] > eye_b) * SMOKE_OPACITY
    if length == 0 or at_start >= limit:
        return [start] if length else []
    rise = eye_b - eye_a
    stops = []
    for k in ks:
        # Heights are kept multiplied by the length, and `drift` is the remainder of the line's formula, halved.
        at = start
        level = eye_a * length
        drift = (length - k) // 2
        dimmed = at_start
        for _ in range(length - 1):
            at += along
            level += rise
            drift += sideways
            if drift >= length:
                drift -= length
                at += across
            if ceiling[at] * length > level:
                floor = level // length
                dimmed += (top[at] > floor) * opacity[at] + (smoke_top[at] > floor) * SMOKE_OPACITY
                if dimmed >= limit or surface[at] > floor:
                    stops.append(at)
                    break
        else:
            if dimmed + at_end < limit:
                return []
            stops.append(end)
    return stops


def _samples(board: Board, ground: Obstacles, line: list[Hex], eye_a: int, eye_b: int) -> Iterator[Sample]:
    _, surface, top, opacity, smoke_top = ground.views
    length = len(line) - 1
    dimmed = 0
    stopped = len(line) == 1
    for i, at in enumerate(map(board.index, line)):
        height = (eye_a * (length - i) + eye_b * i) / length if length else eye_a
        between = 0 < i < length
        dimmed += (between and top[at] > height) * opacity[at] + (smoke_top[at] > height) * SMOKE_OPACITY
        stops = not stopped and (dimmed >= ground.limit or (between and surface[at] > height))
        stopped |= stops
        cloud = smoke_top[at] if smoke_top[at] > surface[at] else None
        yield Sample(line[i], surface[at], top[at], height, dimmed, cloud, stops)


def _get_through(
    ground: Obstacles, pairs: Lines, k: int, eye_a: Integers, eye_b: Integers, at_ends: Integers
) -> NDArray[np.bool_]:
    """Follows line `k` of every pair a stretch at a time, dropping those that have arrived or been stopped."""
    dimmed = at_ends.copy()
    first = 1
    while (live := np.flatnonzero((dimmed < ground.limit) & (pairs.length > first))).size:
        some = pairs.only(live)
        stretch = min(max(4, _SAMPLES_AT_ONCE // live.size), int(some.length.max()) - first)
        i = np.minimum(np.arange(first, first + stretch, dtype=np.int32)[:, None], some.length)
        at = some.samples(i, k)
        level = eye_a[live] * some.length + (eye_b[live] - eye_a[live]) * i
        met = np.flatnonzero((ground.ceiling.take(at) * some.length > level) & (i < some.length))
        pair = met % live.size
        added = ground.dimming(at.take(met), level.take(met), some.length[pair])
        dimmed[live] += np.bincount(pair, added, live.size).astype(dimmed.dtype)
        first += stretch
    return dimmed < ground.limit
