"""Standing instructions: what an attack does when its phase comes, so that nobody has to be asked."""

from dataclasses import replace

from components.plan import Act
from game.model.clock import cycle_of, in_cycle
from game.model.definitions import Delivery
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.attack import Shot, attack_refusal, line_up, path_refusal, shot_at
from game.rules.combat.blast import blast_shots, landings
from game.rules.combat.odds import odds_of
from game.rules.combat.stray_shot import stray_risks
from game.rules.combat.weapons import attacks_with, range_of, weapons_of
from game.rules.movement.gait import gait_of

STUN_WORTH = 25
"""The damage that a stun is reckoned to be worth."""
_BATTERY_WORTH = 100
"""The damage that all of a unit's remaining power is reckoned to be worth, when choosing between weapons."""


def choose_shot(scene: Scene, unit: Unit, act: Act) -> Shot | Refusal:
    """The shot that an attack's instructions give now: its preferred target, or else the best that is safe enough."""
    if act.skip:
        return Refusal.HOLDING_FIRE
    if refusal := attack_refusal(scene, unit, act):
        return refusal
    preferred = scene.unit(act.target) or act.at
    known = preferred is not None and (not isinstance(preferred, Unit) or scene.knows_of(unit, preferred))
    first = line_up(scene, unit, act, preferred) if preferred is not None else Refusal.NO_TARGET
    if isinstance(first, Shot):
        return first
    why = first if known else Refusal.NO_TARGET if act.target is None else Refusal.NO_SIGHT
    if act.hold:
        return why
    limit = scene.game_data.rulings.stray_limit_percent if act.stray_limit is None else act.stray_limit
    lawful = [shot for enemy in scene.enemies_of(unit) if isinstance(shot := line_up(scene, unit, act, enemy), Shot)]
    ranked = sorted(
        ((worth(scene, shot), shot) for shot in lawful), key=lambda each: (-each[0], each[1].pu, _weakness(each[1]))
    )
    for value, shot in ranked:
        if value > 0:
            if risk_to_friends(scene, shot) <= limit / 100 + 1e-9:
                return shot
            why = Refusal.STRAY_RISK
    return why


def worth(scene: Scene, shot: Shot) -> float:
    """The damage that a shot can expect to do to enemies, counting a stun or a found resonance as some."""
    if shot.weapon.delivery is Delivery.LOBBED and not shot.blast:
        caught = blast_shots(scene, shot, structures=False)
        return sum(worth(scene, each) for each in caught if each.target and scene.hostile(shot.attacker, each.target))
    odds = odds_of(scene, shot)
    fresh = shot.target is not None and shot.target.working
    return odds.mean_damage + STUN_WORTH * odds.stun * fresh + odds.hit * (shot.tuning or shot.special is not None)


def bystander_risks(scene: Scene, shot: Shot) -> dict[int, float]:
    """For each unit in view that a shot is not aimed at, the chance that its stray or its blast hits it."""
    if shot.weapon.delivery is not Delivery.LOBBED:
        return stray_risks(scene, shot)
    risks: dict[int, float] = {}
    for at, chance in landings(scene, shot):
        for each in blast_shots(scene, shot, at, structures=False):
            if each.target and each.target is not shot.target and scene.knows_of(shot.attacker, each.target):
                risks[each.target.id] = risks.get(each.target.id, 0) + chance * odds_of(scene, each).lands
    return risks


def risk_to_friends(scene: Scene, shot: Shot) -> float:
    """The chance that a shot hits a unit that is not an enemy."""
    risks = bystander_risks(scene, shot).items()
    return min(1, sum(chance for unit, chance in risks if not scene.hostile(shot.attacker, scene.units[unit])))


def best_weapon(scene: Scene, unit: Unit, target: Unit) -> str | None:
    """The weapon that does most to a target for its power, allowing for a short walk or a wait for sight."""
    values = {weapon: _weapon_value(scene, unit, weapon, target) for weapon in weapons_of(unit)}
    return max((weapon for weapon in values if values[weapon] > 0), key=values.__getitem__, default=None)


def _weapon_value(scene: Scene, unit: Unit, weapon_id: str, target: Unit) -> float:
    weapon = scene.game_data.weapons[weapon_id]
    act = Act(in_cycle(weapon.phase, cycle_of(scene.clock.phase)), weapon=weapon_id, target=target.id)
    if attack_refusal(scene, unit, act) or (shot := shot_at(scene, unit, act, target)).pu > unit.pu:
        return 0
    if shot.tuning:
        shot = replace(shot, times=1)
    odds = odds_of(scene, shot)
    gain = (odds.useful_damage + odds.destroy * STUN_WORTH / 2) * attacks_with(unit, weapon) + odds.stun * STUN_WORTH
    value = max(gain - _BATTERY_WORTH * shot.pu / max(1, unit.pu), gain / 100) * (0.6 if shot.tuning else 1)
    short = gap(unit, target) - range_of(scene, unit, weapon_id)
    if short > 0:
        in_time = weapon.delivery is Delivery.MELEE and short <= gait_of(scene, unit).base - 2 * weapon.penalty
        return value * (0.8 if in_time else 0.01 / short)
    return value * (0.1 if path_refusal(scene, unit, act, target) is Refusal.SMOKE else 1)


def _weakness(shot: Shot) -> tuple[int, int]:
    """Between equal shots, the nearest to falling and then the nearest."""
    return (shot.target.ip, gap(shot.attacker, shot.target)) if shot.target else (0, 0)
