"""Triggers, and units that wait, guard or patrol. They need no switch, and cost nothing in a battle without them."""

from game.model.events import TriggerDue, TriggerFired, TriggerHeld, Woke
from game.model.presentation import EventWording
from systems.rule_module import PhaseStep, RuleModule
from systems.triggers import causes, doors, duties, effects, firing

__all__ = ["MODULES", "causes", "doors", "effects"]

_DUTIES = RuleModule(
    id="duties",
    name="Duties",
    summary="A unit may wait, guard or patrol until it is woken.",
    set_up=duties.starting_duty,
    systems={PhaseStep.SIGHT: duties.keep_watch},
    events={Woke: EventWording("{unit} is alerted", "news", "guards-and-patrols")},
)

_TRIGGERS = RuleModule(
    id="triggers",
    name="Triggers",
    summary="A scenario may say what happens when.",
    systems={PhaseStep.SIGHT: firing.fire_those_due},
    events={
        TriggerFired: EventWording('the trigger "{name}" fires', "news", "guards-and-patrols"),
        TriggerDue: EventWording('the trigger "{name}" would fire, but is held', "news", "guards-and-patrols"),
        TriggerHeld: EventWording('the GM {verb} the trigger "{name}"', "quiet", "guards-and-patrols"),
    },
)

MODULES = (_DUTIES, _TRIGGERS)
