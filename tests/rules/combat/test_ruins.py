"""The boards that falling structures leave, which battles on one map share."""

import gc
import weakref

from game.base.hexes import Hex
from game.model.board import Ground
from game.rules.combat.ruins import with_collapsed
from tests.support.boards import board_of

WALLS = [Hex(q, r) for q in range(3, 11) for r in range(3, 11)]


def walled():
    return board_of().changed(dict.fromkeys(WALLS, Ground("wall")))


def test_the_same_falls_give_the_very_same_board_and_other_falls_do_not():
    board = walled()
    first, second = WALLS[:2]
    ruined = with_collapsed(with_collapsed(board, [first]), [second])
    assert with_collapsed(with_collapsed(board, [first]), [second]) is ruined
    assert ruined == with_collapsed(walled(), [first, second])
    assert with_collapsed(board, [second]).terrain(first).solid


def test_a_map_keeps_only_a_few_of_the_boards_that_have_come_of_it():
    original = board = walled()
    made = []
    for at in WALLS:
        board = with_collapsed(board, [at])
        made.append(weakref.ref(board))
    gc.collect()
    assert sum(each() is not None for each in made) <= 17
    assert original.terrain(WALLS[0]).solid
