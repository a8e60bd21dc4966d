"""Writes a board and its objects as a new Tiled map on the shipped tileset."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.model.battle_map import MapObject
from game.model.board import Board, Ground
from game.model.definitions import GameData


def blank_board(grid: Grid, game_data: GameData, ground: Ground | None = None, metres_per_hex: int = 1) -> Board:
    """A board of one ground, by default open and level."""
    cells = np.zeros((grid.rows, grid.columns), np.int32)
    return Board(grid, (ground or Ground(),), cells, game_data.terrain, game_data.rulings, metres_per_hex)


def write_map(path: Path, board: Board, objects: Iterable[MapObject] = ()) -> None:
    """Writes a new map in place of any file at `path`, and puts the tileset beside it. The grid must start at 0,0."""
    game_data = replace(shipped_data(), terrain=dict(board.terrains), rulings=board.rulings)
    MapDocument.empty(board.grid, game_data).save(path, board, objects)
