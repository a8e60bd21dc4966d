"""Components of the one entity that stands for the battle itself."""

import dataclasses
from dataclasses import field
from typing import Literal

from components.component import Component
from components.identity import Identity
from game.base.hex_set import NO_HEXES, HexSet
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass

DoorState = Literal["shut", "locked", "open", "broken"]


@dataclasses.dataclass(frozen=True, slots=True, order=True)
class Clock(Component):
    """The phase that runs next. Phase 0 is the Command phase, and turn 0 is deployment."""

    TAG = "clock"

    turn: int = 0
    phase: int = 0


@dataclass(frozen=True, slots=True)
class Ruins(Component):
    """The damage that standing structures have taken, and the hexes of those that fell."""

    TAG = "ruins"

    damaged: tuple[tuple[Hex, int], ...] = ()
    collapsed: tuple[Hex, ...] = ()


@dataclass(frozen=True, slots=True)
class Cloud:
    """Smoke that clears when the tick `until` ends."""

    hexes: tuple[Hex, ...]
    radioactive: bool
    until: int


@dataclass(frozen=True, slots=True)
class Clouds(Component):
    """All the smoke on the map."""

    TAG = "clouds"

    clouds: tuple[Cloud, ...] = ()


BRIEFING_TURN = 0
"""The `turn` of a Ghost that a team knows of from its briefing, and has not seen."""


@dataclass(frozen=True, slots=True)
class Ghost:
    """Where and when a team last saw a unit."""

    unit: UnitId
    identity: Identity
    at: Hex
    radius: int
    turn: int
    picture: str = ""
    """The picture that the GM had given the unit, if any."""


@dataclass(frozen=True, slots=True)
class Vision:
    """A team's sight of all within `radius` hexes of `at`, through anything, until the tick `until` ends."""

    at: Hex
    radius: int
    until: int


@dataclass(frozen=True, slots=True)
class Knowledge:
    """What one team knows: the foreign units that it sees, and what it remembers."""

    seen: tuple[UnitId, ...] = ()
    ghosts: tuple[Ghost, ...] = ()
    items: dict[EntityId, Hex] = field(default_factory=dict)
    """Where it last saw each item."""
    damaged: tuple[tuple[Hex, int], ...] = ()
    """The damage to structures, as it last saw it."""
    familiar: tuple[str, ...] = ()
    """The alien types whose resonance it has found."""
    visions: tuple[Vision, ...] = ()
    numbers: dict[UnitId, int] = field(default_factory=dict)
    """Its own number for each nameless foreign fighter that it has seen."""
    doors: tuple[tuple[Hex, DoorState], ...] = ()
    """The doors that were not as the map has them when it last saw them."""
    rooms_seen: tuple[Hex, ...] = ()
    """A hex of each room that it has seen into. The other rooms are shown to it as roofs."""
    rooms_entered: tuple[Hex, ...] = ()
    """A hex of each room that one of its units has stood in."""
    explored: HexSet = NO_HEXES
    """All the ground that it has ever seen. This is kept only for the teams that `FollowingFog` names."""


@dataclass(frozen=True, slots=True)
class Intelligence(Component):
    """Each team's knowledge."""

    TAG = "intelligence"

    teams: dict[str, Knowledge] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ObjectiveProgress:
    """How one objective stands. `needed` is None where that figure would give hidden units away."""

    done: int = 0
    needed: int | None = None
    state: Literal["open", "met", "failed"] = "open"


@dataclass(frozen=True, slots=True)
class Scoreboard(Component):
    """The progress of each of the scenario's objectives, and the sides that have conceded."""

    TAG = "scoreboard"

    objectives: tuple[ObjectiveProgress, ...] = ()
    conceded: tuple[str, ...] = ()
    walking_out: str = ""
    """The team that has no enemy left or due, and has yet to bring someone or something to a zone."""


@dataclass(frozen=True, slots=True)
class Outcome(Component):
    """How the battle ended; no winners is a draw. `objective` numbers the one that decided it, from 0."""

    TAG = "outcome"

    winners: tuple[str, ...]
    reason: Literal["objectives", "failed", "wiped_out", "conceded", "time", "points"]
    objective: int | None = None
