"""The ground of a battle: each hex's terrain and height.

For speed, a value of every hex is kept in a *flat array*: one dimension, with the rows of equal r end to end, and some
off-map padding all round. `Board.index` gives a hex's place in it, and a step in any one direction always adds the
same amount to that, called its stride.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from components.battlefield import DoorState
from game.base.caches import make_room
from game.base.grid import Grid
from game.base.hex_set import HexSet
from game.base.hexes import DIRECTIONS, ORIGIN, Hex, disc, distance
from game.base.quick_dataclass import dataclass
from game.model.definitions import Rulings, Terrain, centimetres

T = TypeVar("T")

PADDING = 3
"""The off-map hexes kept round the board, so that the neighbours of a large unit need no bounds check."""
OFF_MAP = 10**6
"""The surface and top, in centimetres, of a hex that is off the map. It is high enough to block all sight."""
NO_CEILING = 2 * OFF_MAP
"""The height of the ceiling of a hex that is open to the sky."""
PASSABLE_DOORS = ("open", "broken")
CLOSED_DOORS: tuple[DoorState, ...] = ("shut", "locked")
LinkLook = Literal["stairs", "ladder", "lift"]
_MOST_SUCCESSORS_KEPT = 16


@dataclass(frozen=True)
class Ground:
    """What a map says of one hex. Heights are in centimetres."""

    terrain: str = "flat"
    look: str = ""
    """Which built-in art to draw, where the terrain has several: flat may be grass, road, floor, sand or snow."""
    elevation: int = 0
    height: int | None = None
    """The height of what stands on the hex, if it differs from the terrain's usual height."""
    current: int = 0
    """The strength of the water's current."""
    towards: int = 0
    """The way that the current flows, as an index into DIRECTIONS."""
    ceiling: int = 0
    """The height of its ceiling above its elevation, or 0 if it has none."""
    floor: int = 0
    """Its storey. Nothing passes between hexes of different floors, except by a link."""
    door: DoorState | None = None
    """The state that a battle has put its door in, if that is not the state in which its terrain starts."""


@dataclass(frozen=True)
class Link:
    """Stairs, a ladder or a lift: two hexes that are joined by one step, either way."""

    a: Hex
    b: Hex
    look: LinkLook = "stairs"


class _FlatLayout(NamedTuple):
    """Where the hexes of a grid lie in flat arrays. `Board` explains each field."""

    corner: Hex
    width: int
    height: int
    cell_indices: NDArray[np.intp]


@lru_cache(maxsize=8)
def _flat_layout(grid: Grid) -> _FlatLayout:
    """All boards of a grid share it, since every opened door and every edit makes a new board."""
    rows, columns = cast(Any, np.indices((grid.rows, grid.columns)))
    q, r = cast(Any, grid.hex_at(columns + grid.first_column, rows + grid.first_row))
    corner = Hex(int(q.min()) - PADDING, int(r.min()) - PADDING)
    width = int(q.max()) + PADDING + 1 - corner.q
    height = int(r.max()) + PADDING + 1 - corner.r
    cell_indices = (r - corner.r) * width + q - corner.q
    cell_indices.flags.writeable = False
    return _FlatLayout(corner, width, height, cell_indices)


@lru_cache(maxsize=64)
def _strides_within(radius: int, width: int) -> NDArray[np.intp]:
    strides = np.array([dr * width + dq for dq, dr in disc(ORIGIN, radius)], np.intp)
    strides.flags.writeable = False
    return strides


@dataclass(frozen=True, eq=False)
class Board:
    """An unchanging map. `cells[row, column]` indexes `palette`, counting from the grid's first row and column."""

    grid: Grid
    palette: tuple[Ground, ...]
    cells: NDArray[np.int32]
    terrains: Mapping[str, Terrain]
    rulings: Rulings
    metres_per_hex: int = 1
    links: tuple[Link, ...] = ()

    def __contains__(self, at: Hex) -> bool:
        return at in self.grid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self is other or (
            (self.grid, self.palette, self.terrains, self.rulings, self.metres_per_hex, self.links)
            == (other.grid, other.palette, other.terrains, other.rulings, other.metres_per_hex, other.links)
            and np.array_equal(self.cells, other.cells)
        )

    def __hash__(self) -> int:
        return hash((self.grid, len(self.palette)))

    def __reduce__(self) -> tuple[type["Board"], tuple[object, ...]]:
        """Pickles the board without its caches."""
        return Board, (
            self.grid,
            self.palette,
            self.cells,
            self.terrains,
            self.rulings,
            self.metres_per_hex,
            self.links,
        )

    def ground(self, at: Hex) -> Ground:
        """What lies at a hex of the map."""
        return self.palette[self.cells.item(self._cell(at))]

    def terrain(self, at: Hex) -> Terrain:
        """The terrain of a hex of the map. A door's has the state, name and height that the door has now."""
        return self._palette_terrains[self.cells.item(self._cell(at))]

    def terrain_of(self, ground: Ground) -> Terrain:
        """The same as `terrain`, for an entry of the palette."""
        terrain = self.terrains[ground.terrain]
        return _door_in_state(terrain, ground.door or terrain.door) if terrain.door else terrain

    def holds_up_roof(self, ground: Ground) -> bool:
        """True for solid ground that reaches its ceiling, and so has no top to stand on."""
        return bool(ground.ceiling) and self._ceiling_of(ground) == NO_CEILING

    def is_barrier(self, ground: Ground) -> bool:
        """True for ground that nobody can stand in or on: a fence, a window, or a wall that holds up a roof."""
        return self.terrains[ground.terrain].barrier or self.holds_up_roof(ground)

    def floor_at(self, at: Hex) -> int:
        """The floor of a hex that is on the map, or within PADDING of it."""
        return self.floor.item(self.index(at))

    def same_floor(self, a: Hex, b: Hex) -> bool:
        """False if two hexes of the map are on different floors."""
        if len(self.floors) == 1 or a not in self or b not in self:
            return True
        return self.floor_at(a) == self.floor_at(b)

    def disc_on_floor(self, at: Hex, radius: int) -> list[Hex]:
        """The hexes of the map within `radius` of a hex and on its floor, nearest first."""
        return [near for near in disc(at, radius) if near in self and self.same_floor(at, near)]

    def beside_any(self, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Flat array: whether each hex is next to one of its own floor that is chosen in another flat array."""
        beside = np.zeros(chosen.size, bool)
        for stride in self.strides:
            beside |= np.roll(chosen, stride) & (np.roll(self.floor, stride) == self.floor)
        return beside

    def linked_to(self, at: Hex) -> tuple[Hex, ...]:
        """The hexes that links join to a hex."""
        return self._linked.get(at, ())

    def surface_at(self, at: Hex) -> int:
        """The height at which a unit stands in a hex, in centimetres."""
        return self.surface.item(self.index(at))

    def top_at(self, at: Hex) -> int:
        """The height of the top of whatever is in a hex, in centimetres."""
        return self.top.item(self.index(at))

    def distances_to(self, indices: NDArray[np.integer], to: Hex) -> NDArray[np.integer]:
        """The distance in hexes from each of some flat indices to one hex."""
        return np.asarray(distance(self.hex_of(indices), to))  # type: ignore[arg-type]

    def hexes_in(self, metres: float) -> int:
        """Converts a range in metres to hexes: rounded down, and at least one."""
        return max(1, int(metres // self.metres_per_hex))

    def changed(self, changes: Mapping[Hex, Ground]) -> "Board":
        """A copy of this board with the ground of some hexes replaced."""
        palette = {ground: number for number, ground in enumerate(self.palette)}
        extra: list[Ground] = []
        cells = self.cells.copy()
        for at, ground in changes.items():
            if ground not in palette:
                palette[ground] = len(self.palette) + len(extra)
                extra.append(ground)
            cells[self._cell(at)] = palette[ground]
        return replace(self, palette=(*self.palette, *extra), cells=cells)

    def changed_in_play(self, changes: Mapping[Hex, Ground]) -> "Board":
        """The same as `changed`, but the same change gives the very same board again, with all its caches.

        Forecasts and simulated battles open the same door, or bring down the same wall, again and again.
        """
        successors = self._successors
        key = (self, tuple(changes.items()))
        successor = successors.get(key)
        if successor is None:
            successor = self.changed(changes)
            vars(successor)["_successors"] = successors
            make_room(successors, _MOST_SUCCESSORS_KEPT)
            successors[key] = successor
        return successor

    def derived(self, make: Callable[["Board"], T]) -> T:
        """`make(board)`, worked out only once for this board. Rules keep their tables and caches this way."""
        try:
            made: T = self._derived[make]
        except KeyError:
            made = self._derived[make] = make(self)
        return made

    def index(self, at: Hex) -> int:
        """A hex's place in the flat arrays. It must be within PADDING of the map."""
        return at[1] * self.width + at[0] - self._index_offset

    def hex_of(self, index: int) -> Hex:
        """The hex at a place in the flat arrays. Works on NumPy arrays too."""
        r, q = divmod(index, self.width)
        return Hex(q + self.corner.q, r + self.corner.r)

    def strides_within(self, radius: int) -> NDArray[np.intp]:
        """What to add to a flat index for each hex within `radius` of it. The array is shared and read-only."""
        return _strides_within(radius, self.width)

    def spread(self, value: Callable[[Ground], int], off_map: int = 0) -> NDArray[np.int32]:
        """A flat array that holds `value(ground)` for each hex of the map, and `off_map` elsewhere."""
        flat = np.full(self.width * self.height, off_map, np.int32)
        flat[self.cell_indices] = np.array([value(ground) for ground in self.palette], np.int32)[self.cells]
        return flat

    def flat(self, hexes: HexSet) -> NDArray[np.bool_]:
        """A flat array that is True for each of some hexes."""
        return hexes.mask(self.corner, self.width, self.height).ravel()

    def hexes_where(self, flat: NDArray[np.bool_]) -> HexSet:
        """The hexes for which a flat array is True."""
        return HexSet(flat.reshape(self.height, self.width), self.corner)

    @cached_property
    def hexes(self) -> HexSet:
        """Every hex of the map."""
        return self.hexes_where(self.surface != OFF_MAP)

    @cached_property
    def surface(self) -> NDArray[np.int32]:
        """Flat array: the height at which a unit stands in each hex."""
        return self.spread(self._surface_of, OFF_MAP)

    @cached_property
    def top(self) -> NDArray[np.int32]:
        """Flat array: the height of the top of whatever is in each hex."""
        return self.spread(self._top_of, OFF_MAP)

    @cached_property
    def ceiling(self) -> NDArray[np.int32]:
        """Flat array: the height of each hex's ceiling. A wall that reaches its ceiling counts as having none."""
        return self.spread(self._ceiling_of, NO_CEILING)

    @cached_property
    def has_ceilings(self) -> bool:
        """True if any ground of the palette has a ceiling."""
        return any(ground.ceiling for ground in self.palette)

    @cached_property
    def floor(self) -> NDArray[np.int32]:
        """Flat array: the floor of each hex."""
        return self.spread(lambda ground: ground.floor, OFF_MAP)

    @cached_property
    def floors(self) -> tuple[int, ...]:
        """The floors that the map has, from the lowest up."""
        if not any(ground.floor for ground in self.palette):
            return (0,)
        return tuple(sorted({self.palette[number].floor for number in np.unique(self.cells).tolist()}))

    @cached_property
    def cell_indices(self) -> NDArray[np.intp]:
        """The flat index of each of `cells`."""
        return _flat_layout(self.grid).cell_indices

    @cached_property
    def corner(self) -> Hex:
        """The hex at flat index 0."""
        return _flat_layout(self.grid).corner

    @cached_property
    def width(self) -> int:
        """The length of one row of the flat arrays."""
        return _flat_layout(self.grid).width

    @cached_property
    def height(self) -> int:
        """The number of rows in the flat arrays."""
        return _flat_layout(self.grid).height

    @cached_property
    def strides(self) -> tuple[int, ...]:
        """What a step in each of DIRECTIONS adds to an index."""
        return tuple(dr * self.width + dq for dq, dr in DIRECTIONS)

    @cached_property
    def _index_offset(self) -> int:
        """What to subtract from r × width + q to get a flat index."""
        return self.corner.r * self.width + self.corner.q

    @cached_property
    def _palette_terrains(self) -> tuple[Terrain, ...]:
        return tuple(map(self.terrain_of, self.palette))

    @cached_property
    def _linked(self) -> dict[Hex, tuple[Hex, ...]]:
        linked: dict[Hex, tuple[Hex, ...]] = {}
        for link in self.links:
            linked[link.a] = (*linked.get(link.a, ()), link.b)
            linked[link.b] = (*linked.get(link.b, ()), link.a)
        return linked

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}

    @cached_property
    def _successors(self) -> dict[object, "Board"]:
        """The answers of `changed_in_play`. A board shares this with all that come of it, so one limit holds them."""
        return {}

    def _cell(self, at: Hex) -> tuple[int, int]:
        """A hex's row and column in `cells`."""
        column, row = self.grid.cell_of(at)
        return row - self.grid.first_row, column - self.grid.first_column

    def _surface_of(self, ground: Ground) -> int:
        """Units stand on top of solid terrain, and at the elevation in any other."""
        return self._top_of(ground) if self.terrains[ground.terrain].solid else ground.elevation

    def _top_of(self, ground: Ground) -> int:
        terrain = self.terrain_of(ground)
        if ground.height is None or terrain.door in PASSABLE_DOORS:
            return ground.elevation + centimetres(terrain.height)
        return ground.elevation + ground.height

    def _ceiling_of(self, ground: Ground) -> int:
        ceiling = ground.elevation + ground.ceiling
        return ceiling if ceiling > self._surface_of(ground) else NO_CEILING


@lru_cache(maxsize=256)
def _door_in_state(terrain: Terrain, state: DoorState) -> Terrain:
    """A door's terrain in some state. One that can be passed hides nothing, and cannot be attacked."""
    door = replace(terrain, door=state, solid=False)
    if state != terrain.door:
        plain_name = terrain.name.lower().removeprefix(f"{terrain.door} ")
        door = replace(door, name=plain_name.capitalize() if state == "shut" else f"{state.title()} {plain_name}")
    if state in PASSABLE_DOORS:
        door = replace(door, height=0, opacity=0, ip=0)
    return door
