"""One currency for everything: what units, shots and power are worth, in points. A good laser shot is about 25."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from components.plan import Act
from components.vitals import Integrity
from game.ai.situation import Situation
from game.base.dice import check_chance
from game.model.definitions import Delivery, Weapon
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.attack import Shot, attack_refusal, shot_at
from game.rules.defence import base_dv
from game.rules.odds import odds_of
from game.rules.targeting import bystander_risks
from game.rules.weapons import attacks_with, range_of, weapons_of

Floats = NDArray[np.float32]
Amount = TypeVar("Amount", float, Floats)

_BODY = 30
"""The worth of any unit at all."""
_PER_IP, _MOST_IP = 0.3, 600
_PER_WEAPON_ROLL = 80
"""The worth of an enemy's attack roll each cycle, for the rest of the battle."""
_TURN_STUNNED = 0.2
"""The share of a unit's worth that each turn of stun takes."""
_LONGEST_STUN = 4
_TUNING = 0.6
"""The share of a sustained attack's worth that finding the resonance has."""
_PU_A_TURN = 11
_CHEAP_PU, _DEAR_PU = 0.5, 2.5
_LAVISH_PU = 25
"""Spending this much at once doubles the price of each PU."""
_STRAY_DAMAGE = 25
_LEAST_ROUND = 10


class Arm(NamedTuple):
    """A weapon that a unit can use now, and its range in hexes."""

    id: str
    weapon: Weapon
    range: int

    @property
    def scarce(self) -> bool:
        """Whether it runs out."""
        return self.weapon.ammo is not None or self.weapon.damage == "throw"


def arms_of(scene: Scene, unit: Unit, usable: bool = True) -> list[Arm]:
    """A unit's weapons: those that it can use now, or all."""
    ids = (id for id in weapons_of(unit) if not (usable and attack_refusal(scene, unit, Act(0, weapon=id))))
    return [Arm(id, scene.tables.weapons[id], range_of(scene, unit, id)) for id in ids]


class Appraisal:
    """Prices for one situation. Each is worked out once."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view
        self._arms: dict[int, list[Arm]] = {}
        self._worths: dict[int, float] = {}
        self._blows: dict[tuple[object, ...], float] = {}

    def arms(self, unit: Unit) -> list[Arm]:
        """The weapons that a unit can use."""
        if unit.id not in self._arms:
            self._arms[unit.id] = arms_of(self.view, unit)
        return self._arms[unit.id]

    def worth(self, unit: Unit) -> float:
        """What it is worth to take a unit out of the battle, or to keep it in."""
        if unit.id not in self._worths:
            kind, weapons = unit.type, [self.view.tables.weapons[id] for id in weapons_of(unit)]
            rolls = max((each.attacks * (0.5 if each.delivery is Delivery.MELEE else 1) for each in weapons), default=0)
            own = _BODY + _PER_IP * min(kind.ip, _MOST_IP) + _PER_WEAPON_ROLL * rolls
            self._worths[unit.id] = own + self.situation.stakes.get(unit.id, 0)
        return self._worths[unit.id]

    def harm(self, target: Unit, damage: float) -> float:
        """What some damage, no more than a unit has left, is worth: the nearer it is to falling, the more."""
        full = min(target[Integrity].full, _MOST_IP)
        left = min(target.ip, full) if self.situation.judgement.focuses_fire else full
        return self.worth(target) * damage * (0.4 / sqrt(left * full) + 0.6 / left)

    def blow(self, attacker: Unit, weapon_id: str, target: Unit) -> float:
        """What one attack would be worth if the target were in range and in the open."""
        key = (attacker.identity.type, attacker.conditions, weapon_id, target.id)
        if key not in self._blows:
            shot = shot_at(self.view, attacker, Act(0, weapon=weapon_id), target)
            self._blows[key] = self.shot(replace(shot, cover=False) if shot.cover else shot)
        return self._blows[key]

    def shot(self, shot: Shot) -> float:
        """What a shot does to its target, power and bystanders aside."""
        target = shot.target
        assert target is not None
        odds = odds_of(self.view, replace(shot, times=1) if shot.tuning else shot)
        damage = min(target.ip, odds.useful_damage * attacks_with(shot.attacker, shot.weapon))
        value = self.harm(target, damage) * (_TUNING if shot.tuning else 1)
        if not target.working:
            value *= 0.6
        elif shot.weapon.stuns:
            turns = 1 / max(check_chance(target.type.neural), 1 / _LONGEST_STUN)
            share = _TURN_STUNNED * min(turns, self.situation.turns_left) * (1 + target.ip / target[Integrity].full) / 2
            value += odds.stun * self.worth(target) * share
        return value * (shot.attacker.type.temperament.hunts_civilians if target.type.civilian else 1)

    def bystanders(self, shot: Shot) -> float:
        """What a shot's stray or blast adds by hitting enemies, less what it takes by hitting anyone else."""
        view, attacker = self.view, shot.attacker
        if shot.weapon.delivery is not Delivery.LOBBED and not (shot.strays and self._endangers(shot)):
            return 0
        value = 0.0
        for id, chance in bystander_risks(view, shot).items():
            victim = view.units[id]
            harm = chance * self.harm(victim, min(victim.ip, _STRAY_DAMAGE))
            value += harm if view.hostile(attacker, victim) else -harm * (3 if victim.type.civilian else 1)
        return value

    def power(self, unit: Unit, pu: Amount) -> Amount:
        """What it costs a unit to spend some PU: more as its battery runs short of the turns that are left."""
        needed = _PU_A_TURN * min(self.situation.turns_left, 9)
        price = _CHEAP_PU + (_DEAR_PU - _CHEAP_PU) * max(0, 1 - unit.pu / needed) ** 2
        return pu * price * (1 + pu / _LAVISH_PU)

    def round(self, unit: Unit, arm: Arm) -> float:
        """What it costs to use up a round that is scarce: half of what it would do to the best target known."""
        if not arm.scarce:
            return 0
        foes = (foe for foe in self.situation.scene.standing if self.view.hostile(unit, foe))
        return max((_LEAST_ROUND, *(self.blow(unit, arm.id, foe) / 2 for foe in foes if foe.ip > _STRAY_DAMAGE)))

    def spare_power(self, unit: Unit) -> int:
        """The PU that a unit can spend and still pay its upkeep for a while."""
        return max(0, unit.pu - min(self.situation.turns_left, 5) - 1)

    def _endangers(self, shot: Shot) -> bool:
        """Whether anyone but an enemy is softer than the target, which is all that a stray can hurt."""
        view, form, dv = self.view, shot.weapon.form, shot.stakes.dv
        return any(
            base_dv(unit, form) < dv - 5 and unit.id != shot.attacker.id and not view.hostile(shot.attacker, unit)
            for unit in view.standing
        )
