"""What is left when structures fall."""

from collections.abc import Iterable

from game.base.hexes import Hex
from game.model.board import Board, Ground


def with_collapsed(board: Board, hexes: Iterable[Hex]) -> Board:
    """The board with the structures in `hexes` turned to rubble."""
    rubble = {at: Ground(board.rulings.collapses_into, elevation=board.ground(at).elevation) for at in hexes}
    return board.changed(rubble) if rubble else board
