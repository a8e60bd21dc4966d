"""Adds, changes and removes the actions of a plan."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from components.actions import Action
from components.plan import Plan
from game.model.clock import cycle_of
from game.model.scene import View
from game.model.unit import Unit
from game.planning.routes.plan_edits import without_move
from game.rules.declaring import actions_a_cycle, actions_in, may_declare
from game.rules.deeds import takes_whole_turn

BOTH = (1, 2)


def upcoming_actions(view: View, plan: Plan) -> list[Action]:
    """The actions whose phases have yet to run, in order."""
    return sorted((act for act in plan.actions if act.phase >= view.clock.phase), key=lambda act: act.phase)


def with_action(view: View, unit: Unit, plan: Plan, act: Action) -> Plan:
    """`plan` with an action in its phase, in place of the cycle's earliest others if there are too few Actions."""
    cycle = cycle_of(act.phase)
    others = [each for each in plan.actions if each.phase != act.phase and not takes_whole_turn(view, each)]
    rivals = [each for each in others if cycle_of(each.phase) == cycle]
    ousted = rivals[: max(0, len(rivals) + 1 - actions_a_cycle(view, unit.having(plan)))]
    actions = sorted((act, *(each for each in others if each not in ousted)), key=lambda each: each.phase)
    return replace(plan, actions=tuple(actions))


def within_action_limit(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan` with no more actions in a cycle than the unit would have."""
    most = actions_a_cycle(view, unit.having(plan))
    return replace(plan, actions=tuple(act for cycle in BOTH for act in actions_in(plan, cycle)[:most]))


def with_actions_changed(plan: Plan, phases: Iterable[int], change: Callable[[Action], Action]) -> Plan:
    """`plan` with `change` made to the actions of some phases."""
    chosen = set(phases)
    return replace(plan, actions=tuple(change(act) if act.phase in chosen else act for act in plan.actions))


def without_actions(view: View, unit: Unit, phases: Iterable[int]) -> Plan:
    """The plan without the actions of some phases. Those that are past undeclaring are skipped instead."""
    chosen = set(phases)
    kept = (
        act for act in unit.plan.actions if act.phase not in chosen or not may_declare(view, unit, cycle_of(act.phase))
    )
    return with_actions_changed(replace(unit.plan, actions=tuple(kept)), chosen, lambda act: replace(act, skip=True))


def cleared_plan(view: View, unit: Unit) -> Plan:
    """A plan that does nothing more this turn."""
    plan = without_move(without_actions(view, unit, (act.phase for act in upcoming_actions(view, unit.plan))))
    return replace(plan, programs=(), reckless=False, leave=False) if may_declare(view, unit, 1) else plan
