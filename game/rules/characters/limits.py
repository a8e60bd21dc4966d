"""Checks a character against the limits on its scores and on how it spends its points."""

from collections.abc import Iterator
from enum import Enum, auto

from game.base.quick_dataclass import dataclass
from game.model.character import HIGHEST_SCORE, Character, Handbook, Method, stat_name
from game.rules.augments.limits import misfits
from game.rules.characters.augmenting import character_body
from game.rules.characters.points import points_left, points_spent

LEAST_ON_STATS = 20
MOST_ON_STATS = 50
"""The least and the most Basic points that a new character spends on all its stats together."""
LEAST_STAT = 5


class Limit(Enum):
    """The limits that a character can break."""

    SCORE = auto()
    STATS_FLOOR = auto()
    STATS_CEILING = auto()
    SKILL_COUNT = auto()
    BUDGET = auto()
    AUGMENTS = auto()


@dataclass(frozen=True)
class BrokenLimit:
    """A limit that a character breaks, with the words to report it."""

    limit: Limit
    place: str
    """The key in the commando's file, such as "stats.mental"."""
    problem: str
    """What is wrong there, such as "is 4"."""
    rule: str
    """The limit, as a whole sentence."""


def stat_total_range(character: Character) -> tuple[int, int]:
    """The least and the most that the character's stats may add up to. Earned points raise the most."""
    scale = character.method.scale
    extra_points = character.earned + (character.converted or 0)
    return LEAST_ON_STATS * scale, MOST_ON_STATS * scale + extra_points


def max_skill_count(character: Character) -> int:
    """How many Fields (Mental ÷ 3, to nearest) or Areas (Mental Capacity) the character may have above rating 1."""
    mental = character.stat("mental")
    return (mental + 1) // 3 if character.method is Method.BASIC else mental


def broken_limits(book: Handbook, character: Character) -> list[BrokenLimit]:
    """Every limit that a character breaks. A typed-in character is free of those on its points."""
    broken = list(_broken_score_limits(book, character))
    if not character.typed_in:
        broken += _broken_spending_limits(book, character)
    if character.augments:
        broken += [BrokenLimit(Limit.AUGMENTS, *misfit) for misfit in misfits(character_body(book, character))]
    return broken


def _lowest_allowed_score(character: Character, stat: str) -> int:
    """The least that a stat may be. Conversion can move points out of two Mental stats, into Mental Capacity."""
    lowered_by_conversion = character.converted is not None and stat in ("mental_integrity", "mental_recovery")
    return 1 if character.typed_in or lowered_by_conversion else LEAST_STAT


def _broken_score_limits(book: Handbook, character: Character) -> Iterator[BrokenLimit]:
    """Reports each stat and skill whose score is too low or too high."""
    for stat, score in character.stats.items():
        yield from _check_score(f"stats.{stat}", stat_name(stat), score, _lowest_allowed_score(character, stat))
    for number, score in character.skills.items():
        yield from _check_score(f"skills.{number}", book.skills[number].name, score, least=1)


def _check_score(place: str, name: str, score: int, least: int) -> Iterator[BrokenLimit]:
    if score < least:
        yield BrokenLimit(Limit.SCORE, place, f"is {score}", f"{name} must be at least {least}.")
    elif score > HIGHEST_SCORE:
        yield BrokenLimit(Limit.SCORE, place, f"is {score}", f"No score may pass {HIGHEST_SCORE}.")


def _broken_spending_limits(book: Handbook, character: Character) -> Iterator[BrokenLimit]:
    """Reports too few or too many points on stats, too many skills, and overspending."""
    stat_total = sum(character.stats.values())
    least, most = stat_total_range(character)
    problem = f"add up to {stat_total}"
    if stat_total < least:
        yield BrokenLimit(Limit.STATS_FLOOR, "stats", problem, f"At least {least} points must go on stats.")
    if stat_total > most:
        yield BrokenLimit(Limit.STATS_CEILING, "stats", problem, f"At most {most} points may go on stats.")

    allowed = max_skill_count(character)
    if len(character.skills) > allowed:
        singular = character.method.skill_word
        plural = f"{singular}s"
        mental = f"{stat_name(character.method.stats[0])} {character.stat('mental')}"
        rule = f"{mental} allows {allowed} {singular if allowed == 1 else plural}, not {len(character.skills)}."
        yield BrokenLimit(Limit.SKILL_COUNT, "skills", f"are too many {plural}", rule)

    left = points_left(book, character)
    if left < 0:
        spent = points_spent(book, character)
        rule = f"There are only {spent + left} points to spend."
        yield BrokenLimit(Limit.BUDGET, "points", f"{spent} are spent", rule)
