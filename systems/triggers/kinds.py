"""The bases of every kind of When and Then. A subclass with a `TAG` is registered by being imported."""

from components.gm import Removed, Replaced
from components.identity import ItemIdentity
from game.model.scene import Scene
from game.model.trigger_state import SecretTag
from game.model.triggers import Then, When
from game.model.unit import Item, Unit
from game.world import World


class Cause(When):
    """A kind of When."""

    def has_happened(self, world: World) -> bool:
        """True if it is so as this phase ends. `world.events` has what happened in the phase."""
        raise NotImplementedError


class Effect(Then):
    """A kind of Then."""

    def happen(self, world: World) -> None:
        """Does it, at the end of a phase or when the GM says."""
        raise NotImplementedError


def units_called(scene: Scene, who: str) -> list[Unit]:
    """The units in the battle that have `who` as their tag, name, type or side. An empty word means all of them."""
    units = [unit for unit in scene.units.values() if Replaced not in unit and Removed not in unit]
    if not who:
        return units
    return [unit for unit in units if who in (tag_of(unit), unit.identity.name, unit.identity.type, unit.identity.side)]


def things_called(scene: Scene, who: str) -> list[Unit | Item]:
    """The `units_called` by a word, and the items that have it as their tag, name or type."""
    items = [item for item in scene.items.values() if Removed not in item]
    named = [item for item in items if who in (tag_of(item), item[ItemIdentity].name, item[ItemIdentity].type)]
    return [*units_called(scene, who), *named]


def tag_of(thing: Unit | Item) -> str:
    """A unit's or an item's tag, whether or not it is secret."""
    if SecretTag in thing:
        return thing[SecretTag].tag
    return thing.identity.tag if isinstance(thing, Unit) else thing[ItemIdentity].tag
