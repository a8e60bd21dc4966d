"""Keeps a unit that does not hunt civilians from turning on one when it has no shot at its own target."""

from dataclasses import replace

from components.actions import Attack
from components.plan import Plan
from game.model.scene import View
from game.model.unit import Unit


def sparing_civilians(view: View, unit: Unit, plan: Plan) -> Plan:
    """The plan with each attack held for its chosen target, if the unit spares civilians and has one in view."""
    if unit.type.temperament.hunts_civilians or not any(enemy.type.civilian for enemy in view.enemies_of(unit)):
        return plan
    actions = (replace(action, hold=True) if isinstance(action, Attack) else action for action in plan.actions)
    return replace(plan, actions=tuple(actions))
