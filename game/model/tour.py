"""A tour of duty: one squad, its missions, and the results so far. The field names are the keys of a tour's file."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Len

from game.model.character import Character
from game.model.definitions import Count, HandWritten

SMALLEST_SQUAD = 3
LARGEST_SQUAD = 4

EnemyLevel = Literal["easy", "normal", "hard"]
MissionResult = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class SquadMember(HandWritten):
    """One character in a tour's squad."""

    character: Character
    missing: bool = False
    """True if the character was left on the field. It goes on no mission until it is rescued."""


@dataclass(frozen=True)
class Mission(HandWritten):
    """One battle of a tour: either a shipped scenario, or a skirmish on a generated map."""

    title: str
    scenario: str = ""
    """The name of a shipped scenario. If it is empty, `biome` and `goal` describe a skirmish."""
    biome: str = ""
    goal: str = ""
    rescue: bool = False
    """True for a mission to bring back missing members, which is extra to the itinerary."""


@dataclass(frozen=True)
class MissionReport(HandWritten):
    """The outcome of one finished mission."""

    mission: Mission
    result: MissionResult
    award: dict[str, Count]
    """The Basic points that each member who took part earned, by reason."""
    news: tuple[str, ...] = ()
    """Sentences that say who was promoted, left on the field or brought back."""

    @property
    def points(self) -> int:
        """The total award, in Basic points."""
        return sum(self.award.values())


@dataclass(frozen=True)
class Tour(HandWritten):
    """Everything that a tour's file holds."""

    name: str
    seed: Count
    squad: Annotated[tuple[SquadMember, ...], Len(1, LARGEST_SQUAD)]
    itinerary: tuple[Mission, ...]
    """The planned missions in order, finished ones included."""
    level: EnemyLevel = "normal"
    advanced: bool = False
    """True if every mission is played under the Advanced rules, instead of its scenario's own."""
    log: tuple[MissionReport, ...] = ()
    underway: Mission | None = None
    """The mission that has started and has no result yet. Its battle is in a separate save."""

    @property
    def missions_finished(self) -> int:
        """How many missions of the itinerary are finished. Rescues do not count."""
        return len([report for report in self.log if not report.mission.rescue])

    @property
    def next_mission(self) -> Mission | None:
        """The first unfinished mission of the itinerary, or None if the tour is complete."""
        if self.missions_finished < len(self.itinerary):
            return self.itinerary[self.missions_finished]
        return None

    @property
    def missing(self) -> list[Character]:
        """The characters who were left on the field and have not been rescued."""
        return [member.character for member in self.squad if member.missing]

    @property
    def may_rescue(self) -> bool:
        """True if someone is missing, and no rescue has been tried since the last mission of the itinerary."""
        last_was_rescue = bool(self.log) and self.log[-1].mission.rescue
        return bool(self.missing) and not last_was_rescue
