"""The components that only a GM's edits add."""

from dataclasses import field, replace

from components.component import Component
from game.base.dice import Faces, Occasion
from game.base.hex_set import NO_HEXES, HexSet
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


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

    revealed: HexSet = NO_HEXES


@dataclass(frozen=True, slots=True)
class FollowingFog(Component):
    """The players see the ground that their units have seen, with the GM's paint over it. `PaintedFog` comes first."""

    TAG = "following_fog"

    teams: tuple[str, ...] = ()
    """The teams that remember the ground that they see, even while this fog is off."""
    is_on: bool = True
    revealed: HexSet = NO_HEXES
    covered: HexSet = NO_HEXES

    def watching(self, team: str) -> "FollowingFog":
        """This fog, with one more team remembering the ground."""
        return self if team in self.teams else replace(self, teams=(*self.teams, team))


@dataclass(frozen=True, slots=True)
class Replaced(Component):
    """A unit whose place another took during set-up. No objective or result counts it."""

    TAG = "replaced"


@dataclass(frozen=True, slots=True)
class Removed(Component):
    """A unit or item that the GM took out of the battle before it fell or left. No objective counts it."""

    TAG = "removed"


@dataclass(frozen=True, slots=True)
class RollsCalled(Component):
    """How many dice the battle has thrown for the GM's own checks and rolls, so that each falls differently."""

    TAG = "rolls_called"

    dice: int = 0


@dataclass(frozen=True, slots=True)
class Pictured(Component):
    """A unit's own token, in the form of `Appearance.picture`, in place of any that its type has."""

    TAG = "pictured"
    PUBLIC = True

    picture: str


@dataclass(frozen=True, slots=True)
class Travelled(Component):
    """A unit that has come from another map. It has the same `key` on every map."""

    TAG = "travelled"

    key: str
