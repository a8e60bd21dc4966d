"""Plans with diagonal and curved walls, laid onto hexes: no room leaks, and no doorway closes."""

from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

import pytest

from game.base.grid import Grid
from game.base.hexes import neighbours
from game.editor.wall_laying import LaidWalls
from game.files.universal_vtt import Portal

GRID = Grid(26, 30)
SEEDS = range(12)


def reached(laid, start, through_portals):
    seen = {start}
    waiting = [start]
    while waiting:
        for to in neighbours(waiting.pop()):
            is_blocked = to not in GRID or to in laid.walls or (to in laid.portals and not through_portals)
            if to not in seen and not is_blocked:
                seen.add(to)
                waiting.append(to)
    return seen


def placing(seed):
    """A random turn and shift, which puts the origin near the middle of the map."""
    dice = Random(seed)
    angle = dice.choice((0, dice.random() * tau))
    x0, y0 = 12.5 + dice.random(), 12.5 + dice.random()
    return lambda x, y: (x0 + x * cos(angle) - y * sin(angle), y0 + x * sin(angle) + y * cos(angle))


def lay(place, lines, doors=()):
    walls = [(place(*a), place(*b)) for line in lines for a, b in pairwise(line)]
    return LaidWalls(GRID, walls, [Portal("shut", place(*a), place(*b)) for a, b in doors])


def clear_hex_near(laid, point):
    clear = (at for at in GRID if at not in laid.walls and at not in laid.portals)
    return min(clear, key=lambda at: dist(GRID.centre(at), point))


@pytest.mark.parametrize("width", [0.75, 1.5, 3])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_round_tower_is_shut_but_for_its_door(seed, width):
    place = placing(seed)
    half = width / 6 / 2
    angles = [half + (tau - 2 * half) * step / 40 for step in range(41)]
    ring = [(6 * cos(angle), 6 * sin(angle)) for angle in angles]
    laid = lay(place, [ring], [(ring[0], ring[-1])])
    inside = GRID.hex_under(*place(0, 0))
    outside = GRID.hex_at(0, 0)
    assert outside not in reached(laid, inside, through_portals=False)
    assert outside in reached(laid, inside, through_portals=True)
    assert inside in laid.indoors()
    assert outside not in laid.indoors()
    assert laid.closed_ways == []


@pytest.mark.parametrize("seed", SEEDS)
def test_rooms_off_a_corridor_of_one_square_each_keep_their_own_door(seed):
    place = placing(seed)
    lines = [[(-9, 0), (-9, 6), (9, 6), (9, -6), (-9, -6), (-9, -1.5)], [(-9, -1.5), (9, -1.5)]]
    doors = [((-9, 0), (-9, -1.5))]
    for left in (-9, -3, 3):
        lines += [[(left, 6), (left, 0), (left + 1.5, 0)], [(left + 3, 0), (left + 6, 0)]]
        doors.append(((left + 1.5, 0), (left + 3, 0)))
    laid = lay(place, lines, doors)
    rooms = [clear_hex_near(laid, place(x, 3)) for x in (-6, 0, 6)]
    sealed = clear_hex_near(laid, place(0, -4))
    outside = GRID.hex_at(0, 0)
    for room in rooms:
        assert reached(laid, room, through_portals=False) & {*rooms, sealed, outside} == {room}
    assert reached(laid, outside, through_portals=True) & {*rooms, sealed} == set(rooms)
    assert laid.closed_ways == []


@pytest.mark.parametrize("seed", SEEDS)
def test_an_archway_stays_open_and_a_hairline_gap_does_not(seed):
    place = placing(seed)
    for gap, is_open in ((1.5, True), (0.1, False)):
        laid = lay(place, [[(gap / 2, 4), (4, 4), (4, -4), (-4, -4), (-4, 4), (-gap / 2, 4)]])
        assert (GRID.hex_at(0, 0) in reached(laid, GRID.hex_under(*place(0, 0)), through_portals=False)) == is_open
