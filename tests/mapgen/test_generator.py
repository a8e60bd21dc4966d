from zlib import crc32

import numpy as np
import pytest

from game.base.faults import BadInputError
from game.base.hexes import neighbours
from game.files.game_data import shipped_data
from game.mapgen.generator import BIOMES, generate
from game.model.gait import Gait
from game.rules.movement.terrain import can_stand, step_cost

GAME_DATA = shipped_data()


def walkable_from(board, start, radius):
    """Every hex that a walker gets to by the game's own rule, without a climb."""
    gait = Gait(radius=radius)
    reached = {start}
    queue = [start]
    for at in queue:
        for onward in neighbours(at):
            if onward not in reached and onward in board:
                cost = step_cost(board, gait, at, onward)
                if cost and not cost.climb:
                    reached.add(onward)
                    queue.append(onward)
    return reached


def terrains_of(board):
    return {board.palette[number].terrain for number in np.unique(board.cells)}


@pytest.mark.parametrize("biome", BIOMES)
@pytest.mark.parametrize(("columns", "rows", "seed"), [(48, 36, 1), (20, 12, 2), (23, 41, 3), (30, 22, 21)])
def test_the_largest_unit_walks_between_the_zones_and_a_person_anywhere(biome, columns, rows, seed):
    generated = generate(biome, columns, rows, seed, GAME_DATA)
    board = generated.board
    assert (board.grid.columns, board.grid.rows) == (columns, rows)
    start = next(at for at in generated.zone("commandos") if can_stand(board, Gait(radius=2), at))
    giant = walkable_from(board, start, 2)
    assert giant & set(generated.zone("aliens"))
    assert giant & set(generated.zone("centre"))
    assert walkable_from(board, start, 0) >= {
        at for at in board.grid if not (board.terrain(at).solid or board.terrain(at).window)
    }


@pytest.mark.parametrize("biome", BIOMES)
@pytest.mark.parametrize("size", [(6, 6), (7, 30), (60, 6), (11, 9)])
def test_small_and_thin_maps_have_three_separate_open_zones(biome, size):
    generated = generate(biome, *size, 5, GAME_DATA)
    zones = [set(generated.zone(name)) for name in ("commandos", "centre", "aliens")]
    assert all(zones)
    assert len(set.union(*zones)) == sum(map(len, zones))
    assert not any(generated.board.terrain(at).solid for zone in zones for at in zone)


@pytest.mark.parametrize(
    ("biome", "expected"),
    [
        ("town", {"building", "barricade"}),
        ("forest", {"dense_woods", "thin_woods"}),
        ("swamp", {"swamp", "mud", "water"}),
        ("hills", {"wall", "broken"}),
        ("River Crossing", {"water", "submerged"}),
        ("arctic", {"ice", "building"}),
    ],
)
def test_each_biome_has_its_own_ground(biome, expected):
    assert terrains_of(generate(biome, 48, 36, 7, GAME_DATA).board) >= expected


@pytest.mark.parametrize("size", [(48, 36), (30, 50)])
def test_the_river_flows_across_the_way_between_the_zones(size):
    board = generate("river", *size, 4, GAME_DATA).board
    headings = [board.grid.heading(board.ground(at).towards) for at in board.grid if board.ground(at).current]
    east = np.sin(np.radians(headings)).mean()
    north = np.cos(np.radians(headings)).mean()
    assert abs(north if size[0] > size[1] else east) > 0.7


def test_a_seed_gives_one_map():
    first, again, other = (generate("hills", 30, 20, seed, GAME_DATA).board for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("biome", "size", "says"), [("forrest", 30, "forest"), ("town", 513, "512"), ("town", 2, "6")])
def test_what_cannot_be_made_is_refused(biome, size, says):
    with pytest.raises(BadInputError, match=says):
        generate(biome, size, 20, 1, GAME_DATA)


@pytest.mark.parametrize(
    ("biome", "checksum"),
    [
        ("town", 490166582),
        ("forest", 225676909),
        ("swamp", 4201925941),
        ("hills", 1517152013),
        ("river_crossing", 2383635239),
        ("arctic", 1145141261),
    ],
)
def test_a_seed_gives_the_map_that_it_gave_in_release_1(biome, checksum):
    board = generate(biome, 48, 36, 7, GAME_DATA, interiors=biome != "town").board
    grounds = [(ground.terrain, ground.look, ground.elevation) for ground in map(board.ground, board.grid)]
    assert crc32(repr(grounds).encode()) == checksum
