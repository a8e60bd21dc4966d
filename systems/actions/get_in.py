"""Boarding a vehicle or a mount."""

from components.actions import Deed, OnUnit
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.handling import reach_refusal
from game.rules.movement.moves import ROOTED
from game.rules.riding import boarding_refusal
from game.world import World
from systems.riding import settle_vehicle, take_seat
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class GetIn(Deed, OnUnit):
    """Board the vehicle or mount `target`, which must be alongside."""

    TAG = "board"


def _refusal(scene: Scene, unit: Unit, deed: GetIn) -> Refusal | None:
    vehicle = scene.unit(deed.target)
    if vehicle is None or not scene.knows_of(unit, vehicle):
        return Refusal.NO_TARGET
    if not unit.conditions.isdisjoint(ROOTED):
        return Refusal.RESTRAINED
    return reach_refusal(scene, unit, vehicle) or boarding_refusal(scene, unit, vehicle)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[GetIn]:
    return [GetIn(phase, target=other.id) for other in scene.standing if other.type.is_vehicle]


def _effect(world: World, unit: Unit, deed: GetIn) -> None:
    assert deed.target is not None
    world.emit(Acted(unit.id, deed.TAG, deed.target))
    take_seat(world, unit.id, deed.target)
    settle_vehicle(world, world.unit(deed.target))


SPEC = ActionSpec(
    action=GetIn,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    for_passengers=True,
    wording=DeedWording(
        name="Board",
        order="Board {target}",
        log="boards {target}",
        note="It then goes wherever the vehicle does. A vehicle with a driver takes orders of its own.",
        topic="vehicles-and-mounts",
    ),
    animation=DeedAnimation("badge", sound="item", badge="aboard", caption="boards"),
)
