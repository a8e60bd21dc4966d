"""The events of the battle as a whole, and the GM's."""

from components.battlefield import DoorState, Outcome
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Event, Public


@dataclass(frozen=True)
class TurnBegan(Event):
    """A turn's Command phase began."""

    TAG = "turn_began"
    AUDIENCE = Audience.EVERYONE
    turn: Public[int]


@dataclass(frozen=True)
class ObjectiveChanged(Event):
    """An objective made progress, or was met or failed. `objective` numbers it among the scenario's, from 0."""

    TAG = "objective_changed"
    AUDIENCE = Audience.EVERYONE

    objective: Public[int]
    done: Public[int]
    state: Public[str]


@dataclass(frozen=True)
class Conceded(Event):
    """A side gave up."""

    TAG = "conceded"
    AUDIENCE = Audience.EVERYONE
    side: Public[str]


@dataclass(frozen=True)
class WalkOutBegan(Event):
    """The last enemy of a team has gone, and that team has yet to bring someone or something to a zone."""

    TAG = "walk_out_began"
    AUDIENCE = Audience.EVERYONE


@dataclass(frozen=True)
class Ended(Event):
    """The battle ended."""

    TAG = "ended"
    AUDIENCE = Audience.EVERYONE
    outcome: Public[Outcome]


@dataclass(frozen=True)
class DoorChanged(Event):
    """A door was opened, shut, locked, unlocked or broken. Only the teams that see it learn of it."""

    TAG = "door_changed"

    at: Public[Hex]
    was: Public[DoorState]
    state: Public[DoorState]
    by: Public[UnitId | None] = None


@dataclass(frozen=True)
class Edited(Event):
    """The GM changed something, which only the GM's log records. `edit` names the kind of edit."""

    TAG = "edited"

    edit: str
    thing: EntityId | None = None
    detail: str = ""


@dataclass(frozen=True)
class Pinged(Event):
    """The GM pointed at a hex."""

    TAG = "pinged"
    AUDIENCE = Audience.EVERYONE
    at: Public[Hex]
