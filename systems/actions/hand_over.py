"""Handing something to a friend."""

from collections.abc import Iterator

from components.actions import Deed, OnThing, OnUnit
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.handling import carrying_refusal, friends_beside, is_friend_beside
from game.rules.movement.gait import gait_of
from game.rules.worth import must_be_retrieved
from game.world import World
from systems.carrying import take_up
from systems.rule_module import ActionSpec

_MUCH_MORE = 1.5
_POINTS_FOR_A_BETTER_BEARER = 50


@dataclass(frozen=True)
class HandOver(Deed, OnUnit, OnThing):
    """Hand `item` to the friend `target`, who must be alongside."""

    TAG = "hand_over"


def _refusal(scene: Scene, unit: Unit, deed: HandOver) -> Refusal | None:
    thing = scene.thing(deed.item)
    friend = scene.unit(deed.target)
    if thing is None or thing.carrier != unit.id:
        return Refusal.NOT_CARRIED
    if not (friend and friend.working and is_friend_beside(scene, unit, friend)):
        return Refusal.NOT_ADJACENT
    return carrying_refusal(scene, friend, thing)


def _offers(scene: Scene, unit: Unit, phase: int) -> Iterator[HandOver]:
    for thing in scene.load_of(unit):
        for friend in friends_beside(scene, unit):
            yield HandOver(phase, target=friend.id, item=thing.id)


def _worth(scene: Scene, unit: Unit, deed: HandOver) -> float:
    """What must be retrieved is better off with a friend who is much likelier to get it there."""
    thing = scene.thing(deed.item)
    friend = scene.unit(deed.target)
    assert thing is not None and friend is not None
    if friend.type.civilian or friend.type.is_vehicle or not must_be_retrieved(scene, thing):
        return 0
    keeps_up = _MUCH_MORE * _pace_of(scene, friend) >= _pace_of(scene, unit)
    is_much_fitter = keeps_up and friend.ip > _MUCH_MORE * unit.ip
    is_much_faster = _pace_of(scene, friend) > _MUCH_MORE * _pace_of(scene, unit)
    return _POINTS_FOR_A_BETTER_BEARER if is_much_fitter or (is_much_faster and friend.ip >= unit.ip) else 0


def _pace_of(scene: Scene, unit: Unit) -> int:
    """The hexes that a unit covers in a turn, on foot or in what it rides."""
    return gait_of(scene, scene.unit(unit.vehicle) or unit).base


def _effect(world: World, unit: Unit, deed: HandOver) -> None:
    assert deed.item is not None and deed.target is not None
    take_up(world, deed.item, deed.target)
    world.emit(Acted(unit.id, deed.TAG, deed.target, deed.item, unit.at))


SPEC = ActionSpec(
    action=HandOver,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Hand over",
        order="Hand {item} to {target}",
        log="hands {item} to {target}",
        note="To a friend alongside.",
        topic="objects",
    ),
    animation=DeedAnimation("give", sound="item", caption="hands over"),
)
