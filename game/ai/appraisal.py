"""One currency for everything: what units, shots and power are worth, in points. A good laser shot is about 25."""

from dataclasses import replace
from functools import lru_cache
from math import sqrt
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from components.gm import Adjusted
from components.movement import Landed
from components.plan import Act, Plan
from components.vitals import Integrity, Maimed, Stature
from game.ai.situation import Situation
from game.base.dice import check_chance
from game.model.board import Board
from game.model.definitions import Delivery, GameData, Weapon
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import Shot, attack_refusal, familiar, shot_at
from game.rules.combat.attack_roll import AttackRoll, spread
from game.rules.combat.defence import base_dv
from game.rules.combat.odds import odds_of
from game.rules.combat.targeting import bystander_risks
from game.rules.combat.weapons import attacks_with, range_of, weapons_of
from game.rules.movement.gait import gait_of, gait_of_type
from game.rules.programs import programs_of

Floats = NDArray[np.float32]
Amount = TypeVar("Amount", float, Floats)

_BODY = 30
"""The worth of any unit at all."""
_PER_IP = 0.3
_MOST_IP = 600
_PER_ROLL = 80
"""The worth of one attack roll at range each cycle, for the rest of the battle."""
_TURN_STUNNED = 0.2
"""The share of a unit's worth that each turn of stun takes."""
_LONGEST_STUN = 4
_HELPLESS = 0.6
"""The share of its worth that damage has on a unit that is doing nothing."""
_TUNING = 0.6
"""The share of a sustained attack's worth that finding the resonance has."""
PU_A_TURN = 11
"""What a commando spends in a turn of fighting."""
_TURNS_BUDGETED = 9
_CHEAP_PU = 0.5
_DEAR_PU = 4.0
_LAVISH_PU = 24
"""Spending this much at once doubles the price of each PU."""
_STRAY_DAMAGE = 25
_OWN_CIVILIAN = 3
"""How much worse it is to hit a civilian oneself."""
_LEAST_ROUND = 10
_DEAR_SHOT = 12


class Arm(NamedTuple):
    """A weapon of a unit's, and its range in hexes."""

    id: str
    weapon: Weapon
    range: int

    @property
    def scarce(self) -> bool:
        """Whether it runs out."""
        return self.weapon.ammo is not None or self.weapon.damage == "throw"


class _Roll(NamedTuple):
    """What pricing needs of a shot. `lands` is the share of hits that cover leaves."""

    stakes: AttackRoll
    times: int
    lands: float
    stun: float
    tuning: bool


def _arm_of(scene: Scene, unit: Unit, weapon_id: str) -> Arm:
    return Arm(weapon_id, scene.game_data.weapons[weapon_id], range_of(scene, unit, weapon_id))


class Appraisal:
    """Prices for one situation. Each is worked out once."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.view = situation.view
        game_data = self.view.game_data
        self._rolls = self.view.board.derived(_rolls_by_tables).setdefault(id(game_data), (game_data, {}))[1]
        self._arms: dict[int, list[Arm]] = {}
        self._gaits: dict[int, Gait] = {}
        self._worths: dict[int, float] = {}
        self._kinds: dict[int, object] = {}
        self._blows: dict[tuple[object, ...], float] = {}

    def arms(self, unit: Unit) -> list[Arm]:
        """The weapons that a unit can use."""
        if unit.id not in self._arms:
            usable = (id for id in weapons_of(unit) if not attack_refusal(self.view, unit, _bare_act(id)))
            self._arms[unit.id] = [_arm_of(self.view, unit, id) for id in usable if not unit.type.civilian]
        return self._arms[unit.id]

    def arm(self, unit: Unit, weapon_id: str) -> Arm:
        """One of a unit's weapons, usable or not."""
        known = (arm for arm in self.arms(unit) if arm.id == weapon_id)
        return next(known, None) or _arm_of(self.view, unit, weapon_id)

    def gait(self, unit: Unit) -> Gait:
        """How a unit moves with nothing declared."""
        if unit.id not in self._gaits:
            changed = Maimed in unit or Stature in unit
            view = self.view
            self._gaits[unit.id] = (
                gait_of(view, unit.having(Plan())) if changed else gait_of_type(unit.type, view.board)
            )
        return self._gaits[unit.id]

    def worth(self, unit: Unit) -> float:
        """What it is worth to take a unit out of the battle, or to keep it in."""
        if unit.id not in self._worths:
            weapons = [self.view.game_data.weapons[id] for id in weapons_of(unit)]
            rolls = max((each.attacks / (1 + (each.delivery is Delivery.MELEE)) for each in weapons), default=0)
            own = _BODY + _PER_IP * min(unit.type.ip, _MOST_IP) + _PER_ROLL * rolls
            self._worths[unit.id] = own + self.situation.stakes.get(unit.id, 0)
        return self._worths[unit.id]

    def harm(self, target: Unit, damage: float) -> float:
        """What some damage, no more than a unit has left, is worth: the nearer it is to falling, the more."""
        full = min(target[Integrity].full, _MOST_IP)
        left = min(target.ip, full) if self.situation.difficulty.focuses_fire else full
        return self.worth(target) * damage * (0.4 / sqrt(left * full) + 0.6 / left)

    def blow(self, attacker: Unit, weapon_id: str, target: Unit) -> float:
        """What one attack would be worth if the target were in range and in the open."""
        key = (self._kind(attacker), weapon_id, target.id)
        if key not in self._blows:
            kinds = (key[0], weapon_id, self._kind(target), familiar(self.view, attacker, target))
            if (roll := self._rolls.get(kinds)) is None:
                shot = shot_at(self.view, attacker, _bare_act(weapon_id), target)
                roll = self._roll(replace(shot, cover=False))
                if isinstance(kinds[0], tuple) and isinstance(kinds[2], tuple):
                    self._rolls[kinds] = roll
            self._blows[key] = self._priced(roll, attacker, target)
        return self._blows[key]

    def shot(self, shot: Shot) -> float:
        """What a shot does to its target, power and bystanders aside."""
        assert shot.target is not None
        return self._priced(self._roll(shot), shot.attacker, shot.target)

    def bystanders(self, shot: Shot) -> float:
        """What a shot's stray or blast adds by hitting enemies, less what it takes by hitting anyone else."""
        view = self.view
        attacker = shot.attacker
        if shot.weapon.delivery is not Delivery.LOBBED and not (shot.strays and self._endangers(shot)):
            return 0
        value = 0.0
        for id, chance in bystander_risks(view, shot).items():
            victim = view.units[id]
            harm = chance * self.harm(victim, min(victim.ip, _STRAY_DAMAGE))
            value += harm if view.hostile(attacker, victim) else -harm * (_OWN_CIVILIAN if victim.type.civilian else 1)
        return value

    def power(self, unit: Unit, pu: Amount) -> Amount:
        """What it costs a unit to spend some PU: more as its battery runs short of the turns that are left."""
        needed = PU_A_TURN * min(self.situation.turns_left, _TURNS_BUDGETED)
        price = _CHEAP_PU + (_DEAR_PU - _CHEAP_PU) * max(0, 1 - unit.pu / needed) ** 2
        return pu * price * (1 + (pu / _LAVISH_PU) ** 2)

    def round(self, unit: Unit, arm: Arm) -> float:
        """What it costs to use up a round that is scarce: half of what it would do to the best target known."""
        if not arm.scarce:
            return 0
        foes = (foe for foe in self.situation.scene.standing if self.view.hostile(unit, foe))
        return max((_LEAST_ROUND, *(self.blow(unit, arm.id, foe) / 2 for foe in foes if foe.ip > _STRAY_DAMAGE)))

    def thrifty(self, unit: Unit, arm: Arm) -> bool:
        """Whether a weapon is too dear to be fired at whatever turns up."""
        weapon = arm.weapon
        dear = (
            weapon.pu_per_metre or weapon.pu > self.spare_power(unit) or self.power(unit, 1.0) * weapon.pu > _DEAR_SHOT
        )
        return arm.scarce or bool(unit.is_cc and dear and not weapon.stuns)

    def spare_power(self, unit: Unit) -> int:
        """The PU that a unit can spend and still pay its upkeep for a while."""
        return max(0, unit.pu - min(self.situation.turns_left, 5) - 1)

    def _kind(self, unit: Unit) -> object:
        """A tuple that is equal for all units that roll and defend alike; or the id of one with anything unusual."""
        if unit.id not in self._kinds:
            mirror = any(item.type.mirror for item in self.view.items_of(unit))
            unusual = unit.afflictions or Adjusted in unit or Landed in unit or mirror
            self._kinds[unit.id] = unit.id if unusual else (unit.identity.type, programs_of(self.view, unit))
        return self._kinds[unit.id]

    def _roll(self, shot: Shot) -> _Roll:
        odds = odds_of(self.view, shot)
        stakes = shot.stakes._replace(strays=False)
        times = attacks_with(shot.attacker, shot.weapon)
        return _Roll(
            stakes._replace(times=1) if shot.tuning else stakes, times, 1 - odds.covered, odds.stun, shot.tuning
        )

    def _priced(self, roll: _Roll, attacker: Unit, target: Unit) -> float:
        ip = target.ip
        damage = min(ip, _useful_damage(roll.stakes, ip) * roll.times * roll.lands)
        value = self.harm(target, damage) * (_TUNING if roll.tuning else 1)
        if not target.working:
            value *= _HELPLESS
        elif roll.stun:
            turns = min(1 / max(check_chance(target.type.neural), 1 / _LONGEST_STUN), self.situation.turns_left)
            value += roll.stun * self.worth(target) * _TURN_STUNNED * turns * (1 + ip / target[Integrity].full) / 2
        return value * (attacker.type.temperament.hunts_civilians if target.type.civilian else 1)

    def _endangers(self, shot: Shot) -> bool:
        """Whether a stray could matter: a frail friend in range, or any near the target, is softer than it."""
        view = self.view
        attacker = shot.attacker
        form = shot.weapon.form
        for unit in view.standing:
            frail = unit.type.civilian or unit.id in self.situation.wards
            if frail or gap(unit, shot.target or shot.at) <= view.game_data.rulings.stray_radius:
                softer = base_dv(unit, form) < shot.stakes.dv
                if softer and unit.id != attacker.id and not view.hostile(attacker, unit):
                    return True
        return False


@lru_cache(maxsize=256)
def _bare_act(weapon_id: str) -> Act:
    return Act(0, weapon=weapon_id)


@lru_cache(maxsize=8192)
def _useful_damage(stakes: AttackRoll, ip: int) -> float:
    return sum(min(damage, ip) * chance for damage, chance in spread(stakes).damages)


def _rolls_by_tables(_: Board) -> dict[int, tuple[GameData, dict[tuple[object, ...], _Roll]]]:
    """One type's roll against another depends on the tables alone, so it is kept from call to call."""
    return {}
