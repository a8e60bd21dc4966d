"""What the `loads` switch keeps on a unit."""

from components.component import Component
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Fatigue(Component):
    """How long a unit has kept going. The Basic rules go by the hours, and the Advanced by the endurance points."""

    TAG = "fatigue"
    PUBLIC = True

    hours_awake: float = 0.0
    ep_spent: float = 0.0


@dataclass(frozen=True, slots=True)
class LoggedEfficiency(Component):
    """The efficiency that the log last gave for a unit, so that it tells only of changes."""

    TAG = "logged_efficiency"

    percent: int = 100
