"""Has two units share a sustained attack on one target, where that gains more than two attacks would."""

from dataclasses import replace
from itertools import combinations

from components.actions import Attack
from components.plan import Plan
from game.ai.action_choice import is_sustained
from game.ai.appraisal import Appraisal
from game.model.clock import COMMAND
from game.model.unit import Unit
from game.rules.combat.attack import line_up
from game.rules.combat.shot import Shot


def with_shared_attacks(appraisal: Appraisal, plans: list[tuple[Unit, Plan]]) -> list[tuple[Unit, Plan]]:
    """The plans, with partners named wherever sharing pays."""
    if appraisal.view.clock.phase != COMMAND:
        return plans
    planned = {unit.id: unit.having(plan) for unit, plan in plans}
    with_sustained = [id for id, unit in planned.items() if _unshared_attack(appraisal, unit)]
    for first, second in combinations(with_sustained, 2):
        apart = (planned[first], planned[second])
        together = _as_partners(appraisal, *apart)
        if together and _net_value(appraisal, together) > _net_value(appraisal, apart):
            planned[first] = together[0]
            planned[second] = together[1]
    return [(unit, planned[unit.id].plan) for unit, _ in plans]


def _first_sustained_attack(appraisal: Appraisal, unit: Unit) -> Attack | None:
    attacks = (action for action in unit.plan.actions if isinstance(action, Attack) and action.target is not None)
    return next((attack for attack in attacks if is_sustained(appraisal.view, attack)), None)


def _unshared_attack(appraisal: Appraisal, unit: Unit) -> Attack | None:
    attack = _first_sustained_attack(appraisal, unit)
    return attack if attack and attack.partner is None else None


def _as_partners(appraisal: Appraisal, first: Unit, second: Unit) -> tuple[Unit, Unit] | None:
    """Both units with each other named as partners. None unless their attacks have one weapon, phase and target."""
    ours = _unshared_attack(appraisal, first)
    theirs = _unshared_attack(appraisal, second)
    if not (ours and theirs) or (ours.weapon, ours.phase, ours.target) != (theirs.weapon, theirs.phase, theirs.target):
        return None
    return _naming(first, ours, second), _naming(second, theirs, first)


def _naming(unit: Unit, attack: Attack, partner: Unit) -> Unit:
    actions = (replace(attack, partner=partner.id) if each is attack else each for each in unit.plan.actions)
    return unit.having(replace(unit.plan, actions=tuple(actions)))


def _net_value(appraisal: Appraisal, pair: tuple[Unit, Unit]) -> float:
    """What a pair's sustained attacks gain, less their power. A shared attack is rolled once, so each has half."""
    scene = appraisal.view.with_units(pair)
    value = 0.0
    for unit in pair:
        attack = _first_sustained_attack(appraisal, unit)
        assert attack is not None and attack.target is not None
        shot = line_up(scene, unit, attack, scene.units[attack.target])
        if isinstance(shot, Shot):
            share = 1 if shot.partner is None else 0.5
            value += share * appraisal.shot_value(shot) - appraisal.power_cost(unit, float(shot.pu))
    return value
