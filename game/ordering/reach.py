"""The regions that show where the selected unit can go, and the styles of those and of a blast."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.base.hexes import Hex, ring
from game.base.ids import UnitId
from game.draw.palette import DANGER, POWER
from game.draw.regions import BOUGHT_REACH, FREE_REACH, RegionStyle
from game.model.scene import View
from game.model.unit import Unit
from game.planning.routes.offers import why_takes_no_route
from game.planning.routes.route_start import leap_start, start_of

LEAP_RANGE = RegionStyle(POWER, fill=0.1)
AMBER_REACH = replace(BOUGHT_REACH, fill=0.06)
BLUE_REACH = replace(FREE_REACH, fill=0.2)
BLAST = RegionStyle(DANGER, fill=0.25)
MOST_HEXES_FULLY_TINTED = 100
"""A larger reach is tinted more faintly the larger it is, so that the ground and the fog still show through it."""
FAINTEST_TINT = 0.2
"""The least share of its usual tint that a reach keeps."""


class Region(NamedTuple):
    """Some hexes, and how to draw them."""

    hexes: frozenset[Hex]
    style: RegionStyle


def reach_regions(view: View, unit_id: UnitId, leaping: bool, onward: bool) -> list[Region]:
    """Where a unit can leap to, or else where it can walk for PU and where for free, in the order of drawing.

    With `onward`, the walk starts from the end of the unit's route.
    """
    unit = view.units[unit_id]
    if why_takes_no_route(unit):
        return []
    if leaping:
        return [_reach(leap_start(view, unit).leapable, LEAP_RANGE)]
    walkable = start_of(view, unit, onward).walkable
    free = _with_holes_filled(walkable.free, view.standing)
    with_bought = _with_holes_filled(free | walkable.bought, view.standing) if walkable.bought else frozenset()
    return [_reach(with_bought, AMBER_REACH), _reach(free, BLUE_REACH)]


def _reach(hexes: frozenset[Hex], style: RegionStyle) -> Region:
    """A region whose tint suits its size."""
    share = min(1, max(FAINTEST_TINT, MOST_HEXES_FULLY_TINTED / max(1, len(hexes))))
    return Region(hexes, replace(style, fill=style.fill * share))


def _with_holes_filled(hexes: frozenset[Hex], units: Iterable[Unit]) -> frozenset[Hex]:
    """A region with the hexes of each unit that it mostly surrounds, so that no outline is drawn round that unit."""
    holes: list[Hex] = []
    for unit in units:
        surrounding = hexes.intersection(ring(unit.at, unit.radius + 1))
        if len(surrounding) > 3 + 4 * unit.radius:  # 4 of the 6 hexes round a small unit, 8 of 12, or 12 of 18.
            holes += unit.footprint
    return hexes.union(holes)
