"""Civilians joining the side of a commando who comes up to them."""

from components.capabilities import LeadsCivilians
from components.identity import Escorted
from components.plan import Plan, RelativeMove
from game.model.clock import tick
from game.model.events import Joined
from game.model.unit import Unit, gap
from game.world import World

FOLLOWS_AT = 2
"""The hexes at which a civilian who has just joined follows their escort, until told otherwise."""


def update_escort(world: World, civilian: Unit) -> None:
    """Has a civilian join a leader beside them for good. One who had joined only for a time leaves when it is up."""
    escorted = civilian.get(Escorted)
    if escorted and escorted.until is None:
        return
    beside = (unit for unit in world.standing_with(LeadsCivilians) if unit.working and gap(unit, civilian) <= 1)
    leaders = (unit for unit in beside if world.board.same_floor(unit.at, civilian.at))
    if leader := next(leaders, None):
        world.set(civilian.id, Escorted(leader.side))
        if leader.side != civilian.side:
            world.set(civilian.id, Plan(relative_move=RelativeMove(leader.id, "follow", FOLLOWS_AT)))
            world.emit(Joined(civilian.id, leader.side))
    elif escorted and escorted.until is not None and escorted.until <= tick(world.clock):
        world.drop(civilian.id, Escorted, Plan)
