"""Lists, adds, changes and removes the actions of a plan."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from components.actions import Action, Attack
from components.plan import Plan
from game.model.clock import CYCLES, cycle_of
from game.model.scene import View
from game.model.unit import Unit
from game.planning.routes.plan_edits import without_move
from game.rules.declaring import actions_a_cycle, actions_in, may_declare
from game.rules.deeds import takes_whole_turn


def upcoming_actions(view: View, plan: Plan) -> list[Action]:
    """The actions whose phases have yet to run, in order."""
    upcoming = [action for action in plan.actions if action.phase >= view.clock.phase]
    return sorted(upcoming, key=lambda action: action.phase)


def upcoming_attacks(view: View, plan: Plan, cycles: Sequence[int] = CYCLES) -> list[Attack]:
    """The attacks in `cycles` whose phases have yet to run, in order."""
    actions = upcoming_actions(view, plan)
    return [action for action in actions if isinstance(action, Attack) and cycle_of(action.phase) in cycles]


def upcoming_phases_of(view: View, plan: Plan, weapon_id: str, cycles: Sequence[int] = CYCLES) -> list[int]:
    """The phases in `cycles`, yet to run, in which a plan uses a weapon."""
    return [attack.phase for attack in upcoming_attacks(view, plan, cycles) if attack.weapon == weapon_id]


def with_action(view: View, unit: Unit, plan: Plan, action: Action) -> Plan:
    """`plan` with an action added.

    It replaces whatever is in its phase, and any deed that takes the whole turn. If its cycle then has more actions
    than the unit is allowed, the earliest of the others are dropped.
    """
    others = [other for other in plan.actions if other.phase != action.phase and not takes_whole_turn(view, other)]
    in_same_cycle = [other for other in others if cycle_of(other.phase) == cycle_of(action.phase)]
    too_many = len(in_same_cycle) + 1 - actions_a_cycle(view, unit.having(plan))
    dropped = in_same_cycle[: max(0, too_many)]
    kept = [other for other in others if other not in dropped]
    return replace(plan, actions=tuple(sorted([action, *kept], key=lambda each: each.phase)))


def within_action_limit(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan` without each cycle's last actions, where it has more than the unit would be allowed."""
    most = actions_a_cycle(view, unit.having(plan))
    return replace(plan, actions=tuple(action for cycle in CYCLES for action in actions_in(plan, cycle)[:most]))


def with_actions_changed(plan: Plan, phases: Iterable[int], change: Callable[[Action], Action]) -> Plan:
    """`plan` with `change` applied to its actions in `phases`."""
    chosen = set(phases)
    actions = tuple(change(action) if action.phase in chosen else action for action in plan.actions)
    return replace(plan, actions=actions)


def without_actions(view: View, unit: Unit, phases: Iterable[int]) -> Plan:
    """A unit's plan without its actions in `phases`. Any that it is too late to take back are set to be skipped."""
    chosen = set(phases)
    actions = []
    for action in unit.plan.actions:
        if action.phase not in chosen:
            actions.append(action)
        elif not may_declare(view, unit, cycle_of(action.phase)):
            actions.append(replace(action, skip=True))
    return replace(unit.plan, actions=tuple(actions))


def cleared_plan(view: View, unit: Unit) -> Plan:
    """A unit's plan, changed to do nothing more this turn. Programs can be cancelled only in the Command phase."""
    phases = [action.phase for action in upcoming_actions(view, unit.plan)]
    plan = replace(without_move(without_actions(view, unit, phases)), hack=())
    return replace(plan, programs=(), reckless=False, leave=False) if may_declare(view, unit, cycle=1) else plan
