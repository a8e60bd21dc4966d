"""What has been built into a unit. Its type may come with some of these, and the `augments` switch adds the rest."""

from typing import Annotated, ClassVar

from components.component import Component
from game.base.limits import Interval, Len
from game.base.quick_dataclass import dataclass

HIGHEST_BORG_INDEX = 6
MOST_SKILLS_IN_A_MODULE = 4


@dataclass(frozen=True, slots=True)
class Fitting:
    """One augment as it is fitted to one body. The field names are keys in commandos' files and in scenarios."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid"}

    id: str
    """The augment's id in the catalogue."""
    level: Annotated[int, Interval(ge=1, le=99)] = 1
    """Its points, its rating, or the steps of its die, where 1 is a d2 and 2 is a d4."""
    biological: bool = False
    skills: Annotated[tuple[int, ...], Len(0, MOST_SKILLS_IN_A_MODULE)] = ()
    """The numbers of the skills that a module or an overlay holds."""


@dataclass(frozen=True, slots=True)
class Augmented(Component):
    """The augments that count for the unit. A unit with this has its type's figures with their effects added."""

    TAG = "augmented"
    PUBLIC = True

    fittings: tuple[Fitting, ...] = ()


@dataclass(frozen=True, slots=True)
class BorgIndex(Component):
    """How much of the unit is machine, beyond its stock body: from 0 to 6. A unit without this has an Index of 0."""

    TAG = "borg_index"
    PUBLIC = True

    value: float = 0


@dataclass(frozen=True, slots=True)
class Deck(Component):
    """The computer with which a unit can enter a network."""

    TAG = "deck"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class ControlYoke(Component):
    """The unit can be commanded by whoever holds its codes: the side `master` or, if that is empty, its enemies."""

    TAG = "control_yoke"
    PUBLIC = True

    master: str = ""


@dataclass(frozen=True, slots=True)
class Metacortex(Component):
    """An uplink that takes a die with this many `sides` off the roll of each check of knowledge."""

    TAG = "metacortex"
    PUBLIC = True

    sides: int = 2


@dataclass(frozen=True, slots=True)
class Biomonitor(Component):
    """Sensors that read the vital signs of the wounded."""

    TAG = "biomonitor"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class Overlay(Component):
    """A second personality that adds to the unit's skills, and may take it over."""

    TAG = "overlay"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class RemoteOperated(Component):
    """The body is run by an operator who is somewhere else, and safe."""

    TAG = "remote_operated"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class RoutineMaintenance(Component):
    """The body breaks down unless it is serviced. The more `sides` its die has, the more often."""

    TAG = "routine_maintenance"
    PUBLIC = True

    sides: int = 2
