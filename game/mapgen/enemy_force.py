"""Chooses aliens whose strength matches a squad's."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from game.model.definitions import Delivery, GameData, Kind, UnitType, Weapon
from game.rules.combat.attack_roll import AttackRoll, distribution_of

MOST_ALIENS = 24
MOST_ALIEN_TYPES = 3
LARGEST_SHARE = 0.7
"""The most of the whole force's strength that one alien may have."""
CLOSE_ENOUGH = 0.95
"""The share of the wanted strength at which no more aliens are added."""
FORCES_TRIED = 6
LONG_RANGE = 20
"""The range, in metres, at which a weapon is of use throughout a battle."""
USE_PER_SPEED = 0.15
"""The share of a battle for which each point of Speed keeps a short weapon in range."""


def choose_enemy_force(game_data: GameData, squad: Sequence[UnitType], ratio: float, dice: Random) -> list[str]:
    """The type id of each alien in a random force about `ratio` times as strong as the squad, largest aliens first."""
    stock = game_data.units["cc"]
    aliens = {key: unit for key, unit in game_data.units.items() if unit.kind is Kind.ALIEN}
    strengths = {key: strength(game_data, alien, stock) for key, alien in aliens.items()}
    wanted = ratio * sum(_commando_strength(game_data, member, list(aliens.values())) for member in squad)
    suitable = [key for key in aliens if 0 < strengths[key] <= wanted * LARGEST_SHARE]
    if not suitable:
        suitable = [min(strengths, key=lambda key: strengths[key])]
    forces = [_random_force(suitable, strengths, wanted, dice) for _ in range(FORCES_TRIED)]
    nearest = min(forces, key=lambda force: abs(_total_strength(force, strengths) - wanted))
    return sorted(nearest, key=lambda key: (-aliens[key].radius, key))


def strength(game_data: GameData, unit: UnitType, foe: UnitType) -> float:
    """A unit's strength against `foe`, where an equal is 1: the square root of how much sooner it would win a duel."""
    unit_power = _damage_per_cycle(game_data, unit, foe) * unit.ip
    foe_power = _damage_per_cycle(game_data, foe, unit) * foe.ip
    return math.sqrt(unit_power / max(1, foe_power))


def _random_force(suitable: Sequence[str], strengths: Mapping[str, float], wanted: float, dice: Random) -> list[str]:
    """Picks a few alien types, then adds one of each and then more at random until the force is strong enough."""
    types = dice.sample(suitable, min(MOST_ALIEN_TYPES, len(suitable)))
    force: list[str] = []
    while len(force) < MOST_ALIENS and _total_strength(force, strengths) < wanted * CLOSE_ENOUGH:
        if len(force) < len(types):
            force.append(types[len(force)])
        else:
            force.append(dice.choice(types))
    return force


def _total_strength(force: Sequence[str], strengths: Mapping[str, float]) -> float:
    return sum(strengths[key] for key in force)


def _commando_strength(game_data: GameData, commando: UnitType, aliens: Sequence[UnitType]) -> float:
    """How many stock CCs a commando is worth, averaged over every type of alien."""
    stock = game_data.units["cc"]
    ratios = [strength(game_data, commando, alien) / max(1e-6, strength(game_data, stock, alien)) for alien in aliens]
    return sum(ratios) / len(ratios)


def _damage_per_cycle(game_data: GameData, unit: UnitType, foe: UnitType) -> float:
    """The mean damage that a unit does to `foe` in a cycle, using one of its best weapons for each Action."""
    damages = [_weapon_damage(game_data.weapons[key], unit, foe) for key in unit.weapons]
    return sum(sorted(damages, reverse=True)[: unit.actions])


def _weapon_damage(weapon: Weapon, unit: UnitType, foe: UnitType) -> float:
    """The mean damage of one Action with a weapon. A short weapon counts for less, unless its bearer is fast."""
    if weapon.damage == "none" or weapon.delivery is Delivery.THROWN:
        return 0
    fixed = unit.physical // 10 if weapon.damage == "punch" else weapon.damage
    roll = AttackRoll(unit.cr, foe.dv.against(weapon.form), fixed_damage=fixed if isinstance(fixed, int) else None)
    share_in_range = min(1, USE_PER_SPEED * unit.speed + weapon.range / LONG_RANGE)
    return distribution_of(roll).mean_damage * weapon.attacks * share_in_range
