"""Repairing a commando in the field."""

from collections.abc import Callable
from typing import NamedTuple

from components.actions import Deed, OnUnit
from components.capabilities import Repairable
from components.conditions import Condition
from components.vitals import Armament, Fallen, Integrity, Maimed
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_TURN
from game.model.events import Acted
from game.model.hooks import Hook
from game.model.orders import Refusal
from game.model.presentation import DeedAnimation, DeedWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import own_ip_of_parts, parts_of
from game.rules.deeds import Cost
from game.rules.handling import friends_beside, is_friend_beside
from game.rules.skills import SkillId, skill_rating
from game.world import World
from systems.conditions import afflict, lift
from systems.damage import set_ip
from systems.rule_module import ActionSpec


@dataclass(frozen=True)
class Repair(Deed, OnUnit):
    """Spend the whole turn repairing the friend `target`, who must be alongside."""

    TAG = "repair"


class RepairMethod(NamedTuple):
    """How many IP a repair restores, and what puts them back, given the patient, any part mended and those IP."""

    ip: int
    restore: Callable[[World, Unit, str, int], None]


REPAIR_METHOD = Hook[RepairMethod]("repair method")
"""Takes the place of the core's method, which restores 1 IP. The last one decides."""


_POINTS_FOR_RAISING = 200
_POINTS_FOR_MENDING = 30
_NOT_TOGETHER = Refusal("Both must stay where they are for the whole turn")


def restore_own_ip(world: World, patient: Unit, mended: str, ip: int) -> None:
    """Adds to the IP that keep a unit standing, which raises one that is down."""
    set_ip(world, patient.id, patient.ip + ip)


def _refusal(scene: Scene, unit: Unit, deed: Repair) -> Refusal | None:
    patient = scene.unit(deed.target)
    if deed.phase != PHASES_A_TURN or unit.progress.used or unit.activity.done:
        return Refusal.WHOLE_TURN
    if not (patient and is_friend_beside(scene, unit, patient)):
        return Refusal.NOT_ADJACENT
    if patient.progress.used or patient.activity.displaced or unit.activity.displaced:
        return _NOT_TOGETHER
    return None if Repairable in patient and _is_damaged(scene, patient) else Refusal.NO_NEED


def _is_damaged(scene: Scene, unit: Unit) -> bool:
    if unit.ip < unit[Integrity].full or unit.get_or_default(Maimed).disabled or unit[Armament].failed:
        return True
    return any(part.ip < part.full for part in own_ip_of_parts(scene, unit).values())


def _ip_lost(scene: Scene, unit: Unit) -> int:
    """The IP that a unit and its parts lack."""
    parts = own_ip_of_parts(scene, unit).values()
    return unit[Integrity].full - unit.ip + sum(part.full - part.ip for part in parts)


def _cost(scene: Scene, unit: Unit, deed: Repair) -> Cost:
    return Cost(check=skill_rating(unit, SkillId.MECHANICS))


def _offers(scene: Scene, unit: Unit, phase: int) -> list[Repair]:
    return [Repair(phase, target=friend.id) for friend in friends_beside(scene, unit)]


def _worth(scene: Scene, unit: Unit, deed: Repair) -> float:
    """A repair is worth the turn if it raises a fallen commando, or gives one back a part or a weapon."""
    patient = scene.unit(deed.target)
    assert patient is not None
    if Fallen in patient:
        return 0 if patient.dead else _POINTS_FOR_RAISING
    return _POINTS_FOR_MENDING if patient.get_or_default(Maimed).disabled or patient[Armament].failed else 0


def try_repair(world: World, unit: Unit, deed: Repair, least_ip: int = 0) -> None:
    """On a passed check, restores IP. For a patient who is standing, it also brings back one part or weapon."""
    assert deed.target is not None
    patient = world.unit(deed.target)
    if not world.check(unit.id, deed.TAG, skill_rating(unit, SkillId.MECHANICS)).passed:
        world.emit(Acted(unit.id, deed.TAG, patient.id, at=patient.at, success=False))
        return
    method = (RepairMethod(1, restore_own_ip), *world.scene.hooks[REPAIR_METHOD])[-1]
    ip = max(method.ip, min(least_ip, _ip_lost(world.scene, patient)))
    mended = "" if Fallen in patient else _bring_back(world, patient)
    world.emit(Acted(unit.id, deed.TAG, patient.id, at=patient.at, amount=ip, detail=mended))
    method.restore(world, patient, mended, method.ip)
    for _ in range(ip - method.ip):  # One at a time, so that each goes where it is most needed.
        method.restore(world, world.unit(patient.id), "", 1)
    if Fallen in patient and world.unit(patient.id).standing:
        afflict(world, patient.id, Condition.CRAWLING)


def _bring_back(world: World, patient: Unit) -> str:
    """Puts one disabled part or failed weapon back into use, and returns its name."""
    if disabled := patient.get_or_default(Maimed).disabled:
        world.change(patient.id, Maimed, disabled=disabled[1:])
        if parts_of(world.scene, patient)[disabled[0]].role == "head":
            lift(world, patient.id, Condition.BLIND)
        return disabled[0]
    if failed := patient[Armament].failed:
        world.change(patient.id, Armament, failed=failed[1:])
        return failed[0]
    return ""


SPEC = ActionSpec(
    action=Repair,
    refusal=_refusal,
    cost=_cost,
    offers=_offers,
    whole_turn=True,
    worth=_worth,
    seldom_pays=True,
    effect=try_repair,
    public_details=("at", "amount"),
    wording=DeedWording(
        name="Repair",
        order="Repair {target}",
        log="repairs {target}",
        amount="{} IP",
        note="Both stay put all turn. Gets a downed commando crawling, or mends a part or a weapon.",
        topic="repair",
    ),
    animation=DeedAnimation("mend", sound="repair", tint="health", badge="repairing"),
)
