"""What an entity is, whose it is, and whether it is in the battle."""

from dataclasses import dataclass

from game.base.hexes import Hex


@dataclass(frozen=True, slots=True)
class Identity:
    """A unit. A civilian's `side` is empty. `number` tells apart the nameless units of one type, for their own team."""

    type: str
    side: str
    name: str = ""
    number: int = 0
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Article:
    """An item."""

    type: str
    name: str = ""
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Escorted:
    """A civilian who takes this side's movement orders: for good or, if only calmed, until the tick `until` ends."""

    side: str
    until: int | None = None


@dataclass(frozen=True, slots=True)
class Carried:
    """An item or a fallen unit in someone's hands. A `rival` has hold of it too."""

    by: int
    rival: int | None = None


@dataclass(frozen=True, slots=True)
class Awaited:
    """A reinforcement that arrives at the start of `turn`."""

    turn: int
    at: Hex


@dataclass(frozen=True, slots=True)
class Departed:
    """Left the map by an exit, from this hex."""

    at: Hex


@dataclass(frozen=True, slots=True)
class Concealed:
    """Hidden from every other team, whatever their sight, until it attacks or the GM reveals it."""
