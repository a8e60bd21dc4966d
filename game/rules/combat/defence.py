"""A target's defence value against one attack, part by part."""

from components.gm import Adjusted
from components.movement import Landed
from components.plan import Program
from game.model.clock import tick
from game.model.definitions import Delivery, Form, Weapon
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.programs import programs_of
from game.rules.sight.unit_sight import can_see
from game.rules.skills import unarmed

MIRROR = "Mirror shield"
_DODGED = (Delivery.MELEE, Delivery.THROWN, Delivery.SPRAYED)


def base_dv(unit: Unit, form: Form) -> int:
    """A unit's own DV against a form, or the one that the GM has given it."""
    adjusted = unit.get(Adjusted)
    return adjusted.dv[form] if adjusted and form in adjusted.dv else unit.type.dv.against(form)


def defence(scene: Scene, target: Unit | None, weapon: Weapon, attacker: Unit) -> Modifiers:
    """The parts of the DV that an attack must reach. No target stands for a structure."""
    rulings = scene.game_data.rulings
    if target is None:
        return (Modifier("Structure defence", rulings.structure_dv, "structures"),)
    parts = [Modifier(f"{weapon.form.capitalize()} defence", base_dv(target, weapon.form), "attacks")]
    if not target.working:
        return tuple(parts)
    programs = programs_of(scene, target)
    dodges = weapon.delivery in _DODGED or (weapon.delivery is Delivery.BULLET and Program.ULTRASPEED in programs)
    if dodges and (dodge := unarmed(target).dodge):
        parts.append(Modifier("Dodge", dodge, "unarmed-combat"))
    if weapon.form is Form.ELECTROMAGNETIC and Program.EMMER_NET in programs:
        parts.append(Modifier("Emmer net", rulings.emmer_dv, "defences"))
    if weapon.form is Form.SONIC and Program.DAMPING in programs:
        parts.append(Modifier("Sonic damping", rulings.damping_dv, "defences"))
    if weapon.form is Form.LASER and _has_mirror(scene, target) and can_see(scene, target, attacker):
        parts.append(Modifier(MIRROR, rulings.mirror_dv, "defences"))
    if target.get(Landed) == Landed(tick(scene.clock)):
        parts.append(Modifier("Just leapt", rulings.after_leap_dv, "skills"))
    return tuple(parts)


def _has_mirror(scene: Scene, unit: Unit) -> bool:
    return any(item.type.mirror for item in scene.items_of(unit))
