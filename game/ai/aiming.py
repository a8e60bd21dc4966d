"""Chooses the target of an attack, and whether boosting it is worth the power."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from components.actions import Attack
from components.movement import Position
from game.ai.appraisal import Appraisal, UnitWeapon
from game.ai.situation import Situation
from game.base.hexes import Hex
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.rules.combat.attack import line_up
from game.rules.combat.attack_options import attack_variants
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.shot import Shot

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
        choices = [best, *_variants_of(appraisal, weapon, best.shot, target)]
        best = max(choices, key=lambda attack: attack.net_value)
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
    chance_to_fell = sum(chance for damage, chance in distribution_of(shot.roll).damages if damage >= target.ip)
    situation.survival_chances[target.id] = situation.survival_chances.get(target.id, 1) * (1 - chance_to_fell)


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


def _variants_of(appraisal: Appraisal, weapon: UnitWeapon, shot: Shot, target: Unit) -> Iterator[AimedAttack]:
    """A shot with each of the options, such as boosts, that rule modules offer and the attacker can afford."""
    for variant in attack_variants(appraisal.view, shot.attacker, shot.attack):
        if attack := _try_attack(appraisal, shot.attacker, weapon, variant, target):
            yield attack


def _try_attack(
    appraisal: Appraisal, attacker: Unit, weapon: UnitWeapon, action: Attack, target: Unit
) -> AimedAttack | None:
    """Lines up an attack on one target and values it. None if it is unlawful, or takes more PU than can be spared."""
    situation = appraisal.situation
    shot = line_up(appraisal.view, attacker, action, target)
    if not isinstance(shot, Shot) or shot.pu > appraisal.spare_power(attacker):
        return None
    if shot.finds_resonance and target.identity.type in situation.types_being_tuned:
        value = 0.0
    else:
        value = appraisal.shot_value(shot) * _target_preference(situation, attacker, target)
    costs = appraisal.power_cost(attacker, float(shot.pu)) + appraisal.ammo_cost(attacker, weapon)
    return AimedAttack(shot.attack, shot, value + appraisal.bystander_value(shot) - costs)


def _target_preference(situation: Situation, attacker: Unit, target: Unit) -> float:
    """A factor on a shot's value. It favours a target that friends have chosen, unless they are likely to fell it."""
    if not situation.difficulty.focuses_fire:
        return 1 / (1 + gap(attacker, target) / _HALF_APPEAL_DISTANCE)
    if target.id in situation.survival_chances:
        return _SHARED_TARGET_FACTOR * situation.survival_chances[target.id]
    return 1
