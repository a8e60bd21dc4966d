"""What units, attacks and power are worth, all in points so that they compare. A good laser shot is about 25."""

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from components.capabilities import HasBattery
from components.vitals import Integrity
from game.ai.fighting_figures import AttackOdds, FightingFigures, UnitWeapon, odds_of_shot, unit_weapon
from game.ai.objective_points import objective_points
from game.ai.situation import Situation
from game.base.caches import cached_property
from game.base.dice import check_chance
from game.base.ids import EntityId, UnitId
from game.model.definitions import Delivery
from game.model.gait import Gait
from game.model.unit import Unit, gap
from game.rules.combat.attack_roll import AttackRoll, distribution_of
from game.rules.combat.defence import base_dv
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import bystander_risks
from game.rules.combat.weapons import weapons_of

Floats = NDArray[np.float32]
Amount = TypeVar("Amount", float, Floats)

# The value of a unit.
_POINTS_FOR_ANY_UNIT = 30
_POINTS_PER_IP = 0.3
_MOST_IP_COUNTED = 600
_POINTS_PER_ATTACK_ROLL = 80
"""For each roll of a unit's best weapon. A melee roll counts half."""
_POINTS_FOR_HELPING_OTHERS = 150
"""For a unit that lays, wards or spots."""

# The value of an attack.
_WEIGHT_OF_IP_LEFT = 0.6
_WEIGHT_OF_MEAN_IP = 0.4
"""Damage is weighed partly against the target's remaining IP, and partly against the mean of that and its full IP."""

_MOST_TURNS_STUNNED = 4
_HELPLESS_TARGET_SHARE = 0.6
"""The share of its usual value that damage has when the target cannot act anyway."""
_TUNING_SHARE = 0.6
"""The share of a sustained attack's value that finding the target's resonance has."""
_TYPICAL_DAMAGE = 25
"""The damage assumed of a stray or a blast. Scarce ammunition is priced against targets with more IP than this."""
_CIVILIAN_HIT_FACTOR = 3
"""Hitting a civilian by accident costs this many times what the damage is otherwise worth."""

# The cost of power and ammunition.
PU_PER_TURN = 11
"""What a commando typically spends in a turn of fighting."""
_MOST_TURNS_BUDGETED = 9
_PU_PRICE_WHEN_PLENTIFUL = 0.5
_PU_PRICE_WHEN_EMPTY = 4.0
_PU_THAT_DOUBLES_PRICE = 24
"""Spending this much at once doubles the price of each PU."""
_MOST_TURNS_OF_UPKEEP_RESERVED = 5
_LEAST_AMMO_COST = 10
_COSTLY_SHOT = 12
"""A weapon whose power costs more points than this is fired only at a chosen target."""


class Appraisal:
    """Puts values and costs on things in one situation, and caches them."""

    def __init__(self, situation: Situation, shot_limits: Mapping[UnitId, int] | None = None) -> None:
        self.situation = situation
        self.view = situation.view
        self._shot_limits = shot_limits or {}
        self._weapons: dict[UnitId, list[UnitWeapon]] = {}
        self._weapons_by_range: dict[UnitId, list[UnitWeapon]] = {}
        self._gaits: dict[UnitId, Gait] = {}
        self._unit_values: dict[UnitId, float] = {}
        self._attack_values: dict[tuple[UnitId, str, UnitId], float] = {}
        self._figures = FightingFigures(self.view)

    def usable_weapons(self, unit: Unit) -> list[UnitWeapon]:
        """The weapons that a unit can attack with now. A civilian has none."""
        if unit.type.civilian:
            return []
        if unit.id not in self._weapons:
            self._weapons[unit.id] = self._figures.usable_weapons(unit)
        return self._weapons[unit.id]

    def weapons_by_range(self, unit: Unit) -> list[UnitWeapon]:
        """A unit's usable weapons, the longest range first."""
        if unit.id not in self._weapons_by_range:
            self._weapons_by_range[unit.id] = sorted(self.usable_weapons(unit), key=lambda weapon: -weapon.range)
        return self._weapons_by_range[unit.id]

    def weapon(self, unit: Unit, weapon_id: str) -> UnitWeapon:
        """One of a unit's weapons, usable or not."""
        for weapon in self.usable_weapons(unit):
            if weapon.id == weapon_id:
                return weapon
        return unit_weapon(self.view, unit, weapon_id)

    def longest_range(self, unit: Unit) -> int:
        """The greatest range in hexes of a unit's usable weapons; 0 if it has none."""
        weapons = self.weapons_by_range(unit)
        return weapons[0].range if weapons else 0

    def gait(self, unit: Unit) -> Gait:
        """How a unit moves when it has declared nothing."""
        if unit.id not in self._gaits:
            self._gaits[unit.id] = self._figures.rested_gait(unit)
        return self._gaits[unit.id]

    @cached_property
    def objective_points(self) -> dict[EntityId, float]:
        """The points that the objectives add to the value of each unit that has any."""
        return objective_points(self.situation)

    def unit_value(self, unit: Unit) -> float:
        """What it is worth to take an enemy out of the battle, or to keep a friend in it."""
        if unit.id not in self._unit_values:
            most_rolls = 0.0
            for weapon_id in weapons_of(unit):
                stats = self.view.game_data.weapons[weapon_id]
                most_rolls = max(most_rolls, stats.attacks / 2 if stats.delivery is Delivery.MELEE else stats.attacks)
            for_ip = _POINTS_PER_IP * min(unit.type.ip, _MOST_IP_COUNTED)
            as_fighter = _POINTS_FOR_ANY_UNIT + for_ip + _POINTS_PER_ATTACK_ROLL * most_rolls
            if unit.type.lays or unit.type.ward or unit.type.spots:
                as_fighter += _POINTS_FOR_HELPING_OTHERS
            self._unit_values[unit.id] = as_fighter + self.objective_points.get(unit.id, 0)
        return self._unit_values[unit.id]

    def damage_value(self, target: Unit, damage: float) -> float:
        """What some damage, no more than the target has left, is worth. It is more for a target close to falling."""
        if not target.ip:  # It has fallen since an attack on it was declared.
            return 0
        full = min(target[Integrity].full, _MOST_IP_COUNTED)
        left = min(target.ip, full) if self.situation.difficulty.focuses_fire else full
        return self.unit_value(target) * damage * (_WEIGHT_OF_MEAN_IP / sqrt(left * full) + _WEIGHT_OF_IP_LEFT / left)

    def attack_value(self, attacker: Unit, weapon_id: str, target: Unit) -> float:
        """What one attack would be worth if the target were in range and had no cover."""
        key = (attacker.id, weapon_id, target.id)
        value = self._attack_values.get(key)
        if value is None:
            odds = self._figures.odds_in_the_open(attacker, self.weapon(attacker, weapon_id), target)
            value = self._attack_values[key] = self._value_of_odds(odds, attacker, target)
        return value

    def shot_value(self, shot: Shot) -> float:
        """What a shot that has been lined up is worth against its target, leaving power and bystanders aside."""
        assert shot.target is not None
        return self._value_of_odds(odds_of_shot(self.view, shot), shot.attacker, shot.target)

    def bystander_value(self, shot: Shot) -> float:
        """What a shot's stray or blast gains by hitting other enemies, less what it loses by hitting anyone else."""
        view = self.view
        if shot.weapon.delivery is not Delivery.LOBBED and not (shot.strays and self._stray_endangers_friend(shot)):
            return 0
        value = 0.0
        for id, chance in bystander_risks(view, shot).items():
            victim = view.units[id]
            harm = chance * self.damage_value(victim, min(victim.ip, _TYPICAL_DAMAGE))
            if view.hostile(shot.attacker, victim):
                value += harm
            elif victim.type.civilian:
                value -= harm * _CIVILIAN_HIT_FACTOR
            else:
                value -= harm
        return value

    def power_cost(self, unit: Unit, pu: Amount) -> Amount:
        """What spending some PU costs a unit. It is more as its battery runs short of the turns that are left."""
        needed = PU_PER_TURN * min(self.situation.turns_left, _MOST_TURNS_BUDGETED)
        shortage = max(0, 1 - unit.pu / needed)
        price = _PU_PRICE_WHEN_PLENTIFUL + (_PU_PRICE_WHEN_EMPTY - _PU_PRICE_WHEN_PLENTIFUL) * shortage**2
        return pu * price * (1 + (pu / _PU_THAT_DOUBLES_PRICE) ** 2)

    def ammo_cost(self, unit: Unit, weapon: UnitWeapon) -> float:
        """What using up one round of limited ammunition costs: half its value against the best target known."""
        if not weapon.has_limited_ammo:
            return 0
        cost: float = _LEAST_AMMO_COST
        for other in self.situation.view_with_remembered.standing:
            if self.view.hostile(unit, other) and other.ip > _TYPICAL_DAMAGE:
                cost = max(cost, self.attack_value(unit, weapon.id, other) / 2)
        return cost

    def is_costly(self, unit: Unit, weapon: UnitWeapon) -> bool:
        """True if a weapon takes too much ammunition or power to be fired at whatever target turns up."""
        stats = weapon.stats
        if weapon.has_limited_ammo:
            return True
        if HasBattery not in unit or stats.stuns:
            return False
        if stats.pu_per_metre or stats.pu > self.power_for_a_shot(unit):
            return True
        return self.power_cost(unit, 1.0) * stats.pu > _COSTLY_SHOT

    def spare_power(self, unit: Unit) -> int:
        """The PU that a unit can spend, and still pay its upkeep for the next few turns."""
        return max(0, unit.pu - min(self.situation.turns_left, _MOST_TURNS_OF_UPKEEP_RESERVED) - 1)

    def power_for_a_shot(self, unit: Unit) -> int:
        """The PU that a unit can put into one attack: its spare power, or any lower limit that it has been set."""
        spare = self.spare_power(unit)
        return min(spare, self._shot_limits.get(unit.id, spare))

    def _value_of_odds(self, odds: AttackOdds, attacker: Unit, target: Unit) -> float:
        """The value of the damage and the stun that can be expected of an attack."""
        ip = target.ip
        damage = min(ip, _mean_damage_up_to(odds.roll, ip) * odds.roll_count * odds.share_past_cover)
        value = self.damage_value(target, damage)
        if odds.only_tunes:
            value *= _TUNING_SHARE
        if not target.working:
            value *= _HELPLESS_TARGET_SHARE
        elif odds.stun_chance:
            chance_to_recover = max(check_chance(target.type.neural), 1 / _MOST_TURNS_STUNNED)
            turns = min(1 / chance_to_recover, self.situation.turns_left)
            share_per_turn = self.situation.difficulty.share_per_turn_stunned
            stun_value = odds.stun_chance * self.unit_value(target) * share_per_turn * turns
            value += stun_value * (1 + ip / target[Integrity].full) / 2  # Stunning a dying unit gains half as much.
        if target.type.civilian:
            value *= attacker.type.temperament.hunts_civilians
        return value

    def _stray_endangers_friend(self, shot: Shot) -> bool:
        """A quick test of whether a stray could hit a friend or a civilian, to save working out the exact risks.

        A stray can hit only a unit with a lower DV than the target's. One that must not be hit counts at any distance.
        """
        view = self.view
        attacker = shot.attacker
        stray_radius = view.game_data.rulings.stray_radius
        for unit in view.standing:
            if self.situation.must_not_be_hit(unit) or gap(unit, shot.target or shot.at) <= stray_radius:
                easier_to_hit = base_dv(unit, shot.weapon.form) < shot.roll.dv
                if easier_to_hit and unit.id != attacker.id and not view.hostile(attacker, unit):
                    return True
        return False


@lru_cache(maxsize=8192)
def _mean_damage_up_to(roll: AttackRoll, ip: int) -> float:
    """The mean damage of a roll, misses included, counting no hit as more than `ip`.

    The roll sums every modifier, so this cache holds for any rule module.
    """
    return sum(min(damage, ip) * chance for damage, chance in distribution_of(roll).damages)
