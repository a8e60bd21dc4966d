"""States that come and go."""

from dataclasses import dataclass
from enum import StrEnum

from components.component import Component
from game.base.ids import UnitId


class Condition(StrEnum):
    """Something that has happened to a unit."""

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
    DEFLECTING = "deflecting"


@dataclass(frozen=True, slots=True)
class Affliction:
    """One condition. It ends when the tick `until` ends, or sooner on a Neural check if it `shakes_off`."""

    condition: Condition
    until: int | None = None
    source: UnitId | None = None
    shakes_off: bool = False
    amount: int = 0


@dataclass(frozen=True, slots=True)
class Afflictions(Component):
    """Every condition that a unit is under."""

    TAG = "afflictions"

    active: tuple[Affliction, ...]
