"""A tour of duty: one squad, its missions, and how those that are over went."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Len

from game.model.character import Character
from game.model.definitions import Count, HandWritten

SMALLEST_SQUAD = 3
LARGEST_SQUAD = 4

Level = Literal["easy", "normal", "hard"]
Result = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class Member(HandWritten):
    """One of the squad. One who is `missing` goes on no mission until rescued."""

    character: Character
    missing: bool = False


@dataclass(frozen=True)
class Mission(HandWritten):
    """A shipped `scenario`, or else a skirmish on a generated map. A `rescue` is extra to the itinerary."""

    title: str
    scenario: str = ""
    biome: str = ""
    goal: str = ""
    rescue: bool = False


@dataclass(frozen=True)
class Debrief(HandWritten):
    """How one mission went: the Basic points that it earned, by reason, and its news of the squad."""

    mission: Mission
    result: Result
    award: dict[str, Count]
    news: tuple[str, ...] = ()

    @property
    def points(self) -> int:
        """The whole award."""
        return sum(self.award.values())


@dataclass(frozen=True)
class Tour(HandWritten):
    """All that a tour's file holds. The battle of a mission that is `underway` has a save of its own."""

    name: str
    seed: Count
    squad: Annotated[tuple[Member, ...], Len(1, LARGEST_SQUAD)]
    itinerary: tuple[Mission, ...]
    level: Level = "normal"
    advanced: bool = False
    """Whether it plays the Advanced rules, and not each scenario's own."""
    log: tuple[Debrief, ...] = ()
    underway: Mission | None = None

    @property
    def stage(self) -> int:
        """How many missions of the itinerary are over."""
        return sum(not debrief.mission.rescue for debrief in self.log)

    @property
    def next_mission(self) -> Mission | None:
        """The first of the itinerary that is not over."""
        return self.itinerary[self.stage] if self.stage < len(self.itinerary) else None

    @property
    def missing(self) -> list[Character]:
        """Those who wait for a rescue."""
        return [member.character for member in self.squad if member.missing]

    @property
    def may_rescue(self) -> bool:
        """Whether someone is missing, and no rescue has been tried since the last mission of the itinerary."""
        return bool(self.missing) and not (self.log and self.log[-1].mission.rescue)
