"""Opening, shutting, locking, unlocking and breaking doors."""

from components.battlefield import DoorState
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.board import PASSABLE_DOORS
from game.model.events import DoorChanged
from game.rules.doors import door_at, with_doors
from game.world import World


def set_door(world: World, at: Hex, state: DoorState, by: UnitId | None = None) -> bool:
    """Puts a door in a state, and returns True if that changed it. To unlock a door, make it "shut".

    Nothing happens where there is no door, to a broken door, or to an open one in which a unit stands.
    """
    was = door_at(world.board, at)
    if was is None or was in (state, "broken"):
        return False
    if was == "open" and state not in PASSABLE_DOORS and at in world.scene.occupants:
        return False
    world.board = with_doors(world.board, [(at, state)])
    world.emit(DoorChanged(at, was, state, by))
    return True
