"""A tour of duty: the Force, the aliens' hives, and the alerts between them. The field names are its file's keys."""

from dataclasses import field
from typing import Annotated, Literal

from game.base.hexes import Hex, distance
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.model.definitions import Count, HandWritten
from game.model.force import Force, Time

SMALLEST_SQUAD = 3
LARGEST_SQUAD = 4
LARGEST_ROSTER = 6

Difficulty = Literal["easy", "normal", "hard"]
MissionResult = Literal["won", "drawn", "lost"]
AlertKind = Literal["raid", "rescue", "defence", "assault"]
"""A raid on a town, a rescue of missing commandos, the defence of a base, or the player's own assault on a hive."""
Threat = Literal["", "town", "spread", "harden", "supplies", "base", "captives"]
"""What happens if an alert is left or lost."""
PloyName = Literal["patch", "lure", "decoy"]
Ending = Literal["", "won", "no_base", "no_commandos"]


@dataclass
class Town(HandWritten):
    """A town, which pays the Force and sends it people until it is lost."""

    id: str
    name: str
    at: Hex
    lost: bool = False


@dataclass
class Hive(HandWritten):
    """A hive, or the landed ship, which sleeps until the last hive is destroyed."""

    id: str
    name: str
    at: Hex
    ship: bool = False
    reach: Count = 1
    """How many hexes it has spread."""
    leads: Count = 0
    """Each of its raids that is beaten gives one. It can be assaulted once there are enough."""
    hardened: Count = 0
    """How many times its guard has been strengthened."""
    breeds: str = ""
    """The type of alien that it sends most."""
    destroyed: bool = False

    def covers(self, at: Hex) -> bool:
        """True if it stands, and has spread as far as a hex."""
        return not self.destroyed and distance(self.at, at) <= self.reach


@dataclass(frozen=True)
class Reward(HandWritten):
    """What winning a mission brings, beside points."""

    credits: Count = 0
    parts: Count = 0
    samples: Count = 0
    """Carcasses and stolen data, which the Xenospecialist turns into discoveries."""
    post: str = ""
    """The id of a support post that someone who is rescued will fill."""
    recruit: bool = False


@dataclass(frozen=True)
class Mission(HandWritten):
    """One battle: either a shipped scenario, or a skirmish on a generated map."""

    title: str
    scenario: str = ""
    """The name of a shipped scenario. If it is empty, `biome` and `goal` describe a skirmish."""
    biome: str = ""
    goal: str = ""
    rescue: bool = False
    """True for a mission to bring back missing commandos."""


@dataclass
class Alert(HandWritten):
    """A mission that is on offer."""

    id: Count
    kind: AlertKind
    mission: Mission
    at: Hex
    place: str
    """The name of the town, base or hive that it is at or near."""
    seed: Count
    deadline: Time | None = None
    """The last moment at which a squad may arrive. An assault has none."""
    hive: str = ""
    """The id of the hive that it comes from, or is an assault on."""
    site: str = ""
    """The id of the town or base that is at stake."""
    enemy: dict[str, Annotated[int, Interval(ge=1, le=100)]] = field(default_factory=dict)
    """How many of each type of alien are known to be there."""
    strength: Count = 0
    """How hard it is, as a price to set against the squad's."""
    reward: Reward = Reward()
    threat: Threat = ""
    captives: list[Count] = field(default_factory=list)
    thralls: list[Count] = field(default_factory=list)
    """The ids of the commandos who lie there to be rescued, and of those who fight there for the aliens."""
    ploys: list[PloyName] = field(default_factory=list)
    """Those that have been used for it."""


@dataclass(frozen=True)
class MissionReport(HandWritten):
    """The outcome of one finished mission."""

    mission: Mission
    result: MissionResult
    award: dict[str, Count]
    """The Basic points that each commando who took part earned, by reason."""
    news: tuple[str, ...] = ()
    """Sentences that say what came of it."""
    time: Time = 0
    at: Hex | None = None
    squad: tuple[Count, ...] = ()

    @property
    def points(self) -> int:
        """The total award, in Basic points."""
        return sum(self.award.values())


@dataclass
class War(HandWritten):
    """Everything that a tour's file holds. Its theatre is made from `seed`."""

    name: str
    seed: Count
    force: Force
    towns: list[Town]
    hives: list[Hive]
    par: Count
    """The price of a typical commando when the war began, by which the aliens' forces are measured."""
    level: Difficulty = "normal"
    advanced: bool = False
    """True if every mission is played under the Advanced rules, instead of its scenario's own."""
    single_save: bool = False
    """True if nothing can be taken back."""
    rules: list[str] = field(default_factory=list)
    rules_to_come: list[str] = field(default_factory=list)
    """The optional rules that are in play, and those that were chosen and have yet to be brought in."""
    set_pieces: list[str] = field(default_factory=list)
    """The shipped scenarios that have yet to appear."""
    alerts: list[Alert] = field(default_factory=list)
    alerts_made: Count = 0
    bursts: Count = 0
    next_burst: Time = 0
    samples: Count = 0
    harm: dict[str, Count] = field(default_factory=dict)
    """The damage that each type of alien has lately done to commandos."""
    log: list[MissionReport] = field(default_factory=list)
    underway: Alert | None = None
    """The mission that has started and has no result yet. Its battle is in a separate save."""
    battle_mark: Count = 0
    """Tells that battle's saves from those of any other copy of this tour. It is 0 for one begun in format 1."""
    rewinds: Count = 0
    ending: Ending = ""

    def alert(self, alert_id: int) -> Alert:
        """The open alert with this id."""
        return next(alert for alert in self.alerts if alert.id == alert_id)

    def hive(self, hive_id: str) -> Hive:
        """The hive with this id."""
        return next(hive for hive in self.hives if hive.id == hive_id)

    def town(self, town_id: str) -> Town:
        """The town with this id."""
        return next(town for town in self.towns if town.id == town_id)

    @property
    def has_room_for_a_recruit(self) -> bool:
        """True unless the roster is full. The missing and the Thralls keep their places."""
        return len([member for member in self.force.roster if member.status != "dead"]) < LARGEST_ROSTER

    @property
    def active_hives(self) -> list[Hive]:
        """The hives that stand or, once none does, the ship."""
        standing = [hive for hive in self.hives if not hive.destroyed]
        return [hive for hive in standing if not hive.ship] or standing
