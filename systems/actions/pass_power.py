"""Passing power from one commando to another."""

from components.actions import Deed, OnUnit, WithAmount
from components.plan import Activity
from game.base.quick_dataclass import dataclass
from game.model.events import Acted
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.deeds import Cost
from game.rules.handling import charging_refusal, friends_beside
from game.rules.power import RECHARGE, UPKEEP, WAKES_ABOVE, room_for_power
from game.world import World
from systems.power import gain
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class PassPower(Deed, OnUnit, WithAmount):
    """Give a turn's recharge to the friend `target`, who must be alongside. Only older saves set `amount`."""

    TAG = "pass_power"


_POINTS_FOR_A_TURN_AWAKE = 50
_ALREADY_RECHARGED = Refusal(f"A battery takes only {RECHARGE} PU a turn")


def _refusal(scene: Scene, unit: Unit, deed: PassPower) -> Refusal | None:
    friend = scene.unit(deed.target)
    if friend is None or friend.id == unit.id:
        return Refusal.NO_TARGET
    if refusal := charging_refusal(scene, unit, friend):
        return refusal
    if friend.activity.recharged:
        return _ALREADY_RECHARGED
    return None if room_for_power(friend) else Refusal.NO_NEED


def _cost(scene: Scene, unit: Unit, deed: PassPower) -> Cost:
    return Cost(RECHARGE)


def _offers(scene: Scene, unit: Unit, phase: int) -> list[PassPower]:
    return [PassPower(phase, target=friend.id) for friend in friends_beside(scene, unit)]


def _worth(scene: Scene, unit: Unit, deed: PassPower) -> float:
    """So little power is worth passing only to a friend whom two turns of upkeep would leave inert."""
    friend = scene.unit(deed.target)
    is_running_out = friend is not None and friend.working and friend.pu <= 2 * UPKEEP
    return _POINTS_FOR_A_TURN_AWAKE if is_running_out and unit.pu > WAKES_ABOVE else 0


def _effect(world: World, unit: Unit, deed: PassPower) -> None:
    assert deed.target is not None
    world.emit(Acted(unit.id, deed.TAG, deed.target, at=world.unit(deed.target).at, amount=RECHARGE))
    world.change(deed.target, Activity, recharged=True)
    gain(world, deed.target, RECHARGE, deed.TAG)


SPEC = ActionSpec(
    action=PassPower,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    worth=_worth,
    seldom_pays=True,
    effect=_effect,
    public_details=("at",),
    wording=DeedWording(
        name="Pass power",
        order="Pass power to {target}",
        log="passes power to {target}",
        amount="{} PU",
        note=f"{RECHARGE} PU a turn, to a commando alongside. One that is inert wakes above {WAKES_ABOVE} PU.",
        topic="power",
    ),
    animation=DeedAnimation("stream", sound="power_up", tint="power"),
)
