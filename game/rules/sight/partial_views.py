"""Which of some hexes each of a few eyes can see: the parts of their fields of view that are asked for, and no more.

It costs the same on a map of any size. Each answer is kept, so a line is followed only once.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import OFF_MAP, Board
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.lines import Integers, Lines, forks
from game.rules.sight.obstacles import SMOKE_OPACITY, Obstacles, obstacles

_MOST_BYTES_CACHED = 12_000_000
_MOST_LINES_FROM_ONE_EYE = 600
"""Following more lines than this takes longer than a whole field of view."""
_UNKNOWN = 0
_HIDDEN = 1
_SEEN = 2


class Eye(NamedTuple):
    """A point some centimetres above a hex of the map."""

    at: Hex
    height: int


class _Look(NamedTuple):
    """An eye, what is known of its field of view, and the hexes that have yet to be looked at."""

    eye: Eye
    known: NDArray[np.int8]
    targets: Integers


def partial_views(
    board: Board,
    eyes: Sequence[Eye],
    targets: Integers,
    target_height: int,
    smoke: frozenset[Hex],
    wanted: NDArray[np.bool_] | None = None,
) -> NDArray[np.bool_]:
    """For each eye, what its `field_of_view` has at the flat indices `targets`.

    If `wanted` is given, as [eye, target], the answers where it is false mean nothing.
    """
    fields = []
    looks_by_floor: dict[Obstacles, list[_Look]] = {}
    for number, eye in enumerate(eyes):
        ground = obstacles(board, smoke, eye.at)
        known = _known_field(board, ground, eye, target_height)
        fields.append(known)
        its_targets = targets if wanted is None else targets[wanted[number]]
        unknown = its_targets[known.take(its_targets) == _UNKNOWN]
        if unknown.size:
            looks_by_floor.setdefault(ground, []).append(_Look(eye, known, unknown))
    for ground, looks in looks_by_floor.items():
        _look(board, ground, looks, target_height)
    seen: NDArray[np.bool_] = np.array([known.take(targets) for known in fields]) == _SEEN
    return seen


def sees_many_cached(
    board: Board, a: Integers, height_a: int, b: Integers, height_b: int, smoke: frozenset[Hex]
) -> NDArray[np.bool_]:
    """`sees_many`, with each answer kept. It suits pairs with only a few different hexes at one end."""
    if not a.size:
        return np.zeros(0, bool)
    starts, start_of_pair = np.unique(a, return_inverse=True)
    ends, end_of_pair = np.unique(b, return_inverse=True)
    if ends.size < starts.size:
        return sees_many_cached(board, b, height_b, a, height_a, smoke)
    eyes = [Eye(board.hex_of(start), height_a) for start in starts.tolist()]
    if len(eyes) == 1 and ends.size > _MOST_LINES_FROM_ONE_EYE:
        seen = field_of_view(board, *eyes[0], height_b, smoke)[None, ends]
    else:
        wanted = np.zeros((starts.size, ends.size), bool)
        wanted[start_of_pair, end_of_pair] = True
        seen = partial_views(board, eyes, ends, height_b, smoke, wanted)
    return seen[start_of_pair, end_of_pair]


def _known_field(board: Board, ground: Obstacles, eye: Eye, target_height: int) -> NDArray[np.int8]:
    """Flat array: whether an eye is known to see each hex, known not to, or has not looked."""
    known = ground.partial_fields.get((eye, target_height))
    if known is None:
        known = np.zeros(board.surface.size, np.int8)
        known[board.index(eye.at)] = _SEEN
        make_room(ground.partial_fields, _MOST_BYTES_CACHED // known.nbytes)
        ground.partial_fields[eye, target_height] = known
    return known


def _look(board: Board, ground: Obstacles, looks: list[_Look], target_height: int) -> None:
    """Follows the lines of all the looks together, and notes the answers in their fields."""
    starts = [board.index(look.eye.at) for look in looks]
    levels = [ground.level(start, look.eye.height) for start, look in zip(starts, looks, strict=True)]
    start, start_level = np.array([starts, levels], np.int32).repeat([look.targets.size for look in looks], axis=1)
    end = np.concatenate([look.targets for look in looks], dtype=np.int32)
    answers = np.where(_has_sight(board, ground, start, start_level, end, target_height), _SEEN, _HIDDEN)
    for look in looks:
        look.known[look.targets] = answers[: look.targets.size]
        answers = answers[look.targets.size :]


def _has_sight(
    board: Board, ground: Obstacles, start: Integers, start_level: Integers, end: Integers, end_height: int
) -> NDArray[np.bool_]:
    """For each pair of different hexes, whether either of its lines gets through."""
    pairs = Lines.between(board, start, end)
    end_level = ground.levels(end, end_height)

    # From here, arrays have an entry for each line: first line 0 of every pair, and then line 1 where that differs.
    forked = forks(pairs.length, pairs.sideways).nonzero()[0]
    pair = np.concatenate([np.arange(end.size), forked])
    line_numbers = np.zeros(pair.size, np.int32)
    line_numbers[end.size :] = 1
    lines = pairs.only(pair)
    start_level = start_level[pair]
    end_level = end_level[pair]

    opacity = _opacity_between_ends(ground, lines, line_numbers, start_level, end_level)
    if ground.has_smoke:
        opacity = opacity + SMOKE_OPACITY * (ground.smoke_top[lines.start] > start_level)
        opacity = opacity + SMOKE_OPACITY * (ground.smoke_top[end[pair]] > end_level)
    gets_through = opacity < ground.limit
    if ground.ceilings:
        clear = gets_through.nonzero()[0]
        levels = (start_level[clear], end_level[clear])
        gets_through[clear] = ~ground.ceilings.pierced_by(lines.only(clear), line_numbers[clear], *levels)

    seen: NDArray[np.bool_] = gets_through[: end.size]
    seen[forked] |= gets_through[end.size :]
    seen &= ground.surface.take(end) != OFF_MAP
    return seen


def _opacity_between_ends(
    ground: Obstacles, lines: Lines, line_numbers: Integers, start_level: Integers, end_level: Integers
) -> NDArray[np.number]:
    """The opacity of all that each line passes through. It takes every step at once, which suits a few short lines."""
    length = lines.length
    # [step, line]. A short line runs on past its end, where nothing counts. Heights are multiplied by the length.
    steps = np.arange(1, length.max(), dtype=np.int32)[:, None]
    crossed = lines.samples(steps, line_numbers)
    scaled_height = steps * (end_level - start_level)
    scaled_height += start_level * length
    is_obstructed = ground.clear_above.take(crossed, mode="clip") * length > scaled_height
    is_obstructed &= steps < length

    obstructed = is_obstructed.ravel().nonzero()[0]
    line = obstructed % length.size
    added = ground.opacity_at(crossed.take(obstructed), scaled_height.take(obstructed) // length[line])
    return np.bincount(line, added, length.size)
