"""Where a thing is, and how far it has got this turn."""

from components.component import Component
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Position(Component):
    """The centre hex. A thing that is carried, has left or has yet to arrive has none."""

    TAG = "position"
    PUBLIC = True

    at: Hex


@dataclass(frozen=True, slots=True)
class Progress(Component):
    """This turn's movement so far."""

    TAG = "progress"

    used: int = 0
    """Hexes of allowance."""
    modifier: int | None = None
    """The lowest modifier of the steps walked; None before the first."""
    bought: int = 0
    """Hexes beyond the allowance that have been paid for."""


@dataclass(frozen=True, slots=True)
class Nimble(Component):
    """The unit passed this turn's Personal Movement check."""

    TAG = "nimble"


@dataclass(frozen=True, slots=True)
class Landed(Component):
    """The unit leapt well, and is harder to hit in the phase `at_tick`."""

    TAG = "landed"
    PUBLIC = True

    at_tick: int


@dataclass(frozen=True, slots=True)
class Waypoint(Component):
    """A hex on the way to a distant mark. A pursuer in a crowd makes for it, and so seldom plans its whole route."""

    TAG = "waypoint"

    at: Hex | None
    """None if the route had no hex that would do."""
    mark: Hex
    """Where the mark was when the route was planned."""
    turn: int
    """The turn for which it holds."""
    stretch: tuple[Hex, ...] = ()
    """The hexes of the route, from where it was planned to `at`."""
