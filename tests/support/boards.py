"""Small boards for tests: from a dict, from a sketch, or at random."""

import random

import numpy as np

from game.base.grid import Grid
from game.base.hexes import Hex
from game.files.game_data import shipped_data
from game.model.board import Board, Ground

LAYOUTS = [(flat_top, stagger_odd) for flat_top in (False, True) for stagger_odd in (True, False)]
RANDOM_TERRAINS = (
    *("flat", "stairs", "thin_woods", "foliage", "dense_woods", "open_jungle", "jungle", "dense_jungle", "broken"),
    *("water", "shallow_mud", "mud", "deep_mud", "ice", "swamp", "submerged", "barricade", "wall", "building"),
)
"""The golden transcripts are played on boards drawn from this list, so it never changes."""
LEGEND = {
    ".": "flat",
    "#": "wall",
    "B": "building",
    "=": "barricade",
    "t": "thin_woods",
    "T": "dense_woods",
    "f": "foliage",
    "J": "jungle",
    "~": "water",
    "s": "swamp",
    "m": "mud",
    "r": "broken",
    "/": "stairs",
}


def board_of(cells=None, columns=30, rows=30, *, metres_per_hex=1, fill="flat", **layout):
    """A board of `fill` but for `cells`, which maps a Hex or a (column, row) to a terrain id or a Ground."""
    game_data, grid = shipped_data(), Grid(columns, rows, **layout)
    blank = np.zeros((rows, columns), np.int32)
    board = Board(grid, (_ground(fill),), blank, game_data.terrain, game_data.rulings, metres_per_hex)
    return board.changed(
        {at if isinstance(at, Hex) else grid.hex_at(*at): _ground(what) for at, what in (cells or {}).items()}
    )


def sketch(text, legend=None, **options):
    """A board drawn with one character of LEGEND (or `legend`) a hex. Spaces are ignored."""
    key = LEGEND | (legend or {})
    rows = [line.replace(" ", "") for line in text.strip().splitlines()]
    cells = {(column, row): key[mark] for row, line in enumerate(rows) for column, mark in enumerate(line)}
    return board_of(cells, max(map(len, rows)), len(rows), **options)


def strip(*grounds, **options):
    """A board one row deep, in which Hex(n, 0) holds the nth terrain id or Ground."""
    return board_of({(column, 0): what for column, what in enumerate(grounds)}, len(grounds), 1, **options)


def random_board(seed, columns=14, rows=12, *, clutter=0.3, hills=True, metres_per_hex=1, more_terrains=()):
    """Many terrains, with hills and currents. The seed picks the layout too, so 0-3 give all four."""
    dice, (flat_top, stagger_odd) = random.Random(seed), LAYOUTS[seed % 4]
    kinds = [*RANDOM_TERRAINS, *more_terrains, "wall", "stairs", "thin_woods", "dense_woods"]
    peaks = [(dice.uniform(0, columns), dice.uniform(0, rows), dice.uniform(-3, 5)) for _ in range(3 * hills)]
    cells = {}
    for row in range(rows):
        for column in range(columns):
            metres = sum(high / (1 + ((column - x) ** 2 + (row - y) ** 2) / 9) for x, y, high in peaks)
            terrain = dice.choice(kinds) if dice.random() < clutter else "flat"
            current = dice.randrange(6) if terrain == "water" else 0
            elevation = 10 * metres_per_hex * round(10 * metres)
            cells[column, row] = Ground(terrain, elevation=elevation, current=current, towards=dice.randrange(6))
    return board_of(cells, columns, rows, metres_per_hex=metres_per_hex, flat_top=flat_top, stagger_odd=stagger_odd)


def _ground(what):
    return Ground(what) if isinstance(what, str) else what
