"""What an attack is worth besides its damage: a part that it severs, or the effect of an unarmed special."""

from dataclasses import replace

from components.actions import Special
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Buried
from components.movement import Position
from components.vitals import Armament, Maimed
from game.ai.appraisal import Appraisal
from game.base.hexes import Hex
from game.model.unit import Unit, gap
from game.rules.body import INJURY, dies_without, parts_of
from game.rules.combat.attack_roll import distribution_of
from game.rules.combat.bursts import Burst, burst_shots
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.rules.combat.unarmed import HARMLESS, HOLDS, escape_chance, shoved_to
from game.rules.combat.weapons import is_carried, rolls_an_attack
from game.rules.worth import likeliest_victim, likely_harm

_SHARE_IN_ATTACKS = 0.7
"""The share of a unit's value that goes if it can never attack again."""
_SHARE_PER_CYCLE = 0.1
"""The share that goes for each cycle in which it cannot."""
_MOST_CYCLES_HELD = 6
_CYCLES_STUNNED = 3
_SHARE_LOST_WITH_PART = {"head": 0.6, "leg": 0.15}
"""The share of a unit's attacks that it is reckoned to lose by being blind or lame."""
_POINTS_FOR_CLEARING_ZONE = 70
_POINTS_PER_CYCLE_KEPT_OUT = 10
"""For holding an enemy that could otherwise walk into a zone that is being fought over."""


def value_of_special(appraisal: Appraisal, shot: Shot, damage_value: float) -> float:
    """What a special is worth, given what its damage would be worth if it needed no skill check."""
    assert shot.special is not None and shot.target is not None
    odds = odds_of(appraisal.view, shot)
    if not odds.lands:
        return 0
    works_at_least_once = 1 - (1 - odds.special) ** rolls_an_attack(shot.attacker, shot.weapon)
    for_damage = 0 if shot.special in HARMLESS else damage_value * odds.special / odds.lands
    return for_damage + works_at_least_once * _value_of_effect(appraisal, shot.attacker, shot.special, shot.target)


def value_of_called_shot(appraisal: Appraisal, shot: Shot) -> float:
    """What a shot at one part is worth: the damage that reaches the trunk, and the chance of taking the part."""
    view = appraisal.view
    target = shot.target
    assert target is not None
    for_loss = _value_of_losing_part(appraisal, target, shot.part)
    value = 0.0
    for damage, chance in distribution_of(shot.roll).damages:
        injury = view.hooks[INJURY][0](view, target, shot.part, damage, shot.called)
        for_damage = appraisal.damage_value(target, min(injury.to_trunk, target.ip))
        value += chance * min(appraisal.unit_value(target), for_damage + (for_loss if injury.loss else 0))
    return value * rolls_an_attack(shot.attacker, shot.weapon)


def _value_of_losing_part(appraisal: Appraisal, target: Unit, part: str) -> float:
    view = appraisal.view
    if dies_without(view, target, part):
        return appraisal.unit_value(target)
    maimed = target.get_or_default(Maimed)
    without_it = target.having(replace(maimed, destroyed=(*maimed.destroyed, part)))
    by_role = _SHARE_LOST_WITH_PART.get(parts_of(view, target)[part].role, 0)
    if Condition.BLIND in target.conditions:
        by_role = 0
    share = max(by_role, _share_of_attacks_lost(appraisal, target, without_it))
    return share * _SHARE_IN_ATTACKS * appraisal.unit_value(target)


def _value_of_effect(appraisal: Appraisal, attacker: Unit, special: Special, target: Unit) -> float:
    """What a special that works is worth, apart from its damage. Seizing has an assignment of its own."""
    if special in HOLDS:
        return _value_of_hold(appraisal, attacker, special, target)

    if special is Special.DISARM:
        return _value_of_disarming(appraisal, target)
    value = 0.0
    if special in (Special.KICK, Special.FLIP) and target.working:
        value += _CYCLES_STUNNED * _SHARE_PER_CYCLE * appraisal.unit_value(target)
    if special in (Special.FLIP, Special.THROW):
        value += _value_of_shove(appraisal, attacker, target)
    return value


def _value_of_hold(appraisal: Appraisal, attacker: Unit, special: Special, target: Unit) -> float:
    """The two holds have one effect, so the computer pins whoever is helpless and grapples anyone else."""
    if special is not (Special.GRAPPLE if target.working else Special.PIN):
        return 0
    awake = target.having(Afflictions(()))
    held = target.having(Afflictions((Affliction(HOLDS[special]),)))
    cycles = min(_MOST_CYCLES_HELD, 100 / escape_chance(appraisal.view, target, attacker) - 1)
    per_cycle = _share_of_attacks_lost(appraisal, awake, held) * _SHARE_PER_CYCLE * appraisal.unit_value(target)
    hexes_to_zone = min((gap(target, at) for zone in _zones_to_hold(appraisal) for at in zone), default=0)
    if 0 < hexes_to_zone <= appraisal.gait(awake).base:
        per_cycle += _POINTS_PER_CYCLE_KEPT_OUT
    return cycles * per_cycle


def _zones_to_hold(appraisal: Appraisal) -> list[tuple[Hex, ...]]:
    situation = appraisal.situation
    return situation.objective_zones("hold", own=True) + situation.objective_zones("hold", own=False)


def _value_of_disarming(appraisal: Appraisal, target: Unit) -> float:
    armament = target[Armament]
    carried = [id for id in armament.weapons if is_carried(appraisal.view.game_data.weapons[id])]
    shares = []
    for lost in carried:
        kept = tuple(id for id in armament.weapons if id != lost)
        shares.append(_share_of_attacks_lost(appraisal, target, target.having(replace(armament, weapons=kept))))
    return sum(shares) / len(shares) * _SHARE_IN_ATTACKS * appraisal.unit_value(target)


def _value_of_shove(appraisal: Appraisal, attacker: Unit, target: Unit) -> float:
    """The value of putting a unit onto a mine, out of a zone that it holds, or out of reach of whom it threatens."""
    view = appraisal.view
    situation = appraisal.situation
    shoved = target.having(Position(shoved_to(view, attacker, target)))
    for mine in view.items.values():
        if Buried in mine and gap(shoved, mine) <= 1:
            burst = Burst(mine.type.bursts, mine.at, attacker, shoved)
            return sum(appraisal.shot_value(shot) for shot in burst_shots(view, burst))
    if target.working and any(target.at in zone and shoved.at not in zone for zone in _zones_to_hold(appraisal)):
        return _POINTS_FOR_CLEARING_ZONE
    spared = (
        likely_harm(view, target, unit, can_move=False) - likely_harm(view, shoved, unit, can_move=False)
        for unit in (attacker, *situation.protected_units)
    )
    return max(0, *spared)


def _share_of_attacks_lost(appraisal: Appraisal, before: Unit, after: Unit) -> float:
    """By what share a change to a unit lessens the harm that it can do to its nearest enemy."""
    victim = likeliest_victim(appraisal.view, before)
    harm = likely_harm(appraisal.view, before, victim) if victim else 0
    if victim is None or not harm:
        return 0
    return 1 - likely_harm(appraisal.view, after, victim) / harm
