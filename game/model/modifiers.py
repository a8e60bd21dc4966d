"""A number that explains itself: the rules return its parts, and the sum is the value."""

from collections.abc import Iterable
from typing import NamedTuple


class Modifier(NamedTuple):
    """One labelled part of a sum. `rule` is the rulebook's topic for it."""

    label: str
    value: int
    rule: str = ""


Modifiers = tuple[Modifier, ...]


def total(parts: Iterable[Modifier]) -> int:
    """What the parts add up to."""
    return sum([part.value for part in parts])


def nonzero(*parts: Modifier) -> Modifiers:
    """The parts that are not zero."""
    return tuple([part for part in parts if part.value])
