"""The choice between walking and leaping, which a player's offers and the computer's routes share."""

from dataclasses import replace

import pytest

from components.movement import Progress
from game.base.hexes import Hex
from game.model.gait import Gait
from game.planning.routes.long_routes import route_toward
from game.planning.routes.walk_or_leap import (
    WHEN_HURRYING,
    WHEN_SAVING_POWER,
    DetourLimit,
    leap_could_cost_less,
    prefers_leap,
    steps_to_walk,
)
from game.rules.movement.pathfinding import NO_ROUTE
from tests.support.boards import board_of, strip

LEAPER = Gait(leap_high=10, leap_long=8, buys=True)
FREE_LEAPER = replace(LEAPER, leaps_free=True)
LIMIT = DetourLimit(if_leaps_are_free=3, if_leaps_cost_power=8)


@pytest.mark.parametrize(("gait", "longest_walk"), [(FREE_LEAPER, 13), (LEAPER, 18)])
def test_a_leap_is_preferred_once_the_detour_passes_the_limit(gait, longest_walk):
    assert not prefers_leap(board_of(), gait, longest_walk, 10, LIMIT)
    assert prefers_leap(board_of(), gait, longest_walk + 1, 10, LIMIT)


def test_a_unit_that_cannot_leap_one_hex_always_walks():
    assert not prefers_leap(board_of(), Gait(), NO_ROUTE, 10, LIMIT)
    assert not prefers_leap(board_of(metres_per_hex=10), LEAPER, NO_ROUTE, 10, LIMIT)


def test_a_climb_counts_ten_steps_and_a_path_that_stops_short_is_no_route():
    board = strip("flat", "flat", "wall")
    path = [Hex(1, 0), Hex(2, 0)]
    assert steps_to_walk(board, LEAPER, Hex(0, 0), path, Hex(2, 0)) == 11
    assert steps_to_walk(board, Gait(climbs_anything=True), Hex(0, 0), path, Hex(2, 0)) == 2
    assert steps_to_walk(board, LEAPER, Hex(0, 0), path[:1], Hex(2, 0)) == NO_ROUTE


@pytest.mark.parametrize(("gait", "least_pu"), [(FREE_LEAPER, 2), (LEAPER, 3)])
def test_no_leap_is_sought_beside_a_walk_that_is_as_cheap_as_any_leap_could_be(gait, least_pu):
    assert not leap_could_cost_less(gait, Progress(), Hex(0, 0), Hex(12, 0), least_pu)
    assert leap_could_cost_less(gait, Progress(), Hex(0, 0), Hex(12, 0), least_pu + 1)


@pytest.mark.parametrize(
    ("limit", "pu", "leaps"), [(WHEN_HURRYING, 20, 1), (WHEN_HURRYING, 0, 0), (WHEN_SAVING_POWER, 20, 0)]
)
def test_a_long_route_leaps_a_wall_only_in_a_hurry_and_with_the_power(limit, pu, leaps):
    board = strip("flat", "flat", "flat", "wall", "flat", "flat", "flat")
    steps = route_toward(board, LEAPER, Hex(0, 0), [Hex(6, 0)], 0, pu, limit)
    assert sum(step.leap for step in steps) == leaps
