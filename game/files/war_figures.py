"""Loads the figures of a war and a campaign."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import get_args

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import ASSETS
from game.files.documents import read_toml
from game.files.validation import validate
from game.model.force import BaseKind
from game.model.war import Difficulty, PloyName
from game.model.war_figures import WarFigures

PATH = ASSETS / "data" / "war.toml"
_MOST_RAIDS = 4
"""Each raid of a burst has a threat of its own, and there are four."""


@cache
def war_figures() -> WarFigures:
    """The figures, read and checked only once."""
    figures = validate(WarFigures, read_toml(PATH), PATH)
    if faults := list(_faults_in(figures)):
        raise BadInputError(*faults)
    return figures


def missing_entries(table: str, needed: Iterable[str], given: Collection[str]) -> Iterator[Fault]:
    """A fault for each entry that one of the file's tables lacks."""
    return (Fault(str(PATH), f"{table}.{key}", "is missing", "Add it.") for key in needed if key not in given)


def _faults_in(figures: WarFigures) -> Iterator[Fault]:
    """The mistakes that the types cannot find. Those that take the map generator to find are checked with a war."""
    yield from missing_entries("levels", get_args(Difficulty), figures.levels)
    yield from missing_entries("bases", get_args(BaseKind), figures.bases)
    yield from missing_entries("posts", ["xenospecialist"], figures.posts)
    yield from missing_entries("ploys", get_args(PloyName), figures.ploys)
    for name, ploy in figures.ploys.items():
        if ploy.needs not in figures.discoveries:
            fix = suggest(ploy.needs, figures.discoveries)
            yield Fault(str(PATH), f"ploys.{name}.needs", f'"{ploy.needs}" is no discovery', fix)
        if name == "lure" and ploy.amount >= 100:
            yield Fault(str(PATH), "ploys.lure.amount", f"is {ploy.amount}", "Give a percentage under 100.")
    if not 0 < len(figures.aliens.raid_strengths) <= _MOST_RAIDS:
        yield Fault(str(PATH), "aliens.raid_strengths", "is the wrong length", f"Give 1 to {_MOST_RAIDS} numbers.")
    ranges = {"lull_days": figures.aliens.lull_days, "deadline_turns": figures.aliens.deadline_turns}
    for key, (least, most) in ranges.items():
        if least > most:
            yield Fault(str(PATH), f"aliens.{key}", f"runs from {least} down to {most}", "Put the smaller first.")
