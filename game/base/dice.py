"""Dice that are derived from the seed and from what is being rolled, so a reload never rerolls."""

from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

D10X = tuple(product(range(1, 11), repeat=2))
"""All 100 equally likely throws of two d10."""

Faces = tuple[int, ...]


class Occasion(NamedTuple):
    """What a roll is for. `number` tells apart one unit's rolls for one purpose in one phase."""

    turn: int
    phase: int
    unit: int
    purpose: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll that was made."""

    occasion: Occasion
    sides: int
    faces: Faces


class Dice:
    """The dice of one battle."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def roll(self, occasion: Occasion, sides: int, count: int) -> Faces:
        """`count` dice of `sides` faces: always the same for one seed and occasion."""
        label = "|".join(map(str, (self.seed, *occasion)))
        pool = int.from_bytes(blake2b(label.encode(), digest_size=16).digest())
        return tuple(pool // sides**die % sides + 1 for die in range(count))


def d10x(faces: Faces) -> int:
    """The product of two d10."""
    return faces[0] * faces[1]


def doubles(faces: Faces) -> bool:
    """Whether both d10 show one face."""
    return faces[0] == faces[1]


@cache
def check_chance(score: int) -> float:
    """The chance that d10x is at most `score`."""
    return sum(d10x(faces) <= score for faces in D10X) / len(D10X)
