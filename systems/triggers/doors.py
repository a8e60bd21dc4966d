"""The kinds of When and Then that are about doors."""

from typing import Annotated

from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.board import PASSABLE_DOORS
from game.model.events import DoorChanged
from game.model.triggers import Asks, Sort
from game.rules.doors import door_at
from game.world import World
from systems.doors import set_door
from systems.triggers.kinds import Cause, Effect

_Door = Annotated[Hex, Asks(Sort.DOOR, "Door")]


@dataclass(frozen=True)
class DoorOpens(Cause):
    """A door has been opened or broken. One that the map has open counts only once it is shut and opened again."""

    TAG = "door_opens"
    LABEL = "A door opens"
    WORDS = "the door at {at} opens"

    at: _Door

    def has_happened(self, world: World) -> bool:
        changes = [event for event in world.events if isinstance(event, DoorChanged) and event.at == self.at]
        states = [world.board.ground(self.at).door, *(event.state for event in changes)]
        return any(state in PASSABLE_DOORS for state in states)


@dataclass(frozen=True)
class OpenDoor(Effect):
    """Opens a door, even a locked one."""

    TAG = "open"
    LABEL = "Open a door"
    WORDS = "open the door at {at}"

    at: _Door

    def happen(self, world: World) -> None:
        set_door(world, self.at, "open")


@dataclass(frozen=True)
class LockDoor(Effect):
    """Shuts and locks a door, unless it is broken or someone stands in it."""

    TAG = "lock"
    LABEL = "Lock a door"
    WORDS = "lock the door at {at}"

    at: _Door

    def happen(self, world: World) -> None:
        set_door(world, self.at, "locked")


@dataclass(frozen=True)
class UnlockDoor(Effect):
    """Unlocks a door, and leaves it shut."""

    TAG = "unlock"
    LABEL = "Unlock a door"
    WORDS = "unlock the door at {at}"

    at: _Door

    def happen(self, world: World) -> None:
        if door_at(world.board, self.at) == "locked":
            set_door(world, self.at, "shut")
