import random

import pytest

from game.base.hexes import neighbours
from game.editor import brushes
from game.editor.alignment import Alignment
from tests.support.boards import random_board


@pytest.mark.parametrize("seed", range(8))
def test_a_fill_covers_what_a_hex_by_hex_search_does(seed):
    board = random_board(seed)
    start = random.Random(seed).choice(list(board.grid))
    found = [start]
    for at in found:
        like = (each for each in neighbours(at) if each in board and board.terrain(each) == board.terrain(start))
        found += [each for each in like if each not in found]
    assert set(brushes.hexes_of(board.grid, brushes.flood(board, start, lambda ground: ground.terrain))) == set(found)


@pytest.mark.parametrize("seed", range(12))
def test_a_grid_that_covers_a_picture_keeps_a_hex_on_the_pivot(seed):
    dice = random.Random(seed)
    moved = Alignment.over((900, 700)).moved(dice.uniform(0, 800), dice.uniform(0, 600))
    laid = moved.resized(dice.uniform(20, 90), dice.uniform(0.8, 1.2)).covering(bool(seed % 2))
    assert laid.about(moved.pivot).pivot == pytest.approx(moved.pivot)
    centres = [laid.pixel_of(laid.grid.centre(at)) for at in laid.grid]
    for axis, length in enumerate((900, 700)):
        along, size = [centre[axis] for centre in centres], laid.size * laid.stretch**axis
        assert 0 <= min(along) < 1.2 * size
        assert length - 1.2 * size < max(along) <= length
    assert Alignment.from_box((900, 700), laid.grid, laid.box).origin == pytest.approx(laid.origin)
