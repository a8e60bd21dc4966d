import pytest

from game.base.hexes import neighbours
from game.files.game_data import shipped_data
from game.mapgen.corridors import INTERIORS, generate_corridors
from game.rules.movement.terrain_table import footing


@pytest.mark.parametrize("interior", INTERIORS)
@pytest.mark.parametrize("seed", range(8))
def test_an_alien_of_seven_hexes_can_walk_from_end_to_end(interior, seed):
    battle_map = generate_corridors(interior, seed, shipped_data())
    board = battle_map.board
    can_stand = footing(board, 1)
    reached = [at for at in battle_map.zone("aliens") if can_stand[board.index(at)]]
    seen = set(reached)
    for at in reached:
        fresh = [near for near in neighbours(at) if near not in seen and can_stand[board.index(near)]]
        seen.update(fresh)
        reached += fresh
    assert seen & set(battle_map.zone("commandos"))
