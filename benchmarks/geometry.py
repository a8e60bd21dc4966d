"""Field of view, reach and routes beside hexutil and tcod, on the same maps, with no answer cached."""

import random
import statistics
from collections.abc import Callable, Sequence
from functools import partial

import hexutil
import numpy as np
import tcod.path

from benchmarks.timing import Row, milliseconds
from components.movement import Progress
from game.base.grid import Grid
from game.base.hexes import DIRECTIONS, Hex, distance
from game.files.game_data import shipped_data
from game.model.board import Board, Ground
from game.model.gait import Gait
from game.rules.movement.pathfinding import find_path
from game.rules.movement.reach import reach
from game.rules.sight.field_of_view import field_of_view

SIDE = 100
EYE = 220
STEPS = 20
COMMANDO = Gait(buys=True)


def run(seed: int = 1987) -> list[Row]:
    dice = random.Random(seed)
    return [
        _field_of_view(dice, walls=0.02, budget=0.01),
        _field_of_view(dice, walls=0.15, budget=0.5),
        _reach(dice),
        _path(dice),
    ]


def _field_of_view(dice: random.Random, walls: float, budget: float) -> Row:
    board = _random_board(dice, wall=walls)
    clear = {_to_hexutil(at) for at in _open_hexes(board)}
    ours, theirs = _median_times(
        _open_hexes_near(board, dice, 50, 50),
        lambda at: field_of_view(board, at, EYE, EYE),
        lambda at: _to_hexutil(at).field_of_view(clear.__contains__, SIDE),
    )
    return Row(f"Field of view, 100 × 100, {walls:.0%} walls", ours, "hexutil", theirs, budget)


def _reach(dice: random.Random) -> Row:
    board = _random_board(dice, wall=0.05, thin_woods=0.1, dense_woods=0.05, water=0.05, swamp=0.03)
    terrains = board.terrains
    costs = board.spread(lambda g: 0 if terrains[g.terrain].solid else 1 - terrains[g.terrain].modifier)
    costs = costs.reshape(board.height, board.width)
    edges = np.zeros((3, 3), np.int32)
    for dq, dr in DIRECTIONS:
        edges[1 + dr, 1 + dq] = 1

    def flood(at: Hex) -> object:
        return reach(board, COMMANDO, at, Progress(), STEPS, 200)

    def dijkstra(at: Hex) -> object:
        row, column = divmod(board.index(at), board.width)
        window = costs[row - STEPS : row + STEPS + 1, column - STEPS : column + STEPS + 1]
        away = tcod.path.maxarray(window.shape, np.int32)
        away[STEPS, STEPS] = 0
        return tcod.path.dijkstra2d(away, window, edge_map=edges, out=away)

    ours, theirs = _median_times(_open_hexes_near(board, dice, 50, 50, count=200), flood, dijkstra)
    return Row("Reach for one turn, with bought movement", ours, "tcod", theirs, 0.5)


def _path(dice: random.Random) -> Row:
    board = _random_board(dice, wall=0.15)
    clear = {_to_hexutil(at) for at in _open_hexes(board)}
    ours, theirs = _median_times(
        list(zip(_open_hexes_near(board, dice, 5, 5), _open_hexes_near(board, dice, 94, 94), strict=True)),
        lambda ends: find_path(board, COMMANDO, *ends),
        lambda ends: _to_hexutil(ends[0]).find_path(_to_hexutil(ends[1]), clear.__contains__),
    )
    return Row("Path across 100 × 100", ours, "hexutil", theirs, 0.1)


def _median_times(cases: Sequence[object], *runners: Callable[..., object]) -> list[float]:
    """Each runner's median milliseconds, taking each case once. The first case only builds the board's tables."""
    times = [[milliseconds(partial(runner, case), repeats=1) for case in cases] for runner in runners]
    return [statistics.median(each[1:]) for each in times]


def _random_board(dice: random.Random, **shares: float) -> Board:
    """Open ground with each terrain strewn over its share of the hexes."""
    game_data = shipped_data()
    weights = [1 - sum(shares.values()), *shares.values()]
    cells = np.array(dice.choices(range(len(weights)), weights, k=SIDE * SIDE), np.int32).reshape(SIDE, SIDE)
    return Board(Grid(SIDE, SIDE), tuple(map(Ground, ["flat", *shares])), cells, game_data.terrain, game_data.rulings)


def _open_hexes(board: Board) -> list[Hex]:
    return [at for at in board.grid if not board.terrain(at).solid]


def _open_hexes_near(board: Board, dice: random.Random, column: int, row: int, count: int = 16) -> list[Hex]:
    centre = board.grid.hex_at(column, row)
    return dice.sample(sorted(_open_hexes(board), key=partial(distance, centre))[: 5 * count], count)


def _to_hexutil(at: Hex) -> hexutil.Hex:
    return hexutil.Hex(2 * at.q + at.r, at.r)
