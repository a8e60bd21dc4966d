"""Lets the computer play a side of a small battle."""

from game.ai.player import decide, wants_to_plan
from game.model.clock import COMMAND


def advise(battle, side="commandos", level="normal", units=None):
    """Gives a side the computer's orders, none of which may be refused."""
    for order in decide(battle.view(side), level, 0, units):
        assert battle.order(side, order) is None, order
    return battle


def play(battle, side="commandos", level="normal", turns=1):
    """The computer plays one side for some turns, and the others keep their plans."""
    seen = ()
    while turns and not battle.outcome:
        if wants_to_plan(battle.clock.phase, level, seen):
            advise(battle, side, level)
        seen = battle.advance().witnessed[battle.scenario.settings.team_of(side)]
        turns -= battle.clock.phase == COMMAND
    return battle
