from collections import Counter
from dataclasses import replace

import pytest

from game.base.hexes import disc, distance
from game.files.game_data import shipped_data
from game.mapgen.generator import BIOMES
from game.mapgen.symmetric import CLIFF, symmetric_map
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, distance_field

GAME_DATA = shipped_data()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("seed", "biome"), list(enumerate(BIOMES)))
def test_every_seat_has_the_same_ground_and_the_same_walk_to_the_centre(biome, seed, seats):
    board, starts, centre = symmetric_map(biome, seats, seed, GAME_DATA)
    assert len(set(starts)) == seats
    assert all(at in board and not board.terrain(at).solid for start in starts for at in disc(start, 3))

    def seen_from(start):
        inside = (at for at in board.grid if board.ground(at) != CLIFF)
        return Counter((distance(at, start), distance(at, centre), board.ground(at)) for at in inside)

    assert all(seen_from(start) == seen_from(starts[0]) for start in starts[1:])
    for radius in (0, 2):
        gait = gait_of_type(replace(GAME_DATA.units["soldier"], radius=radius), board)
        field = distance_field(board, gait, disc(centre, 2))
        walks = [field[board.index(start)] for start in starts]
        assert max(walks) == pytest.approx(min(walks))
        assert max(walks) < NO_ROUTE


def test_the_seed_decides_the_map():
    assert symmetric_map("town", 3, 1, GAME_DATA) == symmetric_map("town", 3, 1, GAME_DATA)
    assert symmetric_map("town", 3, 1, GAME_DATA) != symmetric_map("town", 3, 2, GAME_DATA)
