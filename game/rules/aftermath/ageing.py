"""A character's age, and what it takes off its stats."""

from dataclasses import replace
from zlib import crc32

from game.model.character import Character
from game.model.definitions import Rulings

_RECRUITED_BETWEEN = range(20, 36)


def starting_age(character: Character) -> int:
    """The age at which a character joined. Like its face, it comes from its name."""
    return _RECRUITED_BETWEEN[crc32(character.name.encode()) % len(_RECRUITED_BETWEEN)]


def age_class(rulings: Rulings, age: int) -> int:
    """0 in the prime of life, and one more for each span of years that has begun since."""
    if age < rulings.decline_from_age:
        return 0
    return 1 + (age - rulings.decline_from_age) // rulings.age_class_years


def at_age(rulings: Rulings, character: Character, age: int) -> Character:
    """A character as it plays at some age, given its scores in its prime. Keep those: this is not for saving."""
    classes = age_class(rulings, age)
    if not classes:
        return character
    stats = {}
    for stat, score in character.stats.items():
        percent = rulings.mental_decline_percent if stat.startswith("mental") else rulings.bodily_decline_percent
        stats[stat] = max(1, score - score * percent * classes // 100)
    return replace(character, stats=stats)
