"""Turns an attack on a fuel drum, a live cable or a wall, when its burst would do more than the attack itself."""

from components.actions import Attack
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.base.hexes import Hex, ring
from game.base.quick_dataclass import replace
from game.model.definitions import Delivery
from game.model.unit import Unit, gap
from game.rules.combat.attack import line_up
from game.rules.combat.bursts import STRUCTURES_BURST, burst_of_structure, burst_shots, hazards
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot

_DELIVERIES = (Delivery.BEAM, Delivery.BULLET)
_MOST_PHASES_AHEAD = 1
"""Any later than this, the enemy may have walked away from the hazard."""
_NEAR = 3
"""A hazard is weighed only if an enemy in sight is within this many hexes of it."""


def with_hazard_shot(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan with its next attack aimed at a hazard, if it is made soon and that is worth more."""
    view = appraisal.view
    next_phase = appraisal.situation.next_phase
    attack = next((each for each in plan.actions if isinstance(each, Attack) and each.phase >= next_phase), None)
    if (
        not view.hooks[STRUCTURES_BURST]
        or attack is None
        or attack.skip
        or attack.phase > next_phase + _MOST_PHASES_AHEAD
    ):
        return plan
    if view.game_data.weapons[attack.weapon].delivery not in _DELIVERIES:
        return plan
    enemies = appraisal.situation.visible_enemies_of(unit)
    target = view.unit(attack.target)
    best = attack
    best_value = appraisal.attack_value(unit, attack.weapon, target) if target else 0
    places = [at for at in hazards(view) if any(gap(enemy, at) <= _NEAR for enemy in enemies)]
    if target and appraisal.situation.difficulty.weighs_every_action:
        beside_target = (at for at in ring(target.at, target.radius + 1) if at in view.board)
        places += [at for at in beside_target if burst_of_structure(view, at, unit)]
    for at in sorted(places):
        at_hazard = Attack(attack.phase, attack.weapon, at=at)
        value = _value_of_shooting(appraisal, unit, at_hazard, at)
        if value > best_value:
            best = at_hazard
            best_value = value
    return replace(plan, actions=tuple(best if action is attack else action for action in plan.actions))


def _value_of_shooting(appraisal: Appraisal, unit: Unit, attack: Attack, at: Hex) -> float:
    """What a hazard's burst would gain, times the chance of setting it off. It is 0 if a friend is in it."""
    view = appraisal.view
    shot = line_up(view, unit, attack, at)
    burst = burst_of_structure(view, at, unit)
    if not isinstance(shot, Shot) or burst is None:
        return 0
    value = 0.0
    for caught in burst_shots(view, burst):
        if caught.target and not view.hostile(unit, caught.target):
            return 0
        if caught.target:
            value += appraisal.shot_value(caught)
    return value * odds_of(view, shot).destroy
