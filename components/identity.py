"""What an entity is, whose it is, and whether it is in the battle."""

from components.component import Component
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class Identity(Component):
    """What a unit is, and whose. A civilian's `side` is empty.

    `number` tells apart the nameless units of one type, and only their own team sees it; other teams see numbers of
    their own. `tag` is the word by which objectives name the unit.
    """

    TAG = "identity"

    type: str
    side: str
    name: str = ""
    number: int = 0
    tag: str = ""


@dataclass(frozen=True, slots=True)
class ItemIdentity(Component):
    """What an item is. `tag` is the word by which objectives name it."""

    TAG = "item_identity"

    type: str
    name: str = ""
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Escorted(Component):
    """A civilian or a vehicle that takes this side's orders, until the tick `until` ends or, with None, for good."""

    TAG = "escorted"
    PUBLIC = True

    side: str
    until: int | None = None


@dataclass(frozen=True, slots=True)
class Carried(Component):
    """An item, or a fallen or helpless unit, in someone's hands. A `rival` has hold of it too."""

    TAG = "carried"
    PUBLIC = True

    by: UnitId
    rival: UnitId | None = None


@dataclass(frozen=True, slots=True)
class Buried(Component):
    """An item that the unit `by` has hidden where it lies. No other team can see it."""

    TAG = "buried"

    by: UnitId


@dataclass(frozen=True, slots=True)
class Awaited(Component):
    """A reinforcement that arrives at the start of `turn`."""

    TAG = "awaited"

    turn: int
    at: Hex


@dataclass(frozen=True, slots=True)
class Departed(Component):
    """The unit left the map by an exit, from this hex."""

    TAG = "departed"

    at: Hex


@dataclass(frozen=True, slots=True)
class Concealed(Component):
    """Hidden from every other team, whatever their sight, until it attacks or the GM reveals it."""

    TAG = "concealed"
