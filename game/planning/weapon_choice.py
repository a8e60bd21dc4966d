"""Which weapon a click on an enemy should use."""

from components.actions import Attack
from game.model.clock import cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import attack_refusal, path_refusal, shot_at
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.targeting import STUN_WORTH
from game.rules.combat.weapons import range_of, rolls_an_attack, weapons_of
from game.rules.movement.gait import gait_of

_BATTERY_WORTH = 100
"""The damage that all of a unit's remaining power is reckoned to be worth."""
_LEAST_SHARE = 0.01
"""The share of its worth that is left to a weapon that costs too much, or is out of range."""
_MUST_TUNE_IN = 0.6
_MUST_WALK_UP = 0.8
_STOPPED_BY_SMOKE = 0.1
"""These three are the shares of its worth that are left to a weapon with each drawback."""


def best_weapon(scene: Scene, unit: Unit, target: Unit) -> str | None:
    """The weapon that does most to a target for its power, allowing for a short walk or a wait for sight."""
    values = {weapon: _weapon_value(scene, unit, weapon, target) for weapon in weapons_of(unit)}
    useful = [weapon for weapon, value in values.items() if value > 0]
    return max(useful, key=values.__getitem__, default=None)


def _weapon_value(scene: Scene, unit: Unit, weapon_id: str, target: Unit) -> float:
    weapon = scene.game_data.weapons[weapon_id]
    attack = Attack(in_cycle(weapon.phase, cycle_of(scene.clock.phase)), weapon_id, target=target.id)
    if attack_refusal(scene, unit, attack):
        return 0
    shot = shot_at(scene, unit, attack, target)
    if shot.pu > unit.pu:
        return 0
    value = _value_in_range(scene, shot)
    hexes_short = gap(unit, target) - range_of(scene, unit, weapon_id)
    if hexes_short > 0:
        walk = gait_of(scene, unit).base - 2 * weapon.penalty
        walks_up = weapon.delivery is Delivery.MELEE and hexes_short <= walk
        return value * (_MUST_WALK_UP if walks_up else _LEAST_SHARE / hexes_short)
    return value * _STOPPED_BY_SMOKE if path_refusal(scene, unit, attack, target) is Refusal.SMOKE else value


def _value_in_range(scene: Scene, shot: Shot) -> float:
    """The harm that a shot would do, less the worth of its power."""
    unit = shot.attacker
    odds = odds_of(scene, shot._replace(damage_multiplier=1) if shot.finds_resonance else shot)
    harm = (odds.useful_damage + odds.destroy * STUN_WORTH / 2) * rolls_an_attack(unit, shot.weapon)
    harm += odds.stun * STUN_WORTH
    value = max(harm - _BATTERY_WORTH * shot.pu / max(1, unit.pu), harm * _LEAST_SHARE)
    return value * _MUST_TUNE_IN if shot.finds_resonance else value
