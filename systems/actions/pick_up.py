"""Picking up an item, or a unit that is fallen or helpless."""

from components.actions import Deed, OnThing
from components.identity import Concealed
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.handling import carrying_refusal, is_beside, reach_refusal, things_at_hand
from game.world import World
from systems.carrying import take_up
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class PickUp(Deed, OnThing):
    """Pick up `item` from the unit's own hex or the next."""

    TAG = "pick_up"


def _refusal(scene: Scene, unit: Unit, deed: PickUp) -> Refusal | None:
    thing = scene.thing(deed.item)
    if thing is None or Concealed in thing or (isinstance(thing, Unit) and (thing.working or thing.enclosed)):
        return Refusal.NO_TARGET
    if is_beside(scene, unit, scene.unit(thing.carrier)):
        return Refusal.IN_OTHER_HANDS
    return reach_refusal(scene, unit, thing) or carrying_refusal(scene, unit, thing)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[PickUp]:
    return [PickUp(phase, item=thing.id) for thing in things_at_hand(scene, unit)]


def _effect(world: World, unit: Unit, deed: PickUp) -> None:
    assert deed.item is not None
    take_up(world, deed.item, unit.id)
    world.emit(Acted(unit.id, deed.TAG, item=deed.item, at=unit.at))


SPEC = ActionSpec(
    action=PickUp,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Pick up",
        order="Pick up {item}",
        order_for_unit="Carry {item}",
        log="picks up {item}",
        note="From its own hex or the next.",
        topic="objects",
    ),
    animation=DeedAnimation("take", sound="item", caption="picks up"),
)
