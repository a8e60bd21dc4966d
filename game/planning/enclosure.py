"""Whether a rider's plan keeps it inside a closed vehicle."""

from game.model.unit import Unit
from systems.actions.get_out import GetOut


def stays_enclosed(unit: Unit) -> bool:
    """True for a rider in a closed vehicle whose plan is not to get out."""
    return unit.enclosed and not any(isinstance(action, GetOut) and not action.skip for action in unit.plan.actions)
