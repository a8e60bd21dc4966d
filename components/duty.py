"""The components of a unit that waits, guards or patrols until something wakes it."""

from typing import Literal

from components.component import Component
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass

DutyKind = Literal["wait", "guard", "patrol"]


@dataclass(frozen=True, slots=True)
class Duty(Component):
    """What a unit does until it is woken. A patrol walks round `route`, and is on its way to `route[leg]`."""

    TAG = "duty"

    kind: DutyKind
    route: tuple[Hex, ...] = ()
    leg: int = 0


@dataclass(frozen=True, slots=True)
class Unwary(Component):
    """Until it is woken, the unit notices no other team's unit that is more than `notices_within` hexes away."""

    TAG = "unwary"
    PUBLIC = True

    notices_within: int


@dataclass(frozen=True, slots=True)
class Woken(Component):
    """The unit had a duty, and was woken in the phase `at_tick`."""

    TAG = "woken"

    at_tick: int
