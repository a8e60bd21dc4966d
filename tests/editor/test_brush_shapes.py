import random

import pytest

from game.base.hexes import neighbours
from game.editor import brush_shapes
from tests.support.boards import random_board


@pytest.mark.parametrize("seed", range(8))
def test_a_fill_covers_what_a_hex_by_hex_search_does(seed):
    board = random_board(seed)
    start = random.Random(seed).choice(list(board.grid))
    found = [start]
    for at in found:
        matching = (each for each in neighbours(at) if each in board and board.terrain(each) == board.terrain(start))
        found += [each for each in matching if each not in found]
    assert set(
        brush_shapes.hexes_of(board.grid, brush_shapes.flood_mask(board, start, lambda ground: ground.terrain))
    ) == set(found)
