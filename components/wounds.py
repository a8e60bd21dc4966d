"""What the `wounds` switch keeps on a unit. `Life`, which the core rules read too, is among the vitals."""

from dataclasses import field

from components.component import Component
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Constitution(Component):
    """What a living body has left to bleed, and the state of its wounds.

    Its damage is the IP that it lacks, plus `other_damage`. All but `dressed` of that is untreated.
    """

    TAG = "constitution"

    left: int
    full: int
    other_damage: int = 0
    """The damage that did not come off its own IP: what a part absorbed, and what went beyond 0."""
    dressed: int = 0
    """The damage that first aid has dealt with."""
    open_wounds: int = 0
    """The hits that it has taken since its last first aid."""
    shock: int = 0
    infection: int = 0
    """The two ratings, which grow with each untreated turn."""
    fainted: bool = False
    """It is unconscious from its wounds, and rolls each turn to wake."""


@dataclass(frozen=True, slots=True)
class Bleeding(Component):
    """What another team can tell of an untreated wound by eye. Only views hold it, in place of `Constitution`."""

    TAG = "bleeding"

    turns_left: int | None = None
    """Known only of a unit that has fallen."""


@dataclass(frozen=True, slots=True)
class Practice(Component):
    """How many checks a unit has made in this battle, by their purpose."""

    TAG = "practice"

    checks: dict[str, int] = field(default_factory=dict)
