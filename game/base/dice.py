"""Dice that are derived from the seed and from what is being rolled, so a reload never rerolls."""

from functools import cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

from game.base.quick_dataclass import dataclass

D10X = tuple(product(range(1, 11), repeat=2))
"""All 100 equally likely throws of two d10."""

Faces = tuple[int, ...]
"""The number that each die of a roll shows."""


class Occasion(NamedTuple):
    """When a roll is made, by whom and for what. `number` tells apart rolls that agree in all of those."""

    turn: int
    phase: int
    unit: int
    purpose: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class Roll:
    """The record of a roll that was made."""

    occasion: Occasion
    sides: int
    faces: Faces


class Dice:
    """The dice of one battle."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def roll(self, occasion: Occasion, sides: int, count: int) -> Faces:
        """Rolls `count` dice of `sides` faces. The result is always the same for one seed and occasion.

        The seed and occasion are hashed to one large number, whose digits in base `sides` are the dice.
        """
        label = "|".join(map(str, (self.seed, *occasion)))
        hashed = int.from_bytes(blake2b(label.encode(), digest_size=16).digest())
        return tuple(hashed // sides**die % sides + 1 for die in range(count))


def d10x(faces: Faces) -> int:
    """The product of two d10."""
    return faces[0] * faces[1]


def doubles(faces: Faces) -> bool:
    """True if both d10 show the same number."""
    return faces[0] == faces[1]


@cache
def check_chance(score: int) -> float:
    """The chance of passing a check: that d10x is at most `score`."""
    return sum(d10x(faces) <= score for faces in D10X) / len(D10X)
