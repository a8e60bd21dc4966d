"""The standing units of a scene as arrays, so that the few near a place are found without a visit to each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.sight.lines import Integers


class UnitIndex:
    """Some units that are on the map. Each array has an entry a unit, in the order of `units`."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = units
        rows = [(*unit.at, unit.radius) for unit in units]
        self.q, self.r, self.radius = np.array(rows, np.int64).reshape(-1, 3).T

    def gaps_to(self, at: Hex, radius: int) -> Integers:
        """Each unit's `gap` to something of some radius. It is below 0 where they overlap."""
        gaps: Integers = distance(Hex(self.q, self.r), at) - self.radius - radius  # type: ignore[arg-type]
        return gaps

    def where(self, chosen: NDArray[np.bool_]) -> list[Unit]:
        """The units for which an array is True."""
        return [self.units[number] for number in chosen.nonzero()[0].tolist()]


def index_of_standing(scene: Scene) -> UnitIndex:
    """Every standing unit. Call it through `scene.derived`, which caches it."""
    return UnitIndex(scene.standing)
