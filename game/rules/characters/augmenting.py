"""Buying, removing and swapping a character's augments, each with its cost in credits."""

from dataclasses import replace

from components.cybernetics import Fitting
from game.base.quick_dataclass import dataclass
from game.model.character import Character, Handbook
from game.rules.augments.body import Body
from game.rules.augments.costs import cost_of_change
from game.rules.augments.limits import fitting_refusal
from game.rules.characters.derived_stats import unit_type


@dataclass(frozen=True)
class Refit:
    """A change of augments. If it has a `refusal`, it is not made: the character is as it was, and it costs nothing."""

    character: Character
    cost: int
    """In credits. It is negative if a flaw's rebate is more than the rest."""
    refusal: str = ""


def character_body(book: Handbook, character: Character) -> Body:
    """A character's body, with its augments."""
    return Body.of(book.game_data, unit_type(book, character))


def refit(book: Handbook, character: Character, fittings: tuple[Fitting, ...]) -> Refit:
    """The change to a whole new set of augments."""
    before = character_body(book, character)
    after = replace(before, fittings=fittings)
    if refusal := fitting_refusal(after):
        return Refit(character, 0, refusal)
    return Refit(replace(character, augments=fittings), cost_of_change(before, after))


def buy(book: Handbook, character: Character, fitting: Fitting) -> Refit:
    """Fitting an augment, in place of any other level or version of it."""
    return refit(book, character, character_body(book, character).with_fitted(fitting).fittings)


def remove(book: Handbook, character: Character, fitting: Fitting) -> Refit:
    """Taking an augment out."""
    return refit(book, character, character_body(book, character).without(fitting).fittings)
