"""What a unit has left."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Integrity:
    """The IP that keep a unit standing: all of them or, with hit locations, its trunk's."""

    ip: int
    full: int


@dataclass(frozen=True, slots=True)
class Power:
    """A CC's battery."""

    pu: int
    full: int


@dataclass(frozen=True, slots=True)
class Fallen:
    """At 0 IP: a CC is down, anything else is dead."""


@dataclass(frozen=True, slots=True)
class Armament:
    """The weapons that a unit still has, those of them that have failed, and the rounds it has fired from each."""

    weapons: tuple[str, ...]
    failed: tuple[str, ...] = ()
    fired: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Wounds:
    """With hit locations: the full IP of each part but the trunk, and the damage that it has taken."""

    full: dict[str, int]
    taken: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Maimed:
    """Parts out of use. A repair brings back a disabled one, but not one that is destroyed."""

    disabled: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Stature:
    """The radius of a half of a split alien."""

    radius: int


@dataclass(frozen=True, slots=True)
class Spared:
    """Has survived its one final blow."""


@dataclass(frozen=True, slots=True)
class Psychons:
    """What is left to spend on psychogenics."""

    left: int
    full: int
