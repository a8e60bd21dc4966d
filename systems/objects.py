"""Things changing hands."""

from components.identity import Carried
from components.movement import Position
from game.base.hexes import Hex
from game.world import World


def take_up(world: World, thing: int, by: int) -> None:
    """An item or a fallen unit leaves the map for someone's hands."""
    world.drop(thing, Position)
    world.set(thing, Carried(by))


def put_down(world: World, thing: int, at: Hex) -> None:
    """It comes to lie in a hex."""
    world.drop(thing, Carried)
    world.set(thing, Position(at))


def drop_everything(world: World, unit_id: int) -> None:
    """A unit lets go of its load, which falls at its feet unless someone else had hold of it."""
    unit = world.unit(unit_id)
    for thing in world.scene.load_of(unit) if unit.place else ():
        rival = world.scene.unit(thing[Carried].rival)
        if rival and rival.standing:
            take_up(world, thing.id, rival.id)
        else:
            put_down(world, thing.id, unit.at)
