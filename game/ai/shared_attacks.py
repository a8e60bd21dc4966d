"""Has two units share a sustained attack on one target, where that gains more than two attacks would."""

from dataclasses import replace
from itertools import combinations

from components.actions import Attack
from components.plan import Plan
from game.ai.action_choice import is_sustained
from game.ai.aiming import chance_to_fell
from game.ai.appraisal import Appraisal
from game.base.ids import UnitId
from game.model.clock import COMMAND
from game.model.unit import Unit
from game.rules.combat.attack import line_up
from game.rules.combat.shot import Shot


def with_shared_attacks(appraisal: Appraisal, plans: list[tuple[Unit, Plan]]) -> list[tuple[Unit, Plan]]:
    """The plans, with partners named wherever sharing pays."""
    if appraisal.view.clock.phase != COMMAND:
        return plans
    planned = {unit.id: unit.having(plan) for unit, plan in plans}
    with_sustained = [id for id, unit in planned.items() if _first_sustained_attack(appraisal, unit)]
    for first, second in combinations(with_sustained, 2):
        for unit in _as_partners(appraisal, planned[first], planned[second]):
            planned[unit.id] = unit
    return [(unit, planned[unit.id].plan) for unit, _ in plans]


def _first_sustained_attack(appraisal: Appraisal, unit: Unit) -> Attack | None:
    """A unit's first sustained attack that is meant to fire, whether or not it has been given a target."""
    attacks = (action for action in unit.plan.actions if isinstance(action, Attack) and not action.skip)
    to_fire = (attack for attack in attacks if attack.target is not None or not attack.hold)
    return next((attack for attack in to_fire if is_sustained(appraisal.view, attack)), None)


def _as_partners(appraisal: Appraisal, first: Unit, second: Unit) -> list[Unit]:
    """Both units with each other named as partners, if their attacks can be shared and that pays; otherwise neither.

    An attack with no target joins the other's. It was left so because the other is likely to be enough.
    """
    ours = _first_sustained_attack(appraisal, first)
    theirs = _first_sustained_attack(appraisal, second)
    assert ours is not None and theirs is not None
    targets = {attack.target for attack in (ours, theirs) if attack.target is not None}
    are_free = ours.partner is None and theirs.partner is None
    if len(targets) != 1 or not are_free or (ours.weapon, ours.phase) != (theirs.weapon, theirs.phase):
        return []
    (target,) = targets
    apart = [_aiming(first, ours, target, None), _aiming(second, theirs, target, None)]
    together = [_aiming(first, ours, target, second.id), _aiming(second, theirs, target, first.id)]
    shots_apart = _shots_of(appraisal, apart)
    shots_together = _shots_of(appraisal, together)
    if not (shots_apart and shots_together):
        return []
    return together if _net_value(appraisal, shots_together) > _net_value(appraisal, shots_apart) else []


def _aiming(unit: Unit, attack: Attack, target: UnitId, partner: UnitId | None) -> Unit:
    aimed = replace(attack, target=target, partner=partner)
    actions = (aimed if each is attack else each for each in unit.plan.actions)
    return unit.having(replace(unit.plan, actions=tuple(actions)))


def _shots_of(appraisal: Appraisal, pair: list[Unit]) -> list[Shot]:
    """The shots of a pair's sustained attacks, from where they stand. There are none unless both can be made."""
    scene = appraisal.view.with_units(pair)
    shots = []
    for unit in pair:
        attack = _first_sustained_attack(appraisal, unit)
        assert attack is not None
        target = scene.unit(attack.target)
        shot = line_up(scene, unit, attack, target) if target else None
        if not isinstance(shot, Shot):
            return []
        shots.append(shot)
    return shots


def _net_value(appraisal: Appraisal, shots: list[Shot]) -> float:
    """What two shots at one target gain, less their power.

    A shared attack is rolled once. Of two apart, the second gains nothing if the first fells or tunes to its target.
    """
    first, second = shots
    value = appraisal.shot_value(first)
    if first.partner is None and not first.finds_resonance:
        value += (1 - chance_to_fell(first)) * appraisal.shot_value(second)
    return value - sum(appraisal.power_cost(shot.attacker, float(shot.pu)) for shot in shots)
