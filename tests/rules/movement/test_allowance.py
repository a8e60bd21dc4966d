"""How far a turn goes, and what must be bought."""

from dataclasses import replace

import pytest

from components.movement import Progress
from game.model.board import Ground
from game.model.gait import Gait
from game.model.modifiers import total
from game.rules.movement.allowance import after_step, allowance, allowance_parts, step_cap
from game.rules.movement.terrain import StepCost
from tests.support.boards import strip
from tests.support.staging import progress_along

CC = Gait(buys=True)
FLAT = StepCost(1, 0, climb=False)
CLIMB = StepCost(10, 0, climb=True)
WALKER = Gait()


@pytest.mark.parametrize(("penalty", "hexes"), [(2 * (1 + 2), 4), (2 * 1 + 2, 6)])
def test_lasers_and_grenades_shorten_the_turn(penalty, hexes):
    assert len(progress_along(strip(*["flat"] * 20), Gait(penalty=penalty))) == hexes


def test_five_flat_one_swamp_two_flat_buys_2():
    steps = progress_along(strip(*["flat"] * 6, "swamp", "flat", "flat"), CC)
    assert [progress.bought for progress in steps] == [0, 0, 0, 0, 0, 0, 1, 2]


def test_the_first_step_is_always_allowed_and_free_and_the_second_pays_the_whole_shortfall():
    laden = replace(CC, penalty=3)
    first = after_step(laden, Progress(), CLIMB)
    assert first == Progress(10, 0, 0)
    assert after_step(laden, first, FLAT) == Progress(11, 0, 4)
    assert after_step(Gait(base=0), Progress(), CLIMB) == first
    assert after_step(Gait(base=0, buys=True), first, FLAT) is None


def test_nobody_uses_more_than_twice_the_base():
    assert progress_along(strip(*["flat"] * 30), CC)[-1] == Progress(20, 0, 10)
    assert len(progress_along(strip(*[Ground(current=15)] * 30), WALKER)) == 20


def test_bought_movement_is_not_refunded_or_paid_twice():
    assert after_step(CC, Progress(8, 0, bought=2), FLAT) == Progress(9, 0, bought=2)


@pytest.mark.parametrize(("modifier", "hexes"), [(None, 9), (0, 9), (2, 11), (-1, 9), (-4, 6)])
def test_personal_movement_shrinks_only_a_penalty(modifier, hexes):
    gait, progress = Gait(nimble=True, penalty=1), Progress(1, modifier)
    assert allowance(gait, progress) == total(allowance_parts(gait, progress)) == hexes


def test_step_cap():
    assert [step_cap(base) for base in (0, 10, 20, 21, 30, 31)] == [2, 2, 2, 3, 3, 4]


def test_each_part_of_an_allowance_is_labelled_and_leads_to_its_rule():
    assert list(allowance_parts(Gait(nimble=True, penalty=2), Progress(1, -3))) == [
        ("Base", 10, "movement"),
        ("Attacks", -2, "movement"),
        ("Ground", -3, "terrain"),
        ("Personal Movement", 1, "terrain"),
    ]
