"""Which of the triggers' messages and handouts a side has been shown."""

from game.model.scenario import Handout, Scenario
from game.model.trigger_state import Messages
from game.model.unit import Thing


def messages_to(scenario: Scenario, battle: Thing, side: str | None) -> tuple[Handout, ...]:
    """What has been shown to a side's team or, with None, what has been shown to everyone."""
    if Messages not in battle:
        return ()
    audiences = ["", side, *scenario.settings.allies_of(side)] if side else [""]
    handouts = {handout.title: handout for handout in scenario.preparation.handouts}
    shown = [message for message in battle[Messages].shown if message.side in audiences]
    return tuple(handouts.get(message.handout) or Handout(message.handout, message.text) for message in shown)
