"""The ground of a battle, held in flat padded arrays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hexes import DIRECTIONS, Hex
from game.model.definitions import Rulings, Terrain, centimetres

T = TypeVar("T")

PADDING = 3
"""Off-map hexes kept round the board, so that a footprint's neighbours can be indexed unchecked."""
OFF_MAP = 10**6
"""The surface and top, in centimetres, of a hex that is off the map: above every line."""


@dataclass(frozen=True)
class Ground:
    """What a map says of one hex. Heights are centimetres; `towards` indexes DIRECTIONS."""

    terrain: str = "flat"
    look: str = ""
    """Which built-in art to draw, where the terrain has several: flat may be grass, road, floor, sand or snow."""
    elevation: int = 0
    height: int | None = None
    current: int = 0
    towards: int = 0


@dataclass(frozen=True, eq=False)
class Board:
    """An unchanging map. `cells[row, column]` indexes `palette`, counting from the grid's first row and column.

    The flat arrays are indexed by `index(hex)`, and a step in direction d adds `strides[d]`.
    """

    grid: Grid
    palette: tuple[Ground, ...]
    cells: NDArray[np.int32]
    terrains: Mapping[str, Terrain]
    rulings: Rulings
    metres_per_hex: int = 1

    def __contains__(self, at: Hex) -> bool:
        return at in self.grid

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self is other or (
            (self.grid, self.palette, self.terrains, self.rulings, self.metres_per_hex)
            == (other.grid, other.palette, other.terrains, other.rulings, other.metres_per_hex)
            and np.array_equal(self.cells, other.cells)
        )

    def __hash__(self) -> int:
        return hash((self.grid, len(self.palette)))

    def __reduce__(self) -> tuple[type["Board"], tuple[object, ...]]:
        """Goes to another process without its caches."""
        return Board, (self.grid, self.palette, self.cells, self.terrains, self.rulings, self.metres_per_hex)

    def ground(self, at: Hex) -> Ground:
        """What lies at a hex of the map."""
        return self.palette[self.cells.item(self._cell(at))]

    def terrain(self, at: Hex) -> Terrain:
        """The terrain of a hex of the map."""
        return self.terrains[self.ground(at).terrain]

    def surface_at(self, at: Hex) -> int:
        """Where a unit stands, in centimetres."""
        return self.surface.item(self.index(at))

    def top_at(self, at: Hex) -> int:
        """The elevation plus the terrain's height, in centimetres."""
        return self.top.item(self.index(at))

    def hexes_in(self, metres: float) -> int:
        """A range in hexes: rounded down, and at least one."""
        return max(1, int(metres // self.metres_per_hex))

    def changed(self, changes: Mapping[Hex, Ground]) -> "Board":
        """This board with some hexes replaced."""
        palette = {ground: number for number, ground in enumerate(self.palette)}
        extra: list[Ground] = []
        cells = self.cells.copy()
        for at, ground in changes.items():
            if ground not in palette:
                palette[ground] = len(self.palette) + len(extra)
                extra.append(ground)
            cells[self._cell(at)] = palette[ground]
        return replace(self, palette=(*self.palette, *extra), cells=cells)

    def derived(self, make: Callable[["Board"], T]) -> T:
        """`make(board)`, worked out once for this board: the place for a rule's tables and caches."""
        try:
            return cast(T, self._derived[make])
        except KeyError:
            made = self._derived[make] = make(self)
            return made

    def index(self, at: Hex) -> int:
        """A hex's place in the flat arrays. It must be within PADDING of the map."""
        return at[1] * self.width + at[0] - self._zero

    def hex_of(self, index: int) -> Hex:
        """The hex at a place in the flat arrays. Works on NumPy arrays too."""
        r, q = divmod(index, self.width)
        return Hex(q + self.corner.q, r + self.corner.r)

    def spread(self, value: Callable[[Ground], int], off_map: int = 0) -> NDArray[np.int32]:
        """A flat array of `value` of each hex's ground."""
        flat = np.full(self.width * self.height, off_map, np.int32)
        flat[self.cell_indices] = np.array([value(ground) for ground in self.palette], np.int32)[self.cells]
        return flat

    @cached_property
    def surface(self) -> NDArray[np.int32]:
        """Flat array: the top of solid ground, else the elevation."""
        return self.spread(lambda g: self._top_of(g) if self.terrains[g.terrain].solid else g.elevation, OFF_MAP)

    @cached_property
    def top(self) -> NDArray[np.int32]:
        """Flat array: elevation plus the terrain's height."""
        return self.spread(self._top_of, OFF_MAP)

    @cached_property
    def cell_indices(self) -> NDArray[np.intp]:
        """The flat index of each of `cells`."""
        q, r = self._axial
        return cast("NDArray[np.intp]", r * self.width + q - self._zero)

    @cached_property
    def corner(self) -> Hex:
        """The hex at flat index 0."""
        return Hex(*(int(axis.min()) - PADDING for axis in self._axial))

    @cached_property
    def width(self) -> int:
        """The length of one line of equal r in the flat arrays."""
        return int(self._axial[0].max()) + PADDING + 1 - self.corner.q

    @cached_property
    def height(self) -> int:
        """How many such lines there are."""
        return int(self._axial[1].max()) + PADDING + 1 - self.corner.r

    @cached_property
    def strides(self) -> tuple[int, ...]:
        """What a step in each of DIRECTIONS adds to an index."""
        return tuple(dr * self.width + dq for dq, dr in DIRECTIONS)

    @cached_property
    def _zero(self) -> int:
        return self.corner.r * self.width + self.corner.q

    @cached_property
    def _axial(self) -> tuple[Any, Any]:
        rows, columns = cast(Any, np.indices(self.cells.shape))
        return self.grid.hex_at(columns + self.grid.first_column, rows + self.grid.first_row)

    @cached_property
    def _derived(self) -> dict[object, object]:
        return {}

    def _cell(self, at: Hex) -> tuple[int, int]:
        column, row = self.grid.cell_of(at)
        return row - self.grid.first_row, column - self.grid.first_column

    def _top_of(self, ground: Ground) -> int:
        own = centimetres(self.terrains[ground.terrain].height)
        return ground.elevation + (own if ground.height is None else ground.height)
