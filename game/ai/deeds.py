"""Adds deeds to a plan wherever their own rules say that they are worth more than what they displace."""

from typing import Any

from components.actions import Action, Attack, Deed
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.base.quick_dataclass import replace
from game.model.clock import COMMAND, DEED_PHASES, PHASES_A_TURN, cycle_of
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.planning.forecast import budget
from game.rules.declaring import actions_in, may_declare, spare_actions
from game.rules.deeds import DEEDS, DeedRules, deed_chance, deed_cost, deed_refusal, possible_deeds_of_kind

_POINTS_FOR_A_ROUTE = 20
"""What giving up a turn's move is reckoned to cost."""


def weighed_deeds(appraisal: Appraisal) -> list[DeedRules[Any]]:
    """The rules of the deeds that this level of the computer weighs."""
    weighs_all = appraisal.situation.difficulty.weighs_every_action
    return [rules for rules in appraisal.view.hooks[DEEDS] if rules.worth and (weighs_all or not rules.seldom_pays)]


def deed_gains(appraisal: Appraisal, scene: Scene, unit: Unit, phase: int, rules: DeedRules[Any]) -> dict[Deed, float]:
    """Each way in which a unit could do one kind of deed from where it stands, and what that gains less its power."""
    deeds = possible_deeds_of_kind(scene, unit, phase, rules)
    if rules.aimed:
        aimed = (each for deed in deeds for each in rules.aimed(scene, unit, deed))
        deeds = [deed for deed in aimed if not deed_refusal(scene, unit, deed)]
    gains = {}
    for deed in deeds:
        power = appraisal.power_cost(unit, float(deed_cost(scene, unit, deed).pu))
        gains[deed] = _worth(appraisal, scene, unit, deed, rules) * deed_chance(scene, unit, deed) - power
    return gains


def _worth(appraisal: Appraisal, scene: Scene, unit: Unit, deed: Deed, rules: DeedRules[Any]) -> float:
    """What a deed is worth by its own rules or, if that is more, by those of a weighed deed that it improves on."""
    worth = rules.worth(scene, unit, deed) if rules.worth else 0
    if rules.improves_on and rules.improves_on in weighed_deeds(appraisal):
        return max(worth, _worth(appraisal, scene, unit, deed, rules.improves_on))
    return worth


def with_worthwhile_deeds(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan with the best deed of each cycle that is still open, if that gains more than it gives up."""
    view = appraisal.view
    weighed = weighed_deeds(appraisal)
    if not any(any(rules.offers(view, unit, PHASES_A_TURN)) for rules in weighed):
        return plan
    if view.clock.phase == COMMAND and (whole_turn := _whole_turn_plan(appraisal, unit.having(plan), weighed)):
        return whole_turn
    for phase in DEED_PHASES:
        if may_declare(view, unit, cycle_of(phase)):
            plan = _with_best_deed(appraisal, unit.having(plan), phase, weighed)
    return plan


def _whole_turn_plan(appraisal: Appraisal, unit: Unit, weighed: list[DeedRules[Any]]) -> Plan | None:
    """A plan of one deed that takes the whole turn, if that gains more than the unit's attacks and its move."""
    gains: dict[Deed, float] = {}
    for rules in weighed:
        if rules.whole_turn:
            gains |= deed_gains(appraisal, appraisal.view, unit.having(Plan()), PHASES_A_TURN, rules)
    if not gains or any(isinstance(action, Deed) for action in unit.plan.actions):
        return None
    best = max(gains, key=gains.__getitem__)
    given_up = sum(_attack_value(appraisal, unit, action) for action in unit.plan.actions)
    if unit.plan.steps or unit.plan.relative_move:
        given_up += _POINTS_FOR_A_ROUTE
    return Plan((best,)) if gains[best] > given_up else None


def _with_best_deed(appraisal: Appraisal, unit: Unit, phase: int, weighed: list[DeedRules[Any]]) -> Plan:
    displaced = _displaced_in(appraisal, unit, phase)
    if displaced is None:
        return unit.plan
    weighed = [rules for rules in weighed if not rules.whole_turn]
    given_up = sum(_attack_value(appraisal, unit, attack) for attack in displaced)
    if all(rules.most_worth(appraisal.view, unit) <= given_up for rules in weighed):
        return unit.plan
    then = budget(appraisal.view, unit).phases[phase]
    gains: dict[Deed, float] = {}
    for rules in weighed:
        gains |= deed_gains(appraisal, then.scene, then.before, phase, rules)
    planned = [replace(action, phase=phase) for action in unit.plan.actions]
    best = max((deed for deed in gains if deed not in planned), key=gains.__getitem__, default=None)
    if best is None or gains[best] <= given_up:
        return unit.plan
    kept = (action for action in unit.plan.actions if action not in displaced)
    return replace(unit.plan, actions=(*kept, best))


def _displaced_in(appraisal: Appraisal, unit: Unit, phase: int) -> list[Action] | None:
    """The attacks that a unit must give up to do a deed in a phase. None if it would have to give up a deed."""
    cycle = cycle_of(phase)
    displaced: list[Action] = []
    if in_its_phase := unit.action_in(phase):
        displaced = [in_its_phase]
    elif spare_actions(appraisal.view, unit, cycle) <= 0:
        attacks = [action for action in actions_in(unit.plan, cycle) if isinstance(action, Attack)]
        if not attacks:
            return None
        displaced = [min(attacks, key=lambda attack: _attack_value(appraisal, unit, attack))]
    return displaced if all(isinstance(action, Attack) for action in displaced) else None


def _attack_value(appraisal: Appraisal, unit: Unit, action: Action) -> float:
    """What an attack gains, less its power, on its target or, with none, on the best enemy that it could reach."""
    if not isinstance(action, Attack):
        return 0
    target = appraisal.view.unit(action.target)
    targets = [target] if target else appraisal.situation.visible_enemies_of(unit)
    weapon = appraisal.weapon(unit, action.weapon)
    in_reach = (each for each in targets if gap(unit, each) <= weapon.range + appraisal.gait(unit).base)
    value = max((appraisal.attack_value(unit, weapon.id, each) for each in in_reach), default=0)
    return max(0, value - appraisal.power_cost(unit, float(weapon.stats.pu)))
