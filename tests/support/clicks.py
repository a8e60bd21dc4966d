"""Clicks on the map of a Skirmish, with no window."""

from game.model.orders import SetPlan
from game.planning.pointing import Pointing, Tool, proposal_at

AUTO = Tool()


def offer(battle, to, tool=AUTO, unit=1, **how):
    """The proposal that a click on a hex would make to one of the commandos."""
    view = battle.view("commandos")
    return proposal_at(view, view.units[unit], Pointing(to, tool, **how))


def click(battle, to, tool=AUTO, unit=1, **how):
    """Gives the order that a click on a hex proposes, and returns the proposal."""
    proposal = offer(battle, to, tool, unit, **how)
    assert battle.order("commandos", SetPlan(unit, proposal.plan)) is None
    return proposal
