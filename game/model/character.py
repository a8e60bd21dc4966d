"""A player's commando, and the handbook of skills, ranks and equipment that commandos are built from.

Skills form a tree of three levels, numbered by their place in it: Category 200 holds Field 210, which holds Area 211.
"""

from dataclasses import field
from enum import StrEnum
from typing import Annotated

from components.cybernetics import Fitting
from game.base.limits import Interval, Len
from game.base.quick_dataclass import dataclass
from game.model.appearance import Appearance, whole_appearance
from game.model.definitions import Count, GameData, HandWritten
from game.model.service import Service

STAT_GROUPS = ("mental", "neural", "physical")
STAT_ASPECTS = ("capacity", "integrity", "recovery")
HIGHEST_SCORE = 99
LONGEST_NAME = 40

Score = Annotated[int, Interval(ge=1, le=HIGHEST_SCORE)]


class Method(StrEnum):
    """The two ways to build a character. Basic has three stats and buys Fields; Advanced has nine and buys Areas."""

    BASIC = "basic"
    ADVANCED = "advanced"

    @property
    def scale(self) -> int:
        """How many of this method's points equal one Basic point."""
        return 1 if self is Method.BASIC else 3

    @property
    def stats(self) -> tuple[str, ...]:
        """The keys of this method's stats, such as "mental" in Basic and "mental_capacity" in Advanced."""
        if self is Method.BASIC:
            return STAT_GROUPS
        return tuple(f"{group}_{aspect}" for group in STAT_GROUPS for aspect in STAT_ASPECTS)

    @property
    def skill_word(self) -> str:
        """The name of the level of the skill tree at which this method buys skills."""
        return "Field" if self is Method.BASIC else "Area"


def tens_digit(score: int) -> int:
    """The tens digit of a score, but at least 1."""
    return max(1, score // 10)


def stat_name(key: str) -> str:
    """The name shown for a stat: "Mental Capacity" for the key "mental_capacity"."""
    return key.replace("_", " ").title()


@dataclass(frozen=True)
class Character(HandWritten):
    """One commando, as its file holds it: the field names are the file's keys. All else is derived from these."""

    name: Annotated[str, Len(0, LONGEST_NAME)]
    stats: dict[str, Score]
    """Natural scores, without the bonus that the cyborg body adds to Physical."""
    method: Method = Method.BASIC
    skills: dict[int, Score] = field(default_factory=dict)
    """The ratings above the free 1, by skill number, without MadMac's bonus: Fields in Basic, Areas in Advanced."""
    equipment: tuple[str, ...] = ()
    earned: Count = 0
    """Points awarded in play, spent or not."""
    converted: Count | None = None
    """For a character converted from Basic, the points beyond the Advanced budget that the conversion gave it."""
    typed_in: bool = False
    """True if the scores were entered directly instead of bought, so that no point limit applies."""
    reserve: Count = 0
    """A typed-in character's unspent points. For any other character they are calculated."""
    ip: Count | None = None
    """The IP that it starts its next battle with, or None for full IP."""
    pu: Count | None = None
    """The PU that it starts its next battle with, or None for a full battery."""
    notes: str = ""
    appearance: Appearance = field(default_factory=Appearance)
    service: Service = ()
    augments: tuple[Fitting, ...] = ()
    """What has been fitted to it. They count only in a battle with the `augments` switch on."""
    campaigns: tuple[Annotated[str, Len(0, LONGEST_NAME)], ...] = ()
    """A mark from each GM's campaign that it has joined, by which that knows it and counts its own writes."""

    @property
    def look(self) -> Appearance:
        """Its whole appearance, with the parts that were never chosen taken from its name."""
        return whole_appearance(self.name, self.appearance)

    def stat(self, group: str, aspect: str = "capacity") -> int:
        """The natural score in one stat. A Basic character has the same score in all three aspects of a group."""
        key = group if self.method is Method.BASIC else f"{group}_{aspect}"
        return self.stats[key]

    def rating(self, number: int) -> int:
        """The rating in a Field (Basic) or an Area (Advanced), without MadMac's bonus."""
        return self.skills.get(number, 1)


@dataclass(frozen=True)
class Skill(HandWritten):
    """A Category, Field or Area of the skill tree."""

    name: str
    fight: str = ""
    """Describes what the skill does in a battle. Empty if it does nothing there."""


@dataclass(frozen=True)
class Rank(HandWritten):
    """A military rank, which a character reaches by earning points."""

    name: str
    points: Count
    """The total of Basic points, starting points included, that the rank needs."""
    cr: Count
    body: Count
    """What the cyborg body of this rank adds to Physical."""


@dataclass(frozen=True)
class Equipment(HandWritten):
    """Something that a character can buy, with the ids of the weapons and items that it brings to a battle."""

    name: str
    price: Count
    """In Basic points."""
    fight: str
    """Describes what the equipment does in a battle."""
    weapons: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Awards(HandWritten):
    """The Basic points that each part of a mission's result earns."""

    took_part: Count
    drew: Count
    won: Count
    nobody_down: Count
    """For a win in which none of the squad fell."""
    spotless: Count
    """For a win in which no civilian died and no optional objective was missed."""


def is_category(number: int) -> bool:
    """True if a skill number is that of a Category, such as 200."""
    return number % 100 == 0


def is_field(number: int) -> bool:
    """True if a skill number is that of a Field, such as 210."""
    return number % 10 == 0 and not is_category(number)


def is_area(number: int) -> bool:
    """True if a skill number is that of an Area, such as 211."""
    return number % 10 != 0


@dataclass(frozen=True)
class Handbook(HandWritten):
    """All the data that characters are built from."""

    skills: dict[int, Skill]
    ranks: tuple[Rank, ...]
    """Lowest first."""
    awards: Awards
    equipment: dict[str, Equipment]
    builds: tuple[Character, ...]
    """The ready-made characters."""
    recruit_names: tuple[str, ...]
    game_data: GameData
    """Holds the stock commando, whose body every character shares."""

    def areas(self, number: int) -> list[int]:
        """The numbers of the Areas in a Category or Field. Given an Area, a list of that Area alone."""
        if is_category(number):
            span = 100
        elif is_field(number):
            span = 10
        else:
            span = 1
        return [each for each in range(number, number + span) if is_area(each) and each in self.skills]

    def fields(self, category: int) -> list[int]:
        """The numbers of the Fields in a Category."""
        return [each for each in range(category + 10, category + 100, 10) if each in self.skills]

    def buyable_skills(self, method: Method) -> list[int]:
        """The numbers of the skills that `method` buys: every Field in Basic, and every Area in Advanced."""
        is_buyable = is_field if method is Method.BASIC else is_area
        return [number for number in self.skills if is_buyable(number)]
