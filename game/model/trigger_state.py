"""The components that say how a battle's triggers stand. All are secret."""

from dataclasses import field

from components.component import Component
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.scenario import Objective, Placement


@dataclass(frozen=True, slots=True)
class TriggerStates(Component):
    """By name, the triggers that have fired, those that the GM holds, and those whose moment came while held."""

    TAG = "trigger_states"

    fired: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    due: tuple[str, ...] = ()
    brought_on: tuple[Placement, ...] = ()
    """The reserves that have come into the battle."""


@dataclass(frozen=True, slots=True)
class AddedObjectives(Component):
    """The objectives that triggers have added. They are numbered on from the scenario's own."""

    TAG = "added_objectives"

    objectives: tuple[Objective, ...] = ()


@dataclass(frozen=True, slots=True)
class Message:
    """Some `text`, or the title of a `handout`, that was shown to the team of `side`. With no side, to everyone."""

    side: str = ""
    text: str = ""
    handout: str = ""


@dataclass(frozen=True, slots=True)
class Messages(Component):
    """Everything that triggers have shown to players, in order."""

    TAG = "messages"

    shown: tuple[Message, ...] = ()


@dataclass(frozen=True, slots=True)
class SecretTag(Component):
    """A thing's tag, if triggers name it and no objective does. In its identity, other teams would see it."""

    TAG = "secret_tag"

    tag: str


@dataclass(frozen=True, slots=True)
class UnitNotes(Component):
    """The notes that the scenario pins to units. The battle holds them, since a side reads all that its units hold."""

    TAG = "unit_notes"

    notes: dict[UnitId, str] = field(default_factory=dict)
