"""Shows in the players' window the unit of theirs that the GM is ordering: its reach, route, odds and track."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from game.base.ids import UnitId
from game.draw.camera import Camera
from game.draw.palette import COMMANDO
from game.model.board import Board
from game.model.scene import View
from game.model.unit import Unit
from game.ordering import action_marks, route_marks
from game.ordering.order_state import OrderState
from game.ordering.reach import BLAST, Region, reach_regions
from game.planning.pointing import Pointing, Tool, proposal_at, unit_to_select
from game.planning.proposal import Proposal
from game.planning.view_cache import ViewCache
from game.ui.battle.plan_overlay.painter import Painter
from game.ui.widgets import Ui

_REGIONS_TO_FILL = 1


class Ordering(NamedTuple):
    """What the GM is doing with the Orders tool. It holds no route or odds, as the GM's are made from secrets."""

    unit: UnitId
    tool: Tool
    phase: int | None
    pointing: Pointing | None


class PlayersOrders:
    """Works out the GM's order again from the players' view, on no ground but what they are shown."""

    def __init__(self) -> None:
        self.orders: OrderState | None = None
        """The unit's orders as the players know them, or None if no unit of theirs is being ordered."""
        self._states = ViewCache(_order_state_for)
        self._proposals = ViewCache(_proposal_for)
        self._reaches = ViewCache(_reach_on_show)

    def update(self, view: View, known_board: Board, ordering: Ordering | None) -> None:
        """Takes up what the GM is doing now."""
        self.orders = None
        unit = view.unit(ordering.unit) if ordering else None
        if ordering is None or unit is None or not _is_shown_to_order(view, unit):
            return
        orders = self._states(view, known_board, unit.id)
        orders.tool = ordering.tool
        orders.phase = ordering.phase
        orders.proposal = self._proposals(orders.view, unit.id, ordering.pointing)
        self.orders = orders

    def draw_under_units(self, ui: Ui, camera: Camera) -> None:
        """Draws the unit's reach, and the ground that its blast would cover."""
        orders = self.orders
        if orders is None or orders.preview is None:
            return
        painter = Painter(ui, camera, _REGIONS_TO_FILL)
        if orders.tool.mode != "deed":
            for region in self._reaches(orders.view, orders.preview.unit.id, orders.tool.mode == "leap"):
                painter.draw_region(0, region.hexes, region.style)
        action = orders.preview.featured_action
        if action and action.is_blast:
            painter.draw_region(0, action.danger_zone, BLAST)

    def draw_over_units(self, ui: Ui, camera: Camera) -> None:
        """Draws the unit's route, and its action with the odds."""
        orders = self.orders
        if orders is None or orders.preview is None:
            return
        preview = orders.preview
        painter = Painter(ui, camera, _REGIONS_TO_FILL)
        route_marks.draw_route(painter, preview.forecast, COMMANDO)
        ghost_hex = route_marks.draw_ghost(painter, orders, preview.unit)
        route_marks.label_leaps(painter, preview.forecast)
        route_marks.draw_phase_numbers(painter, preview.forecast, ghost_hex)
        if preview.featured_action:
            action_marks.draw_action(painter, preview.featured_action, label_bystanders=True)
        painter.draw_labels(orders.view, clear_of=[preview.unit])


def _is_shown_to_order(view: View, unit: Unit) -> bool:
    """True for a unit of the players' team that can take orders, and does not stand under black fog."""
    is_theirs = view.team_of(unit) in view.knowledge
    return is_theirs and unit.working and (view.revealed is None or unit.at in view.revealed)


def _order_state_for(view: View, known_board: Board, selected: UnitId) -> OrderState:
    """The orders so far. Each route ends where the black begins, as its turns there would give the walls away."""
    known = view.changed(board=known_board, side=view.units[selected].side)
    revealed = view.revealed
    if revealed is not None:
        planned = [unit for unit in view.units.values() if unit.plan.steps]
        for unit in planned:
            steps = tuple(takewhile(lambda step: step.to in revealed, unit.plan.steps))
            known = known.with_units([unit.having(replace(unit.plan, steps=steps))])
    return OrderState(known, selected)


def _proposal_for(view: View, id: UnitId, pointing: Pointing | None) -> Proposal | None:
    unit = view.units[id]
    if pointing is None or unit_to_select(view, unit, pointing):
        return None
    if view.revealed is not None and pointing.at not in view.revealed:
        return None
    return proposal_at(view, unit, pointing)


def _reach_on_show(view: View, id: UnitId, leaping: bool) -> list[Region]:
    regions = reach_regions(view, id, leaping, onward=False)
    revealed = view.revealed
    if revealed is None:
        return regions
    return [region._replace(hexes=frozenset(filter(revealed.__contains__, region.hexes))) for region in regions]
