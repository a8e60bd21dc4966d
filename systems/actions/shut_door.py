"""Shutting a door from beside it."""

from components.actions import Deed, OnHex
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.doors import doors_beside
from game.world import World
from systems.doors import set_door
from systems.rule_module import ActionSpec

_NO_DOOR = Refusal("There is no open door there, beside it")
_IN_THE_WAY = Refusal("Someone is in the doorway")


@dataclass(frozen=True)
class ShutDoor(Deed, OnHex):
    """Shut the door in the hex `at`."""

    TAG = "shut_door"


def _refusal(scene: Scene, unit: Unit, deed: ShutDoor) -> Refusal | None:
    if deed.at not in doors_beside(scene.board, unit, "open"):
        return _NO_DOOR
    return _IN_THE_WAY if deed.at in scene.obstacles_to(unit) else None


def _offers(scene: Scene, unit: Unit, phase: int) -> list[ShutDoor]:
    return [ShutDoor(phase, at=at) for at in doors_beside(scene.board, unit, "open")]


def _effect(world: World, unit: Unit, deed: ShutDoor) -> None:
    assert deed.at is not None
    shuts = set_door(world, deed.at, "shut", unit.id)
    world.emit(Acted(unit.id, deed.TAG, at=deed.at, success=shuts))


SPEC = ActionSpec(
    action=ShutDoor,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    wording=DeedWording(
        name="Shut door",
        order="Shut the door",
        log="shuts a door",
        note="A shut door stops sight and fire.",
        topic="doors",
    ),
    animation=DeedAnimation("ripple", sound="item"),
)
