"""Boards drawn as floor plans, for the tests of buildings."""

import random
from dataclasses import replace

from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.writing import blank_board
from game.model.board import Ground, Link

TERRAINS = {".": "flat", "#": "wall", "D": "door", "L": "locked_door", "O": "open_door", "W": "window", "F": "fence"}


def board_from_plan(plan, ceilings=(), floors=None, links=()):
    """A board from rows of TERRAINS' letters. `ceilings` are columns, `floors` is by column, and links join cells."""
    rows = plan.split()
    grid = Grid(len(rows[0]), len(rows))
    grounds = {}
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            ceiling = 300 if column in ceilings else 0
            floor = (floors or {}).get(column, 0)
            grounds[grid.hex_at(column, row)] = Ground(TERRAINS[letter], ceiling=ceiling, floor=floor)
    joined = tuple(Link(grid.hex_at(*a), grid.hex_at(*b)) for a, b in links)
    return replace(blank_board(grid, shipped_data()).changed(grounds), links=joined)


def random_building(seed, columns=14, rows=11, clutter=3):
    """A board strewn with walls, doors, windows and fences, with patches of ceiling, three floors and some links."""
    dice = random.Random(seed)
    grid = Grid(columns, rows, flat_top=seed % 2 == 0)
    terrains = ["flat"] * (72 // clutter) + [*TERRAINS.values(), "wall", "door", "mud", "thin_woods", "broken_window"]
    ceilings = {(x, y): dice.choice((0, 0, 150, 250, 300, 450)) for x in range(columns) for y in range(rows)}
    grounds = {}
    for column in range(columns):
        for row in range(rows):
            floor = 0
            if column > columns * 0.6 and 1 < row < rows - 2:
                floor = 1 if row < rows / 2 else -1
            grounds[grid.hex_at(column, row)] = Ground(
                dice.choice(terrains),
                elevation=dice.choice((0, 0, 0, 0, 0, 0, 30, 100, 260)) * (seed % 3),
                ceiling=ceilings[column // 3, row // 3],
                floor=floor,
            )
    links = tuple(Link(*dice.sample(sorted(grounds), 2)) for _ in range(6))
    return replace(blank_board(grid, shipped_data()).changed(grounds), links=links)


STATION = """
............................................
............................................
...####W###W####W###.......####W####W####...
...#.......#.......#.......#.....#......#...
...#.......#.......W.......W.....#......W...
...W.......D.......#.......#.....D......#...
...#.......#.......#.......#.....#......#...
...####D#######L####.......###O######L###...
...#.........#.....#.......#.......#....#...
...D.........#.....#.......#.......#....#...
...#.........L.....W.......W.......#....W...
...#.........#.....#.......#.......#....#...
...###W###O#########.......####W#########...
............................................
..FFFFFFFF..FFFFFFFFF.......................
............................................
"""


def station():
    """Two storeys of four rooms each, side by side and joined by stairs, with a fenced yard."""
    board = board_from_plan(STATION, floors=dict.fromkeys(range(24, 44), 1), links=[((11, 9), (29, 10))])
    roofed = {}
    for row in range(2, 13):
        for column in (*range(3, 20), *range(27, 41)):
            at = board.grid.hex_at(column, row)
            ground = board.ground(at)
            roofed[at] = replace(ground, ceiling=300, look="floor" if ground.terrain == "flat" else "")
    return board.changed(roofed)
