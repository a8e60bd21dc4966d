"""The attack that a unit is likely to make at the start of the next turn, from where a rehearsal leaves everyone."""

from heapq import nsmallest
from typing import NamedTuple

from components.actions import Attack
from components.capabilities import HasBattery
from game.ai.appraisal import Appraisal
from game.ai.fighting_figures import UnitWeapon, plain_attack
from game.model.definitions import Delivery
from game.model.scene import View
from game.model.unit import Unit, gap
from game.rules.combat.attack import attack_refusal, shot_at
from game.rules.combat.weapons import weapons_of
from game.rules.sight.unit_sight import can_see

_TARGETS_WEIGHED = 4
_SHARE_LEFT_PER_PHASE = 0.92
"""The share of an attack's value that is left after each phase in which its target could get away."""
_SHARE_AFTER_WALKING = 0.6
"""The share of its value that an attack has if the unit must first come into range."""
_SHARE_AFTER_LOOKING = 0.3
"""The same, if it must first find a line of sight."""


class Prospect(NamedTuple):
    """A likely attack's target, and its value less the cost of its power."""

    target: Unit
    value: float


def prospect_of(appraisal: Appraisal, end: View, unit: Unit) -> Prospect | None:
    """A unit's best attack in the first cycle after `end`, if it has any that gains."""
    if not unit.working or unit.type.civilian:
        return None
    usable = (id for id in weapons_of(unit) if not attack_refusal(end, unit, plain_attack(id)))
    weapons = [appraisal.weapon(unit, id) for id in usable]
    enemies = (other for other in end.standing if end.hostile(unit, other) and not other.enclosed)
    best_estimate = 0.0
    best = None
    for target in nsmallest(_TARGETS_WEIGHED, enemies, key=lambda other: gap(unit, other)):
        is_seen = can_see(end, unit, target)
        for weapon in weapons:
            if likelihood := _likelihood(appraisal, unit, weapon, gap(unit, target), is_seen):
                cost = _cost(appraisal, unit, weapon, target)
                estimate = likelihood * (appraisal.attack_value(unit, weapon.id, target) - cost)
                if estimate > best_estimate:
                    best_estimate = estimate
                    best = (weapon, target, likelihood, cost)
    if best is None:
        return None
    weapon, target, likelihood, cost = best
    shot = shot_at(end, unit, Attack(weapon.stats.phase, weapon=weapon.id), target)
    return Prospect(target, max(0, likelihood * (appraisal.shot_value(shot) - cost)))


def _likelihood(appraisal: Appraisal, unit: Unit, weapon: UnitWeapon, away: int, is_seen: bool) -> float:
    """From 0 to 1, how likely it is that a weapon will have its shot in its phase."""
    stats = weapon.stats
    phases_to_walk = stats.phase - 1
    has_line = is_seen or stats.delivery is Delivery.LOBBED
    if away > weapon.range + appraisal.gait(unit).step_cap * phases_to_walk or not (has_line or phases_to_walk):
        return 0
    likelihood = _SHARE_LEFT_PER_PHASE**phases_to_walk
    if away > weapon.range:
        likelihood *= _SHARE_AFTER_WALKING
    if not has_line and stats.delivery is not Delivery.MELEE:
        likelihood *= _SHARE_AFTER_LOOKING
    return likelihood


def _cost(appraisal: Appraisal, unit: Unit, weapon: UnitWeapon, target: Unit) -> float:
    """What an attack's power costs. It is infinite if the unit cannot pay."""
    if HasBattery not in unit:
        return 0
    pu = weapon.stats.pu + weapon.stats.pu_per_metre * gap(unit, target) * appraisal.view.board.metres_per_hex
    return appraisal.power_cost(unit, float(pu)) if pu <= unit.pu else float("inf")
