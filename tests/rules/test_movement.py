from dataclasses import replace
from itertools import pairwise

import pytest

from components.movement import Progress
from game.base.hexes import DIRECTIONS, Hex, disc
from game.model.board import Ground
from game.model.gait import Gait
from game.model.modifiers import total
from game.rules.movement.allowance import after_step, allowance, allowance_parts, step_cap
from game.rules.movement.terrain import StepCost, can_stand, step_cost
from tests.support.boards import board_of, strip

WALKER = Gait()
CC = Gait(buys=True)
FLAT = StepCost(1, 0, climb=False)
CLIMB = StepCost(10, 0, climb=True)


def walk(board, gait, path=None):
    """The progress after each step along a strip, for as long as the steps are allowed."""
    progress, steps = Progress(), []
    for a, b in pairwise(path or board.grid):
        if not (progress := after_step(gait, progress, step_cost(board, gait, a, b))):
            break
        steps.append(progress)
    return steps


def step(a, b, gait=WALKER, **options):
    return step_cost(strip(a, b, **options), gait, Hex(0, 0), Hex(1, 0))


@pytest.mark.parametrize(("penalty", "hexes"), [(2 * (1 + 2), 4), (2 * 1 + 2, 6)])
def test_lasers_and_grenades_shorten_the_turn(penalty, hexes):
    assert len(walk(strip(*["flat"] * 20), Gait(penalty=penalty))) == hexes


def test_base_10_goes_14_down_a_40_degree_slope():
    assert len(walk(strip(*(Ground(elevation=-84 * n) for n in range(20))), WALKER)) == 14


def test_one_level_step_ends_a_downhill_bonus():
    assert len(walk(strip("flat", *(Ground(elevation=-84 * n) for n in range(20))), WALKER)) == 10


@pytest.mark.parametrize(("direction", "hexes"), list(enumerate([14, 12, 8, 6, 8, 12])))
def test_a_current_of_4(direction, hexes):
    board = board_of(columns=40, rows=40, fill=Ground(current=4, towards=0))
    start = board.grid.hex_at(20, 20)
    assert len(walk(board, WALKER, [start.plus(DIRECTIONS[direction], n) for n in range(18)])) == hexes


def test_half_a_current_rounds_toward_zero():
    assert [step("flat", Ground(current=3, towards=way)).modifier for way in range(6)] == [3, 1, -1, -3, -1, 1]


@pytest.mark.parametrize(("autopilot", "hexes"), [(False, 7), (True, 10)])
def test_jungle(autopilot, hexes):
    assert len(walk(strip(*["jungle"] * 20), Gait(autopilot=autopilot))) == hexes


def test_five_flat_one_swamp_two_flat_buys_2():
    steps = walk(strip(*["flat"] * 6, "swamp", "flat", "flat"), CC)
    assert [progress.bought for progress in steps] == [0, 0, 0, 0, 0, 0, 1, 2]


@pytest.mark.parametrize(
    ("rise", "modifier"), [(17, 0), (18, 1), (20, 1), (40, 2), (60, 3), (83, 3), (90, 4), (119, 4)]
)
def test_slopes_count_full_tens_of_degrees(rise, modifier):
    assert step("flat", Ground(elevation=rise))[:3] == (1, -modifier, False)
    assert step(Ground(elevation=rise), "flat")[:3] == (1, modifier, False)


def test_slopes_on_10_metre_hexes():
    slopes = [step("flat", Ground(elevation=rise), metres_per_hex=10)[:3] for rise in (176, 177, 1191, 1192, 90_000)]
    assert slopes == [(1, 0, False), (1, -1, False), (1, -4, False), (10, 0, True), (10, 0, True)]


def test_climbs():
    assert step("flat", Ground("swamp", elevation=120, current=3)) == CLIMB
    assert step("flat", "wall") == step("wall", "flat") == step(Ground(elevation=300), "wall") == CLIMB
    assert step("wall", "wall") == FLAT
    assert step("flat", Ground(elevation=301)) is None
    assert step("building", "flat") is None
    assert step("flat", "building", Gait(climbs_anything=True)) == StepCost(1, 0, climb=True)


def test_stairs_replace_the_slope_up_to_60_degrees():
    assert step("flat", "stairs") == FLAT
    assert step("flat", Ground("stairs", elevation=173))[:3] == (1, -1, False)
    assert step(Ground("stairs", elevation=5), "mud")[:3] == (1, 1 - 2, False)
    assert step(Ground("stairs", elevation=450), "building")[:3] == (1, -1, False)
    assert step("flat", Ground("stairs", elevation=174)) == CLIMB


def test_autopilot_eases_terrain_and_slope_but_not_currents_or_bonuses():
    pilot = Gait(autopilot=True)
    cost = step("flat", Ground("water", elevation=40, current=2, towards=3), pilot)
    assert cost.modifier == -4
    assert [(part.rule, part.value) for part in cost.parts] == [
        ("terrain", -3),
        ("slopes", -2),
        ("autopilot", 3),
        ("currents", -2),
    ]
    assert step("flat", "thin_woods", pilot).modifier == 0
    assert step(Ground(elevation=40), "flat", pilot).modifier == 2


def test_a_step_must_join_adjacent_hexes_of_the_map():
    board = strip("flat", "flat", "flat")
    assert [step_cost(board, WALKER, Hex(0, 0), Hex(q, 0)) for q in (-1, 0, 1, 2)] == [None, None, FLAT, None]


@pytest.mark.parametrize("radius", [1, 2])
def test_a_big_unit_needs_room_with_no_climb_in_it(radius):
    board, big = board_of({Hex(8, 15): "wall", Hex(8, 7): "swamp"}), Gait(radius=radius)
    inland = {at for at in board.grid if all(part in board for part in disc(at, radius))}
    assert {at for at in board.grid if can_stand(board, big, at)} == inland - set(disc(Hex(8, 15), radius))
    assert step_cost(board, big, Hex(6, 7), Hex(7, 7)) == FLAT


def test_the_first_step_is_always_allowed_and_free_and_the_second_pays_the_whole_shortfall():
    laden = replace(CC, penalty=3)
    first = after_step(laden, Progress(), CLIMB)
    assert first == Progress(10, 0, 0)
    assert after_step(laden, first, FLAT) == Progress(11, 0, 4)
    assert after_step(Gait(base=0), Progress(), CLIMB) == first
    assert after_step(Gait(base=0, buys=True), first, FLAT) is None


def test_nobody_uses_more_than_twice_the_base():
    assert walk(strip(*["flat"] * 30), CC)[-1] == Progress(20, 0, 10)
    assert len(walk(strip(*[Ground(current=15)] * 30), WALKER)) == 20


def test_bought_movement_is_not_refunded_or_paid_twice():
    assert after_step(CC, Progress(8, 0, bought=2), FLAT) == Progress(9, 0, bought=2)


@pytest.mark.parametrize(("modifier", "hexes"), [(None, 9), (0, 9), (2, 11), (-1, 9), (-4, 6)])
def test_personal_movement_shrinks_only_a_penalty(modifier, hexes):
    gait, progress = Gait(nimble=True, penalty=1), Progress(1, modifier)
    assert allowance(gait, progress) == total(allowance_parts(gait, progress)) == hexes


def test_step_cap():
    assert [step_cap(base) for base in (0, 10, 20, 21, 30, 31)] == [2, 2, 2, 3, 3, 4]
