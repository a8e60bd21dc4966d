"""A player that never moves and clicks the nearest enemy. No solo scenario should let it win more than 1 time in 5.

scalezero simulate NAME --ai commandos=benchmarks/still_player.py
"""

from game.model.clock import DEPLOYMENT
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import gap
from game.planning.pointing import Pointing, Tool, proposal_at
from game.planning.routes.plan_edits import without_move


def orders(view: View) -> list[Order]:
    """For each armed unit, what a click on its nearest enemy would order, less any move."""
    given: list[Order] = []
    for unit in view.squad:
        if view.clock == DEPLOYMENT or not unit.working or unit.type.civilian:
            continue
        nearest = min(view.enemies_of(unit), key=lambda enemy: gap(unit, enemy), default=None)
        proposal = proposal_at(view, unit, Pointing(nearest.at, Tool())) if nearest else None
        if proposal and proposal.plan:
            given.append(SetPlan(unit.id, without_move(proposal.plan)))
    return given
