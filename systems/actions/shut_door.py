"""Shutting a door from beside it."""

from components.actions import Deed, OnHex
from game.base.quick_dataclass import dataclass
from game.model.clock import CYCLES
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.doors import doors_beside, with_doors
from game.rules.guesses import with_guessed_power
from game.rules.movement.gait import gait_of_type
from game.rules.sight.unit_sight import can_see
from game.rules.worth import likely_harm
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


def _worth(scene: Scene, unit: Unit, deed: ShutDoor) -> float:
    """The fire that the door would stop, from enemies too far off to open it in a cycle, less the unit's own best."""
    assert deed.at is not None
    behind_door = scene.changed(board=with_doors(scene.board, [(deed.at, "shut")]))
    spared = 0.0
    given_up = 0.0
    for enemy in scene.enemies_of(unit):
        if can_see(scene, enemy, unit) and not can_see(behind_door, enemy, unit):
            given_up = max(given_up, likely_harm(scene, unit, enemy, can_move=False))
            if gap(enemy, deed.at) > gait_of_type(enemy.type, scene.board).base / len(CYCLES):
                spared += likely_harm(scene, with_guessed_power(enemy), unit, can_move=False)
    return spared - given_up


def _effect(world: World, unit: Unit, deed: ShutDoor) -> None:
    assert deed.at is not None
    shuts = set_door(world, deed.at, "shut", unit.id)
    world.emit(Acted(unit.id, deed.TAG, at=deed.at, success=shuts))


SPEC = ActionSpec(
    action=ShutDoor,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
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
