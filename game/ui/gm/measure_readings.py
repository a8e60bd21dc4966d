"""Turns each of the GM's measurements into the words and map marks that the Measure tool shows."""

from collections.abc import Callable
from dataclasses import field
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.base.quick_dataclass import dataclass
from game.draw.palette import ACCENT, DANGER, HEALTH, MUTED, POWER, TEXT, Colour
from game.draw.regions import BOUGHT_REACH, FREE_REACH, STRAY_ZONE, RegionStyle
from game.gm import measurements
from game.gm.measurements import DangerZone, SightLine
from game.model.scene import View
from game.model.unit import Unit, gap
from game.ordering.reach import BLAST, LEAP_RANGE
from game.rules.movement.leap import CM_PER_METRE
from game.rules.sight.unit_sight import has_line, smoke_for
from game.text.numbers import count, percent


class Request(NamedTuple):
    """What the GM has chosen to measure."""

    points: tuple[Hex, ...]
    stand_in_type_id: str
    """The type of unit to measure for in a hex that is empty."""
    weapon_id: str
    """The weapon for a stray zone or a blast; "" if there is none."""

    def unit_at(self, view: View, index: int) -> Unit:
        """The unit, or else a stand-in, at one of the points."""
        return measurements.unit_or_stand_in(view, self.points[index], self.stand_in_type_id)


@dataclass
class Reading:
    """The result of a measurement, ready to draw."""

    headline: str = ""
    colour: Colour = TEXT
    facts: list[tuple[str, str]] = field(default_factory=list)
    """The label and value of each row in the side panel."""
    regions: list[tuple[frozenset[Hex], RegionStyle]] = field(default_factory=list)
    lines: list[tuple[Hex, Hex]] = field(default_factory=list)
    map_labels: list[tuple[Hex, str]] = field(default_factory=list)
    sight_line: SightLine | None = None
    """A line to draw from the side, in the bottom panel."""
    unshaded_hexes: NDArray[np.bool_] | None = None
    """A flat array of the board's hexes. If there is one, those that are False are dimmed."""
    pu_to: Callable[[Hex], int | None] | None = None
    """Gives the PU that it costs to get to a hex, or None if that is out of reach."""


def read_ruler(view: View, request: Request) -> Reading:
    """The distance along the points, and the change in height from the first to the last."""
    board = view.board
    points = request.points
    start = points[0]
    end = points[-1]
    length = _distance_words(view, measurements.ruler_length(points))
    facts = [("From", board.grid.name_of(start)), ("To", board.grid.name_of(end))]
    if len(points) > 2:
        facts.append(("Straight there", _distance_words(view, distance(start, end))))
    rise = (board.surface_at(end) - board.surface_at(start)) / CM_PER_METRE
    if rise:
        facts.append(("Rise" if rise > 0 else "Drop", f"{abs(rise):g} m"))
    return Reading(length, ACCENT, facts, lines=list(pairwise(points)), map_labels=[(end, length)])


def read_sight_line(view: View, request: Request) -> Reading:
    """Whether the unit at the first point sees the one at the second, and what is in the way."""
    viewer = request.unit_at(view, 0)
    target = request.unit_at(view, 1)
    line = measurements.sight_line(view, viewer, target)
    facts = [
        (f"From {_name_of(view, viewer)}", f"{viewer.type.height:g} m tall"),
        (f"To {_name_of(view, target)}", f"{target.type.height:g} m tall"),
        ("Range", _distance_words(view, gap(viewer, target))),
    ]
    opacity = max(sample.opacity for sample in line.samples)
    if opacity:
        facts.append(("Opacity crossed", f"{opacity} of {view.board.rulings.sight_opacity}"))
    if line.blocking_hex is not None:
        facts.append(("Blocked at", view.board.grid.name_of(line.blocking_hex)))
        headline = f"Blocked by {_blocker_name(view, viewer, line.blocking_hex)}"
        colour = DANGER
    elif line.target_has_cover:
        headline = "In sight, with cover"
        colour = POWER
    else:
        headline = "In sight, partly screened" if opacity else "In plain sight"
        colour = HEALTH
    ends = (viewer.at, line.samples[-1].at)
    return Reading(headline, colour, facts, lines=[ends], map_labels=[(target.at, headline)], sight_line=line)


def read_field_of_view(view: View, request: Request) -> Reading:
    """The hexes and the units that the unit at the point sees."""
    viewer = request.unit_at(view, 0)
    smoke = smoke_for(view, viewer)
    seen = [unit for unit in view.standing if unit.id != viewer.id and has_line(view, viewer, unit, smoke)]
    seen.sort(key=partial(gap, viewer))
    facts = [(unit.name, _distance_words(view, gap(viewer, unit))) for unit in seen]
    headline = f"{count(len(seen), 'unit')} in sight"
    return Reading(headline, TEXT, facts, unshaded_hexes=measurements.hexes_seen_by(view, viewer))


def read_reach(view: View, request: Request) -> Reading:
    """Where the unit at the point could walk in a turn, for free and by spending PU."""
    unit = request.unit_at(view, 0)
    reach = measurements.walking_reach(view, unit)
    outer_region = reach.free | reach.bought if reach.bought else frozenset()
    regions = [(outer_region, BOUGHT_REACH), (reach.free, FREE_REACH)]
    facts = []
    if reach.free:
        facts.append(("Farthest for free", _farthest_words(view, unit, reach.free)))
    if reach.bought:
        facts.append(("Farthest with PU", _farthest_words(view, unit, reach.bought)))
    return Reading(f"{unit.name} walks", TEXT, facts, regions, pu_to=reach.pu_to)


def read_leap(view: View, request: Request) -> Reading:
    """Where the unit at the point could get to in one leap."""
    unit = request.unit_at(view, 0)
    costs = measurements.leap_costs(view, unit)
    if not costs:
        return Reading(f"{unit.name} has no leap", MUTED)
    hexes = frozenset(costs)
    facts = [("Farthest", _farthest_words(view, unit, hexes))]
    return Reading(f"{unit.name} leaps", TEXT, facts, [(hexes, LEAP_RANGE)], pu_to=costs.get)


def read_stray_zone(view: View, request: Request) -> Reading:
    """Who could be hit if a shot from the first point at the second strayed."""
    if not request.weapon_id:
        return Reading("No weapon that strays", MUTED)
    shooter = request.unit_at(view, 0)
    target = request.unit_at(view, 1)
    if shooter.at == target.at:
        return Reading("Point at a target", MUTED)
    danger = measurements.stray_danger(view, shooter, request.weapon_id, target)
    stray_chance = danger.odds.stray if danger.odds else 0
    reading = _danger_reading(danger, STRAY_ZONE, f"{percent(stray_chance)} to stray")
    reading.lines = [(shooter.at, target.at)]
    if danger.refusal:
        reading.headline = danger.refusal.value
        reading.colour = POWER
    elif danger.odds:
        reading.map_labels.append((target.at, f"{percent(danger.odds.lands)} to hit"))
    return reading


def read_blast(view: View, request: Request) -> Reading:
    """Who could be hit by a blast that came down at the point."""
    if not request.weapon_id:
        return Reading("No weapon has a blast", MUTED)
    at = request.points[0]
    thrower = measurements.stand_in(view, at, request.stand_in_type_id)
    danger = measurements.blast_danger(view, thrower, request.weapon_id, at)
    return _danger_reading(danger, BLAST, f"{view.game_data.weapons[request.weapon_id].blast:g} m blast")


def _danger_reading(danger: DangerZone, style: RegionStyle, headline: str) -> Reading:
    """A reading that shades a danger zone, and gives each unit's chance of being hit."""
    facts = [(unit.name, f"{percent(chance)} to be hit") for unit, chance in danger.risks]
    if not facts:
        facts = [("Nobody could be hurt", "")]
    map_labels = [(unit.at, percent(chance)) for unit, chance in danger.risks]
    return Reading(headline, DANGER, facts, [(danger.hexes, style)], map_labels=map_labels)


def _distance_words(view: View, hexes: int) -> str:
    """A distance in both hexes and metres."""
    return f"{count(hexes, 'hex')} · {hexes * view.board.metres_per_hex:,} m"


def _farthest_words(view: View, unit: Unit, hexes: frozenset[Hex]) -> str:
    """The distance from a unit to the farthest of `hexes`."""
    return _distance_words(view, max(distance(unit.at, at) for at in hexes))


def _name_of(view: View, unit: Unit) -> str:
    """A unit's name or, for a stand-in, that of the empty hex that it is in."""
    if unit.id == measurements.STAND_IN_ID:
        return f"empty hex {view.board.grid.name_of(unit.at)}"
    return unit.name


def _blocker_name(view: View, viewer: Unit, at: Hex) -> str:
    """What it is in a hex that blocks a unit's sight."""
    if at in smoke_for(view, viewer):
        return "smoke"
    if at not in view.board:
        return "the edge of the map"
    terrain = view.board.terrain(at)
    return terrain.name.lower() if terrain.height else "the ground"
