"""Makes the country that a war is fought over: a map at Scale 5, and the bases, towns and hives on it."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from dataclasses import field
from random import Random
from typing import Literal

import numpy as np

from game.base.grid import Grid
from game.base.hexes import Hex, distance, neighbours
from game.base.quick_dataclass import dataclass
from game.mapgen.canvas import Canvas
from game.model.board import Board, Ground
from game.model.definitions import GameData

GRID = Grid(20, 14)
METRES_PER_HEX = 100_000
TOWNS = 10

SiteKind = Literal["primary", "secondary", "command", "tertiary", "research", "town", "hive", "ship"]


@dataclass(frozen=True)
class Land:
    """A kind of country."""

    id: str
    name: str
    ground: Ground
    """What stands for it on a board."""
    biome: str
    """The biome of a battle that is fought there."""
    cost: int | None
    """The points of Speed that it takes to enter a hex of it, or None if it cannot be entered."""


SEA = Land("sea", "Sea", Ground("submerged"), "river_crossing", None)
COAST = Land("coast", "Coast", Ground("flat", "sand"), "river_crossing", 1)
PLAINS = Land("plains", "Plains", Ground("flat", "grass"), "river_crossing", 1)
RIVER = Land("river", "River", Ground("water"), "river_crossing", 2)
FOREST = Land("forest", "Forest", Ground("dense_woods"), "forest", 2)
HILLS = Land("hills", "Hills", Ground("broken"), "hills", 2)
SWAMP = Land("swamp", "Swamp", Ground("swamp"), "swamp", 3)
ICE = Land("ice", "Ice", Ground("ice"), "arctic", 3)
LANDS = (SEA, COAST, PLAINS, RIVER, FOREST, HILLS, SWAMP, ICE)

_NAME_STARTS = ("Alder", "Bram", "Cold", "Dun", "Elm", "Fair", "Gar", "Hollin", "Kings", "Lang", "Mar", "Nor", "Oster")
_NAME_ENDS = ("ton", "wick", "field", "by", "stead", "holt", "bury", "well", "dale", "gate")
_BASE_NAMES = ("Anvil", "Beacon", "Citadel", "Derrick", "Ember", "Flint", "Garrison", "Harrow", "Keystone", "Lantern")
_HIVE_NAMES = ("Ashen", "Black", "Crimson", "Hollow", "Pale", "Weeping", "Thorn")
_SHIP_NAMES = ("Leviathan", "Behemoth", "Colossus", "Moloch")


@dataclass(frozen=True)
class Site:
    """A named place. Its id is its kind, with a number if there are several: `primary`, `town_3`."""

    id: str
    kind: SiteKind
    name: str
    at: Hex


@dataclass(frozen=True)
class Theatre:
    """A country and its places. Every place can be reached from every other."""

    lands: Mapping[Hex, Land] = field(hash=False)
    board: Board
    sites: tuple[Site, ...]
    river: tuple[Hex, ...]
    """The river's hexes from its source, and last the hex of sea that it flows into."""

    def site(self, site_id: str) -> Site:
        """The place with this id."""
        return {site.id: site for site in self.sites}[site_id]

    def biome_at(self, at: Hex) -> str:
        """The biome of a battle in a hex."""
        if any(site.at == at and site.kind == "town" for site in self.sites):
            return "town"
        return self.lands[at].biome

    def cost_to_enter(self, at: Hex) -> int | None:
        """The points of Speed that it takes to enter a hex, or None for the sea and for a hex off the map."""
        return self.lands.get(at, SEA).cost

    def route(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        """The hexes of the quickest way, without `start`. It is empty if there is no way."""
        return quickest_route(start, end, self.cost_to_enter)


def quickest_route(start: Hex, end: Hex, cost_to_enter: Callable[[Hex], int | None]) -> tuple[Hex, ...]:
    """The hexes of the cheapest way to `end`, without `start`. It is empty if there is no way."""
    came_from = {}
    for at, previous in _hexes_by_cost(start, cost_to_enter):
        came_from[at] = previous
        if at == end:
            route = []
            while at != start:
                route.append(at)
                at = came_from[at]
            return tuple(reversed(route))
    return ()


def _hexes_by_cost(start: Hex, cost_to_enter: Callable[[Hex], int | None]) -> Iterator[tuple[Hex, Hex]]:
    """Each hex that can be reached, cheapest first, with the hex before it on the way."""
    seen = {start}
    queue = [(0, start, start)]
    while queue:
        spent, at, previous = heapq.heappop(queue)
        yield at, previous
        for beside in neighbours(at):
            cost = cost_to_enter(beside)
            if cost is not None and beside not in seen:
                seen.add(beside)
                heapq.heappush(queue, (spent + cost, beside, at))


def generate_theatre(seed: int, game_data: GameData) -> Theatre:
    """Makes a theatre. The same seed gives the same one."""
    canvas = Canvas(GRID, f"theatre {seed}", game_data)
    lands = _paint_lands(canvas)
    river = _lay_river(lands, canvas)
    cells = np.array([LANDS.index(lands[at]) for at in GRID], np.int32).reshape(GRID.rows, GRID.columns)
    palette = tuple(land.ground for land in LANDS)
    board = Board(GRID, palette, cells, game_data.terrain, game_data.rulings, METRES_PER_HEX)
    return Theatre(lands, board, _place_sites(lands, river, canvas.dice), river)


def _paint_lands(canvas: Canvas) -> dict[Hex, Land]:
    """The land of each hex: sea to the east or west and along part of the south, and ice in the north.

    The numbers are tuned by eye. Changing one changes the theatre that a seed gives.
    """
    inland = canvas.dice.choice((canvas.x, canvas.width + 0.5 - canvas.x))
    from_south = canvas.height - canvas.y
    to_shore = np.minimum(inland - 0.7, from_south + inland * 0.2 - 1.2) - 2.4 * canvas.noise(4.5)
    wetness = canvas.noise(3)
    layers = (
        (FOREST, canvas.noise(3) > 0.66),
        (SWAMP, (wetness > 0.84) & (canvas.y > 4)),
        (HILLS, canvas.noise(3.5) + inland / 60 > 0.97),
        (COAST, (to_shore < 0.9) & (wetness < 0.6)),
        (ICE, canvas.y + 3 * canvas.noise(4) - inland / 10 < 2),
        (SEA, to_shore < 0),
    )
    lands = dict.fromkeys(GRID, PLAINS)
    for land, where in layers:
        for row, column in np.argwhere(where).tolist():
            lands[GRID.hex_at(column, row)] = land
    middle = GRID.hex_at(GRID.columns // 2, GRID.rows // 2)
    mainland = {at for at, _ in _hexes_by_cost(middle, lambda at: lands.get(at, SEA).cost)}
    return {at: land if at in mainland else SEA for at, land in lands.items()}


def _lay_river(lands: dict[Hex, Land], canvas: Canvas) -> tuple[Hex, ...]:
    """Runs a winding river from far inland down to the sea, and returns its course."""
    sea = [at for at in GRID if lands[at] is SEA]
    to_sea = {at: min(distance(at, water) for water in sea) for at in GRID}
    middle = GRID.hex_at(GRID.columns // 2, GRID.rows // 2)
    source = max(GRID, key=lambda at: to_sea[at] - 0.9 * distance(at, middle) + 4 * canvas.dice.random())
    side_sea = [at for at in sea if 4 <= GRID.cell_of(at)[1] < GRID.rows - 4]
    mouth = canvas.dice.choice(side_sea or sea)
    rows_off_middle = np.abs(canvas.y - canvas.height / 2)
    height_array = 1 + 30 * canvas.noise(2) ** 2 + rows_off_middle**3 / 2
    heights = dict(zip(GRID, height_array.astype(int).ravel().tolist(), strict=True))
    course = [source]
    for at in quickest_route(source, mouth, heights.get):
        lands[course[-1]] = RIVER
        course.append(at)
        if lands[at] is SEA:
            break
    return tuple(course)


class _SitePlacer:
    """Puts places on free hexes, away from the edge of the map and from each other."""

    def __init__(self, lands: Mapping[Hex, Land], dice: Random) -> None:
        self.dice = dice
        self.sites: list[Site] = []
        self.free = [at for at in GRID if lands[at] not in (SEA, RIVER) and all(n in GRID for n in neighbours(at))]

    def place(self, kind: SiteKind, names: list[str], merit: Callable[[Hex], float]) -> Hex:
        """Adds a place for each name, on the hex with the most merit and room. Returns the hex of the last."""
        for number, name in enumerate(names, 1):
            at = max(self.free, key=lambda at: merit(at) + self._room_at(at) + self.dice.random())
            self.free.remove(at)
            self.sites.append(Site(f"{kind}_{number}" if len(names) > 1 else kind, kind, name, at))
        return at

    def _room_at(self, at: Hex) -> int:
        """The merit of a hex for its distance from the nearest place. A hex next to one is a last resort."""
        gap = min((distance(at, site.at) for site in self.sites), default=2)
        return -100 if gap == 1 else min(gap, 5)


def _place_sites(lands: Mapping[Hex, Land], river: tuple[Hex, ...], dice: Random) -> tuple[Site, ...]:
    """The bases lie near the river's mouth, the ship lies farthest from them, and the hives lie between."""
    placer = _SitePlacer(lands, dice)
    bases = dice.sample(_BASE_NAMES, 8)
    lower_river = river[-min(4, len(river))]

    def beside_river(at: Hex) -> int:
        return -distance(at, lower_river) - 100 * min(distance(at, water) for water in river)

    primary = placer.place("primary", bases[:1], beside_river)

    def about(hexes: float) -> Callable[[Hex], float]:
        return lambda at: -2 * abs(distance(at, primary) - hexes)

    ship = placer.place("ship", [f"The {dice.choice(_SHIP_NAMES)}"], about(15))
    hive_range = about(0.65 * distance(primary, ship))
    hives = [f"{name} Hive" for name in dice.sample(_HIVE_NAMES, 3)]
    placer.place("hive", hives, lambda at: hive_range(at) / 2 - max(0, distance(at, ship) - 8))
    placer.place("secondary", bases[1:5], about(2))
    placer.place("command", bases[5:6], about(4))
    placer.place("tertiary", bases[6:7], lambda at: about(7)(at) - distance(at, ship) / 2)
    placer.place("research", bases[7:], about(6))
    towns = [start + dice.choice(_NAME_ENDS) for start in dice.sample(_NAME_STARTS, TOWNS)]
    placer.place("town", towns, lambda at: -(lands[at].cost or 0) - distance(at, primary) / 4)
    return tuple(placer.sites)
