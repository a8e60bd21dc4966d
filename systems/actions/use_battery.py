"""Plugging a battery pack into a commando."""

from collections.abc import Iterator

from components.actions import Deed, OnThing, OnUnit
from components.identity import Carried, Concealed
from components.movement import Position
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.handling import charging_refusal, friends_beside, reach_refusal, things_at_hand
from game.world import World
from systems.power import plug_in
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class UseBattery(Deed, OnUnit, OnThing):
    """Plug the pack `item` into `target` or, with none, into the unit itself."""

    TAG = "use_battery"


def _refusal(scene: Scene, unit: Unit, deed: UseBattery) -> Refusal | None:
    pack = scene.thing(deed.item)
    if not isinstance(pack, Item) or not pack.type.charge or Concealed in pack:
        return Refusal.NO_TARGET
    if pack.carrier != unit.id and (refusal := reach_refusal(scene, unit, pack)):
        return refusal
    return charging_refusal(scene, unit, scene.unit(deed.target) or unit)


def _offers(scene: Scene, unit: Unit, phase: int) -> Iterator[UseBattery]:
    for thing in things_at_hand(scene, unit):
        if isinstance(thing, Item) and thing.type.charge:
            for target in (unit, *friends_beside(scene, unit)):
                yield UseBattery(phase, target=target.id, item=thing.id)


def _effect(world: World, unit: Unit, deed: UseBattery) -> None:
    assert deed.item is not None
    target = world.scene.unit(deed.target) or unit
    charge = world.scene.items[deed.item].type.charge
    world.drop(deed.item, Position, Carried)
    world.emit(Acted(unit.id, deed.TAG, target.id, deed.item, target.at, charge))
    plug_in(world, target.id, charge, deed.TAG)


SPEC = ActionSpec(
    action=UseBattery,
    refusal=_refusal,
    offers=_offers,
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Battery",
        order="Use {item}{on_target}",
        log="uses {item}{on_target}",
        amount="{} PU",
        note="Plugged in, its PU are spent first. It wakes an inert commando.",
        topic="power",
    ),
    animation=DeedAnimation("badge", sound="power_up", tint="power", badge="recharging"),
)
