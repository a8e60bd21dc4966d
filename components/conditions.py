"""States that come and go."""

from enum import StrEnum

from components.component import Component
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


class Condition(StrEnum):
    """The conditions of the core rules. A rule module names its own with plain strings."""

    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"
    INERT = "inert"
    BLIND = "blind"
    FLEEING = "fleeing"
    MADMAC_DOWN = "madmac_down"
    POWERLESS = "powerless"
    GRAPPLED = "grappled"
    PINNED = "pinned"
    HELD = "held"
    CRAWLING = "crawling"
    JACKED_IN = "jacked_in"
    DRIVERLESS = "driverless"
    BERSERK = "berserk"
    OVERLAID = "overlaid"
    CYBERSHOCK = "cybershock"


@dataclass(frozen=True, slots=True)
class Affliction:
    """One condition that a unit is under."""

    condition: str
    until: int | None = None
    """The tick at whose end it is over. None lasts until something lifts it."""
    source: UnitId | None = None
    """The unit that holds this one, or that this one flees from."""
    shakes_off: bool = False
    """A Neural check at the end of each turn may end it sooner."""
    amount: int = 0
    """How strong it is, for a condition that has a strength."""
    fixed_until: int = 0
    """The tick before whose end it cannot be shaken off."""
    forms: tuple[str, ...] = ()
    """The forms of attack that it bears on, if not all."""


@dataclass(frozen=True, slots=True)
class Afflictions(Component):
    """Every condition that a unit is under."""

    TAG = "afflictions"
    PUBLIC = True

    active: tuple[Affliction, ...]
