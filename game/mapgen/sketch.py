"""A map while it is being made, as arrays that a biome paints with masks."""

import random
from dataclasses import replace
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hexes import Hex
from game.model.battle_map import BattleMap, MapObject
from game.model.board import Board, Ground
from game.model.definitions import GameData, centimetres

Field = NDArray[np.float64]
Mask = NDArray[np.bool]
Plot = tuple[slice, slice]
"""A rectangle of cells: its lines, then its places along them."""

LANE = 3.2
"""Half the width of the way that is kept open from end to end: room for a unit of radius 2."""
STEEPEST = 0.65
"""Metres from one hex to the next: still a walk, and not a climb, once both are rounded."""


class Sketch:
    """Arrays are indexed [line, place], with places running along the map's longer side, whichever that is.

    `x` and `y` are each cell's position in hex widths, in the same frame. Paint is "terrain" or "terrain:look".
    """

    def __init__(self, grid: Grid, seed: str, game_data: GameData) -> None:
        self.grid = grid
        self._tables = game_data
        self.dice = random.Random(seed)
        self._upright = grid.rows > grid.columns
        rows, columns = cast(Any, np.indices((grid.rows, grid.columns)))
        x, y = map(np.asarray, grid.centre(grid.hex_at(columns, rows)))
        self.x: Field = y.T if self._upright else x
        self.y: Field = x.T if self._upright else y
        self.lines, self.places = self.x.shape
        self.length, self.breadth = float(self.x.max()), float(self.y.max())
        self.everywhere: Mask = np.ones(self.x.shape, bool)
        self.elevation: Field = np.zeros(self.x.shape)
        """Metres."""
        self.reserved: Mask = ~self.everywhere
        """Where nothing solid may stand."""
        self.built: Mask = ~self.everywhere
        """Where a landmark stands, or stands too close for another."""
        self.zones: dict[str, Mask] = {}
        self._grounds = {Ground("flat", "grass"): 0}
        self._cells = np.zeros(self.x.shape, np.int32)

    def noise(self, size: float, octaves: int = 2) -> Field:
        """Smooth random values in patches about `size` hexes across, spread evenly from 0 to 1."""
        total = np.zeros(self.x.shape)
        for octave in range(octaves):
            turn = self.dice.uniform(0, np.pi)
            u = (self.x * np.cos(turn) + self.y * np.sin(turn)) * 2**octave / size
            v = (self.y * np.cos(turn) - self.x * np.sin(turn)) * 2**octave / size
            total += self._lattice(u - u.min(), v - v.min()) / 2**octave
        ranks = np.empty(total.size)
        ranks[total.argsort(axis=None)] = np.linspace(0, 1, total.size)
        return ranks.reshape(total.shape)

    def chance(self, share: float | Field) -> Mask:
        """A random `share` of the cells."""
        return np.asarray(self._draws(self.x.shape) < share)

    def wave(self, along: Field, size: float) -> Field:
        """A wandering value from about −1 to 1, with bends about `size` hexes apart."""
        first, second = (self.dice.uniform(0, 2 * np.pi) for _ in range(2))
        return np.asarray(0.72 * np.sin(along * np.pi / size + first) + 0.28 * np.sin(along * 7.3 / size + second))

    def away(self, x: float, y: float) -> Field:
        """Each cell's distance from a point."""
        return np.hypot(self.x - x, self.y - y)

    def paint(self, where: Mask | Plot, paint: str, height: float | None = None) -> None:
        """Sets the ground of some cells. Solid paint leaves reserved cells alone."""
        terrain, _, look = paint.partition(":")
        number = self._number(Ground(terrain, look, height=None if height is None else centimetres(height)))
        solid = self._tables.terrain[terrain].solid
        self._cells[where] = np.where(self.reserved[where] & solid, self._cells[where], number)

    def flow(self, where: Mask, strength: int, along: Field, across: Field) -> None:
        """Gives cells a current that runs with the vector (`along`, `across`)."""
        east, south = (across, along) if self._upright else (along, across)
        degrees = np.degrees(np.arctan2(east, -south))[where].round().tolist()
        grounds = list(self._grounds)
        self._cells[where] = [
            self._number(replace(grounds[cell], current=strength, towards=self.grid.direction_towards(heading)))
            for cell, heading in zip(self._cells[where].tolist(), degrees, strict=True)
        ]

    def holds(self, *terrains: str) -> Mask:
        """The cells of any of these terrains."""
        return np.array([ground.terrain in terrains for ground in self._grounds])[self._cells]

    def mark_zones(self, west: float, middle: float, east: float) -> None:
        """Lays out the three zones, each about its own `y`, and reserves them."""
        depth = min(3.6, self.length / 8)
        spread = min(6.5, self.breadth / 2)

        def end(x: float, y: float) -> Mask:
            return ((self.x - x) / depth) ** 4 + ((self.y - y) / spread) ** 4 <= 1.1

        ends = {"commandos": end(depth, west), "aliens": end(self.length - depth + 0.5, east)}
        centre = self.away(self.length / 2, middle) <= max(1, min(2.8, self.length / 8))
        self.zones = ends | {"centre": centre & ~ends["commandos"] & ~ends["aliens"]}
        for zone in self.zones.values():
            self.reserved |= zone

    def lay_route(self, straight: float = 0) -> Field:
        """Reserves a winding way through the three zones, and returns each cell's distance from its middle.

        It runs straight for `straight` hexes either side of the centre.
        """
        xs = np.linspace(0, self.length, 4 * self.places)
        swing = min(4.5, max(0, self.breadth / 2 - 7))
        ease = np.clip((np.abs(xs - self.length / 2) - straight) / 10, 0, 1) if straight else np.ones(len(xs))
        ys = self.breadth / 2 + 0.25 + swing * self.wave(xs, 21) * ease * ease * (3 - 2 * ease)
        slope = np.interp(self.x, xs, np.gradient(ys, xs))
        off: Field = np.abs(self.y - np.interp(self.x, xs, ys)) / np.hypot(1, slope)
        self.reserved |= off < LANE
        self.mark_zones(*np.interp([3, self.length / 2, self.length - 3], xs, ys))
        return off

    def site(self, places: int, lines: int, on: Mask, near: float = 0) -> Plot | None:
        """Claims and levels a free plot on allowed ground, within `near` hexes of the map's middle if that is given."""
        for _ in range(60):
            reach = (near, near) if near else (self.places / 2, self.lines / 2)
            place = round((self.places - places) / 2 + self.dice.uniform(-1, 1) * reach[0])
            line = round((self.lines - lines) / 2 + self.dice.uniform(-1, 1) * reach[1])
            plot = slice(line, line + lines), slice(place, place + places)
            if min(place, line) < 1 or place + places >= self.places or line + lines >= self.lines:
                continue
            yard = grown(plot, 1)
            if on[yard].all() and not (self.reserved[plot].any() or self.built[yard].any()):
                self.built[yard] = True
                self.elevation[yard] = self.elevation[plot].mean()
                return plot
        return None

    def times(self, per_screen: float) -> range:
        """As many as there are on a map of the usual size, scaled to this one."""
        return range(max(1, round(per_screen * self.x.size / 1700)))

    def finish(self) -> BattleMap:
        """The map, with heights rounded to those of the tileset, and no pocket that cannot be walked to."""
        cells = self._turned(self._cells)
        stairs = self._turned(self.holds("stairs"))
        zones = self.zones
        metres = np.where(stairs, self._turned(self.elevation), self._turned(_walkable(self.elevation)))
        fine = (metres <= 3) & ~stairs
        heights = np.where(fine, np.round(metres * 5) * 20, np.round(metres * 2) * 50).astype(np.int64)
        pairs, numbered = np.unique(heights * len(self._grounds) + cells, return_inverse=True)
        grounds = list(self._grounds)
        palette = tuple(replace(grounds[n % len(grounds)], elevation=n // len(grounds)) for n in pairs.tolist())
        cells = numbered.reshape(cells.shape).astype(np.int32)
        board = Board(self.grid, palette, cells, self._tables.terrain, self._tables.rulings)
        objects = tuple(MapObject("zone", name, self._hexes(mask), {"private": "true"}) for name, mask in zones.items())
        return BattleMap(_without_pockets(board, objects[0].hexes[0]), objects)

    def _turned(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.T if self._upright else array

    def _hexes(self, mask: Mask) -> tuple[Hex, ...]:
        return tuple(self.grid.hex_at(column, row) for row, column in np.argwhere(self._turned(mask)).tolist())

    def _number(self, ground: Ground) -> int:
        return self._grounds.setdefault(ground, len(self._grounds))

    def _draws(self, shape: tuple[int, ...]) -> Field:
        """Uniform draws from `dice`, whose stream, unlike NumPy's, is the same in every release."""
        words = np.frombuffer(self.dice.randbytes(4 * int(np.prod(shape))), "<u4")
        return np.reshape(words / 2**32, shape).astype(float)

    def _lattice(self, u: Field, v: Field) -> Field:
        values = self._draws((int(u.max()) + 2, int(v.max()) + 2))
        i = u.astype(int)
        j = v.astype(int)
        a, b = (t * t * (3 - 2 * t) for t in (u - i, v - j))
        near, far = (values[i, k] * (1 - a) + values[i + 1, k] * a for k in (j, j + 1))
        return np.asarray(near * (1 - b) + far * b)


def grown(plot: Plot, cells: int) -> Plot:
    """A plot with `cells` more on every side, or fewer if that is negative."""
    lines, places = (slice(max(0, span.start - cells), max(0, span.stop + cells)) for span in plot)
    return lines, places


def _walkable(elevation: Field) -> Field:
    """Heights worn down until none is more than STEEPEST above a neighbour's."""
    while True:
        lowest = np.lib.stride_tricks.sliding_window_view(np.pad(elevation, 1, "edge"), (3, 3)).min(axis=(2, 3))
        if (elevation <= lowest + STEEPEST).all():
            return elevation
        elevation = np.minimum(elevation, lowest + STEEPEST)


def _without_pockets(board: Board, start: Hex) -> Board:
    """A board on which open ground that is sealed off from `start` has become part of what seals it."""
    unreached = board.spread(lambda ground: not board.terrains[ground.terrain].solid).tolist()
    solid = board.spread(lambda ground: board.terrains[ground.terrain].solid).tolist()
    queue = [board.index(start)]
    unreached[queue[0]] = False
    for index in queue:
        for stride in board.strides:
            if unreached[index + stride]:
                unreached[index + stride] = False
                queue.append(index + stride)
    filled: dict[Hex, Ground] = {}
    pockets = np.flatnonzero(unreached).tolist()
    for index in pockets:
        beside = [board.hex_of(index + stride) for stride in board.strides if solid[index + stride]]
        if not beside:
            pockets.append(index)
            continue
        filled[board.hex_of(index)] = filled.get(beside[0]) or board.ground(beside[0])
        solid[index] = True
    return board.changed(filled)
