"""Sums with labelled parts. The rules return the parts, so that a screen can show where a number came from."""

from collections.abc import Iterable
from typing import NamedTuple


class Modifier(NamedTuple):
    """One labelled part of a sum. `rule` is the rulebook's topic for it."""

    label: str
    value: int
    rule: str = ""


Modifiers = tuple[Modifier, ...]


def total(parts: Iterable[Modifier]) -> int:
    """The sum of the parts' values."""
    value = 0
    for part in parts:  # Most sums have one part or none, and for those a loop is three times as quick as `sum`.
        value += part.value
    return value


def nonzero(*parts: Modifier) -> Modifiers:
    """The parts whose values are not zero, in the same order."""
    return tuple([part for part in parts if part.value])
