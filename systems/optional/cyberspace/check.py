"""A hacker's check, and its odds."""

from itertools import product
from typing import NamedTuple

from components.networks import Asset
from game.base.dice import D10X, d10x
from game.model.modifiers import Modifiers, total
from game.rules.checks import ExtraDie
from game.rules.networks import figures_of, room_left
from systems.optional.cyberspace import figures


class Check(NamedTuple):
    """The check that an operation needs."""

    skill: str
    modifiers: Modifiers
    """The parts of its score, the hacker's rating first."""
    wears: str = ""
    """The key under which each use makes the skill more obsolete; empty if it never does."""
    dice: tuple[ExtraDie, ...] = ()
    """The dice that are rolled with it, such as a metacortex's."""

    @property
    def score(self) -> int:
        """A roll of this or less passes."""
        return total(self.modifiers)

    @property
    def margins(self) -> list[int]:
        """How far under the score each of the equally likely rolls is. A margin below 0 is a failure."""
        changes = [[die.change(face) for face in range(1, die.sides + 1)] for die in self.dice]
        scores = [self.score - sum(throw) for throw in product(*changes)]
        return [score - d10x(faces) for faces in D10X for score in scores]

    @property
    def chance(self) -> float:
        """The chance of passing."""
        margins = self.margins
        return len([margin for margin in margins if margin >= 0]) / len(margins)

    def chance_to_crash(self, program: Asset) -> float:
        """The chance that this check, as an attack, does all the damage that a program can still take."""
        damages = [figures.attack_damage(margin, figures_of(program).defence) for margin in self.margins]
        return len([damage for damage in damages if damage >= room_left(program)]) / len(damages)
