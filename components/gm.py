"""The components that only a GM's edits add."""

from dataclasses import dataclass, field

from components.component import Component
from game.base.dice import Faces, Occasion
from game.base.hexes import Hex
from game.base.ids import UnitId


@dataclass(frozen=True, slots=True)
class Adjusted(Component):
    """A unit's DVs by attack form, where the GM has set them, and a situation modifier on its attacks."""

    TAG = "adjusted"
    PUBLIC = True

    dv: dict[str, int] = field(default_factory=dict)
    to_hit: int = 0
    label: str = ""


@dataclass(frozen=True, slots=True)
class Overruled(Component):
    """For this turn, the unit's attacks on their preferred targets need no range or sight, nor spare Actions."""

    TAG = "overruled"


@dataclass(frozen=True, slots=True)
class Delegated(Component):
    """The computer gives this unit its orders, at this level."""

    TAG = "delegated"

    level: str


@dataclass(frozen=True, slots=True)
class SuppliedResults(Component):
    """For the next phase: real dice that were typed in, and each shooter's chosen stray victim (None for nobody)."""

    TAG = "verdicts"

    dice: tuple[tuple[Occasion, Faces], ...] = ()
    victims: dict[UnitId, UnitId | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PaintedFog(Component):
    """The players see these hexes and no others, in place of the rules' fog."""

    TAG = "painted_fog"

    revealed: tuple[Hex, ...] = ()


@dataclass(frozen=True, slots=True)
class Replaced(Component):
    """A unit whose place another took during set-up. No objective or result counts it."""

    TAG = "replaced"


@dataclass(frozen=True, slots=True)
class Removed(Component):
    """A unit or item that the GM took out of the battle before it fell or left. No objective counts it."""

    TAG = "removed"
