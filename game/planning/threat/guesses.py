"""A player's guesses at where enemies will go, and the view in which they have come true."""

from collections.abc import Sequence
from typing import NamedTuple

from components.movement import Position
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.scene import View
from game.rules.guesses import GuessedMove


class Guess(NamedTuple):
    """That an enemy will go to a hex and stay there. It could be there as `phase` begins."""

    enemy: UnitId
    at: Hex
    phase: int


def with_guesses(view: View, guesses: Sequence[Guess]) -> View:
    """A view with each enemy in the hex that is guessed for it. A forecast has it there only once it could be."""
    moved = []
    for guess in guesses:
        enemy = view.units[guess.enemy]
        moved.append(enemy.having(Position(guess.at), GuessedMove(enemy.at, guess.at, guess.phase)))
    return view.with_units(moved)


def guessed_hex(guesses: Sequence[Guess], enemy: UnitId, phase: int) -> Hex | None:
    """The hex that an enemy is guessed to be in by a phase. Until it could get there, it has none."""
    return next((guess.at for guess in guesses if guess.enemy == enemy and guess.phase <= phase), None)
