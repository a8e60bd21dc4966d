import math
import random
from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np
import pytest

from game.base.hexes import Hex, disc, distance, neighbours, ring
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.mapgen.generator import generate
from game.model.gait import Gait
from game.rules.movement.pathfinding import NO_ROUTE, distance_field, find_path
from game.rules.movement.terrain import can_stand, step_cost
from tests.support.boards import board_of, random_board, strip

WALKER = Gait()
START, GOAL = Hex(2, 10), Hex(14, 10)


def effort(cost):
    return cost.uses + max(0, -cost.modifier) / 2


def least_efforts(board, gait, start, blocked=frozenset()):
    least, queue = {}, [(0, start)]
    while queue:
        spent, a = heappop(queue)
        if a not in least:
            least[a] = spent
            for b in neighbours(a):
                if (cost := step_cost(board, gait, a, b)) and blocked.isdisjoint(disc(b, gait.radius)):
                    heappush(queue, (spent + effort(cost), b))
    return least


def test_open_ground_is_crossed_straight_and_stops_within_range():
    assert find_path(board_of(), WALKER, START, GOAL, within=2) == [Hex(q, 10) for q in range(3, 13)]
    assert find_path(board_of(), WALKER, START, GOAL, within=12) == []


@pytest.mark.parametrize("terrain", ["swamp", "wall"])
def test_it_goes_round_a_little_slow_ground_but_through_a_great_deal(terrain):
    def crossed(rows):
        board = board_of({(14, row): terrain for row in rows}, rows=90)
        path = find_path(board, WALKER, board.grid.hex_at(8, 45), board.grid.hex_at(20, 45))
        return terrain in {board.ground(at).terrain for at in path}

    assert not crossed([44, 45])
    assert crossed(range(1, 89))


def test_it_gets_as_near_as_it_can():
    roof = board_of(dict.fromkeys(disc(GOAL, 2), "building"))
    assert find_path(roof, WALKER, START, GOAL)[-1] == Hex(11, 10)
    assert find_path(roof, WALKER, Hex(11, 10), GOAL) == []
    assert find_path(roof, Gait(climbs_anything=True), START, GOAL)[-1] == GOAL
    assert find_path(board_of(), WALKER, START, GOAL, 1, frozenset(disc(GOAL, 1)))[-1] == Hex(12, 10)
    assert find_path(board_of(), WALKER, START, GOAL, 0, frozenset(ring(START, 1))) == []
    assert find_path(strip(*["flat"] * 4), WALKER, Hex(0, 0), Hex(50, 0))[-1] == Hex(3, 0)


@pytest.mark.parametrize("seed", range(24))
def test_a_route_is_lawful_gets_nearest_and_wastes_little(seed):
    dice = random.Random(seed)
    gait = Gait(radius=dice.choice([0, 0, 1]), climbs_anything=dice.random() < 0.2)
    board = random_board(seed, clutter=0.2 if gait.radius else 0.8)
    hexes = list(board.grid)
    start, blocked = dice.choice([at for at in hexes if can_stand(board, gait, at)]), frozenset(dice.sample(hexes, 8))
    least = least_efforts(board, gait, start, blocked)
    for goal in dice.sample(hexes, 12):
        within = dice.randrange(3)
        path = [start, *find_path(board, gait, start, goal, within, blocked)]
        nearest = max(within, min(distance(at, goal) for at in least))
        best = min(spent for at, spent in least.items() if distance(at, goal) <= nearest)
        assert distance(path[-1], goal) <= nearest
        assert all(blocked.isdisjoint(disc(at, gait.radius)) for at in path[1:])
        assert sum(effort(step_cost(board, gait, *step)) for step in pairwise(path)) <= 1.25 * best


@pytest.mark.parametrize("seed", range(4))
def test_the_field_is_the_least_effort_to_the_nearest_goal(seed):
    dice, board = random.Random(seed), random_board(seed, clutter=0.7)
    goals = dice.sample(list(board.grid), 2)
    field = distance_field(board, WALKER, goals)
    for start in dice.sample(list(board.grid), 5):
        least = least_efforts(board, WALKER, start)
        assert min(field[board.index(start)], NO_ROUTE) == min(least.get(goal, NO_ROUTE) for goal in goals)


@pytest.mark.parametrize("name", ["rooftops", "station"])
def test_a_field_that_stops_early_is_right_as_far_as_it_is_needed_and_can_go_on(name):
    board = load_scenario(find(name)).board
    dice = random.Random(name)
    for goal in dice.sample(list(board.grid), 4):
        whole = distance_field(replace(board), WALKER, [goal])
        nearest_first = np.argsort(whole, kind="stable")
        for rank in (9, 200, 60, 700):
            needed = nearest_first[[3, rank]]
            part = distance_field(board, WALKER, [goal], needed)
            is_near = whole <= whole[needed].max()
            assert np.array_equal(part[is_near], whole[is_near])
            assert (part >= whole).all()
            assert rank > 9 or (part > whole).any()
        assert np.array_equal(distance_field(board, WALKER, [goal]), whole)


def test_the_field_slopes_toward_a_goal_that_cannot_be_reached():
    board = strip("flat", "flat", "building", "building")
    field = distance_field(board, WALKER, [Hex(3, 0)])
    assert [field[board.index(Hex(q, 0))] for q in range(-1, 4)] == [math.inf, NO_ROUTE + 2, NO_ROUTE + 1, 1, 0]


def test_a_hasty_pursuer_who_plans_afresh_at_every_step_arrives():
    board = generate("hills", 90, 50, 3, shipped_data()).board
    at, goal = board.grid.hex_at(3, 25), board.grid.hex_at(86, 25)
    careful = find_path(board, WALKER, at, goal)
    for _ in range(len(careful) * 3 // 2):
        at = next(iter(find_path(board, WALKER, at, goal, hasty=True)), at)
    assert distance(at, goal) == distance(careful[-1], goal)


def test_the_nearest_approach_follows_who_is_in_the_way():
    board, goal = strip(*["flat"] * 30), Hex(29, 0)
    for place in (5, 15, 5):
        assert find_path(board, WALKER, Hex(0, 0), goal, 0, frozenset({Hex(place, 0)}))[-1] == Hex(place - 1, 0)


def test_a_field_is_worked_out_once_for_the_same_goals():
    board = board_of()
    assert distance_field(board, WALKER, [START, GOAL]) is distance_field(board, WALKER, [GOAL, START])
