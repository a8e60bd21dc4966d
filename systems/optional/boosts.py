"""Boosts: a commando spends PU on the aiming program, or on a kick that adds damage."""

from dataclasses import replace

from components.actions import Attack
from components.capabilities import HasBattery, RunsPrograms
from game.model.modifiers import Modifier
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import ADJUST_SHOT
from game.rules.combat.attack_options import ATTACK_OPTIONS, AttackOption
from game.rules.combat.shot import Shot
from systems.rule_module import RuleModule

AIM_BONUS = 5
AIM_PU = 5
KICK_STEP = 5


def _refusal(scene: Scene, unit: Unit, attack: Attack) -> Refusal | None:
    lawful_kicks = range(0, scene.game_data.rulings.most_kick + 1, KICK_STEP)
    built_in = scene.game_data.weapons[attack.weapon].built_in
    return None if built_in and RunsPrograms in unit and attack.kick in lawful_kicks else Refusal.BAD_BOOST


def _variants(scene: Scene, unit: Unit, attack: Attack) -> list[Attack]:
    if _refusal(scene, unit, attack):
        return []
    return [replace(attack, aim=aim, kick=kick) for aim, kick in ((True, 0), (False, KICK_STEP), (True, KICK_STEP))]


def _boost(scene: Scene, shot: Shot) -> Shot:
    """Adds the modifiers and the cost of an attack's boosts. A shot that does no damage takes no kick."""
    attack = shot.attack
    pu = 0
    if attack.aim:
        shot = shot._replace(aim=(Modifier("Aiming program", AIM_BONUS, "boosts"), *shot.aim))
        pu += AIM_PU
    if attack.kick and shot.damage_multiplier:
        shot = shot._replace(bonus=(Modifier("Kick", attack.kick, "boosts"), *shot.bonus))
        pu += attack.kick
    return shot._replace(pu=shot.pu + pu) if pu and HasBattery in shot.attacker else shot


MODULE = RuleModule(
    id="boosts",
    name="Boosts",
    summary="Commandos may spend PU on aim and on extra damage.",
    rule_sets=("advanced",),
    hooks=(ATTACK_OPTIONS.add(AttackOption(("aim", "kick"), _refusal, _variants)), ADJUST_SHOT.add(_boost)),
)
