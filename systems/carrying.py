"""Things changing hands."""

from components.conditions import Afflictions
from components.identity import Buried, Carried
from components.movement import Position
from components.plan import Activity, Focus, Plan, Running
from components.riding import Aboard
from components.vitals import Fallen
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.model.unit import HELPLESS, Unit
from game.rules.movement.moves import nearest_fit
from game.world import World

_SET_DOWN_WITHIN = 6
"""Hexes from its carrier within which room is sought for a unit that has not fallen."""


def take_up(world: World, thing: EntityId, by: UnitId) -> None:
    """Takes an item, or a fallen or helpless unit, off the map and into a unit's hands."""
    unit = world.scene.unit(thing)
    if unit and unit.standing:
        drop_everything(world, unit.id)
        world.drop(unit.id, Plan, Focus, Running)
        world.set(unit.id, Afflictions(tuple(each for each in unit.afflictions if each.source is None)))
    world.drop(thing, Position, Buried, Aboard)
    world.set(thing, Carried(by))


def put_down(world: World, thing: EntityId, at: Hex) -> None:
    """Lays a thing in a hex. A unit that has not fallen takes up room, so it goes in the nearest hex that has some."""
    if unit := world.scene.unit(thing):
        if Fallen not in unit:
            at = nearest_fit(world.scene, unit, at, _SET_DOWN_WITHIN) or at
        world.change(unit.id, Activity, displaced=True)
    world.drop(thing, Carried)
    world.set(thing, Position(at))


def get_down_if_awake(world: World, unit: Unit) -> None:
    """Stands a carried unit beside its carrier, once it is no longer helpless."""
    carrier = world.scene.unit(unit.carrier)
    if carrier and carrier.place and unit.conditions.isdisjoint(HELPLESS):
        put_down(world, unit.id, carrier.at)


def drop_everything(world: World, unit_id: UnitId) -> None:
    """Makes a unit let go of its load. Each thing falls at its feet, unless someone else had hold of it."""
    unit = world.unit(unit_id)
    if unit.place is None:
        return
    for thing in world.scene.load_of(unit):
        rival = world.scene.unit(thing[Carried].rival)
        if rival and rival.standing:
            take_up(world, thing.id, rival.id)
        else:
            put_down(world, thing.id, unit.at)
