"""What the `strain` switch keeps on a unit."""

from typing import Annotated, ClassVar

from components.component import Component
from game.base.ids import UnitId
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass

HOURS_BETWEEN_CYBERSHOCKS = 12
MOST_COUNTED = 9999
_Count = Annotated[int, Interval(ge=0, le=MOST_COUNTED)]


@dataclass(frozen=True)
class StartingWear:
    """What a body brings to a battle. The field names are keys of a unit type's `wear`."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid"}

    jazz: _Count = 0
    """The doses that it has."""
    days_unserviced: _Count = 0
    days_since_overhaul: _Count = 0
    """Counts only for a body with the flaw of routine maintenance."""
    breakdown: _Count = 0
    """What a missed overhaul takes off every check."""
    shut_down: bool = False
    hours_to_next_shock: Annotated[int, Interval(ge=0, le=HOURS_BETWEEN_CYBERSHOCKS)] = 0
    """Until these have passed, it cannot go into cybershock again."""
    craves_jazz: bool = False
    craves_overlay: bool = False


@dataclass(frozen=True)
class Wear(StartingWear, Component):
    """The same figures as they stand now, in a battle or after one."""

    TAG = "wear"
    PUBLIC = True
    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "ignore"}  # A save writes the tag beside the fields.


@dataclass(frozen=True, slots=True)
class Stress(Component):
    """How this battle has told on a borg so far."""

    TAG = "stress"

    has_fought: bool = False
    fought_in_turn: int = 0
    """The last turn in which it attacked or was attacked."""
    was_badly_hurt: bool = False
    foe: UnitId | None = None
    """The unit that it last fought, on which a rage falls first."""
