"""Learning by use: each check earns a point, which can be spent only in the check's own category."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field

from components.actions import Special
from components.cybernetics import Augmented
from components.wounds import Practice
from game.base.quick_dataclass import dataclass, replace
from game.model.character import HIGHEST_SCORE, Character, Handbook
from game.model.definitions import Rulings, UnitType
from game.model.unit import Unit
from game.rules.characters.points import points_spent
from game.rules.skills import UNTRAINED

STATS = 0
"""The category of stat checks. Every other is the number of a Category of skills."""
POINTS_FOR_A_SKILL = 5
POINTS_FOR_A_STAT = 10

_PURPOSES_BY_FIELD = {
    110: ("personal movement",),
    130: ("driving",),
    210: ("surprise",),
    220: tuple(special.value for special in Special),
    230: ("weapon skill",),
    310: ("deflect",),
    330: ("hold", "calm", "resist hold"),
    460: ("clairvoyance",),
    510: ("cyberspace",),
    520: ("first_aid", "talk_down"),
    560: ("repair", "kit_repair", "cut_link"),
    620: ("stealth",),
}
"""The purposes of the skill checks. Any other check is of a stat."""
_FIELD_OF = {purpose: number for number, purposes in _PURPOSES_BY_FIELD.items() for purpose in purposes}


@dataclass(frozen=True)
class Learning:
    """A character's unspent points and its experience, each by category."""

    points: Mapping[int, int] = field(default_factory=dict)
    experience: Mapping[int, int] = field(default_factory=dict)


def purposes_that_teach() -> list[str]:
    """The purpose of each kind of skill check, and one that stands for any check of a stat."""
    return [*sorted(_FIELD_OF), "stat"]


def points_earned(unit: Unit) -> dict[int, int]:
    """The points that a unit's checks have earned in a battle, by category. A Field held in a module earns half."""
    in_modules = {skill // 10 * 10 for each in unit.get_or_default(Augmented).fittings for skill in each.skills}
    halves: Counter[int] = Counter()
    for purpose, checks in unit.get_or_default(Practice).checks.items():
        number = _FIELD_OF.get(purpose, STATS)
        halves[number // 100 * 100] += checks if number in in_modules else 2 * checks
    return {category: earned // 2 for category, earned in halves.items()}


def fields_used(unit: Unit) -> list[int]:
    """The Fields in which a unit has made checks in a battle, the most used first."""
    uses: Counter[int] = Counter()
    for purpose, checks in unit.get_or_default(Practice).checks.items():
        if purpose in _FIELD_OF:
            uses[_FIELD_OF[purpose]] += checks
    return [number for number, _ in uses.most_common()]


def after_battle(learning: Learning, unit: Unit) -> Learning:
    """A character's learning, with the points of its unit at the end of a battle."""
    return replace(learning, points=dict(Counter(learning.points) + Counter(points_earned(unit))))


def raise_experience(learning: Learning, category: int) -> Learning | None:
    """Spends a point on 1 experience in a Category of skills. None if there is none to spend."""
    paid = None if category == STATS else _after_paying(learning, category, 1)
    return paid and replace(paid, experience={**paid.experience, category: paid.experience.get(category, 0) + 1})


def raise_skill(
    book: Handbook, character: Character, learning: Learning, skill: int
) -> tuple[Character, Learning] | None:
    """Spends points of a skill's Category on 1 more of that skill. None if they are too few, or it cannot rise."""
    paid = _after_paying(learning, skill // 100 * 100, POINTS_FOR_A_SKILL)
    if paid is None or skill not in book.buyable_skills(character.method) or character.rating(skill) >= HIGHEST_SCORE:
        return None
    raised = replace(character, skills={**character.skills, skill: character.rating(skill) + 1})
    return _with_cost_earned(book, character, raised), paid


def raise_stat(
    book: Handbook, character: Character, learning: Learning, stat: str
) -> tuple[Character, Learning] | None:
    """Spends the points of stat checks on 1 more of a stat. None if they are too few, or it cannot rise."""
    paid = _after_paying(learning, STATS, POINTS_FOR_A_STAT)
    if paid is None or character.stats[stat] >= HIGHEST_SCORE:
        return None
    raised = replace(character, stats={**character.stats, stat: character.stats[stat] + 1})
    return _with_cost_earned(book, character, raised), paid


def experience_bonuses(rulings: Rulings, learning: Learning) -> dict[int, int]:
    """What experience adds to each skill of a Category, for the Categories in which it adds anything."""
    step = rulings.experience_a_rating
    return {category: experience // step for category, experience in learning.experience.items() if experience >= step}


def with_experience(rulings: Rulings, unit_type: UnitType, learning: Learning) -> UnitType:
    """A character's unit type, with each skill raised by its experience in that skill's Category."""
    skills = dict(unit_type.skills)
    for category, bonus in experience_bonuses(rulings, learning).items():
        skills.setdefault(category, UNTRAINED)
        skills |= {skill: rating + bonus for skill, rating in skills.items() if skill // 100 * 100 == category}
    return replace(unit_type, skills=skills)


def _after_paying(learning: Learning, category: int, price: int) -> Learning | None:
    left = learning.points.get(category, 0) - price
    return replace(learning, points={**learning.points, category: left}) if left >= 0 else None


def _with_cost_earned(book: Handbook, before: Character, raised: Character) -> Character:
    """A raised character, awarded what the rise would have cost, so that it keeps its unspent points."""
    cost = max(0, points_spent(book, raised) - points_spent(book, before))
    return replace(raised, earned=raised.earned + cost)
