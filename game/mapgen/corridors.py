"""Makes the inside of a base or of the aliens' ship: halls under one roof, on either side of a corridor."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.base.grid import Grid
from game.mapgen.canvas import Canvas
from game.mapgen.finishing import finished_map
from game.mapgen.plot import Plot
from game.model.battle_map import BattleMap
from game.model.definitions import GameData, centimetres

GRID = Grid(41, 27)
HALL_HEIGHT = 5
"""In metres."""
OPENING = 4
"""In cells. It lets through a unit that covers seven hexes."""
_CORRIDOR = Plot.between(11, 16, 1, GRID.columns - 1)
_COVER_IN_CORRIDOR = (Plot.at(11, 13, height=2), Plot.at(14, 26, height=2))
_BULKHEAD = Plot.at(11, 20, height=5)
"""It closes the corridor halfway, so that nobody can shoot from end to end."""
_PROPS_A_HALL = 4


class Decor(NamedTuple):
    """The paints of an interior."""

    wall: str
    corridor: str
    floors: tuple[str, ...]
    props: tuple[str, ...]


INTERIORS = {
    "base": Decor(
        "wall:concrete",
        "flat:concrete",
        ("flat:tiles", "flat:pavement", "flat:concrete"),
        ("barricade:crates", "barricade:barrels", "barricade:sandbags"),
    ),
    "ship": Decor(
        "wall:hull",
        "flat:alien_deck",
        ("flat:membrane", "flat:alien_deck"),
        ("broken:eggs", "mud:slime", "swamp:tendrils"),
    ),
}


def generate_corridors(interior: str, seed: int, game_data: GameData) -> BattleMap:
    """A map with the same three zones as `generate` gives. The same arguments give the same map."""
    decor = INTERIORS[interior]
    canvas = Canvas(GRID, f"{interior} {seed}", game_data)
    canvas.paint(canvas.everywhere, decor.wall, HALL_HEIGHT)
    canvas.paint(_CORRIDOR, decor.corridor)
    for top, bottom, door_row in ((1, 10, 10), (17, GRID.rows - 1, 16)):
        walls = [0, *(column + canvas.dice.randint(-1, 1) for column in (10, 20, 30)), GRID.columns - 1]
        for left, right in pairwise(walls):
            _paint_hall(canvas, decor, Plot.between(top, bottom, left + 1, right), door_row)
    for cover in _COVER_IN_CORRIDOR:
        canvas.paint(cover, decor.props[0])
    canvas.paint(_BULKHEAD, decor.wall, HALL_HEIGHT)
    is_open = canvas.cells_of("flat")
    canvas.zones = {
        "commandos": is_open & (canvas.x < 8) & (abs(canvas.y - canvas.height / 2) < 7),
        "aliens": is_open & (canvas.x > canvas.width - 8),
        "centre": is_open & (canvas.distance_from(canvas.width / 2, 5) < 4),
    }
    battle_map = finished_map(canvas)
    palette = tuple(replace(ground, ceiling=centimetres(HALL_HEIGHT)) for ground in battle_map.board.palette)
    return replace(battle_map, board=replace(battle_map.board, palette=palette))


def _paint_hall(canvas: Canvas, decor: Decor, hall: Plot, door_row: int) -> None:
    """Paints a hall with some cover along its outer wall, and openings to the corridor and to the hall before it."""
    dice = canvas.dice
    canvas.paint(hall, dice.choice(decor.floors))
    for _ in range(_PROPS_A_HALL):
        row = dice.choice((hall.top, hall.top + 1)) if door_row > hall.top else hall.bottom - dice.choice((1, 2))
        canvas.paint(Plot.at(row, dice.randrange(hall.left, hall.right - 1), width=2), dice.choice(decor.props))
    canvas.paint(Plot.at(door_row, dice.randint(hall.left + 1, hall.right - OPENING - 1), OPENING), decor.corridor)
    if hall.left > 1:
        canvas.paint(Plot.at(hall.top + dice.randint(2, 3), hall.left - 1, height=OPENING), decor.corridor)
