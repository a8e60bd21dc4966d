"""What a trigger is made of: a `When` and some `Then`s. Their kinds are classes in systems/triggers.

Each field of a kind is marked with what it `Asks` for. From that alone the game reads it from TOML, checks it, words
it and gives it a control in the editor.
"""

from dataclasses import MISSING, fields
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, ClassVar, get_type_hints

from game.base.quick_dataclass import dataclass
from game.base.tagged import Tagged

MOST_TRIGGERS = 200
MOST_EFFECTS = 20
LARGEST_NUMBER = 999


class Sort(Enum):
    """What a field of a trigger holds."""

    UNITS = auto()
    """A word for some units: a tag, a name, a type or a side."""
    THINGS = auto()
    """The same, or a word for some items."""
    ZONE = auto()
    SIDE = auto()
    HANDOUT = auto()
    NETWORK = auto()
    NODE = auto()
    ASSET = auto()
    """Data, a device or a program in a network."""
    DOOR = auto()
    """A hex that has a door."""
    HEX = auto()
    NUMBER = auto()
    FLAG = auto()
    TEXT = auto()
    """Words for the players, of any length."""
    CHOICE = auto()
    """One of the values of the field's Literal type."""


@dataclass(frozen=True)
class Asks:
    """Marks a field of a When or a Then, as in `zone: Annotated[str, Asks(Sort.ZONE, "Zone")]`."""

    sort: Sort
    label: str
    blank: str = ""
    """The words for the field when it is left empty, such as "anyone"."""
    least: int = 1
    """The lowest value of a number."""


Who = Annotated[str, Asks(Sort.UNITS, "Who")]
ZoneName = Annotated[str, Asks(Sort.ZONE, "Zone")]


class Clause(Tagged):
    """A When or a Then. Its `TAG` is its name in scenario files and saves."""

    LABEL: ClassVar[str]
    """Its name in the editor's list."""
    WORDS: ClassVar[str]
    """How it reads in a sentence, with `{field}` for each of its values."""


class When(Clause):
    """What sets a trigger off."""

    KEY: ClassVar[str] = "event"
    """The TOML key that names the kind."""


class Then(Clause):
    """Something that a trigger does."""

    KEY: ClassVar[str] = "do"


@dataclass(frozen=True)
class Trigger:
    """Once in a battle, at the end of the first phase in which `when` is true, each of `then` is done."""

    name: str
    when: When
    then: tuple[Then, ...]


@dataclass(frozen=True)
class Parameter:
    """One field of a kind of clause. `default` is None if it must be given."""

    key: str
    asks: Asks
    shape: Any
    default: Any


@cache
def parameters_of(kind: type) -> tuple[Parameter, ...]:
    """The fields of a kind of When or Then."""
    hints = get_type_hints(kind, include_extras=True)
    parameters = []
    for field in fields(kind):
        hint = hints[field.name]
        asks = next(mark for mark in hint.__metadata__ if isinstance(mark, Asks))
        default = None if field.default is MISSING else field.default
        parameters.append(Parameter(field.name, asks, hint.__origin__, default))
    return tuple(parameters)


def values_of_sort(clause: Clause, *sorts: Sort) -> list[Any]:
    """The values in those fields of a clause that are of these sorts, and are not empty."""
    kind: type = type(clause)
    values = [getattr(clause, each.key) for each in parameters_of(kind) if each.asks.sort in sorts]
    return [value for value in values if value]
