"""Marks a unit's action as done or skipped."""

from components.plan import Act, Activity, Deed
from game.model.events import Skipped
from game.model.orders import Refusal
from game.world import World


def mark_done(world: World, unit: int, act: Act) -> None:
    """The unit acts in this phase, so it does not move in it."""
    activity = world.unit(unit).activity
    attacked = activity.attacked or act.deed is Deed.ATTACK
    world.change(unit, Activity, done=(*activity.done, act.phase), attacked=attacked)


def skip(world: World, unit: int, act: Act, why: Refusal) -> None:
    """A skip costs nothing, gives back its movement penalty and frees its phase."""
    world.change(unit, Activity, skipped=(*world.unit(unit).activity.skipped, act.phase))
    world.emit(Skipped(unit, act, why.name))
