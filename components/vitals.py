"""What a unit has left."""

from dataclasses import dataclass, field

from components.component import Component


@dataclass(frozen=True, slots=True)
class Integrity(Component):
    """The IP that keep a unit standing: all of them or, with hit locations, its trunk's."""

    TAG = "integrity"

    ip: int
    full: int


@dataclass(frozen=True, slots=True)
class Power(Component):
    """A CC's battery."""

    TAG = "power"

    pu: int
    full: int


@dataclass(frozen=True, slots=True)
class Fallen(Component):
    """At 0 IP: a CC is down, anything else is dead."""

    TAG = "fallen"


@dataclass(frozen=True, slots=True)
class Armament(Component):
    """The weapons that a unit still has, those of them that have failed, and the rounds it has fired from each."""

    TAG = "armament"

    weapons: tuple[str, ...]
    failed: tuple[str, ...] = ()
    fired: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Wounds(Component):
    """With hit locations: the full IP of each part but the trunk, and the damage that it has taken."""

    TAG = "wounds"

    full: dict[str, int]
    taken: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Maimed(Component):
    """Parts out of use. A repair brings back a disabled one, but not one that is destroyed."""

    TAG = "maimed"

    disabled: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Stature(Component):
    """The radius of a half of a split alien."""

    TAG = "stature"

    radius: int


@dataclass(frozen=True, slots=True)
class Spared(Component):
    """Has survived its one final blow."""

    TAG = "spared"


@dataclass(frozen=True, slots=True)
class Psychons(Component):
    """What is left to spend on psychogenics."""

    TAG = "psychons"

    left: int
    full: int
