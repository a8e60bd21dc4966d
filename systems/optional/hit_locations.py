"""Hit locations: each part of a body has IP of its own, each hit strikes one, and a shot can be called."""

from dataclasses import field, replace
from math import ceil
from typing import NamedTuple

from components.component import Component
from components.vitals import Integrity, Maimed
from game.base.quick_dataclass import dataclass
from game.model.definitions import Delivery
from game.model.events import Damaged
from game.model.hooks import Hook
from game.model.modifiers import Modifier
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import (
    CALLABLE_PARTS,
    INJURY,
    PART_IP,
    Injury,
    Loss,
    PartIp,
    hidden_by_cover,
    ip_by_part,
    parts_of,
    trunk_of,
)
from game.rules.combat.attack import ADJUST_SHOT
from game.rules.combat.attack_options import ATTACK_OPTIONS, AttackOption
from game.rules.combat.shot import Shot
from game.world import World
from systems.actions.repair import REPAIR_METHOD, RepairMethod, restore_own_ip
from systems.blow import Blow, DamageStep
from systems.damage import with_location
from systems.maiming import lose_part
from systems.rule_module import RuleModule

CALLED_SHOT = -20
_REPAIRED_IP = 2


@dataclass(frozen=True, slots=True)
class Wounds(Component):
    """The full IP of each part but the trunk, and the damage that each has taken."""

    TAG = "wounds"
    PUBLIC = True

    full: dict[str, int]
    taken: dict[str, int] = field(default_factory=dict)


class PartLimits(NamedTuple):
    """In multiples of a part's IP: the damage that destroys it, and the most that it can absorb."""

    destroyed_at: int = 1
    absorbs: int = 1


PART_LIMITS = Hook[PartLimits]("part limits")
"""Takes the place of the usual limits. The last one decides."""


def _set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    """Gives each part its IP. The trunk's take the place of the unit's own, and are as far from full as those were."""
    part_ip = ip_by_part(unit.type, parts_of(scene, unit))
    full = part_ip.pop(trunk_of(scene, unit))
    return [Wounds(part_ip), Integrity(ceil(unit.ip * full / unit.type.ip), full)]


def _part_ip(unit: Unit) -> dict[str, PartIp]:
    wounds = unit.get(Wounds) or Wounds({})
    return {name: PartIp(max(0, full - wounds.taken.get(name, 0)), full) for name, full in wounds.full.items()}


def _callable_parts(scene: Scene, unit: Unit, cover: bool) -> list[str]:
    """Any part may be called that is neither destroyed nor hidden by cover."""
    left = [name for name in parts_of(scene, unit) if name not in unit.get_or_default(Maimed).destroyed]
    return [name for name in left if not (cover and hidden_by_cover(scene, unit, name))]


def _call_shot(scene: Scene, shot: Shot) -> Shot:
    """Puts a shot on the part that its attack calls. Only a sustained attack does that with no penalty."""
    part = shot.attack.called
    if not part or shot.target is None or shot.squeeze or shot.weapon.delivery is Delivery.LOBBED:
        return shot
    if shot.weapon.delivery is Delivery.SUSTAINED:
        return shot._replace(part=part)
    aim = (*shot.aim, Modifier("Called shot", CALLED_SHOT, "hit-locations"))
    return shot._replace(aim=aim, part=part, called=True, strays=False)


def _injury(scene: Scene, unit: Unit, part: str, damage: int, called: bool) -> Injury:
    """What `damage` does on one part. A hit on a part that is already destroyed goes to the trunk."""
    wounds = unit.get(Wounds)
    maimed = unit.get_or_default(Maimed)
    if wounds is None or part not in wounds.full or part in maimed.destroyed:
        return Injury(0, damage)
    limits = (PartLimits(), *scene.hooks[PART_LIMITS])[-1]
    full = wounds.full[part]
    before = wounds.taken.get(part, 0)
    absorbed = min(damage, limits.absorbs * full - before)
    loss: Loss | None = None
    if called and 2 * damage >= full:
        loss = "severed"
    elif before + absorbed >= limits.destroyed_at * full:
        loss = "destroyed"
    elif before + absorbed >= full and part not in maimed.disabled:
        loss = "disabled"
    return Injury(absorbed, damage - absorbed, loss)


def _wound_part(world: World, blow: Blow) -> Blow:
    """Puts on a part the damage that it absorbs, leaving the rest for the trunk."""
    if blow.victim is None or not blow.damage:
        return blow
    victim = world.unit(blow.victim)
    blow = with_location(world, blow)
    injury = _injury(world.scene, victim, blow.part, blow.damage, blow.shot.called and blow.intended)
    if injury.to_part:
        taken = victim[Wounds].taken
        world.change(victim.id, Wounds, taken=taken | {blow.part: taken.get(blow.part, 0) + injury.to_part})
    return replace(blow, wounds_part=True, absorbed=injury.to_part, loss=injury.loss)


def _maim(world: World, blow: Blow) -> Blow:
    """Once the damage is done, takes the part that it cost."""
    if blow.victim is not None and blow.loss and not world.unit(blow.victim).dead:
        lose_part(world, blow.victim, blow.part, blow.loss, blow.shot.attacker.id)
    return blow


def _restore_part(world: World, patient: Unit, mended: str, ip: int) -> None:
    """Gives a repair's IP to the part that it mended, or else to the trunk, or else to the worst hurt part."""
    taken = patient[Wounds].taken
    if mended in taken:
        part = mended
    elif taken and patient.ip == patient[Integrity].full:
        part = max(taken, key=taken.__getitem__)
    else:
        restore_own_ip(world, patient, mended, ip)
        return
    world.change(patient.id, Wounds, taken=taken | {part: max(0, taken[part] - ip)})


MODULE = RuleModule(
    id="hit_locations",
    name="Hit locations",
    summary="Each hit strikes a part of the body, and shots can be called.",
    rule_sets=("advanced",),
    set_up=_set_up,
    hooks=(
        PART_IP.add(_part_ip),
        INJURY.add(_injury),
        CALLABLE_PARTS.add(_callable_parts),
        ATTACK_OPTIONS.add(AttackOption(("called",))),
        ADJUST_SHOT.add(_call_shot),
        REPAIR_METHOD.add(RepairMethod(_REPAIRED_IP, _restore_part)),
    ),
    damage_stages={DamageStep.LOCATION: _wound_part, DamageStep.DAMAGE: _maim},
    shows_in=lambda event: isinstance(event, Damaged) and bool(event.part),
)
