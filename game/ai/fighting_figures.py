"""A unit's usable weapons, its gait and the odds of its attacks, as the rules give them. Like units share them."""

from functools import lru_cache
from typing import NamedTuple

from components.actions import Attack
from components.movement import Nimble
from components.plan import Plan, Running
from components.vitals import Armament
from game.ai.unit_sorts import Sort, sort_of
from game.base.caches import make_room
from game.base.ids import UnitId
from game.model.definitions import Weapon
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import attack_refusal, knows_resonance, shot_at
from game.rules.combat.attack_roll import AttackRoll
from game.rules.combat.odds import odds_of
from game.rules.combat.placement import BY_PLACEMENT, Placement, placement_of
from game.rules.combat.shot import Shot
from game.rules.combat.spotting import spotters_for
from game.rules.combat.weapons import missile_of, range_of, rolls_an_attack, weapons_of
from game.rules.movement.gait import gait_of

_MOST_ARMAMENTS_A_SORT = 64
_MOST_ODDS_A_SORT = 512


class UnitWeapon(NamedTuple):
    """A weapon in the hands of one unit: its id, its entry in the game's data, and its range in hexes."""

    id: str
    stats: Weapon
    range: int

    @property
    def has_limited_ammo(self) -> bool:
        """True if using it takes a round, or an object to throw."""
        return self.stats.ammo is not None or self.stats.damage == "throw"


class AttackOdds(NamedTuple):
    """The parts of a shot that decide its value."""

    roll: AttackRoll
    roll_count: int
    share_past_cover: float
    """The share of hits that cover does not stop."""
    stun_chance: float
    only_tunes: bool
    """The shot only finds its target's resonance."""


class _Pairing(NamedTuple):
    """All that the odds between two units of known sorts depend on, but for the weapon."""

    attacker: Sort
    target: Sort
    knows_resonance: bool
    placement: Placement


class FightingFigures:
    """Works out the figures of the units of one scene, and of supposed versions of them."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sorts: dict[UnitId, tuple[Unit, Sort | None]] = {}
        self._latest_pair: tuple[Unit, Unit, _Pairing | None] | None = None
        self._odds_of_the_unusual = scene.derived(_no_odds_yet)

    def usable_weapons(self, unit: Unit) -> list[UnitWeapon]:
        """The weapons that a unit can attack with now. The list must not be changed."""
        scene = self._scene
        sort = self._sort_of(unit)
        if sort is None:
            return _usable_weapons(scene, unit)
        armament = unit[Armament]
        helps = (missile_of(scene, unit) is not None, bool(spotters_for(scene, unit)))
        key = (armament.weapons, armament.failed, tuple(armament.fired.items()), helps)
        weapons: list[UnitWeapon] | None = sort.weapons.get(key)
        if weapons is None:
            make_room(sort.weapons, _MOST_ARMAMENTS_A_SORT)
            weapons = sort.weapons[key] = _usable_weapons(scene, unit)
        return weapons

    def rested_gait(self, unit: Unit) -> Gait:
        """How a unit moves when it has declared nothing."""
        sort = self._sort_of(unit)
        if sort is None:
            return _rested_gait(self._scene, unit)
        if sort.gait is None:
            sort.gait = _rested_gait(self._scene, unit)
        return sort.gait

    def odds_in_the_open(self, attacker: Unit, weapon: UnitWeapon, target: Unit) -> AttackOdds:
        """The odds of a plain attack, if the target were in range and had no cover."""
        scene = self._scene
        pairing = self._pairing(attacker, target)
        if pairing is None:
            return self._unusual_odds(attacker, weapon, target)
        to_hit = 0
        for rule in scene.hooks[BY_PLACEMENT]:
            to_hit += int(rule.value(scene, weapon.stats, weapon.range, pairing.placement))
        known = pairing.attacker.odds
        key = (weapon.id, pairing.target, pairing.knows_resonance, to_hit)
        odds: AttackOdds | None = known.get(key)
        if odds is None:
            make_room(known, _MOST_ODDS_A_SORT)
            odds = known[key] = _odds_in_the_open(scene, attacker, weapon, target)
        return odds

    def _unusual_odds(self, attacker: Unit, weapon: UnitWeapon, target: Unit) -> AttackOdds:
        """The odds where a unit is of no sort. Those between a scene's own units serve every plan made from it."""
        scene = self._scene
        if scene.units.get(attacker.id) is not attacker or scene.units.get(target.id) is not target:
            return _odds_in_the_open(scene, attacker, weapon, target)
        key = (attacker.id, weapon.id, target.id)
        if key not in self._odds_of_the_unusual:
            self._odds_of_the_unusual[key] = _odds_in_the_open(scene, attacker, weapon, target)
        return self._odds_of_the_unusual[key]

    def _pairing(self, attacker: Unit, target: Unit) -> _Pairing | None:
        """None if either unit is of no sort. The latest is kept, since it is asked for weapon after weapon."""
        latest = self._latest_pair
        if latest and latest[0] is attacker and latest[1] is target:
            return latest[2]
        scene = self._scene
        pairing = None
        if (ours := self._sort_of(attacker)) and (theirs := self._sort_of(target)):
            placement = placement_of(scene, attacker, target)
            pairing = _Pairing(ours, theirs, knows_resonance(scene, attacker, target), placement)
        self._latest_pair = (attacker, target, pairing)
        return pairing

    def _sort_of(self, unit: Unit) -> Sort | None:
        asked_about, sort = self._sorts.get(unit.id, (None, None))
        if asked_about is not unit:
            sort = sort_of(self._scene, unit)
            self._sorts[unit.id] = (unit, sort)
        return sort


def unit_weapon(scene: Scene, unit: Unit, weapon_id: str) -> UnitWeapon:
    """One of a unit's weapons, usable or not."""
    return UnitWeapon(weapon_id, scene.game_data.weapons[weapon_id], range_of(scene, unit, weapon_id))


def odds_of_shot(scene: Scene, shot: Shot) -> AttackOdds:
    """A shot's odds. One that only tunes is given the damage of the shots that it makes possible."""
    roll = shot.roll
    if shot.finds_resonance:
        roll = roll._replace(damage_multiplier=1)
    covered = stun = 0.0
    if shot.cover or shot.weapon.stuns:
        odds = odds_of(scene, shot)
        covered = odds.covered
        stun = odds.stun
    return AttackOdds(roll, rolls_an_attack(shot.attacker, shot.weapon), 1 - covered, stun, shot.finds_resonance)


@lru_cache(maxsize=1024)
def plain_attack(weapon_id: str, phase: int = 0) -> Attack:
    """An attack with no target or boosts. With no phase either, it is for asking the rules about a weapon."""
    return Attack(phase, weapon=weapon_id)


def _odds_in_the_open(scene: Scene, attacker: Unit, weapon: UnitWeapon, target: Unit) -> AttackOdds:
    return odds_of_shot(scene, shot_at(scene, attacker, plain_attack(weapon.id), target, in_the_open=True))


def _usable_weapons(scene: Scene, unit: Unit) -> list[UnitWeapon]:
    usable = (id for id in weapons_of(unit) if not attack_refusal(scene, unit, plain_attack(id)))
    return [unit_weapon(scene, unit, id) for id in usable]


def _rested_gait(scene: Scene, unit: Unit) -> Gait:
    rested = (each for each in unit.components.values() if type(each) not in (Plan, Running, Nimble))
    return gait_of(scene, unit.having_only(rested))


def _no_odds_yet(scene: Scene) -> dict[tuple[UnitId, str, UnitId], AttackOdds]:
    """The table that the appraisals of one view fill, by attacker, weapon and target."""
    return {}
