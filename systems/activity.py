"""Marks a unit's action as done or skipped."""

from components.actions import Action, Attack
from components.duty import Duty
from components.plan import Activity
from game.base.ids import UnitId
from game.model.events import Skipped
from game.model.orders import Refusal
from game.world import World


def mark_done(world: World, unit: UnitId, action: Action) -> None:
    """Notes that a unit acts in this phase, and so does not move in it."""
    activity = world.unit(unit).activity
    attacked = activity.attacked or isinstance(action, Attack)
    world.change(unit, Activity, done=(*activity.done, action.phase), attacked=attacked)


def skip(world: World, unit: UnitId, action: Action, why: Refusal) -> None:
    """Skips an action. That costs nothing, gives back its movement penalty, and frees its phase for moving."""
    world.change(unit, Activity, skipped=(*world.unit(unit).activity.skipped, action.phase))
    if Duty not in world.unit(unit):  # An ambush skips every attack until it is woken, which would fill the log.
        world.emit(Skipped(unit, action, why.name))
