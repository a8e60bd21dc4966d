"""A player that keeps quiet for as long as it can, to show whether stealth pays in a scenario.

    scalezero simulate night-raid -n 60 --seed 2000 --ai commandos=benchmarks/stealth_player.py

It gives the normal computer's orders, but for two things. While it sees only unwary enemies, it stops short of the
ground that they notice. And it fires only when several of its units can shoot the same one together.
"""

from dataclasses import replace
from itertools import takewhile

from components.actions import Attack
from components.duty import Unwary
from components.plan import Plan
from game.ai.player import decide
from game.model.clock import COMMAND
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.rules.duties import hexes_watched_by_the_unwary
from game.rules.sight.unit_sight import can_see

_LASER_PHASES = (1, 6)
_VOLLEY = 2
"""The fewest units that must see a sentry for them to fire at it."""


def orders(view: View) -> list[Order]:
    """The orders for one pause."""
    usual = decide(view, "normal", 0)
    squad = [unit for unit in view.squad if unit.working]
    enemies = list(view.enemies_of(squad[0])) if squad else []
    if not view.clock.turn or not all(Unwary in enemy for enemy in enemies):
        return usual
    plans = {unit.id: unit.plan for unit in squad} | {
        each.unit: each.plan for each in usual if isinstance(each, SetPlan)
    }
    target = next(
        (each for each in enemies if len([unit for unit in squad if can_see(view, unit, each)]) >= _VOLLEY), None
    )
    return [SetPlan(unit.id, _quiet(view, unit, plans[unit.id], target)) for unit in squad]


def _quiet(view: View, unit: Unit, plan: Plan, target: Unit | None) -> Plan:
    """A plan that keeps off watched ground, with its lasers on `target` or else held."""
    watched = hexes_watched_by_the_unwary(view)
    steps = tuple(takewhile(lambda step: step.to not in watched, plan.steps))
    actions = list(plan.actions)
    if view.clock.phase == COMMAND:
        deeds = [action for action in actions if not isinstance(action, Attack)]
        actions = deeds or [Attack(phase, weapon="laser") for phase in _LASER_PHASES]
    for index, action in enumerate(actions):
        if isinstance(action, Attack) and action.phase >= view.clock.phase:
            actions[index] = replace(action, target=target and target.id, hold=True, skip=target is None)
    is_firing = target is not None and can_see(view, unit, target)
    return replace(plan, actions=tuple(actions), steps=() if is_firing else steps, relative_move=None)
