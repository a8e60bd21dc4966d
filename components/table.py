"""What a GM has laid over the rules."""

from dataclasses import dataclass, field

from game.base.dice import Faces, Occasion
from game.base.hexes import Hex


@dataclass(frozen=True, slots=True)
class Adjusted:
    """A unit's DVs by attack form, where the GM has set them, and a situation modifier on its attacks."""

    dv: dict[str, int] = field(default_factory=dict)
    to_hit: int = 0
    label: str = ""


@dataclass(frozen=True, slots=True)
class Overruled:
    """For this turn, the unit's attacks on their preferred targets need no range or sight, nor spare Actions."""


@dataclass(frozen=True, slots=True)
class Delegated:
    """The computer gives this unit its orders, at this level."""

    level: str


@dataclass(frozen=True, slots=True)
class Verdicts:
    """For the next phase: real dice that were typed in, and each shooter's chosen stray victim (None for nobody)."""

    dice: tuple[tuple[Occasion, Faces], ...] = ()
    victims: dict[int, int | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PaintedFog:
    """The players see these hexes and no others, in place of the rules' fog."""

    revealed: tuple[Hex, ...] = ()
