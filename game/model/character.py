"""A player's commando, and the handbook of skills, ranks and equipment that one is built from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from annotated_types import Interval, MaxLen

from game.model.definitions import Count, GameData, HandWritten

GROUPS = ("mental", "neural", "physical")
ASPECTS = ("capacity", "integrity", "recovery")
HIGHEST_SCORE = 99
LONGEST_NAME = 40

Score = Annotated[int, Interval(ge=1, le=HIGHEST_SCORE)]


class Method(StrEnum):
    """The two ways to build a character."""

    BASIC = "basic"
    ADVANCED = "advanced"

    @property
    def scale(self) -> int:
        """How many of this method's points make one Basic point."""
        return 1 if self is Method.BASIC else 3

    @property
    def stats(self) -> tuple[str, ...]:
        """The keys of its three or nine stats."""
        return GROUPS if self is Method.BASIC else tuple(f"{group}_{aspect}" for group in GROUPS for aspect in ASPECTS)

    @property
    def skill_word(self) -> str:
        """What it buys skills by."""
        return "Field" if self is Method.BASIC else "Area"


def stat_name(key: str) -> str:
    """A stat's key as it is printed."""
    return key.replace("_", " ").title()


@dataclass(frozen=True)
class Character(HandWritten):
    """One commando, as its file holds it. Every other figure is derived."""

    name: Annotated[str, MaxLen(LONGEST_NAME)]
    stats: dict[str, Score]
    """Natural scores, without the body's bonus."""
    method: Method = Method.BASIC
    skills: dict[int, Score] = field(default_factory=dict)
    """Its own ratings above the free 1, without MadMac's: Fields in Basic, Areas in Advanced."""
    equipment: tuple[str, ...] = ()
    earned: Count = 0
    """Points awarded in play, spent or not."""
    converted: Count | None = None
    """For a character converted from Basic, the points beyond the Advanced budget that conversion gave it."""
    typed_in: bool = False
    """Entered as it stands, so that no point limit applies."""
    reserve: Count = 0
    """A typed-in character's unspent points. Anyone else's are worked out."""
    ip: Count | None = None
    pu: Count | None = None
    """What it carries into its next fight, where that is less than full."""
    notes: str = ""

    def stat(self, group: str, aspect: str = "capacity") -> int:
        """A natural score. A Basic stat stands for all three of its aspects."""
        return self.stats[group if self.method is Method.BASIC else f"{group}_{aspect}"]

    def rating(self, number: int) -> int:
        """Its own rating in a skill that its method buys."""
        return self.skills.get(number, 1)


@dataclass(frozen=True)
class Skill(HandWritten):
    """A Category, Field or Area. `fight` says what it does in a battle, if anything."""

    name: str
    fight: str = ""


@dataclass(frozen=True)
class Rank(HandWritten):
    """A rank, the Basic `points` in all that it needs, and what its `body` adds to Physical."""

    name: str
    points: Count
    cr: Count
    body: Count


@dataclass(frozen=True)
class Equipment(HandWritten):
    """Something to buy for `price` Basic points, and the weapons and items that it brings to a battle."""

    name: str
    price: Count
    fight: str
    weapons: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Awards(HandWritten):
    """The Basic points that each part of a mission's result earns."""

    took_part: Count
    drew: Count
    won: Count
    nobody_down: Count
    spotless: Count


def is_category(number: int) -> bool:
    """Whether a skill number is a Category's."""
    return number % 100 == 0


def is_field(number: int) -> bool:
    """Whether a skill number is a Field's."""
    return number % 10 == 0 and not is_category(number)


@dataclass(frozen=True)
class Handbook(HandWritten):
    """Everything that characters are built from. `game_data` holds the stock commando, whose body they all share."""

    skills: dict[int, Skill]
    ranks: tuple[Rank, ...]
    awards: Awards
    equipment: dict[str, Equipment]
    builds: tuple[Character, ...]
    recruit_names: tuple[str, ...]
    game_data: GameData

    def areas(self, number: int) -> list[int]:
        """The Areas of a Category or Field. An Area is its own."""
        width = 100 if is_category(number) else 10 if is_field(number) else 1
        return [each for each in range(number, number + width) if each % 10 and each in self.skills]

    def fields(self, category: int) -> list[int]:
        """The Fields of a Category."""
        return [each for each in range(category + 10, category + 100, 10) if each in self.skills]

    def for_sale(self, method: Method) -> list[int]:
        """The skills that a character of `method` holds ratings in."""
        return [each for each in self.skills if (is_field(each) if method is Method.BASIC else each % 10)]
