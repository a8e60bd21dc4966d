"""A map while it is being generated: arrays of ground and elevation, and the random patterns to paint them with."""

import random
from dataclasses import replace
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.mapgen.plot import Plot
from game.model.board import Ground
from game.model.definitions import GameData, centimetres

Values = NDArray[np.float64]
"""A number for each cell."""
Mask = NDArray[np.bool]
"""True or False for each cell."""

CELLS_IN_A_DEFAULT_MAP = 1700
"""About 48 × 36."""


class Canvas:
    """The arrays that a biome paints, indexed [row, column].

    A canvas never has more rows than columns. A tall map is painted on its side, and turned upright when finished.
    """

    def __init__(self, grid: Grid, seed: str, game_data: GameData) -> None:
        self.grid = grid
        self.game_data = game_data
        self.dice = random.Random(seed)
        self._on_its_side = grid.rows > grid.columns
        rows, columns = cast(Any, np.indices((grid.rows, grid.columns)))
        x, y = map(np.asarray, grid.centre(grid.hex_at(columns, rows)))
        self.x: Values = y.T if self._on_its_side else x
        self.y: Values = x.T if self._on_its_side else y
        """The position of each cell's centre, in hex widths."""
        self.rows, self.columns = self.x.shape
        self.width = float(self.x.max())
        self.height = float(self.y.max())
        """The greatest `x` and the greatest `y`."""
        self.everywhere: Mask = np.ones(self.x.shape, bool)
        self.elevation: Values = np.zeros(self.x.shape)
        """In metres."""
        self.kept_open: Mask = ~self.everywhere
        """The cells on which nothing solid may be painted."""
        self.built_on: Mask = ~self.everywhere
        """The cells that a structure or its yard has claimed."""
        self.zones: dict[str, Mask] = {}
        self.ground_numbers = {Ground("flat", "grass"): 0}
        """Each ground that has been painted, with the number that stands for it in `cells`."""
        self.cells = np.zeros(self.x.shape, np.int32)

    def noise(self, size: float, octaves: int = 2) -> Values:
        """Smooth random values in patches about `size` hexes across. More `octaves` give the patches rougher edges.

        The values are spread evenly from 0 to 1, so `noise(size) > 0.6` covers 40% of the map.
        """
        total = np.zeros(self.x.shape)
        for octave in range(octaves):
            angle = self.dice.uniform(0, np.pi)
            u = (self.x * np.cos(angle) + self.y * np.sin(angle)) * 2**octave / size
            v = (self.y * np.cos(angle) - self.x * np.sin(angle)) * 2**octave / size
            total += self._value_noise(u - u.min(), v - v.min()) / 2**octave
        ranks = np.empty(total.size)
        ranks[total.argsort(axis=None)] = np.linspace(0, 1, total.size)
        return ranks.reshape(total.shape)

    def random_cells(self, share: float) -> Mask:
        """A mask that takes each cell with a probability of `share`."""
        return np.asarray(self._uniform_values(self.x.shape) < share)

    def wave(self, positions: Values, size: float) -> Values:
        """A random curve from about −1 to 1 at each of `positions`, with bends about `size` hexes apart."""
        main_phase = self.dice.uniform(0, 2 * np.pi)
        ripple_phase = self.dice.uniform(0, 2 * np.pi)
        main = np.sin(positions * np.pi / size + main_phase)
        ripple = np.sin(positions * 7.3 / size + ripple_phase)
        return np.asarray(0.72 * main + 0.28 * ripple)

    def distance_from(self, x: float, y: float) -> Values:
        """Each cell's distance from a point, in hex widths."""
        return np.hypot(self.x - x, self.y - y)

    def paint(self, where: Mask | Plot, paint: str, height: float | None = None) -> None:
        """Sets the ground of some cells. Solid terrain is not painted on cells that are `kept_open`.

        `paint` is "terrain" or "terrain:look". `height` is that of a wall or building, in metres.
        """
        terrain, _, look = paint.partition(":")
        number = self._number_of(Ground(terrain, look, height=None if height is None else centimetres(height)))
        solid = self.game_data.terrain[terrain].solid
        self.cells[where] = np.where(self.kept_open[where] & solid, self.cells[where], number)

    def add_current(self, where: Mask, strength: int, flow_x: Values, flow_y: Values) -> None:
        """Gives some cells a current, in the hex direction nearest to the vector (`flow_x`, `flow_y`)."""
        east, south = (flow_y, flow_x) if self._on_its_side else (flow_x, flow_y)
        headings = np.degrees(np.arctan2(east, -south))[where].round().tolist()
        grounds = list(self.ground_numbers)
        self.cells[where] = [
            self._number_of(replace(grounds[cell], current=strength, towards=self.grid.direction_towards(heading)))
            for cell, heading in zip(self.cells[where].tolist(), headings, strict=True)
        ]

    def cells_of(self, *terrains: str) -> Mask:
        """The cells that hold any of these terrains."""
        return np.array([ground.terrain in terrains for ground in self.ground_numbers])[self.cells]

    def scaled_count(self, on_default_map: int) -> int:
        """How many of something this map should have, given the number on a map of the default size. At least 1."""
        return max(1, round(on_default_map * self.x.size / CELLS_IN_A_DEFAULT_MAP))

    def upright(self, array: NDArray[Any]) -> NDArray[Any]:
        """One of the canvas's arrays, indexed by the rows and columns of the finished map."""
        return array.T if self._on_its_side else array

    def _number_of(self, ground: Ground) -> int:
        """The number that stands for `ground` in `cells`. A new ground gets the next number."""
        return self.ground_numbers.setdefault(ground, len(self.ground_numbers))

    def _uniform_values(self, shape: tuple[int, ...]) -> Values:
        """Random values from 0 to 1, drawn from `dice` because NumPy's streams can change between its releases."""
        words = np.frombuffer(self.dice.randbytes(4 * int(np.prod(shape))), "<u4")
        return np.reshape(words / 2**32, shape).astype(float)

    def _value_noise(self, u: Values, v: Values) -> Values:
        """Puts a random value at each whole (u, v), and interpolates smoothly between them."""
        lattice = self._uniform_values((int(u.max()) + 2, int(v.max()) + 2))
        i = u.astype(int)
        j = v.astype(int)
        u_weight = smoothstep(u - i)
        v_weight = smoothstep(v - j)
        lower = lattice[i, j] * (1 - u_weight) + lattice[i + 1, j] * u_weight
        upper = lattice[i, j + 1] * (1 - u_weight) + lattice[i + 1, j + 1] * u_weight
        return np.asarray(lower * (1 - v_weight) + upper * v_weight)


def smoothstep(fraction: Values) -> Values:
    """Maps values from 0 to 1 onto an S-curve that is level at both ends."""
    return fraction * fraction * (3 - 2 * fraction)
