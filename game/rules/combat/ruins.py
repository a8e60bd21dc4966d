"""What is left when structures fall."""

from collections.abc import Iterable

from game.base.hexes import Hex
from game.model.board import Board, Ground


def with_collapsed(board: Board, hexes: Iterable[Hex]) -> Board:
    """The board with the structures in `hexes` turned to rubble, or to whatever else they leave."""
    remains = {at: _remains_at(board, at) for at in hexes}
    return board.changed_in_play(remains) if remains else board


def _remains_at(board: Board, at: Hex) -> Ground:
    ground = board.ground(at)
    terrain = board.terrain(at).collapses_into or board.rulings.collapses_into
    return Ground(terrain, elevation=ground.elevation, ceiling=ground.ceiling, floor=ground.floor)
