"""Putting down something that a unit carries."""

from components.actions import Deed, OnThing
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.movement.gait import gait_of, gait_of_type
from game.rules.worth import must_be_retrieved
from game.world import World
from systems.carrying import put_down
from systems.rule_module import ActionSpec

_POINTS_FOR_A_HEX_A_TURN = 10


@dataclass(frozen=True)
class Drop(Deed, OnThing):
    """Put `item` down where the unit stands."""

    TAG = "drop"


def _refusal(scene: Scene, unit: Unit, deed: Drop) -> Refusal | None:
    return None if scene.thing(deed.item) in scene.load_of(unit) else Refusal.NOT_CARRIED


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Drop]:
    return [Drop(phase, item=thing.id) for thing in scene.load_of(unit)]


def _worth(scene: Scene, unit: Unit, deed: Drop) -> float:
    """Putting down a dead weight is worth the movement that it wins back."""
    thing = scene.thing(deed.item)
    assert thing is not None
    laden = gait_of(scene, unit).base
    if laden >= gait_of_type(unit.type, scene.board).base or not _is_dead_weight(scene, thing):
        return 0
    without_it = scene.changed(
        units={id: each for id, each in scene.units.items() if id != thing.id},
        items={id: each for id, each in scene.items.items() if id != thing.id},
    )
    return _POINTS_FOR_A_HEX_A_TURN * (gait_of(without_it, unit).base - laden)


def _is_dead_weight(scene: Scene, thing: Item | Unit) -> bool:
    """True for a corpse, or an item with no use in a fight, that no objective needs."""
    if must_be_retrieved(scene, thing):
        return False
    if isinstance(thing, Unit):
        return thing.dead
    return not (thing.type.throwable or thing.type.charge or thing.type.bursts or thing.type.mirror)


def _effect(world: World, unit: Unit, deed: Drop) -> None:
    assert deed.item is not None
    put_down(world, deed.item, unit.at)
    world.emit(Acted(unit.id, deed.TAG, item=deed.item, at=unit.at))


SPEC = ActionSpec(
    action=Drop,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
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
