"""Puts a party that has come from another map into a battle, each member exactly as it stood there."""

from dataclasses import replace

from components.battlefield import Outcome
from components.conditions import Afflictions
from components.gm import Removed, Travelled
from components.identity import Awaited, Carried, Departed, ItemIdentity
from components.movement import Position
from components.plan import Plan
from components.riding import Aboard
from components.vitals import Fallen
from game.base.hexes import Hex
from game.base.ids import BATTLE, UnitId
from game.model.clock import tick
from game.model.edits import PartyArrives, Traveller
from game.model.events import Edited
from game.model.orders import Refusal
from game.model.scenario import MOST_UNITS, Placement
from game.model.unit import Unit
from game.rules.movement.moves import nearest_fit
from game.rules.riding import boarding_refusal
from game.world import World
from systems.riding import take_seat
from systems.spawning import add_unit

SEARCH_RADIUS = 40
"""Hexes from its place at which a traveller may be put, if there is no room nearer."""


def bring_party(world: World, arrival: PartyArrives) -> Refusal | None:
    """Adds each traveller, or brings up to date the unit that it was here before. Says why not, if it cannot."""
    scene = world.scene
    game_data = scene.game_data
    for traveller in arrival.travellers:
        place = traveller.placement
        items = [item.type for item in traveller.items]
        if place.unit not in game_data.units or not game_data.items.keys() >= set(items):
            return Refusal.UNKNOWN
        if place.at not in scene.board or (traveller.unit is not None and traveller.unit not in scene.units):
            return Refusal.UNKNOWN
    if len(scene.units) + len([each for each in arrival.travellers if each.unit is None]) > MOST_UNITS:
        return Refusal.TOO_MANY_UNITS
    ids = {each.key: _unit_for(world, each) for each in arrival.travellers}
    for traveller in arrival.travellers:
        id = ids[traveller.key]
        _restore_state(world, id, traveller)
        _restore_items(world, world.unit(id), traveller.items)
        if traveller.rides_in or world.unit(id).vehicle in ids.values():
            world.drop(id, Aboard, Position)
        world.emit(Edited("brought in", id, f"from {arrival.origin}"))
    for traveller in sorted(arrival.travellers, key=lambda each: bool(each.rides_in)):
        vehicle = _vehicle_to_ride(world, traveller, ids)
        _put_on_map(world, world.unit(ids[traveller.key]), traveller.placement, vehicle)
    world.drop(BATTLE, Outcome)
    return None


def _unit_for(world: World, traveller: Traveller) -> UnitId:
    """The unit that a traveller was here before, or else a new one that is not yet on the map."""
    return add_unit(world, traveller.placement, to_be_seated=True) if traveller.unit is None else traveller.unit


def _vehicle_to_ride(world: World, traveller: Traveller, ids: dict[str, UnitId]) -> Unit | None:
    """The vehicle that a traveller came in or, for a newcomer, one of this map's own that stands at its place."""
    if traveller.rides_in in ids:
        return world.unit(ids[traveller.rides_in])
    occupant = world.scene.occupants.get(traveller.placement.at)
    return occupant if occupant and traveller.unit is None and occupant.id not in ids.values() else None


def _restore_state(world: World, id: UnitId, traveller: Traveller) -> None:
    """Gives a unit the traveller's components. The times of its conditions are counted from now."""
    world.drop(id, *(kind for kind in world.unit(id).components if getattr(kind, "TAG", "") in traveller.outdated))
    world.set(id, Travelled(traveller.key), *traveller.components)
    if afflictions := world.unit(id).get(Afflictions):
        now = max(0, tick(world.clock))
        shifted = []
        for each in afflictions.active:
            until = None if each.until is None else now + each.until
            shifted.append(replace(each, until=until, fixed_until=each.fixed_until and now + each.fixed_until))
        world.set(id, Afflictions(tuple(shifted)))
    if Fallen in world.unit(id):
        world.drop(id, Plan)


def _put_on_map(world: World, unit: Unit, placement: Placement, vehicle: Unit | None) -> None:
    """Seats a unit in `vehicle` if it may board that, or else leaves it where it is, if there is room.

    With no room anywhere, it waits for the GM to place it.
    """
    if Aboard in unit:
        return
    wanted = placement.at if unit.place is None else unit.place
    world.drop(unit.id, Position, Awaited, Departed, Carried, Removed)
    unit = world.unit(unit.id)
    if vehicle and not unit.dead and boarding_refusal(world.scene, unit, vehicle) is None:
        take_seat(world, unit.id, vehicle.id)
        return
    at: Hex | None = wanted if Fallen in unit else nearest_fit(world.scene, unit, wanted, SEARCH_RADIUS)
    world.set(unit.id, Awaited(1, wanted) if at is None else Position(at))


def _restore_items(world: World, unit: Unit, items: tuple[ItemIdentity, ...]) -> None:
    """Leaves a unit carrying just these items."""
    missing = list(items)
    for item in world.scene.items_of(unit):
        if item[ItemIdentity] in missing:
            missing.remove(item[ItemIdentity])
        else:
            world.drop(item.id, Carried)
            world.set(item.id, Removed())
    for identity in missing:
        world.spawn(identity, Carried(unit.id))
