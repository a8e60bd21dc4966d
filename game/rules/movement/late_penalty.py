"""The movement penalty of an attack that is declared for cycle 2 after the allowance has been walked."""

from components.actions import Attack
from game.model.clock import cycle_of
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.movement.allowance import allowance
from game.rules.movement.gait import gait_of, penalty_of


def room_for_penalty(scene: Scene, unit: Unit) -> int:
    """The attack penalties that a unit's moves so far leave room for, before anything bought.

    There is always room for the attacks that it has declared, even if it has been slowed since it moved.
    """
    gait = gait_of(scene, unit)
    progress = unit.progress
    return gait.penalty + max(allowance(gait, progress) - progress.used, -progress.bought)


def penalty_owed(scene: Scene, unit: Unit, attack: Attack) -> int:
    """The hexes of an attack's penalty that the unit has already walked, and so must buy to make the attack."""
    room = unit.activity.room_for_penalty
    if room is None or cycle_of(attack.phase) == 1:
        return 0
    made = [action for action in unit.plan.actions if action.phase in unit.activity.done]
    penalties = sum(penalty_of(scene, action) for action in (*made, attack))
    return max(0, penalties - room - unit.progress.bought)
