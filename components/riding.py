"""Vehicles and mounts, and the units that ride them."""

from components.component import Component
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Rideable(Component):
    """It is a vehicle or a mount. `heading` is the change of q and r in the last phase in which it moved."""

    TAG = "rideable"
    PUBLIC = True

    heading: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Aboard(Component):
    """The unit rides in `vehicle`, and shares its hexes. `radius` and `closed` are the vehicle's."""

    TAG = "aboard"
    PUBLIC = True

    vehicle: UnitId
    seat: int
    radius: int
    closed: bool


@dataclass(frozen=True, slots=True)
class Driving(Component):
    """How a vehicle has been driven lately."""

    TAG = "driving"

    checked_in_turn: int = 0
    """The last turn in which its driver made the driving check."""
    passed: bool = False
    run_up: int = 0
    """The hexes that it has moved in this cycle."""
    has_reached_melee: bool = False
    """True from the end of phase 4 or 9 until the end of the cycle, when `run_up` is all that a ram will have."""


@dataclass(frozen=True, slots=True)
class Swerving(Component):
    """The vehicle was driven well, so it and its riders are harder to hit in the phase `at_tick`."""

    TAG = "swerving"
    PUBLIC = True

    at_tick: int
