"""On random maps with doors, windows, fences, ceilings, floors and links, the quick searches agree with the rules."""

import random
from itertools import pairwise

import numpy as np
import pytest

from components.movement import Progress
from components.plan import Step
from game.base.hexes import DIRECTIONS, distance, neighbours
from game.draw.ground.painter import run_to_completion
from game.model.gait import Gait
from game.planning.threat.turn_reach import turn_reach
from game.rules.combat.lobbing import lob_gets_there
from game.rules.movement.leap import LeapRefusal, leap, leap_refusal
from game.rules.movement.leap_range import leap_range
from game.rules.movement.moves import try_move
from game.rules.movement.pathfinding import NO_ROUTE, distance_field, find_path
from game.rules.movement.reach import reach
from game.rules.movement.terrain import can_stand, step_cost
from game.rules.movement.terrain_table import IMPOSSIBLE, footing, step_table
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.line_of_sight import blocker, profile, sees, sees_many
from tests.support.plans import board_from_plan, random_building

SEEDS = range(6)
LEAPER = Gait(buys=True, leap_high=6, leap_long=8)


def hexes_of(board):
    return [board.hex_of(index) for index in board.cell_indices.ravel().tolist()]


def starts_on(board, seed, count):
    return random.Random(seed).sample([at for at in hexes_of(board) if can_stand(board, Gait(), at)], count)


def next_to(board, at):
    return [*neighbours(at), *board.linked_to(at)]


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_symmetric_equals_the_field_of_view_and_keeps_to_a_floor(seed, monkeypatch):
    if seed % 2:
        monkeypatch.setattr("game.rules.sight.line_of_sight._FEW_PAIRS", 0)
    board = random_building(seed)
    hexes = hexes_of(board)
    dice = random.Random(seed)
    smoke = frozenset(dice.sample(hexes, 4))
    indices = board.cell_indices.ravel()
    for a in dice.sample(hexes, 10):
        eye, height = dice.choice((60, 180, 200, 420)), dice.choice((60, 180, 420))
        seen = [sees(board, a, eye, b, height, smoke) for b in hexes]
        assert seen == [sees(board, b, height, a, eye, smoke) for b in hexes]
        assert seen == field_of_view(board, a, eye, height, smoke)[indices].tolist()
        assert seen == sees_many(board, board.index(a), eye, indices, height, smoke).tolist()
        assert not any(is_seen and not board.same_floor(a, b) for b, is_seen in zip(hexes, seen, strict=True))
        for b, is_seen in list(zip(hexes, seen, strict=True))[::5]:
            assert (blocker(board, a, eye, b, height, smoke) is None) == is_seen
            assert any(sample.stops for sample in profile(board, a, eye, b, height, smoke)) != is_seen


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("gait", [Gait(), Gait(climbs_anything=True), Gait(radius=1)])
def test_the_tables_agree_with_each_step(seed, gait):
    board = random_building(seed)
    table = step_table(board, gait)
    for b in hexes_of(board):
        assert footing(board, gait.radius)[board.index(b)] == can_stand(board, gait, b)
        for direction, offset in enumerate(DIRECTIONS):
            a = b.minus(offset)
            cost = None if a in board.linked_to(b) else step_cost(board, gait, a, b)
            assert (table.into[direction, board.index(b)] == IMPOSSIBLE) == (cost is None)
            if cost:
                assert table.opens_door[direction, board.index(b)] == (cost.uses in (2, 11))
                assert board.same_floor(a, b)


def least_pu_by_trying_every_walk(board, gait, start, steps, pu):
    least = {start: 0}
    walks = {(start, Progress())}
    for _ in range(steps):
        moves = (
            try_move(board, gait, at, progress, Step(to), pu - progress.bought, buy=True)
            for at, progress in walks
            for to in next_to(board, at)
        )
        walks = {(move.to, move.progress) for move in moves if move}
        for at, progress in walks:
            least[at] = min(least.get(at, pu), progress.bought)
    return least


@pytest.mark.parametrize("seed", SEEDS)
def test_reach_and_threat_are_what_walking_allows(seed):
    board = random_building(seed)
    gait = Gait(base=7, buys=seed % 2 == 0, nimble=seed == 3)
    for start in (*starts_on(board, seed, 1), board.links[0].a):
        least = least_pu_by_trying_every_walk(board, gait, start, steps=8, pu=7)
        walkable = reach(board, gait, start, Progress(), steps=8, pu=7)
        assert {at: walkable.pu_to(at) for at in hexes_of(board) if at in walkable} == least
        for end, pu in least.items():
            progress = Progress()
            for a, b in pairwise([start, *walkable.path_to(end)]):
                progress = try_move(board, gait, a, progress, Step(b), 99, buy=True).progress
            assert progress.bought == pu
        if not gait.buys:
            threatened = run_to_completion(turn_reach(board, gait, start, 4)).after(4)
            assert set(map(board.hex_of, threatened.tolist())) == least.keys()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_path_is_found_wherever_one_exists(seed):
    board = random_building(seed)
    [start] = starts_on(board, seed, 1)
    connected = [start]
    for at in connected:
        connected += [to for to in set(next_to(board, at)) - set(connected) if step_cost(board, Gait(), at, to)]
    for goal in hexes_of(board)[::7]:
        path = [start, *find_path(board, Gait(), start, goal)]
        assert all(step_cost(board, Gait(), a, b) for a, b in pairwise(path))
        assert (path[-1] == goal) == (goal in connected)
        if goal in connected:
            assert distance_field(board, Gait(), [goal])[board.index(start)] < NO_ROUTE


@pytest.mark.parametrize("seed", SEEDS)
def test_the_range_of_leaps_is_what_each_leap_allows_and_none_changes_floor(seed):
    board = random_building(seed)
    for start in starts_on(board, seed, 2):
        landings = {at for at in hexes_of(board) if leap(board, LEAPER, start, at)}
        assert leap_range(board, LEAPER, start, Progress(), 99).keys() == landings
        assert all(board.same_floor(start, at) for at in landings)
        assert not any(lob_gets_there(board, start, at) for at in hexes_of(board) if not board.same_floor(start, at))
    only_leaps = Gait(base=20, step_cap=0, leap_high=6, leap_long=8, leaps_free=True)
    threatened = set(map(board.hex_of, run_to_completion(turn_reach(board, only_leaps, start, 1)).after(1).tolist()))
    assert {at for at in threatened if distance(start, at) > 1} - set(board.linked_to(start)) == {
        at for at in landings if distance(start, at) > 1
    } - set(board.linked_to(start))


def along(letters, **options):
    """A board of one row, and its hexes."""
    board = board_from_plan(letters, **options)
    return board, hexes_of(board)


@pytest.mark.parametrize(
    ("letter", "is_seen_through", "uses", "is_leapt"),
    [("D", False, 2, False), ("L", False, None, False), ("O", True, 1, True), ("W", True, None, False)],
)
def test_what_passes_an_opening_under_a_roof(letter, is_seen_through, uses, is_leapt):
    board, row = along(f"..{letter}..", ceilings=range(2, 5))
    assert sees(board, row[0], 180, row[4], 180) == is_seen_through
    assert lob_gets_there(board, row[0], row[4]) == is_seen_through
    cost = step_cost(board, Gait(), row[1], row[2])
    assert (cost and cost.uses) == uses
    assert bool(leap(board, LEAPER, row[0], row[4])) == is_leapt


def test_a_fence_stops_only_walking_but_bars_under_a_roof_stop_a_leap_too():
    board, row = along("..F..")
    assert sees(board, row[0], 60, row[4], 60)
    assert step_cost(board, Gait(climbs_anything=True), row[1], row[2]) is None
    assert leap(board, LEAPER, row[1], row[3]).height == 2
    board, row = along("..F..", ceilings=range(5))
    assert leap_refusal(board, LEAPER, row[1], row[3]) is LeapRefusal.SHUT_OFF


@pytest.mark.parametrize("ceilings", [range(3, 6), range(2, 7)])
def test_a_roof_can_be_leapt_and_seen_over_but_not_through(ceilings):
    board, row = along("..#...#..", ceilings=ceilings)
    assert leap(board, LEAPER, row[1], row[7]).height == 3
    assert sees(board, row[0], 500, row[8], 500)
    assert not leap(board, LEAPER, row[1], row[4])
    assert step_cost(board, Gait(climbs_anything=True), row[2], row[3]) is None
    for eye in np.arange(10, 3000, 70).tolist():
        assert not any(sees(board, a, eye, b, height) for a in row[:3] for b in row[3:6] for height in (50, 200, 500))
    open_to_the_sky, _ = along("..#...#..")
    assert sees(open_to_the_sky, row[2], 200, row[4], 200)


def test_a_wall_that_holds_up_a_roof_has_no_top_to_stand_on():
    assert not can_stand(board_from_plan("#", ceilings=[0]), Gait(), along("#")[1][0])
    assert can_stand(board_from_plan("#"), Gait(), along("#")[1][0])
