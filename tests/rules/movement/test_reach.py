import random
from dataclasses import replace
from itertools import pairwise

import pytest

from components.movement import Progress
from game.base.hexes import Hex, disc, distance, lines, neighbours
from game.model.gait import Gait
from game.rules.movement.allowance import after_step
from game.rules.movement.reach import reach
from game.rules.movement.terrain import can_stand, step_cost
from game.rules.movement.terrain_table import CLIMB, IMPOSSIBLE, footing, step_table
from tests.support.boards import board_of, random_board, sketch

CC = Gait(buys=True)


def random_gait(dice):
    return Gait(
        base=dice.choice([0, 3, 5, 10, 10, 12, 17]),
        penalty=dice.choice([0, 0, 2, 7]),
        radius=dice.choice([0, 0, 0, 1, 2]),
        climbs_anything=dice.random() < 0.2,
        autopilot=dice.random() < 0.3,
        nimble=dice.random() < 0.3,
        buys=dice.random() < 0.7,
    )


def every_walk(board, gait, start, progress, steps, pu, blocked):
    """The least (PU, steps) to each hex, by trying every step through `after_step`."""
    exits = {
        a: [
            (b, cost)
            for b in neighbours(a)
            if (cost := step_cost(board, gait, a, b)) and blocked.isdisjoint(disc(b, gait.radius))
        ]
        for a in board.grid
    }
    best, seen, states = {start: (0, 0)}, set(), {(start, progress)}
    for step in range(1, steps + 1):
        states = {
            (b, after)
            for a, before in states
            for b, cost in exits[a]
            if (after := after_step(gait, before, cost)) and after.bought - progress.bought <= pu
        } - seen
        seen |= states
        for at, after in states:
            offer = (after.bought - progress.bought, step)
            best[at] = min(best.get(at, offer), offer)
    return best


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("near", [-1, 99], ids=["far flood", "near flood"])
def test_reach_is_every_walk_that_after_step_allows(seed, near, monkeypatch):
    monkeypatch.setattr("game.rules.movement.reach.NEAR", near)
    dice = random.Random(seed)
    gait = random_gait(dice)
    board = random_board(seed, 9, 8, clutter=0.1 if gait.radius else 0.5, metres_per_hex=dice.choice([1, 1, 10]))
    hexes = list(board.grid)
    start = dice.choice([at for at in hexes if can_stand(board, gait, at)] or hexes)
    blocked = frozenset(dice.sample(hexes, dice.choice([0, 1, 5])))
    progress = dice.choice([Progress(), Progress(), Progress(3, 2), Progress(4, None), Progress(9, -3, 2 * gait.buys)])
    limits = dice.choice([0, 1, 4, 12, 20]), dice.choice([0, 3, 200])

    found = reach(board, gait, start, progress, *limits, blocked)
    expected = every_walk(board, gait, start, progress, *limits, blocked)

    indices, pus, steps = found.destinations
    assert {board.hex_of(i): (p, s) for i, p, s in zip(indices, pus, steps, strict=True)} == expected
    assert found.free == {at for at, (pu, _) in expected.items() if pu == 0}
    assert found.bought == expected.keys() - found.free
    assert {at: found.pu_to(at) for at in hexes} == {at: expected.get(at, [None])[0] for at in hexes}
    for at, price in expected.items():
        path, after = found.path_to(at), progress
        for a, b in pairwise([start, *path]):
            after = after_step(gait, after, step_cost(board, gait, a, b))
            assert blocked.isdisjoint(disc(b, gait.radius))
        assert [start, *path][-1] == at
        assert (after.bought - progress.bought, len(path)) == price


@pytest.mark.parametrize("modifier", [-50, 50])
@pytest.mark.parametrize("so_far", [None, -50, -100])
def test_reach_holds_with_the_largest_modifiers(modifier, so_far):
    board = random_board(2, 9, 8, hills=so_far is None)
    board = replace(board, terrains={**board.terrains, "flat": replace(board.terrains["flat"], modifier=modifier)})
    start = next(at for at in board.grid if can_stand(board, CC, at))
    arguments = (board, CC, start, Progress(1, so_far), 12, 200, frozenset())
    indices, pus, steps = reach(*arguments).destinations
    assert {board.hex_of(i): (p, s) for i, p, s in zip(indices, pus, steps, strict=True)} == every_walk(*arguments)


@pytest.mark.parametrize("seed", range(16))
def test_the_step_table_is_step_cost(seed):
    gait = random_gait(random.Random(seed))
    board = random_board(seed, clutter=0.1 if gait.radius else 0.6, metres_per_hex=10 if seed % 5 == 0 else 1)
    into = step_table(board, gait).into
    for a in board.grid:
        assert footing(board, gait.radius)[board.index(a)] == can_stand(board, gait, a)
        for direction, b in enumerate(neighbours(a)):
            cost = step_cost(board, gait, a, b)
            expected = IMPOSSIBLE if cost is None else CLIMB if cost.uses > 1 else cost.modifier
            assert into[direction, board.index(b)] == expected


def test_open_ground_gives_ten_free_hexes_and_ten_bought():
    board = board_of(columns=45, rows=45)
    start = board.grid.hex_at(22, 22)
    found = reach(board, CC, start, Progress(), 20, 200)
    assert found.free == set(disc(start, 10))
    assert found.free | found.bought == set(disc(start, 20))
    assert found.pu_to(Hex(500, -500)) is None
    assert found.path_to(Hex(500, -500)) == []


def test_a_path_on_open_ground_keeps_to_the_straight_line():
    board = board_of()
    start = board.grid.hex_at(15, 15)
    found = reach(board, CC, start, Progress(), 20, 0)
    for end in found.free - {start}:
        on_line = {at for line in lines(start, end) for at in line}
        assert set(found.path_to(end)[:-1]) <= on_line
        assert len(found.path_to(end)) == distance(start, end)


def test_of_two_free_paths_of_one_length_it_takes_the_one_that_leaves_more_allowance():
    board = sketch(""". s .
                       . . .""")
    assert reach(board, CC, Hex(0, 0), Progress(), 20, 0).path_to(Hex(1, 1)) == [Hex(0, 1), Hex(1, 1)]


def test_a_very_fast_unit_crosses_a_big_map():
    board = board_of({(60, row): "wall" for row in range(120)}, 120, 120)
    start, end = board.grid.hex_at(0, 60), board.grid.hex_at(119, 60)
    found = reach(board, Gait(base=100, buys=True), start, Progress(), 200, 200)
    assert found.pu_to(end) == 119 + 2 * 9 - 100
    assert len(found.path_to(end)) == 119
