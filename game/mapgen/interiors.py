"""Opens up a town: its houses get rooms, doors, windows and furniture, and its cars their true size.

Only houses and cars change, so a seed has the same streets with these or without.
"""

from collections.abc import Container, Iterator
from dataclasses import replace
from random import Random

import numpy as np

from game.base.hexes import Hex, neighbours
from game.mapgen.plot import Plot
from game.model.board import Board, Ground
from game.model.large_props import LARGE_PROPS, QUARTER_TURN, TURNS, LargeProp, PropPart, hexes_under, with_part

CEILING = 300
"""In centimetres."""
SMALLEST_HOUSE = 4
"""In cells each way, walls included. A smaller house stays solid."""
SHORTEST_DIVIDED_HOUSE = 8
WINDOW_SPACING = 3
HEXES_FOR_EACH_PROP = 7
PLACES_TRIED = 12
"""How many random places are tried for each piece of furniture."""
_WALLS_AND_FLOORS = {
    "tile_roof": ("brick", "floor"),
    "slate_roof": ("stone", "tiles"),
    "metal_roof": ("concrete", "concrete"),
}
"""The looks of a house's walls and floor, by that of the roof which it has when it is solid."""
_FURNITURE = {
    "tile_roof": ("bed", "sofa", "table", "shelves"),
    "slate_roof": ("desk", "desk", "counter", "shelves"),
    "metal_roof": ("shelves", "lockers", "desk"),
}
_SQUARE_TURNS = range(0, TURNS, QUARTER_TURN)


def with_houses_opened(board: Board, dice: Random, within: Container[Hex] | None = None) -> Board:
    """A copy of `board` whose houses can be entered. If `within` is given, only those that are wholly within it."""
    changes: dict[Hex, Ground] = {}
    for plot in _house_plots(board):
        if within is None or all(at in within for at in _hexes_of(board, plot)):
            changes |= _House(board, plot, dice).built()
    return board.changed(changes)


def with_cars_at_true_size(board: Board, keep_clear: Container[Hex]) -> Board:
    """A copy of `board` with a 4 m car over each small one that has room for it, and crates in place of the rest."""
    is_car = np.array([(ground.terrain, ground.look) == ("barricade", "car") for ground in board.palette])
    small = [board.grid.hex_at(column, row) for row, column in np.argwhere(is_car[board.cells]).tolist()]
    changes = {at: replace(board.ground(at), look="crates") for at in small}
    crowded: set[Hex] = set()
    car = LARGE_PROPS["saloon"]

    def is_free(at: Hex) -> bool:
        if at not in board or at in keep_clear or at in crowded:
            return False
        ground = board.ground(at)
        return ground.look == "car" or (ground.terrain == "flat" and ground.look in ("road", "concrete"))

    for at in small:
        places = ((turn, near) for turn in _SQUARE_TURNS for near in (at, *neighbours(at)) if at not in crowded)
        for turn, near in places:
            hexes = hexes_under(car, turn, near)
            if at in hexes and all(map(is_free, hexes)):
                for number, each in enumerate(hexes):
                    changes[each] = with_part(board.ground(each), PropPart(car, turn, number))
                    crowded.update(neighbours(each))
                break
    return board.changed(changes)


def _hexes_of(board: Board, plot: Plot) -> list[Hex]:
    columns = range(plot.left, plot.right)
    return [board.grid.hex_at(column, row) for row in range(plot.top, plot.bottom) for column in columns]


def _house_plots(board: Board) -> Iterator[Plot]:
    """Each rectangle of solid house that is large enough to enter, and touches no other."""
    is_house = np.array([ground.terrain == "building" and ground.look in _FURNITURE for ground in board.palette])
    houses = np.pad(is_house[board.cells], 1)  # So a cell's row and column here are one more than on the board.
    corners = houses[1:, 1:] & ~houses[:-1, 1:] & ~houses[1:, :-1]
    for row, column in np.argwhere(corners).tolist():
        width = int(houses[row + 1, column + 1 :].argmin())
        height = int(houses[row + 1 :, column + 1].argmin())
        padded = Plot.at(row + 1, column + 1, width, height)
        stands_alone = houses[padded].all() and houses[padded.grown(1)].sum() == width * height
        if stands_alone and padded.shorter_side >= SMALLEST_HOUSE:
            yield Plot.at(row, column, width, height)


class _House:
    """Lays out the inside of one house."""

    def __init__(self, board: Board, plot: Plot, dice: Random) -> None:
        self._board = board
        self._plot = plot
        self._dice = dice
        solid = board.ground(board.grid.hex_at(plot.left, plot.top))
        wall_look, floor_look = _WALLS_AND_FLOORS[solid.look]
        self._furniture = [LARGE_PROPS[name] for name in _FURNITURE[solid.look]]
        self._floor = Ground("flat", floor_look, solid.elevation, ceiling=CEILING)
        self._wall = replace(self._floor, terrain="wall", look=wall_look)
        self._grounds = dict.fromkeys(_hexes_of(board, plot), self._wall)
        self._doors: list[Hex] = []

    def built(self) -> dict[Hex, Ground]:
        """The ground of each of its hexes. Nothing, if no wall faces open ground that a door could open on."""
        rooms = self._rooms()
        for room in rooms:
            self._grounds |= dict.fromkeys(_hexes_of(self._board, room), self._floor)
        sides = [sites for edge in range(4) if (sites := self._sites_on(edge))]
        if not sides:
            return {}
        if len(rooms) > 1:
            self._add_door(self._dice.choice(self._partition(*rooms)))
        self._dice.shuffle(sides)
        for sites in sides[:2]:
            self._add_door(self._dice.choice(sites))
        for sites in sides:
            for at in sites[len(sites) % WINDOW_SPACING // 2 + 1 :: WINDOW_SPACING]:
                if not any(near in self._doors for near in (at, *neighbours(at))):
                    self._grounds[at] = replace(self._wall, terrain="window", look="")
        for room in rooms:
            self._furnish(_hexes_of(self._board, room))
        return self._grounds

    def _rooms(self) -> list[Plot]:
        """The floor of each room. A long house is divided in two."""
        inside = self._plot.shrunk(1)
        if max(self._plot.width, self._plot.height) < SHORTEST_DIVIDED_HOUSE:
            return [inside]
        if inside.width >= inside.height:
            wall = inside.left + inside.width // 2
            return [Plot(inside.rows, slice(inside.left, wall)), Plot(inside.rows, slice(wall + 1, inside.right))]
        wall = inside.top + inside.height // 2
        return [Plot(slice(inside.top, wall), inside.columns), Plot(slice(wall + 1, inside.bottom), inside.columns)]

    def _partition(self, first: Plot, second: Plot) -> list[Hex]:
        """The hexes of the wall between two rooms."""
        rooms = {*_hexes_of(self._board, first), *_hexes_of(self._board, second)}
        return [at for at in _hexes_of(self._board, self._plot.shrunk(1)) if at not in rooms]

    def _sites_on(self, edge: int) -> list[Hex]:
        """The hexes of one of the outer walls that have floor on one side, and open ground on the other."""
        board = self._board
        out_column, out_row = ((0, -1), (0, 1), (-1, 0), (1, 0))[edge]
        sites = []
        for at in _hexes_of(board, self._plot.edges()[edge]):
            column, row = board.grid.cell_of(at)
            outside = board.grid.hex_at(column + out_column, row + out_row)
            inside = board.grid.hex_at(column - out_column, row - out_row)
            if outside in board and board.ground(outside).terrain == "flat" and self._grounds[inside] is self._floor:
                sites.append(at)
        return sites

    def _add_door(self, at: Hex) -> None:
        self._grounds[at] = replace(self._wall, terrain="door", look="")
        self._doors.append(at)

    def _furnish(self, room: list[Hex]) -> None:
        """Puts furniture in a room, clear of its doors and of each other."""
        free = set(room).difference(near for door in self._doors for near in neighbours(door))
        for _ in range(max(1, len(room) // HEXES_FOR_EACH_PROP)):
            self._place(self._dice.choice(self._furniture), room, free)

    def _place(self, prop: LargeProp, room: list[Hex], free: set[Hex]) -> None:
        """Puts a prop by a wall on some `free` hexes, if it finds a place. Those round it are no longer free."""
        for _ in range(PLACES_TRIED):
            turn = self._dice.choice(_SQUARE_TURNS)
            hexes = hexes_under(prop, turn, self._dice.choice(room))
            if free.issuperset(hexes) and any(near not in room for at in hexes for near in neighbours(at)):
                for number, at in enumerate(hexes):
                    self._grounds[at] = with_part(self._floor, PropPart(prop, turn, number))
                    free.difference_update((at, *neighbours(at)))
                return
