"""The base of every event, and the marks that say who may learn of one. Anything unmarked is secret."""

from dataclasses import fields
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_type_hints

from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import Tagged

T = TypeVar("T")

PUBLIC_MARK = "public"
Public = Annotated[T, PUBLIC_MARK]
"""Marks a field that any team in the event's audience may read. Other fields are for the unit's own team."""


class Audience(Enum):
    """Who learns of an event, besides the GM."""

    NOBODY = auto()
    OWN_TEAM = auto()
    """The team of the event's unit."""
    TRACKERS = auto()
    """Teams that had the unit in view at both ends of the phase, and so could follow it."""
    ONLOOKERS = auto()
    """Teams that had the unit in view at either end of the phase."""
    EVERYONE = auto()


@dataclass(frozen=True)
class Event(Tagged):
    """Something that happened. Only the GM learns of it, unless its class sets a wider `AUDIENCE`."""

    AUDIENCE: ClassVar[Audience] = Audience.NOBODY
    CALLS_FOR_ORDERS: ClassVar[bool] = False
    """True if a lone player or a computer that learns of it is asked for orders at once."""


@dataclass(frozen=True)
class UnitEvent(Event):
    """Something that happened to one unit."""

    unit: Public[UnitId]


def fields_holding(event: Event, *types: object) -> dict[str, Any]:
    """The annotation of each of an event's fields that can hold a value of one of these types, by name."""
    kind: type = type(event)
    return _fields_holding(kind, types)


@cache
def can_hold(annotation: Any, types: tuple[object, ...]) -> bool:
    """True if an annotation is one of `types`, or is a union or a tuple with one of them in it."""
    return annotation in types or any(can_hold(each, types) for each in get_args(annotation))


@cache
def _fields_holding(kind: type, types: tuple[object, ...]) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if can_hold(hints[field.name], types)}
