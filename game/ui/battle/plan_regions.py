"""The hexes that the selected unit can reach."""

from collections.abc import Iterable
from dataclasses import replace

from game.base.hexes import Hex, ring
from game.base.ids import UnitId
from game.draw.palette import DANGER, POWER
from game.draw.regions import BOUGHT_REACH, FREE_REACH, RegionStyle
from game.model.scene import View
from game.model.unit import Unit
from game.planning.routes.route_start import leap_start, start_of
from game.rules.movement.moves import may_move

LEAP_RANGE = RegionStyle(POWER, fill=0.1)

AMBER_REACH = replace(BOUGHT_REACH, fill=0.06)

BLUE_REACH = replace(FREE_REACH, fill=0.2)

BLAST = RegionStyle(DANGER, fill=0.25)


def reach_regions(view: View, id: UnitId, leaping: bool, onward: bool) -> list[tuple[frozenset[Hex], RegionStyle]]:
    unit = view.units[id]
    if not may_move(unit):
        return []
    if leaping:
        return [(leap_start(view, unit).leapable, LEAP_RANGE)]
    near = start_of(view, unit, onward).walkable
    free = _without_holes(near.free, view.standing)
    whole = _without_holes(free | near.bought, view.standing)
    return [(whole if near.bought else frozenset(), AMBER_REACH), (free, BLUE_REACH)]


def _without_holes(region: frozenset[Hex], units: Iterable[Unit]) -> frozenset[Hex]:
    """An outline round each unit that stands within a region would only be noise."""
    inside = (
        unit for unit in units if sum(at in region for at in ring(unit.at, unit.radius + 1)) > 3 + 4 * unit.radius
    )
    return region.union(*(unit.footprint for unit in inside))
