import random

import pytest

from components.movement import Progress
from game.base.hexes import Hex, disc
from game.model.board import Ground
from game.model.gait import Gait
from game.rules.movement.allowance import after_leap
from game.rules.movement.leap import Leap, LeapRefusal, leap, leap_refusal
from game.rules.movement.leap_range import leap_range
from tests.support.boards import board_of, random_board, strip

CC = Gait(buys=True, leap_high=11, leap_long=23)
START = Hex(0, 0)
OPEN = strip(*["flat"] * 30)


def across(*grounds, gait=CC, **options):
    return leap(strip(*grounds, **options), gait, START, Hex(len(grounds) - 1, 0))


def test_over_a_3_metre_wall():
    assert across("flat", "flat", "wall", "flat", "flat").pu == 4
    assert across("flat", "wall", "flat") == Leap(height=3, length=2, pu=3, uses=3, line=(Hex(1, 0),))


def test_14_metres_costs_14_and_4_bought():
    jump = leap(OPEN, CC, START, Hex(14, 0))
    assert (jump.pu, after_leap(CC, Progress(), jump)) == (14, Progress(14, None, 4))


def test_the_limit_is_23_metres_but_the_turn_holds_20():
    assert leap_refusal(OPEN, CC, START, Hex(24, 0)) is LeapRefusal.TOO_LONG
    assert after_leap(CC, Progress(), leap(OPEN, CC, START, Hex(23, 0))) is None
    assert max(leap_range(OPEN, CC, START, Progress(), 200).items()) == (Hex(20, 0), 30)


@pytest.mark.parametrize(
    ("landing", "refusal"),
    [(1100, None), (1101, LeapRefusal.TOO_HIGH), (-1100, None), (-1101, LeapRefusal.TOO_DEEP)],
)
def test_it_rises_and_drops_11_metres(landing, refusal):
    assert leap_refusal(strip("flat", Ground(elevation=landing)), CC, START, Hex(1, 0)) is refusal


def test_other_refusals():
    assert leap_refusal(OPEN, Gait(), START, Hex(1, 0)) is LeapRefusal.CANNOT_LEAP
    assert leap_refusal(OPEN, CC, START, START) is LeapRefusal.SAME_HEX
    assert leap_refusal(OPEN, CC, START, Hex(0, 9)) is LeapRefusal.NO_FOOTING
    assert leap(OPEN, CC, START, Hex(0, 9)) is None


def test_height_counts_tops_between_but_only_the_surfaces_of_the_ends():
    assert across("flat", "barricade", "flat").height == 2
    assert across("dense_woods", "flat", "dense_woods").height == 0
    assert across("building", "flat", "flat").height == 0


def test_it_takes_the_lower_of_the_two_lines():
    jump = leap(board_of({Hex(6, 5): "building", Hex(5, 6): "wall"}), CC, Hex(5, 5), Hex(6, 6))
    assert (jump.height, jump.line) == (3, (Hex(5, 6),))


def test_10_metre_hexes():
    assert across("flat", "flat", "flat", metres_per_hex=10)[:4] == (0, 20, 20, 2)
    assert across("flat", Ground(elevation=1100), metres_per_hex=10)[:4] == (11, 10, 11, 2)


def test_an_alien_pays_nothing_and_buys_nothing():
    alien = Gait(leap_high=8, leap_long=12, leaps_free=True)
    assert leap_range(OPEN, alien, START, Progress(3, -1), 0) == {Hex(q, 0): 0 for q in range(1, 7)}


@pytest.mark.parametrize("seed", range(24))
def test_the_range_is_every_single_leap(seed):
    dice = random.Random(seed)
    board = random_board(seed, 24, 10, clutter=0.2, metres_per_hex=dice.choice([1, 1, 1, 10]))
    gait = Gait(
        base=dice.choice([5, 10, 30]),
        radius=dice.choice([0, 0, 1]),
        buys=dice.random() < 0.7,
        leap_high=dice.choice([2, 5, 11]),
        leap_long=dice.choice([0, 12, 23, 23]),
        leaps_free=dice.random() < 0.3,
    )
    start, *others = dice.sample(list(board.grid), 6)
    progress, pu = dice.choice([Progress(), Progress(3, -2), Progress(2, 3)]), dice.choice([0, 12, 200, 200])
    expected = {
        at: price
        for at in board.grid
        if (jump := leap(board, gait, start, at))
        and (after := after_leap(gait, progress, jump))
        and (price := jump.pu + after.bought - progress.bought) <= pu
        and set(others).isdisjoint(disc(at, gait.radius))
    }
    assert leap_range(board, gait, start, progress, pu, frozenset(others)) == expected


def test_movement_that_has_been_bought_is_not_paid_for_again_by_a_leap():
    assert leap_range(OPEN, CC, START, Progress(8, 0, bought=2), 200)[Hex(5, 0)] == 5 + 1
