"""Chooses the target of an attack, and whether boosting it is worth the power."""

from typing import NamedTuple

from components.actions import Attack
from components.movement import Position
from game.ai.appraisal import Appraisal
from game.ai.crippling import value_of_called_shot, value_of_special
from game.ai.fighting_figures import UnitWeapon
from game.ai.situation import Situation
from game.ai.strain import share_worth_shooting
from game.base.hexes import Hex
from game.base.quick_dataclass import replace
from game.model.definitions import Delivery
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.body import callable_parts, trunk_of
from game.rules.combat.attack import line_up
from game.rules.combat.attack_options import attack_variants
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.shot import Shot
from game.rules.combat.unarmed import specials_of
from game.rules.combat.weapons import is_unarmed

_SHARED_TARGET_FACTOR = 1.2
"""A level that focuses fire multiplies a shot's value by this if a friend has chosen the same target."""
_HALF_APPEAL_DISTANCE = 100
"""Other levels slightly prefer near targets: one this many hexes away counts half."""


class AimedAttack(NamedTuple):
    """An attack with its target and boosts filled in, the shot expected of it, and its value less its costs."""

    action: Attack
    shot: Shot
    net_value: float


def aim_attack(appraisal: Appraisal, unit: Unit, at: Hex, action: Attack, targets: list[Unit]) -> AimedAttack | None:
    """The attack on the best of `targets`, made from the hex `at`. None if no lawful shot is affordable."""
    weapon = appraisal.weapon(unit, action.weapon)
    attacker = unit if at == unit.at else unit.having(Position(at))
    best = _best_plain_attack(appraisal, attacker, weapon, action, targets)
    if best is None or best.shot.target is None:
        return None
    target = best.shot.target
    if appraisal.situation.difficulty.uses_tactics:
        best = _best_of(appraisal, weapon, best, attack_variants(appraisal.view, attacker, best.action))
    if appraisal.situation.difficulty.weighs_every_action and weapon.stats.delivery is not Delivery.LOBBED:
        best = _best_of(appraisal, weapon, best, _crippling_variants(appraisal.view, best.shot, target))
    if weapon.stats.delivery is Delivery.LOBBED:
        # The target may close with friends before the throw. Left unnamed, it is chosen then, so as to spare them.
        return best
    return best._replace(action=replace(best.action, target=target.id, hold=weapon.has_limited_ammo))


def record_shot(situation: Situation, shot: Shot) -> None:
    """Notes a shot that has been ordered, so that the units planned later can join in or choose another target."""
    target = shot.target
    assert target is not None
    if shot.finds_resonance:
        situation.types_being_tuned.add(target.identity.type)
    situation.survival_chances[target.id] = situation.survival_chances.get(target.id, 1) * (1 - chance_to_fell(shot))


def chance_to_fell(shot: Shot) -> float:
    """The chance that one roll of a shot takes all the IP that its target has left."""
    assert shot.target is not None
    ip = shot.target.ip
    return sum(chance for damage, chance in distribution_of(shot.roll).damages if damage >= ip)


def _best_plain_attack(
    appraisal: Appraisal, attacker: Unit, weapon: UnitWeapon, action: Attack, targets: list[Unit]
) -> AimedAttack | None:
    """The best plain shot. Lining one up is slow, so targets are tried by a quick estimate until none can do better."""
    estimates = []
    for target in targets:
        if gap(attacker, target) <= weapon.range:
            value = appraisal.attack_value(attacker, weapon.id, target)
            estimates.append((value * _target_preference(appraisal.situation, attacker, target), target))
    estimates.sort(key=lambda pair: -pair[0])

    best = None
    for estimate, target in estimates:
        if best and best.net_value >= estimate - appraisal.power_cost(attacker, float(weapon.stats.pu)):
            break
        attack = _try_attack(appraisal, attacker, weapon, action, target)
        if attack and (best is None or attack.net_value > best.net_value):
            best = attack
    return best


def _best_of(appraisal: Appraisal, weapon: UnitWeapon, best: AimedAttack, variants: list[Attack]) -> AimedAttack:
    """The best of an attack and those of its variants that are lawful and affordable."""
    attacker = best.shot.attacker
    target = best.shot.target
    assert target is not None
    for variant in variants:
        attack = _try_attack(appraisal, attacker, weapon, variant, target)
        if attack and attack.net_value > best.net_value:
            best = attack
    return best


def _crippling_variants(scene: Scene, shot: Shot, target: Unit) -> list[Attack]:
    """A shot's attack as each called shot and, if it is unarmed, as each special."""
    parts = [part for part in callable_parts(scene, target, shot.cover) if part != trunk_of(scene, target)]
    variants = [replace(shot.attack, called=part) for part in parts]
    if is_unarmed(shot.weapon):
        variants += [replace(shot.attack, special=special) for special in specials_of(scene, shot.attacker, target)]
    return variants


def _try_attack(
    appraisal: Appraisal, attacker: Unit, weapon: UnitWeapon, action: Attack, target: Unit
) -> AimedAttack | None:
    """Lines up an attack on one target and values it. None if it is unlawful, or takes more PU than can be spared."""
    situation = appraisal.situation
    shot = line_up(appraisal.view, attacker, action, target)
    if not isinstance(shot, Shot) or shot.pu > appraisal.power_for_a_shot(attacker):
        return None
    if shot.finds_resonance and target.identity.type in situation.types_being_tuned:
        value = 0.0
    else:
        value = value_with_effects(appraisal, shot) * _target_preference(situation, attacker, target)
    costs = appraisal.power_cost(attacker, float(shot.pu)) + appraisal.ammo_cost(attacker, weapon)
    return AimedAttack(shot.attack, shot, value + appraisal.bystander_value(shot) - costs)


def value_with_effects(appraisal: Appraisal, shot: Shot) -> float:
    """What a shot is worth against its target, with what any special or called part adds."""
    if shot.special:
        return value_of_special(appraisal, shot, appraisal.shot_value(shot))
    if shot.attack.called and shot.part and not shot.finds_resonance:
        return value_of_called_shot(appraisal, shot)
    return appraisal.shot_value(shot)


def _target_preference(situation: Situation, attacker: Unit, target: Unit) -> float:
    """A factor on a shot's value. It favours a target that friends have chosen, unless they are likely to fell it."""
    share = share_worth_shooting(situation, target)
    if not situation.difficulty.focuses_fire:
        return share / (1 + gap(attacker, target) / _HALF_APPEAL_DISTANCE)
    if target.id in situation.survival_chances:
        return share * _SHARED_TARGET_FACTOR * situation.survival_chances[target.id]
    return share
