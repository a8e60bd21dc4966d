"""A target's defence value (DV) against one attack, part by part."""

from collections.abc import Callable, Iterable

from components.capabilities import RunsPrograms
from components.conditions import Condition
from components.gm import Adjusted
from components.movement import Landed
from components.plan import Program
from game.base.hexes import Hex
from game.model.clock import tick
from game.model.definitions import Delivery, Form, Weapon
from game.model.hooks import Hook
from game.model.modifiers import Modifier, Modifiers
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.weapons import RESTRAINTS
from game.rules.programs import madmac_raises_net, programs_of
from game.rules.sight.unit_sight import can_see
from game.rules.skills import unarmed_skill

MIRROR = "Mirror shield"
"""The label of a mirror's part of a DV."""
_DODGED = (Delivery.MELEE, Delivery.THROWN, Delivery.SPRAYED)
_BASE_LABELS = {form: f"{form.capitalize()} defence" for form in Form}

DEFENCE = Hook[Callable[[Scene, Unit, Weapon, Unit], Modifiers]]("defence")
"""Gives modifiers to a unit's DV, given the unit, the weapon and the attacker."""
SHELTERS = Hook[Callable[[Scene, Unit], Iterable[tuple[Hex, int]]]]("shelters")
"""Gives each hex in which `DEFENCE` would add to a unit's DV for standing there, with how much it would add."""


def shelters_for(scene: Scene, unit: Unit) -> tuple[tuple[Hex, int], ...]:
    """The hexes in which a unit would have a better DV than elsewhere, each with how much better."""
    return tuple(shelter for shelters in scene.hooks[SHELTERS] for shelter in shelters(scene, unit))


def base_dv(unit: Unit, form: Form) -> int:
    """A unit's own DV against a form, or the one that the GM has given it."""
    adjusted = unit.get(Adjusted)
    return adjusted.dv[form] if adjusted and form in adjusted.dv else unit.type.dv.against(form)


def defence_modifiers(scene: Scene, target: Unit | None, weapon: Weapon, attacker: Unit) -> Modifiers:
    """The parts of the DV that an attack must reach, the base first. A `target` of None is a structure."""
    if target is None:
        return (Modifier("Structure defence", scene.game_data.rulings.structure_dv, "structures"),)
    parts = [Modifier(_BASE_LABELS[weapon.form], base_dv(target, weapon.form), "attacks")]
    if target.working:
        parts += _active_defences(scene, target, weapon, attacker)
    if RunsPrograms in target and Condition.INERT not in target.conditions:
        parts += _programs_against(scene, target, weapon)
    for defence in scene.hooks[DEFENCE]:
        parts += defence(scene, target, weapon, attacker)
    return tuple(parts)


def _active_defences(scene: Scene, target: Unit, weapon: Weapon, attacker: Unit) -> list[Modifier]:
    """The defences that a helpless unit loses: dodging, a mirror and a good leap."""
    rulings = scene.game_data.rulings
    parts = []
    if _dodges(scene, target, weapon) and (dodge := unarmed_skill(target).dodge):
        parts.append(Modifier("Dodge", dodge, "unarmed-combat"))
    if weapon.form is Form.LASER and has_mirror(scene, target) and can_see(scene, target, attacker):
        parts.append(Modifier(MIRROR, rulings.mirror_dv, "defences"))
    landed = target.get(Landed)
    if landed and landed.at_tick == tick(scene.clock):
        parts.append(Modifier("Just leapt", rulings.after_leap_dv, "skills"))
    return parts


def _dodges(scene: Scene, target: Unit, weapon: Weapon) -> bool:
    """True if a working unit can dodge a weapon. One that is held in a grapple or a pin cannot."""
    if target.conditions & RESTRAINTS:
        return False
    if weapon.delivery is Delivery.BULLET:
        return Program.ULTRASPEED in programs_of(scene, target)
    return weapon.delivery in _DODGED


def _programs_against(scene: Scene, target: Unit, weapon: Weapon) -> list[Modifier]:
    """The Emmer net or sonic damping, whichever bears on a weapon. Both work while the unit is stunned."""
    rulings = scene.game_data.rulings
    programs = programs_of(scene, target)
    if weapon.form is Form.ELECTROMAGNETIC and (Program.EMMER_NET in programs or madmac_raises_net(target, weapon)):
        return [Modifier("Emmer net", rulings.emmer_dv, "defences")]
    if weapon.form is Form.SONIC and Program.DAMPING in programs:
        return [Modifier("Sonic damping", rulings.damping_dv, "defences")]
    return []


def has_mirror(scene: Scene, unit: Unit) -> bool:
    """True if a unit carries a mirror shield."""
    return any(item.type.mirror for item in scene.items_of(unit))
