"""Leaving a vehicle or a mount."""

from components.actions import Deed, OnHex
from components.riding import Aboard
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.movement.moves import ROOTED
from game.rules.riding import places_to_step_down
from game.world import World
from systems.riding import settle_vehicle, step_down
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class GetOut(Deed, OnHex):
    """Step down into the free hex beside the vehicle that is nearest to `at`."""

    TAG = "get_out"


def _refusal(scene: Scene, unit: Unit, deed: GetOut) -> Refusal | None:
    if unit.vehicle is None:
        return Refusal("It is not aboard anything")
    if not unit.conditions.isdisjoint(ROOTED):
        return Refusal.RESTRAINED
    return None if places_to_step_down(scene, unit, unit.at) else Refusal.NO_ROOM


def _offers(scene: Scene, unit: Unit, phase: int) -> list[GetOut]:
    return [] if unit.vehicle is None else [GetOut(phase, at=unit.at)]


def _effect(world: World, unit: Unit, deed: GetOut) -> None:
    vehicle = unit[Aboard].vehicle
    at = places_to_step_down(world.scene, unit, deed.at or unit.at)[0]
    world.emit(Acted(unit.id, deed.TAG, vehicle))
    step_down(world, unit.id, at)
    settle_vehicle(world, world.unit(vehicle))


SPEC = ActionSpec(
    action=GetOut,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    for_passengers=True,
    wording=DeedWording(
        name="Get out",
        order="Get out",
        log="leaves {target}",
        note="It steps down beside the vehicle, on the side nearest the chosen hex.",
        topic="vehicles-and-mounts",
    ),
    animation=DeedAnimation("badge", sound="land", badge="aboard", caption="gets out"),
)
