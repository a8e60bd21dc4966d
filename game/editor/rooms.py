"""Builds rooms on a board, and puts in their doors, windows, links and large props."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.base.hexes import Hex, disc, neighbours
from game.base.quick_dataclass import dataclass
from game.editor.brush_shapes import box_mask
from game.editor.painting import paint_board
from game.files.tmx.links import MOST_LINKS
from game.model.board import Board, Ground, Link
from game.model.definitions import centimetres
from game.model.large_props import LargeProp, hexes_under, part_of, remaining_parts

SMALLEST_ROOM = 3
"""The fewest columns, and the fewest rows, of a room with its walls."""
_MOSTLY = 0.5
_SEARCH_RADIUS = 4
"""How far to look for the open ground that is to take the place of something that is removed."""


@dataclass(frozen=True)
class RoomStyle:
    """What a room is made of."""

    wall_look: str = "brick"
    floor_look: str = "floor"
    ceiling: int = 300
    """In centimetres, or 0 for a yard that is open to the sky."""
    storey: int = 0


class RoomBox(NamedTuple):
    """The columns and rows of a room's four walls."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def has_inside(self) -> bool:
        """True if there is any floor between the walls."""
        return min(self.right - self.left, self.bottom - self.top) + 1 >= SMALLEST_ROOM


def is_part_of_wall(board: Board, ground: Ground) -> bool:
    """True for a wall, and for a door or a window."""
    terrain = board.terrains[ground.terrain]
    return ground.terrain in ("wall", "broken_window") or bool(terrain.door) or terrain.window


def storey_for_room(board: Board, corners: Iterable[Hex], chosen: int) -> int:
    """The storey of a new room: that of the building in which it starts or ends, or else the chosen one."""
    for ground in map(board.ground, corners):
        if ground.ceiling or ground.floor:
            return ground.floor
    return chosen


def room_box(board: Board, corner: Hex, opposite: Hex, storey: int) -> RoomBox:
    """The walls of a room between two hexes. One that would lie alongside a wall of its storey is moved onto it."""
    grid = board.grid
    columns, rows = zip(grid.cell_of(corner), grid.cell_of(opposite), strict=True)
    box = RoomBox(min(columns), min(rows), max(columns), max(rows))

    def is_wall(cells: list[tuple[int, int]]) -> bool:
        grounds = [board.ground(at) for cell in cells if (at := grid.hex_at(*cell)) in grid]
        walls = [ground for ground in grounds if is_part_of_wall(board, ground) and ground.floor == storey]
        return len(walls) > _MOSTLY * len(cells)

    def column_at(wanted: int) -> int:
        nearby = (wanted, wanted - 1, wanted + 1)
        return next((x for x in nearby if is_wall([(x, y) for y in range(box.top + 1, box.bottom)])), wanted)

    def row_at(wanted: int) -> int:
        nearby = (wanted, wanted - 1, wanted + 1)
        return next((y for y in nearby if is_wall([(x, y) for x in range(box.left + 1, box.right)])), wanted)

    shared = RoomBox(column_at(box.left), row_at(box.top), column_at(box.right), row_at(box.bottom))
    return shared if shared.has_inside and box.has_inside else box


def with_room(board: Board, box: RoomBox, style: RoomStyle, elevation: int) -> Board:
    """A copy of `board` with a level room. Walls, doors and windows that are there stay, as do props inside it.

    If it is mostly solid, as for a cellar in rock, it is dug out instead. Then only other rooms' walls stay.
    """
    corner = board.grid.hex_at(box.left, box.top)
    opposite = board.grid.hex_at(box.right, box.bottom)
    bare = Ground("flat", style.floor_look, elevation, ceiling=style.ceiling, floor=style.storey)
    is_tall = style.ceiling > centimetres(board.terrains["wall"].height)
    wall = replace(bare, terrain="wall", look=style.wall_look, height=style.ceiling if is_tall else None)

    edge = box_mask(board.grid, corner, opposite, hollow=True)
    floor = box_mask(board.grid, corner, opposite) & ~edge
    is_wall = np.array([is_part_of_wall(board, ground) for ground in board.palette])
    is_dug_out = is_wall[board.cells[floor]].mean() > _MOSTLY

    def is_standing_wall(old: Ground) -> bool:
        return is_part_of_wall(board, old) and (old.ceiling > 0 or not is_dug_out)

    def kept(old: Ground) -> Ground:
        if not is_part_of_wall(board, old):
            return replace(old, elevation=elevation, ceiling=style.ceiling, floor=style.storey)
        ceiling = max(old.ceiling, style.ceiling)
        height = old.height
        if is_tall and not board.terrains[old.terrain].window:
            height = max(height or 0, ceiling)
        return replace(old, elevation=elevation, height=height, ceiling=ceiling, floor=style.storey)

    def on_edge(old: Ground) -> Ground:
        return kept(old) if is_standing_wall(old) else wall

    def inside(old: Ground) -> Ground:
        return kept(old) if is_standing_wall(old) or part_of(old) else bare

    return paint_board(paint_board(board, edge, on_edge), floor, inside)


def with_opening(board: Board, at: Hex, terrain: str) -> Board:
    """A copy of `board` with a door or a window at a hex. A door is as high as the wall that it is put in."""
    old = board.ground(at)
    height = None
    if board.terrains[terrain].door and is_part_of_wall(board, old):
        height = _wall_beside(board, at).height
    return board.changed({at: replace(old, terrain=terrain, look="", height=height, current=0, towards=0)})


def with_thing_removed(board: Board, at: Hex) -> Board:
    """A copy of `board` without the link, prop, door, window, fence or wall at a hex. If it has none, `board`."""
    if board.linked_to(at):
        return replace(board, links=tuple(link for link in board.links if at not in (link.a, link.b)))
    old = board.ground(at)
    if part := part_of(old):
        hexes = [each for each, is_there in remaining_parts(board, part, at).items() if is_there]
        return board.changed({each: _cleared(board, each) for each in hexes})
    is_opening = is_part_of_wall(board, old) and old.terrain != "wall"
    if is_opening and (wall := _wall_beside(board, at)).terrain != old.terrain:
        return board.changed({at: replace(old, terrain=wall.terrain, look=wall.look, height=wall.height)})
    if is_part_of_wall(board, old) or board.terrain(at).barrier:
        return board.changed({at: _cleared(board, at)})
    return board


def link_refusal(board: Board, at: Hex, other_end: Hex | None = None) -> str:
    """A sentence that says why a link cannot have an end at a hex, or "" if it can."""
    terrain = board.terrain(at)
    if len(board.links) >= MOST_LINKS:
        return f"The limit is {MOST_LINKS:,} stairs, ladders and lifts."
    if terrain.barrier or terrain.door or (terrain.solid and board.ground(at).ceiling):
        return "Click a hex that a person can stand in."
    if other_end == at:
        return "Click the hex that it leads to."
    if other_end in board.linked_to(at):
        return "Those two hexes are joined already."
    return ""


def with_link(board: Board, link: Link) -> Board:
    """A copy of `board` with one more link."""
    return replace(board, links=(*board.links, link))


def prop_refusal(board: Board, prop: LargeProp, turn: int, at: Hex) -> str:
    """A sentence that says why a prop cannot be placed at a hex, or "" if it can."""
    for each in hexes_under(prop, turn, at):
        if each not in board:
            return "Part of it would be off the map."
        terrain = board.terrain(each)
        if part := part_of(board.ground(each)):
            return f"The {part.prop.name.lower()} is in the way."
        if terrain.solid or terrain.door or terrain.barrier:
            return f"The {terrain.name.lower()} is in the way."
        if board.linked_to(each):
            return "It would block the way to another floor."
    return ""


def _wall_beside(board: Board, at: Hex) -> Ground:
    """The ground of the nearest wall or fence to a hex, or the hex's own if none is near."""
    grounds = (board.ground(near) for near in disc(at, _SEARCH_RADIUS) if near in board)
    return next((ground for ground in grounds if ground.terrain in ("wall", "fence")), board.ground(at))


def _cleared(board: Board, at: Hex) -> Ground:
    """A hex's ground with nothing on it. It takes the look of the open ground beside it, or else of the nearest."""
    old = board.ground(at)

    def open_looks(hexes: list[Hex]) -> list[str]:
        grounds = (board.ground(near) for near in hexes if near in board)
        return [each.look for each in grounds if each.terrain == "flat" and each.ceiling == old.ceiling]

    looks = open_looks(neighbours(at)) or open_looks(disc(at, _SEARCH_RADIUS))[:1] or [""]
    [(look, _)] = Counter(looks).most_common(1)
    return replace(old, terrain="flat", look=look, height=None)
