"""What a unit has left."""

from dataclasses import field

from components.component import Component
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Integrity(Component):
    """The IP that keep a unit standing. If its parts have IP of their own, these are the trunk's."""

    TAG = "integrity"
    PUBLIC = True

    ip: int
    full: int


@dataclass(frozen=True, slots=True)
class Power(Component):
    """The PU in a unit's own battery, and in any packs that are plugged into it."""

    TAG = "power"

    pu: int
    full: int
    pack: int = 0
    """The PU left in its packs. They are a separate supply, which is drawn on first."""


@dataclass(frozen=True, slots=True)
class Fallen(Component):
    """The unit is at 0 IP: down if it is repairable, dying if it has Life left, and otherwise dead."""

    TAG = "fallen"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class Life(Component):
    """At 0 IP the unit is dying, and not dead until its life has `ended`."""

    TAG = "life"
    PUBLIC = True

    ended: bool = False


@dataclass(frozen=True, slots=True)
class Armament(Component):
    """The weapons that a unit still has, those of them that have failed, and the rounds it has fired from each."""

    TAG = "armament"

    weapons: tuple[str, ...]
    failed: tuple[str, ...] = ()
    fired: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Maimed(Component):
    """Body parts that are out of use. A repair brings back a disabled one, but not one that is destroyed."""

    TAG = "maimed"
    PUBLIC = True

    disabled: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Stature(Component):
    """A radius in place of the one that the unit's type gives, as for each half of a split alien."""

    TAG = "stature"
    PUBLIC = True

    radius: int
