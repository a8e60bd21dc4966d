"""What a character's stats, skills and equipment cost, and the limits on spending."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.model.character import HIGHEST_SCORE, Character, Handbook, Method, is_category, stat_name

STARTING_POINTS = 60
LEAST_ON_STATS = 20
MOST_ON_STATS = 50
LEAST_STAT = 5
FIELD_DISCOUNT = 20
CATEGORY_DISCOUNT = 40


class Limit(Enum):
    """The limits that a character can break."""

    SCORE = auto()
    STATS_FLOOR = auto()
    STATS_CEILING = auto()
    SKILL_COUNT = auto()
    BUDGET = auto()


@dataclass(frozen=True)
class Breach:
    """A broken limit: the key that breaks it, how, and the limit in words."""

    limit: Limit
    place: str
    problem: str
    rule: str


def whole_price(points: int, areas: int, discount: int) -> int:
    """The price of `points` in each of `areas` Areas, less `discount` percent rounded down."""
    return points * areas - points * areas * discount // 100


def skill_cost(book: Handbook, character: Character) -> int:
    """What its skills cost. In Advanced, the points that every Area of a Category or Field shares are discounted."""
    if character.method is Method.BASIC:
        return sum(rating - 1 for rating in character.skills.values())
    cost = 0
    for category in filter(is_category, book.skills):
        across = shared_rating(book, character, category) - 1
        cost += whole_price(across, len(book.areas(category)), CATEGORY_DISCOUNT)
        for field in book.fields(category):
            areas = book.areas(field)
            shared = shared_rating(book, character, field)
            cost += whole_price(shared - 1 - across, len(areas), FIELD_DISCOUNT)
            cost += sum(character.rating(area) - shared for area in areas)
    return cost


def shared_rating(book: Handbook, character: Character, number: int) -> int:
    """Its own rating in a skill. For an Advanced character's Category or Field, that of its weakest Area."""
    if character.method is Method.BASIC:
        return character.rating(number)
    return min(character.rating(area) for area in book.areas(number))


def price(book: Handbook, method: Method, equipment: str) -> int:
    """What one piece of equipment costs a character of `method`."""
    return book.equipment[equipment].price * method.scale


def spent(book: Handbook, character: Character) -> int:
    """The points in its stats, skills and equipment together."""
    equipment = sum(price(book, character.method, each) for each in character.equipment)
    return sum(character.stats.values()) + skill_cost(book, character) + equipment


def total_points(character: Character) -> int:
    """Its starting points and all that it has earned, which decide its rank."""
    return STARTING_POINTS * character.method.scale + character.earned


def points_left(book: Handbook, character: Character) -> int:
    """What it has yet to spend."""
    if character.typed_in:
        return character.reserve
    return total_points(character) + (character.converted or 0) - spent(book, character)


def stat_range(character: Character) -> tuple[int, int]:
    """The least and the most that its stats may add up to. Whatever it has earned may go on stats."""
    scale = character.method.scale
    return LEAST_ON_STATS * scale, MOST_ON_STATS * scale + character.earned + (character.converted or 0)


def most_skills(character: Character) -> int:
    """How many Fields (Mental ÷ 3, to nearest) or Areas (Mental Capacity) it may have above 1."""
    mental = character.stat("mental")
    return (mental + 1) // 3 if character.method is Method.BASIC else mental


def breaches(book: Handbook, character: Character) -> list[Breach]:
    """Every limit that a character breaks. One that was typed in need only keep its scores within 1-99."""
    return [*_score_breaches(book, character), *(() if character.typed_in else _point_breaches(book, character))]


def _least_stat(character: Character, key: str) -> int:
    squeezed = character.converted is not None and key in ("mental_integrity", "mental_recovery")
    return 1 if character.typed_in or squeezed else LEAST_STAT


def _score_breaches(book: Handbook, character: Character) -> Iterator[Breach]:
    scores = [
        (f"stats.{key}", stat_name(key), score, _least_stat(character, key)) for key, score in character.stats.items()
    ]
    scores += [(f"skills.{key}", book.skills[key].name, score, 1) for key, score in character.skills.items()]
    for place, name, score, least in scores:
        if score < least:
            yield Breach(Limit.SCORE, place, f"is {score}", f"{name} must be at least {least}.")
        elif score > HIGHEST_SCORE:
            yield Breach(Limit.SCORE, place, f"is {score}", f"No score may pass {HIGHEST_SCORE}.")


def _point_breaches(book: Handbook, character: Character) -> Iterator[Breach]:
    on_stats = sum(character.stats.values())
    (least, most) = stat_range(character)
    if on_stats < least:
        yield Breach(Limit.STATS_FLOOR, "stats", f"add up to {on_stats}", f"At least {least} points must go on stats.")
    if on_stats > most:
        yield Breach(Limit.STATS_CEILING, "stats", f"add up to {on_stats}", f"At most {most} points may go on stats.")
    if len(character.skills) > (allowed := most_skills(character)):
        word = character.method.skill_word
        mental = f"{stat_name(character.method.stats[0])} {character.stat('mental')}"
        rule = f"{mental} allows {allowed} {word}{'s' * (allowed != 1)}, not {len(character.skills)}."
        yield Breach(Limit.SKILL_COUNT, "skills", f"are too many {word}s", rule)
    if (left := points_left(book, character)) < 0:
        cost = spent(book, character)
        yield Breach(Limit.BUDGET, "points", f"{cost} are spent", f"There are only {cost + left} points to spend.")
