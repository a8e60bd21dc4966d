"""What a unit type is worth in points, worked out from its figures alone. docs/versus.md explains the method."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.model.definitions import Delivery, Form, GameData, Kind, UnitType, Weapon
from game.model.scenario import RuleSet
from game.rules.augments.fitted import AUGMENTS, type_under
from game.rules.combat.attack_roll import AttackRoll, distribution_of
from game.rules.price_weights import WEIGHTS
from game.rules.skills import STYLES, type_rating, unarmed_skill_at
from game.rules.strength import punch_damage

USUAL_DVS = (10, 25, 40)
"""A weapon's damage is averaged over targets with these defence values."""
USUAL_CR = 10
"""The Combat Rating of the attacker against whom toughness is measured."""
LEAST_DAMAGE = 2
"""Added to the damage of a cycle, done or taken, so that no unit is worthless and none counts as invulnerable."""
LONG_RANGE = 30
"""The range, in metres, at which a weapon is of use throughout a battle."""
CYCLES_OF_FIGHTING = 6
"""A weapon with fewer rounds than this counts for less."""
SLOWEST = 0.5
"""A unit that is slower than this is priced as if it had this Speed."""
GREAT_SPEED = 2
"""Speed beyond this has a weight of its own, since it adds little on a map that is soon crossed."""
GREAT_IP = 400
"""IP beyond this have a weight of their own, since a battle is seldom long enough to use them up."""
FRAIL_IP = 15
"""Fewer IP than this lower a price no further, since even the frailest unit takes a whole attack to kill."""
VEHICLE_SHARE = 0.35
"""A vehicle needs a driver and keeps to its ground, so it costs this share of what its figures would."""
USUAL_WARD = 20
USUAL_LAID_PRICE = 10


def price(game_data: GameData, unit: UnitType) -> int:
    """A unit type's worth in points, at least 1. Forces of equal price are an even match."""
    share = VEHICLE_SHARE if unit.is_vehicle else 1
    return max(1, round(share * math.exp(weighted_sum(traits(game_data, unit), WEIGHTS))))


def price_under(rules: RuleSet, game_data: GameData, unit: UnitType) -> int:
    """A unit type's worth under some rules. Its augments count if they are switched on."""
    if not unit.augments or AUGMENTS not in rules:
        return price(game_data, unit)
    percent = 100 + sum(game_data.augments[each.id].versus_percent * each.level for each in unit.augments)
    return max(1, round(price(game_data, type_under(rules, game_data, unit)) * percent / 100))


def total_price(game_data: GameData, units: Iterable[UnitType]) -> int:
    """What some units are worth together."""
    return sum(price(game_data, unit) for unit in units)


def weighted_sum(unit_traits: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """The logarithm of the price that some weights give to a unit with these traits."""
    return sum(weights[name] * value for name, value in unit_traits.items())


def traits(game_data: GameData, unit: UnitType) -> dict[str, float]:
    """The figures that a price is made from. Amounts are logarithms, so that each weight is a power."""
    weapons = [game_data.weapons[key] for key in unit.weapons]
    damage_taken = [_mean_damage(USUAL_CR, unit.dv.against(form), None) + LEAST_DAMAGE for form in Form]
    weapon_skills = [type_rating(unit, weapon.skill) for weapon in weapons if weapon.skill]
    has_blast = any(weapon.blast and weapon.damage != "none" for weapon in weapons)
    has_free_fire = any(weapon.delivery is Delivery.BULLET and not weapon.pu for weapon in weapons)
    unarmed_rating = type_rating(unit, STYLES[unit.style])
    return {
        "base": 1,
        "damage": math.log(LEAST_DAMAGE + _damage_a_cycle(unit, weapons, at_range=False)),
        "ranged_damage": math.log(LEAST_DAMAGE + _damage_a_cycle(unit, weapons, at_range=True)),
        "ip": math.log(max(FRAIL_IP, min(unit.ip, GREAT_IP))),
        "great_ip": math.log(max(unit.ip, GREAT_IP) / GREAT_IP),
        "armour": -math.log(sum(damage_taken) / len(damage_taken)),
        "laser_armour": -math.log(_mean_damage(USUAL_CR, unit.dv.laser, None) + LEAST_DAMAGE),
        "speed": math.log(max(SLOWEST, min(unit.speed, GREAT_SPEED))),
        "great_speed": math.log(max(unit.speed, GREAT_SPEED) / GREAT_SPEED),
        "actions": math.log(max(1, unit.actions)),
        "weapon_skill": min(100, max(weapon_skills, default=0)) / 100,
        "unarmed_skill": min(100, unarmed_rating) / 100,
        "free_fire": 1 if has_free_fire else 0,
        "size": unit.radius,
        "commando": 1 if unit.kind is Kind.CC else 0,
        "blast": 1 if has_blast else 0,
        "items": math.log(1 + len(unit.items)),
        "leaps": 1 if unit.leap_long else 0,
        "lays": _laid_worth(game_data, unit),
        "ward": math.log2(1 + unit.ward / USUAL_WARD),
        "burrows": 1 if unit.burrows else 0,
        "spots": 1 if unit.spots else 0,
    }


def _laid_worth(game_data: GameData, unit: UnitType) -> float:
    """About 1 for a unit that lays cheap ones, and 0 if it lays none. What those lay in turn is not counted."""
    if not unit.lays:
        return 0
    laid = replace(game_data.units[unit.lays], lays="")
    return math.log2(1 + price(game_data, laid) / USUAL_LAID_PRICE)


def _damage_a_cycle(unit: UnitType, weapons: list[Weapon], *, at_range: bool) -> float:
    """The mean damage of a unit's best Actions, one a phase. `at_range` counts a short weapon for less."""
    best_by_phase: dict[int, float] = {}
    for weapon in weapons:
        damage = _damage_an_action(unit, weapon)
        if at_range:
            damage *= min(1, weapon.range / LONG_RANGE)
        best_by_phase[weapon.phase] = max(damage, best_by_phase.get(weapon.phase, 0))
    return sum(sorted(best_by_phase.values(), reverse=True)[: unit.actions])


def _damage_an_action(unit: UnitType, weapon: Weapon) -> float:
    """The mean damage of one Action with a weapon. A throw counts for nothing, as there is seldom a thing to throw."""
    if weapon.damage == "none" or weapon.delivery is Delivery.THROWN:
        return 0
    fixed_damage = weapon.damage if isinstance(weapon.damage, int) else None
    attacks = weapon.attacks
    if weapon.damage == "punch":
        fixed_damage = punch_damage(unit.physical)
        attacks *= unarmed_skill_at(type_rating(unit, STYLES[unit.style])).attacks
    damage = sum(_mean_damage(unit.cr, dv, fixed_damage) for dv in USUAL_DVS) / len(USUAL_DVS)
    share_with_rounds = 1 if weapon.ammo is None else min(1, weapon.ammo / CYCLES_OF_FIGHTING)
    return damage * attacks * share_with_rounds


def _mean_damage(cr: int, dv: int, fixed_damage: int | None) -> float:
    return distribution_of(AttackRoll(cr, dv, fixed_damage=fixed_damage)).mean_damage
