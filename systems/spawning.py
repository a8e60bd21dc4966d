"""Makes new units and items, at the start of a battle or during it."""

from collections.abc import Callable, Iterable

from components.capabilities import HasBattery
from components.component import Component
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Awaited, Carried, Concealed, Identity, ItemIdentity
from components.movement import Position
from components.vitals import Armament, Fallen, Integrity, Power
from game.base.ids import BATTLE, EntityId, UnitId
from game.model.definitions import UnitType
from game.model.hooks import Hook
from game.model.scenario import ItemPlacement, Placement
from game.model.scene import Scene
from game.model.trigger_state import SecretTag, UnitNotes
from game.model.unit import Unit
from game.rules.capabilities import capabilities_of
from game.rules.cybernetics import built_in_cybernetics
from game.rules.movement.moves import nearest_fit
from game.rules.networks import network_with
from game.world import World

SET_UP = Hook[Callable[[Scene, Unit, Placement], Iterable[Component]]]("set up")
"""Each rule module's `set_up`."""

_SHIFTS_WITHIN = 12
"""Hexes from its place at which a unit may start, if that place is taken."""


def add_unit(world: World, place: Placement, *, to_be_seated: bool = False) -> UnitId:
    """Makes a unit, with what it carries and whatever the battle's rule modules give it.

    One that is `to_be_seated` in a vehicle is left off the map.
    """
    scene = world.scene
    unit_type = scene.game_data.units[place.unit]
    alike = [
        each for each in scene.units.values() if (each.identity.type, each.identity.side) == (place.unit, place.side)
    ]
    identity = Identity(place.unit, place.side, place.name, len(alike) + 1, place.tag)
    id = UnitId(world.spawn(identity, *starting_components(unit_type, place)))
    _keep_tag_secret(world, id, Identity, place.tag)
    if place.note:
        world.set(BATTLE, UnitNotes(world.battle.get_or_default(UnitNotes).notes | {id: place.note}))
    for set_up in scene.hooks[SET_UP]:
        if components := list(set_up(scene, world.unit(id), place)):
            world.set(id, *components)

    unit = world.unit(id)
    at = place.at if Fallen in unit else nearest_fit(scene, unit, place.at, _SHIFTS_WITHIN)
    if at and not to_be_seated and place.turn <= max(1, scene.clock.turn):
        world.set(id, Position(at))
    else:
        world.set(id, Awaited(place.turn, place.at))
    for item in unit_type.items + place.items:
        world.spawn(ItemIdentity(item), Carried(id))
    return id


def add_item(world: World, place: ItemPlacement) -> EntityId:
    """Puts an item on the map."""
    id = world.spawn(ItemIdentity(place.item, place.name, place.tag), Position(place.at))
    _keep_tag_secret(world, id, ItemIdentity, place.tag)
    if place.hidden:
        world.set(id, Concealed())
    return id


def _keep_tag_secret(world: World, id: EntityId, identity: type, tag: str) -> None:
    """Takes a new thing's tag out of its `identity`, if triggers name the tag and no objective does."""
    scene = world.scene
    if network_with(scene.networks, tag):
        return  # A terminal's tag is how it leads to its node.
    if tag and scene.preparation.has_trigger_naming(tag) and all(each.who != tag for each in scene.settings.objectives):
        world.change(id, identity, tag="")
        world.set(id, SecretTag(tag))


def starting_components(unit_type: UnitType, place: Placement) -> list[object]:
    """The components of a new unit, before any rule module has added to them."""
    ip = unit_type.ip if place.ip is None else min(unit_type.ip, place.ip)
    components: list[object] = [Armament(unit_type.weapons), Integrity(ip, unit_type.ip), *capabilities_of(unit_type)]
    components += built_in_cybernetics(unit_type, place.side)
    if ip == 0:
        components.append(Fallen())
    if place.hidden:
        components.append(Concealed())
    if unit_type.is_vehicle and ip:
        components.append(Afflictions((Affliction(Condition.DRIVERLESS.value),)))
    if HasBattery() in components:
        pu = unit_type.pu if place.pu is None else min(unit_type.pu, place.pu)
        components.append(Power(pu, unit_type.pu))
        if pu == 0:
            components.append(Afflictions((Affliction(Condition.INERT.value),)))
    return components
