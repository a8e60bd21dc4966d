"""Moves several units at once to the hexes round one place."""

from collections.abc import Iterable

from game.base.hexes import Hex, disc, distance
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.planning.routes.offers import ways_to
from game.planning.routes.route_start import start_of
from game.rules.movement.terrain import can_stand

_GATHERS_WITHIN = 6
"""A unit stays where it is if there is no room for it within this many hexes of the place."""


def gathering_orders(view: View, units: Iterable[Unit], at: Hex) -> list[SetPlan]:
    """Routes that bring units together round a hex, each to a place of its own. The nearest unit chooses first."""
    orders = []
    for unit in sorted(units, key=lambda unit: distance(unit.at, at)):
        way = next(ways_to(view, unit, _free_place_near(view, unit, at)), None)
        if way and way.plan:
            orders.append(SetPlan(unit.id, way.plan))
            view = view.with_units([unit.having(way.plan)])
    return orders


def _free_place_near(view: View, unit: Unit, at: Hex) -> Hex:
    """The nearest hex to `at` with room for a unit, on a roof only if `at` is one. Failing that, the unit's own."""
    board = view.board
    start = start_of(view, unit, onward=False)
    for to in disc(at, _GATHERS_WITHIN):
        fits = can_stand(board, start.gait, to) and start.has_room_at(to)
        if fits and board.terrain(to).solid == board.terrain(at).solid:
            return to
    return unit.at
