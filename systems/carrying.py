"""Things changing hands."""

from components.identity import Buried, Carried
from components.movement import Position
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.world import World


def take_up(world: World, thing: EntityId, by: UnitId) -> None:
    """Takes an item or a fallen unit off the map, and into a unit's hands."""
    world.drop(thing, Position, Buried)
    world.set(thing, Carried(by))


def put_down(world: World, thing: EntityId, at: Hex) -> None:
    """Lays an item or a fallen unit in a hex."""
    world.drop(thing, Carried)
    world.set(thing, Position(at))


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
