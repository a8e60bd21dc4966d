"""What terrain, slopes, stairs and currents do to a step and to a turn."""

import pytest

from game.base.hexes import DIRECTIONS, Hex, disc
from game.model.board import Ground
from game.model.gait import Gait
from game.rules.movement.terrain import StepCost, can_stand, step_cost
from game.rules.movement.terrain_table import step_table
from tests.support.boards import board_of, strip
from tests.support.staging import progress_along

WALKER = Gait()
FLAT = StepCost(1, 0, climb=False)
CLIMB = StepCost(10, 0, climb=True)


def step(a, b, gait=WALKER, **options):
    return step_cost(strip(a, b, **options), gait, Hex(0, 0), Hex(1, 0))


def test_base_10_goes_14_down_a_40_degree_slope():
    assert len(progress_along(strip(*(Ground(elevation=-84 * n) for n in range(20))), WALKER)) == 14


def test_one_level_step_ends_a_downhill_bonus():
    assert len(progress_along(strip("flat", *(Ground(elevation=-84 * n) for n in range(20))), WALKER)) == 10


@pytest.mark.parametrize(("direction", "hexes"), list(enumerate([14, 12, 8, 6, 8, 12])))
def test_a_current_of_4(direction, hexes):
    board = board_of(columns=40, rows=40, fill=Ground(current=4, towards=0))
    start = board.grid.hex_at(20, 20)
    assert len(progress_along(board, WALKER, [start.plus(DIRECTIONS[direction], n) for n in range(18)])) == hexes


def test_half_a_current_rounds_toward_zero():
    assert [step("flat", Ground(current=3, towards=way)).modifier for way in range(6)] == [3, 1, -1, -3, -1, 1]


@pytest.mark.parametrize(("autopilot", "hexes"), [(False, 7), (True, 10)])
def test_jungle(autopilot, hexes):
    assert len(progress_along(strip(*["jungle"] * 20), Gait(autopilot=autopilot))) == hexes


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


@pytest.mark.parametrize(
    ("ground", "parts"),
    [
        (Ground(elevation=20), [("Uphill", -1)]),
        (Ground(elevation=-20), [("Downhill", 1)]),
        (Ground("stairs", elevation=20), [("Stairs up", -1)]),
        (Ground("stairs", elevation=-20), [("Stairs down", 1)]),
        (Ground("water", current=2), [("Water", -3), ("Current", 2)]),
    ],
)
def test_each_part_of_a_steps_modifier_is_labelled(ground, parts):
    assert [(part.label, part.value) for part in step("flat", ground).parts] == parts


def test_autopilot_cancels_the_jungle_and_leaves_the_downhill_bonus():
    board = strip(Ground("jungle", elevation=40), "jungle")
    gait = Gait(autopilot=True)
    assert step_cost(board, gait, Hex(0, 0), Hex(1, 0)).modifier == 2
    assert step_table(board, gait).best_modifier == 2
