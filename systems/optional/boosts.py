"""Boosts: a commando spends PU on the aiming program, or on a kick that adds damage."""

from dataclasses import replace

from components.actions import Attack
from components.capabilities import HasBattery, RunsPrograms
from components.conditions import Condition
from game.model.definitions import Delivery
from game.model.modifiers import Modifier
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import ADJUST_SHOT
from game.rules.combat.attack_options import ATTACK_OPTIONS, AttackOption
from game.rules.combat.shot import Shot
from game.rules.programs import has_madmac
from systems.rule_module import RuleModule

AIM_BONUS = 5
AIM_PU = 5
KICK_STEP = 5


def _refusal(scene: Scene, unit: Unit, attack: Attack) -> Refusal | None:
    weapon = scene.game_data.weapons[attack.weapon]
    most_kick = scene.game_data.rulings.most_kick if weapon.built_in else 0
    if RunsPrograms not in unit or attack.kick not in range(0, most_kick + 1, KICK_STEP):
        return Refusal.BAD_BOOST
    if not attack.aim:
        return None
    if not weapon.built_in and weapon.delivery in (Delivery.MELEE, Delivery.LOBBED):
        return Refusal.BAD_BOOST
    # An attack that was aimed before MadMac went down can still be changed. It is fired without the program.
    was_aimed = any(isinstance(action, Attack) and action.aim for action in unit.plan.actions)
    return None if has_madmac(unit) or was_aimed else Refusal.NEEDS_MADMAC


def _variants(scene: Scene, unit: Unit, attack: Attack) -> list[Attack]:
    if RunsPrograms not in unit:
        return []
    boosts = ((True, 0), (False, KICK_STEP), (True, KICK_STEP)) if has_madmac(unit) else ((False, KICK_STEP),)
    return [replace(attack, aim=aim, kick=kick) for aim, kick in boosts]


def _boost(scene: Scene, shot: Shot) -> Shot:
    """Adds an attack's boosts and their cost. A shared attack also has the boosts that the partner pays for.

    A shot that does no damage takes no kick.
    """
    attack = shot.attack
    partner = scene.unit(shot.partner)
    if partner and (theirs := partner.attack_in(attack.phase)):
        shot = _with_boosts(shot, _aims(partner, theirs), theirs.kick, "Partner's aim", "Partner's kick")
    aims = _aims(shot.attacker, attack)
    kick = attack.kick if shot.damage_multiplier else 0
    if not (aims or kick):
        return shot
    shot = _with_boosts(shot, aims, kick, "Aiming program", "Kick")
    pu = kick + (AIM_PU if aims else 0)
    return shot._replace(pu=shot.pu + pu) if HasBattery in shot.attacker else shot


def _aims(unit: Unit, attack: Attack) -> bool:
    """True if an attack asks for the aiming program, and MadMac is up to run it."""
    return attack.aim and Condition.MADMAC_DOWN not in unit.conditions


def _with_boosts(shot: Shot, aims: bool, kick: int, aim_label: str, kick_label: str) -> Shot:
    if aims:
        shot = shot._replace(aim=(Modifier(aim_label, AIM_BONUS, "boosts"), *shot.aim))
    if kick and shot.damage_multiplier:
        shot = shot._replace(bonus=(Modifier(kick_label, kick, "boosts"), *shot.bonus))
    return shot


MODULE = RuleModule(
    id="boosts",
    name="Boosts",
    summary="Commandos may spend PU on aim and on extra damage.",
    rule_sets=("advanced",),
    hooks=(ATTACK_OPTIONS.add(AttackOption(("aim", "kick"), _refusal, _variants)), ADJUST_SHOT.add(_boost)),
)
