"""The events of triggers, and of units that are woken."""

from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Event, Public, UnitEvent


@dataclass(frozen=True)
class TriggerFired(Event):
    """A trigger fired. Players learn only of what it does."""

    TAG = "trigger_fired"
    name: str


@dataclass(frozen=True)
class TriggerDue(Event):
    """The moment came for a trigger that the GM is holding."""

    TAG = "trigger_due"
    name: str


@dataclass(frozen=True)
class TriggerHeld(Event):
    """The GM `holds` a trigger, or `arms` it again."""

    TAG = "trigger_held"

    name: str
    verb: str


@dataclass(frozen=True)
class Woke(UnitEvent):
    """The unit stopped waiting, guarding or patrolling."""

    TAG = "woke"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Told(Event):
    """The team of `side`, or with no side everyone, was shown some `text` or a `handout`. Nobody else learns of it."""

    TAG = "told"

    side: Public[str]
    text: Public[str] = ""
    handout: Public[str] = ""


@dataclass(frozen=True)
class ObjectiveAdded(Event):
    """A side was given another objective. `objective` numbers it among the battle's, from 0."""

    TAG = "objective_added"
    AUDIENCE = Audience.EVERYONE
    objective: Public[int]
