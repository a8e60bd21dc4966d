"""Adds deeds to a plan wherever their own rules say that they are worth more than what they displace."""

from dataclasses import replace

from components.actions import Action, Attack, Deed
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.model.clock import COMMAND, DEED_PHASES, PHASES_A_TURN, cycle_of
from game.model.unit import Unit
from game.planning.forecast import budget
from game.rules.declaring import actions_in, may_declare, spare_actions
from game.rules.deeds import DEEDS, deed_chance, deed_cost, possible_deeds_of_kind, takes_whole_turn


def with_worthwhile_deeds(appraisal: Appraisal, unit: Unit, plan: Plan) -> Plan:
    """The plan with the best deed of each cycle that is still open, if that gains more than it gives up."""
    view = appraisal.view
    if not any(rules.worth and any(rules.offers(view, unit, PHASES_A_TURN)) for rules in view.hooks[DEEDS]):
        return plan
    for phase in DEED_PHASES:
        if may_declare(view, unit, cycle_of(phase)):
            plan = _with_best_deed(appraisal, unit.having(plan), phase)
    return plan


def _with_best_deed(appraisal: Appraisal, unit: Unit, phase: int) -> Plan:
    best_plan = unit.plan
    best_gain = 0.0
    then = budget(appraisal.view, unit).phases[phase]
    for rules in appraisal.view.hooks[DEEDS]:
        if rules.worth is None:
            continue
        for deed in possible_deeds_of_kind(then.scene, then.before, phase, rules):
            displaced = _displaced_by(appraisal, unit, deed)
            if displaced is None:
                continue
            gain = rules.worth(then.scene, then.before, deed) * deed_chance(then.scene, then.before, deed)
            gain -= appraisal.power_cost(unit, float(deed_cost(then.scene, then.before, deed).pu))
            gain -= sum(_attack_value(appraisal, unit, attack) for attack in displaced)
            if gain > best_gain:
                kept = (action for action in unit.plan.actions if action not in displaced)
                best_plan = replace(unit.plan, actions=(*kept, deed))
                best_gain = gain
    return best_plan


def _displaced_by(appraisal: Appraisal, unit: Unit, deed: Deed) -> list[Action] | None:
    """The attacks that a unit must give up to do a deed. None if it would have to give up a deed or a move."""
    view = appraisal.view
    cycle = cycle_of(deed.phase)
    displaced: list[Action] = []
    if takes_whole_turn(view, deed):
        if view.clock.phase != COMMAND or deed.phase != PHASES_A_TURN or unit.plan.steps or unit.plan.relative_move:
            return None
        displaced = list(unit.plan.actions)
    elif in_its_phase := unit.action_in(deed.phase):
        displaced = [in_its_phase]
    elif spare_actions(view, unit, cycle) <= 0:
        attacks = [action for action in actions_in(unit.plan, cycle) if isinstance(action, Attack)]
        if not attacks:
            return None
        displaced = [min(attacks, key=lambda attack: _attack_value(appraisal, unit, attack))]
    return displaced if all(isinstance(action, Attack) for action in displaced) else None


def _attack_value(appraisal: Appraisal, unit: Unit, action: Action) -> float:
    """What an attack is worth on its target or, with none, on the best enemy in sight."""
    if not isinstance(action, Attack):
        return 0
    target = appraisal.view.unit(action.target)
    targets = [target] if target else appraisal.situation.visible_enemies_of(unit)
    return max((appraisal.attack_value(unit, action.weapon, each) for each in targets), default=0)
