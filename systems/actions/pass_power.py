"""Passing power from one commando to another."""

from collections.abc import Iterator
from dataclasses import dataclass

from components.actions import Deed, OnUnit, WithAmount
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import AmountLimit, Cost
from game.rules.handling import charging_refusal, friends_beside
from game.rules.power import WAKES_ABOVE, room_for_power
from game.world import World
from systems.power import gain
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class PassPower(Deed, OnUnit, WithAmount):
    """Pass up to `amount` PU to the friend `target`, who must be alongside."""

    TAG = "pass_power"


def _refusal(scene: Scene, unit: Unit, deed: PassPower) -> Refusal | None:
    friend = scene.unit(deed.target)
    if friend is None or friend.id == unit.id or deed.amount < 1:
        return Refusal.NO_TARGET
    return charging_refusal(scene, unit, friend)


def _cost(scene: Scene, unit: Unit, deed: PassPower) -> Cost:
    """No more is passed than the friend has room for."""
    friend = scene.unit(deed.target)
    return Cost(min(deed.amount, room_for_power(friend)) if friend else deed.amount)


def _offers(scene: Scene, unit: Unit, phase: int) -> Iterator[PassPower]:
    for friend in friends_beside(scene, unit):
        yield PassPower(phase, target=friend.id, amount=min(unit.pu // 2, room_for_power(friend)))


def _most_to_pass(unit: Unit) -> int:
    return unit.pu


def _effect(world: World, unit: Unit, deed: PassPower) -> None:
    assert deed.target is not None
    pu = _cost(world.scene, unit, deed).pu
    world.emit(Acted(unit.id, deed.TAG, deed.target, at=world.unit(deed.target).at, amount=pu))
    gain(world, deed.target, pu, deed.TAG)


SPEC = ActionSpec(
    action=PassPower,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    amount=AmountLimit("PU to pass", _most_to_pass),
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Pass power",
        order="Pass power to {target}",
        log="passes power to {target}",
        amount="{} PU",
        note=f"To a commando alongside. One that is inert wakes above {WAKES_ABOVE} PU.",
        topic="power",
    ),
    animation=DeedAnimation("stream", sound="power_up", tint="power"),
)
