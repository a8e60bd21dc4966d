"""Counts what a battle used, from its events: the actions of each side, the switches, and the quiet turns."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from components.conditions import Condition
from components.networks import Verb
from game.base.ids import UnitId
from game.catalogue import CALLED_SHOT, modules_in
from game.model.clock import DEPLOYMENT
from game.model.event_kinds import Event
from game.model.events import (
    Acted,
    Afflicted,
    Attacked,
    Damaged,
    Lobbed,
    PowerChanged,
    ProgramSwitched,
    Recovered,
    Resonated,
    Sighted,
    Stepped,
    WalkOutBegan,
)
from game.model.modifiers import Modifiers
from game.model.record import Report
from game.model.scenario import RuleSet
from game.model.unit import Unit
from systems.optional.cyberspace.events import Operated, ProgramHit, verb_shown_by
from systems.rule_module import RuleModule

_NEVER_COUNTED = (Stepped, Sighted, PowerChanged)
"""Most of a battle's events are of these kinds, which show neither an action nor a switch."""


class Usage(NamedTuple):
    """What was used in one battle."""

    actions: Counter[tuple[str, str]]
    """By side and the id of the action, how often it was done."""
    switches: Counter[str]
    """By switch, how many events it had a part in."""
    quiet_turns: int
    """The turns in which nobody attacked, up to the one in which the last enemy went."""


def usage_in(reports: Sequence[Report], units: Mapping[UnitId, Unit], rules: RuleSet) -> Usage:
    """The usage in a battle's reports. An action of several rolls, such as a burst, counts once."""
    actions: Counter[tuple[str, str]] = Counter()
    switches: Counter[str] = Counter()
    modules = modules_in(rules)
    quiet_turns = {report.clock.turn for report in reports} - {DEPLOYMENT.turn}
    for report in reports:
        events = [event for event in report.events if type(event) not in _NEVER_COUNTED]
        for unit, action in {each for event in events for each in _actions_in(event)}:
            actions[units[unit].identity.side, action] += 1
        for event in events:
            for module in modules:
                if _had_part_in(module, event):
                    switches[module.id] += 1
            if isinstance(event, Attacked | Lobbed | Resonated):
                quiet_turns.discard(report.clock.turn)
            elif isinstance(event, WalkOutBegan):
                quiet_turns = {turn for turn in quiet_turns if turn <= report.clock.turn}
    return Usage(actions, switches, len(quiet_turns))


def _actions_in(event: Event) -> Iterator[tuple[UnitId, str]]:
    """The unit and the id of each action that an event shows to have been done."""
    match event:
        case Attacked(unit=int(unit), blast=False):
            for attacker in (UnitId(unit), *event.followers):
                yield attacker, event.weapon
            if event.special:
                yield UnitId(unit), event.special.action_id
            if event.called:
                yield UnitId(unit), CALLED_SHOT
        case Lobbed(unit=int(unit)) | Resonated(unit=unit):
            yield UnitId(unit), event.weapon
        case Acted():
            yield event.unit, event.deed
        case ProgramSwitched(on=True):
            yield event.unit, event.program.value
        case Operated() | ProgramHit() if verb := verb_shown_by(event):
            yield event.unit, verb.action_id
        case Recovered(condition=Condition.JACKED_IN):
            yield event.unit, Verb.JACK_OUT.action_id


def _had_part_in(module: RuleModule, event: Event) -> bool:
    """True if an event is a module's own, is one of its deeds or conditions, or holds one of its modifiers."""
    if type(event) in module.events or (module.shows_in and module.shows_in(event)):
        return True
    match event:
        case Attacked():
            return _any_from(module, event.to_hit + event.defence)
        case Damaged():
            return _any_from(module, event.parts)
        case Acted():
            return any(event.deed == spec.action.TAG for spec in module.actions)
        case Afflicted():
            return event.condition in module.conditions
    return False


def _any_from(module: RuleModule, modifiers: Modifiers) -> bool:
    """True if any of the modifiers cites the module's topic in the rulebook."""
    topic = module.id.replace("_", "-")
    return any(modifier.rule == topic for modifier in modifiers)
