"""Putting down something that a unit carries."""

from components.actions import Deed, OnThing
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.world import World
from systems.carrying import put_down
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class Drop(Deed, OnThing):
    """Put `item` down where the unit stands."""

    TAG = "drop"


def _refusal(scene: Scene, unit: Unit, deed: Drop) -> Refusal | None:
    return None if scene.thing(deed.item) in scene.load_of(unit) else Refusal.NOT_CARRIED


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Drop]:
    return [Drop(phase, item=thing.id) for thing in scene.load_of(unit)]


def _effect(world: World, unit: Unit, deed: Drop) -> None:
    assert deed.item is not None
    put_down(world, deed.item, unit.at)
    world.emit(Acted(unit.id, deed.TAG, item=deed.item, at=unit.at))


SPEC = ActionSpec(
    action=Drop,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Drop",
        order="Put down {item}",
        log="puts down {item}",
        note="It is left where the unit stands.",
        topic="objects",
    ),
    animation=DeedAnimation("give", sound="item", caption="drops"),
)
