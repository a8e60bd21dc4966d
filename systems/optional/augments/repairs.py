"""Self-repair, and the repair that a kit makes worth a turn."""

from dataclasses import replace

from components.cybernetics import Augmented
from components.vitals import Integrity
from game.base.quick_dataclass import dataclass
from game.model.augment import Trait
from game.model.clock import PHASES_A_TURN
from game.model.events import SelfRepaired
from game.model.orders import Refusal
from game.model.presentation import EventWording
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.fitted import AUGMENTS, with_trait
from game.rules.handling import friends_beside
from game.world import World
from systems.actions import repair
from systems.damage import set_ip

WORDING = EventWording("{unit} repairs itself", "status", AUGMENTS, detail="{amount} IP")
_WORTH_OF_RAISING = 60
"""The computer's points for getting a downed comrade up, besides those for the IP."""


@dataclass(frozen=True)
class KitRepair(repair.Repair):
    """Spend the whole turn repairing the friend `target` with a repair kit."""

    TAG = "kit_repair"


def repair_selves(world: World) -> None:
    """As a turn ends, gives IP back to each standing unit that has self-repair."""
    if world.clock.phase != PHASES_A_TURN or not world.clock.turn:
        return
    for unit in world.standing_with(Augmented):
        mechanism = with_trait(world.scene, unit, Trait.SELF_REPAIR)
        if mechanism and (amount := min(mechanism.amount, unit[Integrity].full - unit.ip)):
            set_ip(world, unit.id, unit.ip + amount)
            world.emit(SelfRepaired(unit.id, amount))


def _kit_ip(scene: Scene, unit: Unit) -> int:
    """The IP that a unit's kit restores, or 0 if it has none."""
    kit = with_trait(scene, unit, Trait.REPAIR_KIT)
    return kit.amount if kit else 0


def _refusal(scene: Scene, unit: Unit, deed: repair.Repair) -> Refusal | None:
    return repair.SPEC.refusal(scene, unit, deed) if _kit_ip(scene, unit) else Refusal.UNSKILLED


def _offers(scene: Scene, unit: Unit, phase: int) -> list[repair.Repair]:
    if not _kit_ip(scene, unit):
        return []
    return [KitRepair(phase, target=friend.id) for friend in friends_beside(scene, unit)]


def _worth(scene: Scene, unit: Unit, deed: repair.Repair) -> float:
    """A point for each IP restored, but nothing for a patient who means to move."""
    patient = scene.unit(deed.target)
    if patient is None or patient.plan.steps or patient.plan.relative_move:
        return 0
    restored = min(_kit_ip(scene, unit), patient[Integrity].full - patient.ip)
    return restored if patient.standing else restored + _WORTH_OF_RAISING


def _effect(world: World, unit: Unit, deed: repair.Repair) -> None:
    repair.try_repair(world, unit, deed, least_ip=_kit_ip(world.scene, unit))


KIT_REPAIR = replace(
    repair.SPEC,
    action=KitRepair,
    refusal=_refusal,
    offers=_offers,
    worth=_worth,
    seldom_pays=False,
    improves_on=repair.SPEC,
    effect=_effect,
    wording=replace(
        repair.SPEC.wording,
        name="Kit repair",
        order="Repair {target} with the kit",
        note="Both stay put all turn. A repair that is far likelier to work, and restores many IP.",
        topic=AUGMENTS,
    ),
    animation=replace(repair.SPEC.animation, caption="repair"),
)
