"""A battle as it is set up: the map, the sides, who starts where and what they fight for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal

from annotated_types import Ge

from game.base.hexes import Hex
from game.model.board import Board
from game.model.definitions import GameData, HandWritten, Kind, UnitType

MOST_UNITS = 500
LEVELS = ("random", "easy", "normal", "hard")
HUMAN = "human"


class Switch(StrEnum):
    """A rule that can be turned on alone."""

    STRAYS = "strays"
    BOOSTS = "boosts"
    SPECIAL_EFFECTS = "special_effects"
    HIT_LOCATIONS = "hit_locations"
    PART_CONDITION = "part_condition"
    FINAL_BLOW = "final_blow"
    PSYCHOGENICS = "psychogenics"


@dataclass(frozen=True)
class RuleSet:
    """Basic or Advanced, and the switches that are on."""

    name: Literal["basic", "advanced"] = "basic"
    switches: tuple[Switch, ...] = (Switch.STRAYS,)

    def __contains__(self, switch: Switch) -> bool:
        return switch in self.switches

    def flipped(self, switch: Switch, on: bool) -> "RuleSet":
        """This set with one switch changed. Part condition needs hit locations, so one may bring or take the other."""
        switches = set(self.switches)
        if on:
            switches |= {switch, Switch.HIT_LOCATIONS} if switch is Switch.PART_CONDITION else {switch}
        else:
            switches -= {switch, Switch.PART_CONDITION} if switch is Switch.HIT_LOCATIONS else {switch}
        return replace(self, switches=tuple(each for each in Switch if each in switches))


RULE_SETS = {"basic": RuleSet(), "advanced": RuleSet("advanced", tuple(Switch))}


@dataclass(frozen=True)
class Side(HandWritten):
    """One player's forces. Sides with one `team` share sight and victory. `deploy` and `exit` name zones."""

    title: str = ""
    team: str = ""
    player: Literal["human", "random", "easy", "normal", "hard"] = "normal"
    deploy: str = ""
    exit: str = ""
    briefing: str = ""


@dataclass(frozen=True)
class Objective(HandWritten):
    """Something that a side must do or avoid. `who` is a tag, a type or a side; docs/scenarios.md has each kind."""

    side: str
    kind: Literal["destroy", "hold", "escort", "retrieve", "survive", "escape", "casualties"]
    who: str = ""
    zone: str = ""
    count: Annotated[int, Ge(1)] | None = None
    text: str = ""
    optional: bool = False


@dataclass(frozen=True)
class Placement:
    """Where and how a unit starts. `ip` is on the Basic scale, and 0 is down; one with a later `turn` is a wave."""

    unit: str
    side: str
    at: Hex
    name: str = ""
    tag: str = ""
    ip: int | None = None
    pu: int | None = None
    items: tuple[str, ...] = ()
    turn: int = 1
    hidden: bool = False
    known: bool = False
    """Every team starts knowing where it is. Teams with a CC know that of every civilian."""


@dataclass(frozen=True)
class ItemPlacement:
    """Where an item starts."""

    item: str
    at: Hex
    name: str = ""
    tag: str = ""
    hidden: bool = False


@dataclass(frozen=True)
class Zone:
    """A named area. Only the GM sees a private one."""

    name: str
    hexes: tuple[Hex, ...]
    private: bool = False


@dataclass(frozen=True)
class Label:
    """Words on the map. Only the GM sees a private one."""

    text: str
    at: Hex
    private: bool = False


@dataclass(frozen=True)
class ScenarioSettings:
    """What every side is told before the battle."""

    name: str
    title: str
    sides: dict[str, Side]
    objectives: tuple[Objective, ...] = ()
    turn_limit: int = 12
    on_time: str = ""
    """The side that wins if time runs out undecided."""
    rules: RuleSet = field(default_factory=RuleSet)
    fog: bool = True
    summary: str = ""
    briefing: str = ""
    mode: Literal["solo", "hotseat", "tutorial", "table"] = "solo"
    """What it is meant for. A `table` battle runs until the GM stops."""
    order: int = 100
    """Its place in the list of scenarios."""
    map_path: str = ""
    """The map whose own art to draw, if it has any."""

    def team_of(self, side: str) -> str:
        """A side's team; a side with none is a team of its own, and nobody's side is nobody's team."""
        return side and (self.sides[side].team or side)

    def title_of(self, side: str) -> str:
        """A side's name as players see it."""
        return self.sides[side].title or side.replace("_", " ").capitalize()

    def team_title(self, side: str) -> str:
        """The names of a side and its allies."""
        return " and ".join(self.title_of(each) for each in self.sides if self.team_of(each) == self.team_of(side))

    @property
    def teams(self) -> list[str]:
        """Every team, in the order of its first side."""
        return list(dict.fromkeys(map(self.team_of, self.sides)))


@dataclass(frozen=True)
class Scenario:
    """All that a battle starts from."""

    settings: ScenarioSettings
    board: Board
    game_data: GameData
    units: tuple[Placement, ...] = ()
    items: tuple[ItemPlacement, ...] = ()
    zones: tuple[Zone, ...] = ()
    labels: tuple[Label, ...] = ()

    def under(self, **settings: object) -> "Scenario":
        """This scenario with some of its terms changed."""
        return replace(self, settings=replace(self.settings, **settings))  # type: ignore[arg-type]


@dataclass(frozen=True)
class Recruit:
    """A player's own commando, with any IP and PU carried over from an earlier fight."""

    type: UnitType
    ip: int | None = None
    pu: int | None = None


def commando_places(scenario: Scenario, side: str) -> list[int]:
    """Which of the scenario's units are CCs of `side` that start standing."""
    return [
        number
        for number, place in enumerate(scenario.units)
        if place.side == side and place.ip != 0 and scenario.game_data.units[place.unit].kind is Kind.CC
    ]


def fielding(scenario: Scenario, side: str, recruits: Mapping[str, Recruit], *, alone: bool = False) -> Scenario:
    """The scenario with `recruits`, each under a new type id, in the places of that side's CCs.

    A recruit starts with no more PU than the scenario gives the place. Recruits beyond the places start beside the
    first; places beyond the recruits keep their CC unless the recruits go `alone`.
    """
    numbers = commando_places(scenario, side)
    units: list[Placement | None] = list(scenario.units)
    spare: Sequence[Placement] = [scenario.units[n] for n in numbers] or [p for p in scenario.units if p.side == side]
    for count, (key, recruit) in enumerate(recruits.items()):
        place = spare[count] if count < len(numbers) else Placement(key, side, spare[0].at, pu=spare[0].pu or None)
        pu = min((each for each in (place.pu, recruit.pu) if each is not None), default=None)
        filled = replace(place, unit=key, name=recruit.type.name, ip=recruit.ip, pu=pu)
        if count < len(numbers):
            units[numbers[count]] = filled
        else:
            units.append(filled)
    for number in numbers[len(recruits) :] if alone else ():
        units[number] = None
    types = scenario.game_data.units | {key: recruit.type for key, recruit in recruits.items()}
    return replace(scenario, game_data=replace(scenario.game_data, units=types), units=tuple(filter(None, units)))
