"""A battle as it is set up: the map, the sides, who starts where and what they fight for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, get_args

from components.duty import DutyKind
from components.networks import Network
from game.base.hexes import Hex
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.model.board import Board
from game.model.definitions import GameData, HandWritten, Kind, UnitType
from game.model.seating import Level
from game.model.triggers import Clause, Sort, Trigger, values_of_sort

MOST_UNITS = 500
THINKING_LEVELS: tuple[str, ...] = get_args(Level)
"""The computer's levels that try to win, weakest first."""
LEVELS = ("random", *THINKING_LEVELS)
"""The levels at which the computer can play a side."""
HUMAN = "human"
"""A side's `player` if a person plays it."""
ObjectiveKind = Literal["destroy", "hold", "escort", "retrieve", "survive", "escape", "casualties", "hack"]
KINDS_THAT_NEED_A_ZONE = ("hold", "escort", "retrieve", "escape")


@dataclass(frozen=True)
class RuleSet:
    """The rules of a battle: Basic or Advanced, and the ids of the switches that are on. See game/catalogue.py."""

    name: Literal["basic", "advanced"]
    switches: tuple[str, ...]

    def __contains__(self, switch: str) -> bool:
        return switch in self.switches


@dataclass(frozen=True)
class Side(HandWritten):
    """One player's forces. Sides with one `team` share sight and victory. `deploy` and `exit` name zones."""

    title: str = ""
    team: str = ""
    player: Literal["human", "random", "easy", "normal", "hard", "expert"] = "normal"
    deploy: str = ""
    exit: str = ""
    briefing: str = ""


@dataclass(frozen=True)
class Objective(HandWritten):
    """Something that a side must do or avoid. `who` is a tag, a type or a side; docs/scenarios.md has each kind."""

    side: str
    kind: ObjectiveKind
    who: str = ""
    zone: str = ""
    count: Annotated[int, Interval(ge=1)] | None = None
    text: str = ""
    optional: bool = False


@dataclass(frozen=True)
class Placement:
    """Where a unit starts, and in what state."""

    unit: str
    """The id of its type."""
    side: str
    at: Hex
    name: str = ""
    tag: str = ""
    """A word by which an objective's `who` can name it."""
    ip: int | None = None
    """Its IP on the Basic scale, or None for all of them. At 0 it starts fallen."""
    pu: int | None = None
    items: tuple[str, ...] = ()
    turn: int = 1
    """The turn in which it arrives. After the first, it is a reinforcement."""
    hidden: bool = False
    """True if other teams cannot see it until it attacks or the GM reveals it."""
    known: bool = False
    """True if every team starts knowing where it is. Teams with a CC know that of every civilian."""
    duty: DutyKind | Literal[""] = ""
    """What it does until it is woken, if anything."""
    patrol: tuple[Hex, ...] = ()
    """The points that a patrol walks to in turn, before it comes back to `at`."""
    notice: int = 0
    """The metres within which it notices enemies until it is woken; 0 for no limit."""
    reserve: bool = False
    """True if it is not in the battle until a trigger brings it on."""
    note: str = ""
    """The GM's note on it."""

    def is_called(self, who: str) -> bool:
        """True if `who` is its tag, its name, its type or its side."""
        return who in (self.tag, self.name, self.unit, self.side)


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
class Note:
    """The GM's note on a hex or, with none, on the whole scenario."""

    text: str
    at: Hex | None = None


def joined_notes(notes: Iterable[Note]) -> dict[Hex | None, str]:
    """The text pinned to each place. Several notes on one place read as paragraphs of one."""
    texts: dict[Hex | None, str] = {}
    for note in notes:
        texts[note.at] = f"{texts[note.at]}\n\n{note.text}" if note.at in texts else note.text
    return texts


@dataclass(frozen=True)
class Handout:
    """Something to show the players. `picture` is an image file in base64, so that a save needs no other file."""

    title: str
    text: str = ""
    picture: str = ""


@dataclass(frozen=True)
class Preparation:
    """The part of a scenario that only the GM may know."""

    triggers: tuple[Trigger, ...] = ()
    reserves: tuple[Placement, ...] = ()
    """The units that are not in the battle until a trigger brings them on."""
    handouts: tuple[Handout, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def clauses(self) -> list[Clause]:
        """The When and the Thens of every trigger."""
        return [clause for trigger in self.triggers for clause in (trigger.when, *trigger.then)]

    def has_trigger_naming(self, who: str) -> bool:
        """True if any trigger calls some units or items by this word."""
        return any(who in values_of_sort(clause, Sort.UNITS, Sort.THINGS) for clause in self.clauses)


@dataclass(frozen=True)
class ScenarioSettings:
    """The part of a scenario that every side may know: its sides, rules, objectives and briefing."""

    name: str
    title: str
    sides: dict[str, Side]
    rules: RuleSet
    objectives: tuple[Objective, ...] = ()
    turn_limit: int = 12
    on_time: str = ""
    """The side that wins if time runs out undecided."""
    fog: bool = True
    summary: str = ""
    briefing: str = ""
    mode: Literal["solo", "hotseat", "tutorial", "table"] = "solo"
    """How it is meant to be played. A `table` battle runs until the GM stops."""
    order: int = 100
    """Its place in the list of scenarios."""
    map_path: str = ""
    """The path of its map, if that map has art of its own to draw."""
    announce_waves: bool = True
    """True if a team is told that enemy reinforcements are coming and, a turn ahead, at which edge of the map."""

    @cached_property
    def teams_by_side(self) -> dict[str, str]:
        """Each side's team. A side with none is a team of its own, and the empty side has the empty team."""
        return {"": ""} | {name: side.team or name for name, side in self.sides.items()}

    @cached_property
    def _known_by_team(self) -> dict[str, "ScenarioSettings"]:
        """The answers of `known_to`."""
        return {}

    def known_to(self, team: str) -> "ScenarioSettings":
        """These settings without the briefings of other teams' sides."""
        if team not in self._known_by_team:
            foreign = [name for name in self.sides if self.team_of(name) != team]
            sides = self.sides | {name: replace(self.sides[name], briefing="") for name in foreign}
            self._known_by_team[team] = self if sides == self.sides else replace(self, sides=sides)
        return self._known_by_team[team]

    def with_objectives_added(self, objectives: Iterable[Objective]) -> "ScenarioSettings":
        """These settings with more objectives after their own."""
        return replace(self, objectives=(*self.objectives, *objectives))

    def team_of(self, side: str) -> str:
        """The team that a side belongs to."""
        return self.teams_by_side[side]

    def allies_of(self, side: str) -> list[str]:
        """The other sides of a side's team."""
        return [each for each in self.sides if each != side and self.team_of(each) == self.team_of(side)]

    def title_of(self, side: str) -> str:
        """A side's name as players see it."""
        return self.sides[side].title or side.replace("_", " ").capitalize()

    def team_title(self, side: str) -> str:
        """The names of a side and its allies."""
        return " and ".join(self.title_of(each) for each in self.sides if self.team_of(each) == self.team_of(side))

    @cached_property
    def teams(self) -> list[str]:
        """Every team, in the order of its first side."""
        return list(dict.fromkeys(map(self.team_of, self.sides)))


@dataclass(frozen=True)
class Scenario:
    """Everything that a battle starts from: its settings, map and definitions, and what is placed on the map."""

    settings: ScenarioSettings
    board: Board
    game_data: GameData
    units: tuple[Placement, ...] = ()
    items: tuple[ItemPlacement, ...] = ()
    zones: tuple[Zone, ...] = ()
    labels: tuple[Label, ...] = ()
    preparation: Preparation = Preparation()
    networks: tuple[Network, ...] = ()

    def with_settings(self, **settings: object) -> "Scenario":
        """This scenario with some of its settings changed."""
        return replace(self, settings=replace(self.settings, **settings))  # type: ignore[arg-type]

    def without_a_gm(self) -> "Scenario":
        """This scenario, with an end even if it is meant for a GM's table.

        One with a single team, or a side with nobody on the field, is left as it is, since it would end at once.
        """
        sides_with_units = {unit.side for unit in self.units if not unit.reserve}
        is_a_fight = len(self.settings.teams) > 1 and sides_with_units >= set(self.settings.sides)
        return self.with_settings(mode="solo") if self.settings.mode == "table" and is_a_fight else self


@dataclass(frozen=True)
class Recruit:
    """A player's own commando, with any IP and PU carried over from an earlier fight."""

    type: UnitType
    ip: int | None = None
    pu: int | None = None

    def in_place_of(self, place: Placement, type_id: str) -> Placement:
        """The recruit's start in another's place, with no more PU than that place is given."""
        pu_limits = [pu for pu in (place.pu, self.pu) if pu is not None]
        return replace(place, unit=type_id, name=self.type.name, ip=self.ip, pu=min(pu_limits, default=None))


def commando_places(scenario: Scenario, side: str) -> list[int]:
    """The indices in `scenario.units` of the commandos of `side` that start standing.

    In a scenario with networks, one whose type has a deck is left out: the mission needs that hacker.
    """
    return [
        number
        for number, place in enumerate(scenario.units)
        if place.side == side and place.ip != 0 and scenario.game_data.units[place.unit].kind is Kind.CC
        if not (scenario.networks and scenario.game_data.units[place.unit].deck)
    ]


def with_recruits(scenario: Scenario, side: str, recruits: Mapping[str, Recruit]) -> Scenario:
    """The scenario with `recruits`, each under a new type id, in the places of that side's commandos.

    A recruit starts with no more PU than the scenario gives the place. Recruits beyond the places start beside the
    first. Places beyond the recruits keep their commando.
    """
    units = dict(enumerate(scenario.units))
    free_places = commando_places(scenario, side)
    commandos = [units[number] for number in free_places]
    own_places = commandos or [place for place in scenario.units if place.side == side]
    for type_id, recruit in recruits.items():
        if free_places:
            number = free_places.pop(0)
            place = units[number]
        else:
            number = len(units)
            place = Placement(type_id, side, own_places[0].at, pu=own_places[0].pu or None)
        units[number] = recruit.in_place_of(place, type_id)
    types = scenario.game_data.units | {type_id: recruit.type for type_id, recruit in recruits.items()}
    return replace(scenario, game_data=replace(scenario.game_data, units=types), units=tuple(units.values()))
