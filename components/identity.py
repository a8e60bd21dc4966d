"""What an entity is, whose it is, and whether it is in the battle."""

from dataclasses import dataclass

from components.component import Component
from game.base.hexes import Hex
from game.base.ids import UnitId


@dataclass(frozen=True, slots=True)
class Identity(Component):
    """A unit. A civilian's `side` is empty. `number` tells apart the nameless units of one type, for their own team."""

    TAG = "identity"

    type: str
    side: str
    name: str = ""
    number: int = 0
    tag: str = ""


@dataclass(frozen=True, slots=True)
class ItemIdentity(Component):
    """An item."""

    TAG = "item_identity"

    type: str
    name: str = ""
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Escorted(Component):
    """A civilian who takes this side's movement orders: for good or, if only calmed, until the tick `until` ends."""

    TAG = "escorted"

    side: str
    until: int | None = None


@dataclass(frozen=True, slots=True)
class Carried(Component):
    """An item or a fallen unit in someone's hands. A `rival` has hold of it too."""

    TAG = "carried"

    by: UnitId
    rival: UnitId | None = None


@dataclass(frozen=True, slots=True)
class Awaited(Component):
    """A reinforcement that arrives at the start of `turn`."""

    TAG = "awaited"

    turn: int
    at: Hex


@dataclass(frozen=True, slots=True)
class Departed(Component):
    """Left the map by an exit, from this hex."""

    TAG = "departed"

    at: Hex


@dataclass(frozen=True, slots=True)
class Concealed(Component):
    """Hidden from every other team, whatever their sight, until it attacks or the GM reveals it."""

    TAG = "concealed"
