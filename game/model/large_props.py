"""Props at their true size, such as cars and desks, which fill several hexes.

To the rules, each of those hexes is a barricade. Its look, such as `saloon_3_5`, names the prop, how far it is turned
and which part of it lies there. So a map needs nothing but tiles to hold a prop, and a part can be destroyed alone.
"""

import math
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.base.grid import ROW_PITCH, Grid, Point
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.board import Board, Ground

PROP_TERRAIN = "barricade"
TURNS = 12
"""A prop is turned clockwise in this many steps, from pointing along DIRECTIONS[0]."""
QUARTER_TURN = TURNS // 4


@dataclass(frozen=True)
class LargeProp:
    """One kind of prop. Its length and width are in metres."""

    id: str
    name: str
    length: float
    width: float
    colour: tuple[int, int, int]
    height: int | None = None
    """In centimetres, if it is not that of any barricade."""


LARGE_PROPS = {
    prop.id: prop
    for prop in (
        LargeProp("saloon", "Car", 4, 1.8, (168, 80, 62)),
        LargeProp("patrol", "Police car", 4, 1.8, (226, 230, 234)),
        LargeProp("van", "Van", 5, 2, (200, 196, 180), height=220),
        LargeProp("lorry", "Truck", 7, 2.4, (70, 110, 150), height=300),
        LargeProp("desk", "Desk", 1.8, 0.9, (176, 132, 84)),
        LargeProp("table", "Table", 2, 1.8, (190, 150, 100)),
        LargeProp("counter", "Counter", 3, 0.8, (120, 92, 66)),
        LargeProp("shelves", "Shelves", 2.8, 0.7, (110, 80, 52), height=200),
        LargeProp("lockers", "Lockers", 1.8, 0.7, (112, 132, 146), height=200),
        LargeProp("bed", "Bed", 2, 1, (86, 118, 160)),
        LargeProp("sofa", "Sofa", 2, 0.9, (84, 128, 104)),
    )
}


class Footprint(NamedTuple):
    """Where a turned prop lies, measured from the hex that it is placed by."""

    offsets: tuple[Hex, ...]
    middle: Point
    """The middle of its picture, in axial coordinates that need not be whole."""


class PropPart(NamedTuple):
    """What one hex holds of a prop. `number` indexes the offsets of its footprint."""

    prop: LargeProp
    turn: int
    number: int

    @property
    def look(self) -> str:
        """The look that stands for this part in a map."""
        return f"{self.prop.id}_{self.turn}_{self.number}"

    @property
    def offset(self) -> Hex:
        """Where this part lies, from the hex that its prop is placed by."""
        return footprint(self.prop, self.turn).offsets[self.number]


@cache
def footprint(prop: LargeProp, turn: int) -> Footprint:
    """The hexes that a prop fills. Maps store each part's number, so neither their count nor their order may change."""
    if turn % 2 == 0:
        block = Grid(round(prop.length), max(1, int(prop.width / ROW_PITCH)))
        sixths = turn // 2
    else:
        block = Grid(round(prop.width), round(prop.length / ROW_PITCH))
        sixths = (turn - QUARTER_TURN) // 2 % 6
    width, height = block.extent
    centre = width / 2, height / 2
    anchor = min(block, key=lambda at: round(math.dist(block.centre(at), centre), 3))
    offsets = [at.minus(anchor) for at in block]
    q, r = block.fractional(*centre)
    middle = q - anchor.q, r - anchor.r
    for _ in range(sixths):
        offsets = [Hex(-at.r, at.q + at.r) for at in offsets]
        middle = -middle[1], middle[0] + middle[1]
    return Footprint(tuple(offsets), middle)


@cache
def _parts_by_look() -> dict[str, PropPart]:
    parts = (
        PropPart(prop, turn, number)
        for prop in LARGE_PROPS.values()
        for turn in range(TURNS)
        for number in range(len(footprint(prop, turn).offsets))
    )
    return {part.look: part for part in parts}


def part_named(terrain: str, look: str) -> PropPart | None:
    """The part of a prop that a terrain with a look stands for, if it stands for one."""
    if terrain != PROP_TERRAIN or not look[-1:].isdigit():
        return None
    return _parts_by_look().get(look)


def part_of(ground: Ground) -> PropPart | None:
    """The part of a prop that some ground holds, if it holds one."""
    return part_named(ground.terrain, ground.look)


def hexes_under(prop: LargeProp, turn: int, at: Hex) -> list[Hex]:
    """The hexes that a prop fills when it is placed at a hex, in the order of its parts."""
    return [at.plus(offset) for offset in footprint(prop, turn).offsets]


def with_part(ground: Ground, part: PropPart) -> Ground:
    """Some ground with a part of a prop standing on it."""
    return replace(ground, terrain=PROP_TERRAIN, look=part.look, height=part.prop.height, current=0, towards=0)


def prop_grounds(board: Board, prop: LargeProp, turn: int, at: Hex) -> dict[Hex, Ground]:
    """The changes to a board that place a prop, all of which must be on the map."""
    hexes = hexes_under(prop, turn, at)
    return {each: with_part(board.ground(each), PropPart(prop, turn, number)) for number, each in enumerate(hexes)}


def remaining_parts(board: Board, part: PropPart, at: Hex) -> dict[Hex, bool]:
    """Each hex of the prop that has this part at `at`, and whether its own part is still there."""
    remaining = {}
    for number, each in enumerate(hexes_under(part.prop, part.turn, at.minus(part.offset))):
        remaining[each] = each in board and part_of(board.ground(each)) == part._replace(number=number)
    return remaining
