"""Where other units leave a walker no room, worked out once for all the walkers of a team that are of one size."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import ORIGIN, disc
from game.model.scene import Scene
from game.model.unit import Unit


class _Crowd(NamedTuple):
    """The flat indices at which a walker would overlap a unit, and for each of them that unit's id."""

    places: NDArray[np.intp]
    ids: NDArray[np.intp]


def taken_by_others(scene: Scene, unit: Unit, radius: int) -> NDArray[np.bool_]:
    """Flat array: whether a unit of some radius, centred on each hex, would cover any of its `obstacles_to`."""
    crowds = scene.derived(_no_crowds_yet)
    key = (scene.team_of(unit), radius)
    if key not in crowds:
        crowds[key] = _crowd_known_to(scene, unit, radius)
    places, ids = crowds[key]
    taken = np.zeros(scene.board.surface.size, bool)
    taken.put(places[ids != (unit.vehicle or unit.id)], True, mode="wrap")  # It could not stand where that wraps to.
    return taken


def _no_crowds_yet(scene: Scene) -> dict[tuple[str, int], _Crowd]:
    return {}


def _crowd_known_to(scene: Scene, unit: Unit, radius: int) -> _Crowd:
    places: list[int] = []
    ids: list[int] = []
    for other in scene.standing:
        if other.vehicle is None and scene.knows_of(unit, other):
            centre = scene.board.index(other.at)
            strides = _strides_within(other.radius + radius, scene.board.width)
            places += [centre + stride for stride in strides]
            ids += [other.id] * len(strides)
    return _Crowd(np.array(places, np.intp), np.array(ids, np.intp))


@lru_cache(maxsize=64)
def _strides_within(radius: int, width: int) -> tuple[int, ...]:
    """What to add to a flat index for each hex within `radius` of it."""
    return tuple(r * width + q for q, r in disc(ORIGIN, radius))
