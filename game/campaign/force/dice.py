"""Dice between battles. They come from the seed and the occasion, so that reloading rerolls nothing."""

from random import Random

from game.base.dice import Faces
from game.model.force import Force


def dice_for(force: Force, occasion: str) -> Random:
    """The dice for one occasion."""
    return Random(f"{force.seed} {occasion}")


def faces_for(force: Force, occasion: str) -> Faces:
    """The two d10 of one check."""
    dice = dice_for(force, occasion)
    return dice.randint(1, 10), dice.randint(1, 10)
