"""Which of many units any of many watchers sees, without following a line between every pair.

One line is enough to show a unit, so the likeliest are followed first. To hide one takes every line, so those that were
stopped in the last look are not followed again. Neither changes the answer.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.board import Board
from game.model.unit import Unit
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.lines import Integers

_FEW_LINES = 3000
"""Up to so many lines are quicker followed all together than the likeliest first."""
_NEAR = 55
"""Most sightings in a crowd are made from within so many hexes."""
_MOST_LINES_AT_ONCE = 20_000
"""More than this at a time are slower, since their arrays outgrow the processor's cache."""
_MOST_LOOKS_KEPT = 32


class Spots(NamedTuple):
    """Some hexes that units cover. Each field has an entry a hex."""

    ids: Integers
    """The unit that covers it."""
    indices: Integers
    """Its flat index."""
    heights: Integers
    """That unit's height."""

    @classmethod
    def of(cls, board: Board, parts: Iterable[tuple[Unit, Hex]]) -> "Spots":
        """The spots of some units, each given with a hex. Those off the map are left out."""
        rows = [(unit.id, board.index(at), unit.height) for unit, at in parts if at in board]
        return cls(*np.array(rows, np.int32).reshape(-1, 3).T.copy())

    @classmethod
    def covered_by(cls, board: Board, units: Iterable[Unit]) -> "Spots":
        """Every spot of some units."""
        return cls.of(board, ((unit, at) for unit in units for at in unit.footprint))

    def keys(self) -> Integers:
        """A number for each spot, which two share only if they have the same hex and height."""
        return self.indices.astype(np.int64) << 32 | self.heights


class _Look(NamedTuple):
    """What one look found. It is never changed, since threads share it."""

    eyes: Integers
    """The keys of the watchers' spots."""
    hidden: Integers
    """The keys of spots that none of those eyes sees."""
    watcher_of: dict[UnitId, UnitId]
    """For the id of each unit that was seen, the id of a watcher who saw it."""


_NO_LOOK = _Look(np.zeros(0, np.int64), np.zeros(0, np.int64), {})


def seen_by_many(board: Board, watchers: Sequence[Unit], others: Sequence[Unit], smoke: frozenset[Hex]) -> set[UnitId]:
    """The ids of those `others` to which any of `watchers` has a line through `smoke`."""
    eyes = Spots.of(board, ((watcher, watcher.at) for watcher in watchers))
    spots = Spots.covered_by(board, others)
    looks = board.derived(_no_looks_yet)
    key = (watchers[0].side, smoke)
    last = looks.get(key, _NO_LOOK)
    untried = np.ones((spots.ids.size, eyes.ids.size), bool)  # [spot, eye]
    untried[np.isin(spots.keys(), last.hidden)] = ~np.isin(eyes.keys(), last.eyes)
    watcher_of: dict[UnitId, UnitId] = {}
    is_unseen = np.ones(spots.ids.size, bool)
    for worth_trying in _likeliest_first(board, eyes, spots, last, untried):
        watcher_of.update(_sightings(board, eyes, spots, untried & worth_trying, smoke))
        untried &= ~worth_trying
        is_unseen = ~np.isin(spots.ids, list(watcher_of))
        untried[~is_unseen] = False
    make_room(looks, _MOST_LOOKS_KEPT)
    looks[key] = _Look(eyes.keys(), spots.keys()[is_unseen], watcher_of)
    return set(watcher_of)


def _sightings(
    board: Board, eyes: Spots, spots: Spots, chosen: NDArray[np.bool_], smoke: frozenset[Hex]
) -> Iterator[tuple[UnitId, UnitId]]:
    """The ids of the unit and the watcher, for each line of a mask of [spot, eye] that gets through."""
    lines = np.flatnonzero(chosen).astype(np.int32)
    for first in range(0, lines.size, _MOST_LINES_AT_ONCE):
        spot, eye = np.divmod(lines[first : first + _MOST_LINES_AT_ONCE], eyes.ids.size)
        starts = (eyes.indices.take(eye), eyes.heights.take(eye))
        sees = sees_many(board, *starts, spots.indices.take(spot), spots.heights.take(spot), smoke)
        yield from zip(spots.ids[spot[sees]].tolist(), eyes.ids[eye[sees]].tolist(), strict=True)


def _likeliest_first(
    board: Board, eyes: Spots, spots: Spots, last: _Look, untried: NDArray[np.bool_]
) -> Iterator[NDArray[np.bool_]]:
    """Masks of [spot, eye]: the watcher who last saw each unit, then those near it, and then all of them."""
    if last.watcher_of and np.count_nonzero(untried) > _FEW_LINES:
        last_watchers = [last.watcher_of.get(id, -1) for id in spots.ids.tolist()]
        yield np.equal.outer(np.array(last_watchers, np.int32), eyes.ids)
    if np.count_nonzero(untried) > _FEW_LINES:
        yield _are_near(board, spots, eyes)
    yield np.ones_like(untried)


def _are_near(board: Board, spots: Spots, eyes: Spots) -> NDArray[np.bool_]:
    """[spot, eye]: whether the two are within _NEAR hexes."""
    spot_r, spot_q = (each.astype(np.int16) for each in np.divmod(spots.indices, board.width))
    eye_r, eye_q = (each.astype(np.int16) for each in np.divmod(eyes.indices, board.width))
    dq = np.subtract.outer(spot_q, eye_q)
    dr = np.subtract.outer(spot_r, eye_r)
    near: NDArray[np.bool_] = abs(dq) + abs(dr) + abs(dq + dr) <= 2 * _NEAR
    return near


def _no_looks_yet(_: Board) -> dict[tuple[str, frozenset[Hex]], _Look]:
    """The last look on a board, by the first watcher's side and the smoke."""
    return {}
