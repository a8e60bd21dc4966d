"""Works out what to draw on the map for a view: zones, labels, items, smoke, units and last sightings."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from components.battlefield import BRIEFING_TURN
from components.identity import Concealed, ItemIdentity
from components.riding import Aboard
from game.base.grid import Grid, Point
from game.base.hexes import Hex, disc, distance, ring
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.draw.palette import DANGER, HEALTH, MUTED, POWER, PSYCHIC, TEXT, WHITE, Colour, mix
from game.draw.regions import RegionStyle
from game.draw.seats import seat_point
from game.draw.strokes import towards
from game.draw.token_style import item_art, resting_facings, side_number, token_of, token_of_identity
from game.draw.tokens import Token, side_colour
from game.model.clock import DEPLOYMENT
from game.model.definitions import Smoke
from game.model.scenario import Label, Zone
from game.model.scene import View
from game.rules.combat.blast import blast_hexes
from game.rules.combat.bursts import warning_marks
from game.rules.duties import hexes_watched_by_the_unwary

WARD = RegionStyle(PSYCHIC, fill=0.1, dashed=True)
WARNING = RegionStyle(DANGER, fill=0.2, hatch=0.6)
NOTICED = RegionStyle(DANGER, fill=0.14)
"""The ground on which an unwary unit would notice an enemy."""
ENCLOSED_OPACITY = 0.7
LABEL_LIFT = 2
"""Hex widths by which a label is moved up to clear the units under it."""
ZONE_LABEL_RANGE = 5
"""A label that ends with a zone's name is taken to name that zone if it is within this many hexes of it."""


class PlacedToken(NamedTuple):
    """A token at a point on the plane."""

    point: Point
    token: Token
    opacity: float = 1
    airborne: bool = False

    def without_caption(self) -> "PlacedToken":
        """A copy whose token has no caption."""
        return self._replace(token=self.token._replace(caption=""))


class SmokePatch(NamedTuple):
    """Some hexes of one kind of smoke."""

    hexes: frozenset[Hex]
    kind: Smoke
    opacity: float = 1


@dataclass(frozen=True)
class DrawList:
    """All that is drawn over the ground and fog, in a form that is the same at any zoom."""

    areas: list[tuple[frozenset[Hex], RegionStyle]]
    labels: list[tuple[Point, str, Colour]]
    """The names of zones and places."""
    cracks: dict[Hex, float]
    """The fraction of its IP that each damaged structure has left."""
    items: list[tuple[Point, str, float]]
    """The place, picture name and opacity of each item on the ground."""
    smoke: list[SmokePatch]
    ghosts: Mapping[UnitId, PlacedToken]
    """Units that are out of view, where they were last seen or reported."""
    units: Mapping[UnitId, PlacedToken]
    goal_items: tuple[tuple[Point, str], ...] = ()
    """The place and picture name of each item on the ground that an objective is about."""


_recent: deque[tuple[View, DrawList]] = deque(maxlen=6)


def draw_list_of(view: View) -> DrawList:
    """The draw list of a view with nothing moving. The last few are cached, by the identity of the View object."""
    for cached_view, draw_list in tuple(_recent):  # A copy, since an export may be drawing on another thread.
        if cached_view is view:
            return draw_list
    draw_list = _build_draw_list(view)
    _recent.appendleft((view, draw_list))
    return draw_list


def label_point(grid: Grid, hexes: tuple[Hex, ...]) -> Point:
    """Where to write a zone's name: in the hex nearest its middle, so that even a bent zone contains its name."""
    points = [grid.centre(at) for at in hexes]
    middle_x = sum(x for x, _ in points) / len(points)
    middle_y = sum(y for _, y in points) / len(points)
    return min(points, key=lambda point: (point[0] - middle_x) ** 2 + (point[1] - middle_y) ** 2)


def _build_draw_list(view: View) -> DrawList:
    zones = []
    for zone in view.zones.values():
        style = _zone_style(view, zone)
        if zone.hexes and style:
            zones.append((zone, style))
    areas = [(frozenset(zone.hexes), style) for zone, style in zones]
    for knowledge in view.knowledge.values():
        for vision in knowledge.visions:
            areas.append((frozenset(disc(vision.at, vision.radius)), RegionStyle(PSYCHIC, fill=0.06, dashed=True)))
    areas += _ability_areas(view)
    if noticed := hexes_watched_by_the_unwary(view):
        areas.append((noticed, NOTICED))
    if view.side is not None and view.revealed is not None:
        areas = [(frozenset(filter(view.revealed.__contains__, hexes)), style) for hexes, style in areas]
    units = _unit_tokens(view)
    return DrawList(
        areas=areas,
        labels=list(_labels(view, zones)),
        cracks={at: 1 - lost / ip for at, lost in view.damaged.items() if lost and (ip := view.board.terrain(at).ip)},
        items=list(_ground_items(view)),
        smoke=[
            SmokePatch(view.smoke - view.radioactive_smoke, Smoke.PLAIN),
            SmokePatch(view.radioactive_smoke, Smoke.RADIOACTIVE),
        ],
        ghosts={unit: placed for unit, placed in _ghost_tokens(view) if unit not in units},
        units=units,
        goal_items=tuple(_goal_items(view)),
    )


def _ability_areas(view: View) -> Iterator[tuple[frozenset[Hex], RegionStyle]]:
    """The ground that each ward covers, and that which each marked burst will reach."""
    board = view.board
    for unit in view.standing:
        if unit.type.ward and unit.working:
            covered = disc(unit.at, unit.radius + board.hexes_in(unit.type.ward_range))
            yield frozenset(at for at in covered if at in board), WARD
    for mark in warning_marks(view):
        yield frozenset(blast_hexes(view, view.game_data.weapons[mark.type.bursts], mark.at)), WARNING


def _zone_style(view: View, zone: Zone) -> RegionStyle | None:
    """How to draw a zone, or None to hide it. A deployment zone is shown only until the battle begins."""
    if zone.private:
        return RegionStyle(POWER, fill=0.05, dashed=True)
    sides = view.settings.sides
    is_exit = any(side.exit == zone.name for side in sides.values())
    is_objective = any(objective.zone == zone.name for objective in view.settings.objectives)
    if is_exit or is_objective:
        return RegionStyle(HEALTH, fill=0.1, hatch=0.4)
    for name, side in sides.items():
        if side.deploy == zone.name:
            if view.clock != DEPLOYMENT:
                return None
            return RegionStyle(side_colour(side_number(view, name)), fill=0.1, dashed=True)
    return RegionStyle(MUTED, fill=0.05, dashed=True)


def _labels(view: View, zones: list[tuple[Zone, RegionStyle]]) -> Iterator[tuple[Point, str, Colour]]:
    """The names of the zones, then the map's labels. A label that names a zone is written once, as the zone's name."""
    unused_labels = list(view.labels)
    for zone, style in zones:
        name = zone.name.replace("_", " ").upper()
        for label in view.labels:
            if label in unused_labels and _names_zone(label, zone, name):
                name = label.text.upper()
                unused_labels.remove(label)
        yield _zone_name_point(view, zone), name, mix(style.colour, WHITE, 0.4)
    for label in unused_labels:
        x, y = view.board.grid.centre(label.at)
        if any(at in view.occupants for at in disc(label.at, 1)):
            y -= LABEL_LIFT
        yield (x, y), label.text, POWER if label.private else TEXT


def _names_zone(label: Label, zone: Zone, name: str) -> bool:
    """True if a label ends with the words `name`, lies near the zone, and is shown to the same people as the zone."""
    return (
        f" {label.text.upper()}".endswith(f" {name}")
        and label.private == zone.private
        and any(distance(label.at, at) <= ZONE_LABEL_RANGE for at in zone.hexes)
    )


def _zone_name_point(view: View, zone: Zone) -> Point:
    """Where to write a zone's name so that it clears the units in it: in a free part of it, or else above them."""
    grid = view.board.grid
    occupied = view.occupants.keys() & zone.hexes
    near_units = {near for at in occupied for near in disc(at, 2)}
    free = tuple(at for at in zone.hexes if at not in near_units)
    if free:
        return label_point(grid, free)
    x, _ = label_point(grid, zone.hexes)
    return x, min(grid.centre(at)[1] for at in occupied) - LABEL_LIFT


def _unit_tokens(view: View) -> dict[UnitId, PlacedToken]:
    """The token of each unit on the map. A caption that would overlap something is left out."""
    facings = resting_facings(view)
    tokens = {}
    for unit in view.units.values():
        if unit.place is not None:
            token = token_of(view, unit)._replace(facing=facings[unit.id])
            tokens[unit.id] = PlacedToken(view.board.grid.centre(unit.at), token)
    for unit in view.units.values():
        if unit.id in tokens and unit.vehicle in tokens:
            seats = view.units[unit.vehicle].type.seats
            tokens[unit.id] = seated(tokens[unit.id], tokens[unit.vehicle], unit[Aboard].seat, seats, unit.enclosed)
    crowded = [unit for unit in tokens if _caption_overlaps(view, tokens, unit)]
    return tokens | {unit: tokens[unit].without_caption() for unit in crowded}


def seated(rider: PlacedToken, vehicle: PlacedToken, seat: int, seats: int, enclosed: bool) -> PlacedToken:
    """A rider's token in its seat, facing ahead. It has no caption, a bar only if hurt, and is faint if `enclosed`."""
    facing = vehicle.token.facing
    health = None if rider.token.health == 1 else rider.token.health
    token = rider.token._replace(facing=facing, riding=True, caption="", number=0, health=health)
    point = seat_point(vehicle.point, facing, vehicle.token.radius, seat, seats)
    return PlacedToken(point, token, ENCLOSED_OPACITY if enclosed else rider.opacity)


def _caption_overlaps(view: View, tokens: Mapping[UnitId, PlacedToken], unit: UnitId) -> bool:
    """True if a unit's caption would lie on a neighbour below it, or on the caption of a neighbour to its left."""
    if not tokens[unit].token.caption:
        return False
    x, y = tokens[unit].point
    for at in ring(view.units[unit].at, 1):
        if neighbour := view.occupants.get(at):
            neighbour_x, neighbour_y = view.board.grid.centre(at)
            is_below = neighbour_y > y + 0.1
            is_to_the_left = neighbour_y > y - 0.1 and neighbour_x < x
            if is_below or (is_to_the_left and tokens[neighbour.id].token.caption):
                return True
    return False


def _ground_items(view: View) -> Iterator[tuple[Point, str, float]]:
    """The items on the ground. Those that share a hex with a unit or each other are set in a circle, so all show."""
    items = [item for item in view.items.values() if item.place is not None]
    totals = Counter(item.at for item in items)
    placed_so_far = Counter[Hex]()
    for item in items:
        if item.at in view.occupants:
            offset = 0.52
        elif totals[item.at] > 1:
            offset = 0.24
        else:
            offset = 0
        heading = 235 + 360 * placed_so_far[item.at] / totals[item.at]
        placed_so_far[item.at] += 1
        opacity = 0.5 if Concealed in item else 1
        yield towards(view.board.grid.centre(item.at), heading, offset), item_art(item), opacity


def _goal_items(view: View) -> Iterator[tuple[Point, str]]:
    """The items on the ground that an objective names."""
    named = {objective.who for objective in view.settings.objectives if objective.who}
    for item in view.items.values():
        identity = item[ItemIdentity]
        if item.place is not None and Concealed not in item and named & {identity.type, identity.tag}:
            yield view.board.grid.centre(item.at), item_art(item)


def _ghost_tokens(view: View) -> Iterator[tuple[UnitId, PlacedToken]]:
    """A faded, captioned token for each unit that is known only from a past sighting or a report."""
    for ghost in view.ghosts:
        unit_type = view.game_data.units[ghost.identity.type]
        if unit_type.civilian:
            caption = f"{ghost.identity.name or unit_type.name}?"
        elif ghost.turn != BRIEFING_TURN:
            caption = f"seen T{ghost.turn}"
        else:
            caption = ghost.identity.name or "reported"
        token = token_of_identity(view, ghost.identity, ghost.picture)
        token = token._replace(radius=ghost.radius, ghost=True, caption=caption)
        yield ghost.unit, PlacedToken(view.board.grid.centre(ghost.at), token)
