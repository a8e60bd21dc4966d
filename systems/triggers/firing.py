"""Fires triggers as their moments come, and as the GM says."""

from components.battlefield import Outcome
from game.base.ids import BATTLE
from game.model.edits import FireTrigger, HoldTrigger
from game.model.events import TriggerDue, TriggerFired, TriggerHeld
from game.model.orders import Refusal
from game.model.trigger_state import TriggerStates
from game.model.triggers import Trigger
from game.world import World
from systems.knowledge import look_if_anything_changed
from systems.triggers.kinds import Cause, Effect

ALREADY_FIRED = Refusal("That trigger has fired already")


def fire_those_due(world: World) -> None:
    """Fires each trigger whose moment has come, in the scenario's order, and then any that those have set off."""
    triggers = world.scene.preparation.triggers
    if not triggers or Outcome in world.battle:
        return
    while trigger := next((each for each in triggers if _is_newly_due(world, each)), None):
        states = _states(world)
        if trigger.name in states.held:
            world.change(BATTLE, TriggerStates, due=(*states.due, trigger.name))
            world.emit(TriggerDue(trigger.name))
        else:
            _fire(world, trigger)
            look_if_anything_changed(world)


def edit_trigger(world: World, edit: FireTrigger | HoldTrigger) -> Refusal | None:
    """Fires, holds or arms a trigger for the GM. Returns why not, if it cannot."""
    trigger = next((each for each in world.scene.preparation.triggers if each.name == edit.name), None)
    states = _states(world)
    if trigger is None:
        return Refusal.UNKNOWN
    if trigger.name in states.fired:
        return ALREADY_FIRED
    held = tuple(name for name in states.held if name != edit.name)
    world.change(BATTLE, TriggerStates, held=held, due=tuple(name for name in states.due if name != edit.name))
    if isinstance(edit, FireTrigger):
        _fire(world, trigger)
    elif edit.held:
        world.change(BATTLE, TriggerStates, held=(*held, edit.name))
        world.emit(TriggerHeld(edit.name, "holds"))
    else:
        world.emit(TriggerHeld(edit.name, "arms"))
    return None


def _states(world: World) -> TriggerStates:
    return world.battle.get_or_default(TriggerStates)


def _is_newly_due(world: World, trigger: Trigger) -> bool:
    states = _states(world)
    if trigger.name in states.fired or trigger.name in states.due:
        return False
    assert isinstance(trigger.when, Cause)
    return trigger.when.has_happened(world)


def _fire(world: World, trigger: Trigger) -> None:
    world.change(BATTLE, TriggerStates, fired=(*_states(world).fired, trigger.name))
    world.emit(TriggerFired(trigger.name))
    for effect in trigger.then:
        assert isinstance(effect, Effect)
        effect.happen(world)
