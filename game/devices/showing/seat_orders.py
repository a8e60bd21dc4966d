"""The orders of a seat on another device. Each goes to the battle at once, so that the host's autosave has it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.base.ids import UnitId
from game.devices.showing.known_ground import as_far_as_seen, hoping_for_open_ground
from game.devices.showing.page_state import PageState
from game.model.orders import Deploy, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Feedback
from game.ordering.order_state import OrderState
from game.ordering.suggesting.drafting import STEPS_AT_ONCE, suggest_orders
from game.ordering.suggesting.first_plans import computer_orders
from game.ordering.suggestion_notes import Suggestion
from game.planning.draft import UnitOrder
from game.planning.threat.jobs import Job, Work
from game.session.seat import Seat


class _Search(NamedTuple):
    """The working out of a suggestion."""

    whole: Job[Suggestion]
    opening: Job[None]
    """The first steps of `whole`, which a tap on Suggest waits for."""


class SeatOrders(OrderState):
    """The state of one pause. Undo gives further orders, which put things back as they were."""

    def __init__(self, seat: Seat, page: PageState) -> None:
        self.seat = seat
        self._page = page
        self._own_ids = {unit.id for unit in seat.units}
        self._undoings: list[list[UnitOrder]] = []
        self._suggesting: Job[None] | None = None
        self._searches: dict[tuple[UnitId, ...], _Search] = {}
        """By their units, those that were begun since this seat's last order."""
        super().__init__(page.view, page.selected)

    @property
    def can_take_back(self) -> bool:
        """True if an order has been given at this pause."""
        return bool(self._undoings)

    def commands(self, unit: Unit) -> bool:
        return unit.id in self._own_ids

    def follow(self, view: View) -> None:
        """Takes a later view of the same pause. What is known of the threats is kept if only plans have changed."""
        if view is self.draft.base:
            return
        watch = self.watch if _differ_only_in_plans(view, self.draft.base) else None
        if watch is None:
            self._searches.clear()
        selected = self.selected
        self._own_ids = {unit.id for unit in self.seat.units}
        self.start_draft(view)
        self.watch = watch or self.watch
        if selected in self._own_ids:
            self.selected = selected

    def give(self, feedback: Feedback, *orders: UnitOrder) -> bool:
        changes = [order for order in orders if order != self._undoing_of(order)]
        undoings = {order: self._undoing_of(order) for order in changes}
        refused = self._submit(feedback, changes)
        if taken := [undoings[order] for order in reversed(changes) if order not in refused]:
            self._undoings.append(taken)
        return not refused

    def take_back(self, feedback: Feedback) -> None:
        """Undoes the last orders, and selects the first of their units."""
        orders = self._undoings.pop()
        self._submit(feedback, orders)
        if unit := self.view.unit(orders[-1].unit):
            self.select(unit)
            self._orders_given.pop(unit.id, None)

    def suggest(self, feedback: Feedback, units: list[Unit]) -> None:
        """Has the computer give some units their orders. Long work is left to the page's "work" messages."""
        self._search_for(units).opening.finish()
        self._suggesting = Job(self._suggest(feedback, units))
        self._suggesting.step()

    def jobs_for_suggesting(self, units: list[Unit]) -> list[Job[None]]:
        """The work that `suggest` would wait for."""
        return [self._search_for(units).opening]

    @property
    def suggesting(self) -> Job[None] | None:
        """The suggestion that is still being worked out, if one is."""
        job = self._suggesting
        return job if job and not job.is_done and self.seat.is_due else None

    def _suggest(self, feedback: Feedback, units: list[Unit]) -> Work[None]:
        """Gives the orders as one step to undo, unless the player has meanwhile given those units others."""
        suggestion = yield from self._search_for(units).whole.wait()
        is_still_wanted = self.seat.is_due and all(self.own_view.unit(unit.id) == unit for unit in units)
        if is_still_wanted and not self.adopt(feedback, suggestion):
            feedback.show_refusal("The computer would change nothing.")

    def _search_for(self, units: list[Unit]) -> _Search:
        ids = tuple(unit.id for unit in units)
        if ids not in self._searches:
            whole = Job(suggest_orders(self.own_view, ids, _orders_on_seen_ground))
            self._searches[ids] = _Search(whole, Job(step for step in islice(whole.wait(), STEPS_AT_ONCE)))
        return self._searches[ids]

    def _undoing_of(self, order: UnitOrder) -> UnitOrder:
        unit = self.view.units[order.unit]
        return replace(order, to=unit.at) if isinstance(order, Deploy) else SetPlan(unit.id, unit.plan)

    def _submit(self, feedback: Feedback, orders: list[UnitOrder]) -> list[object]:
        """Gives orders to the battle, and returns those that it refused."""
        self._searches.clear()
        refused = self.seat.submit(orders)
        if refused:
            feedback.show_refusal(refused[0].reason.value)
        self._page.view = self._page.known_ground.only_in(self.seat.view)
        self.follow(self._page.view)
        self.proposal = None
        return [each.order for each in refused]


def _orders_on_seen_ground(view: View, units: Collection[UnitId], shot_limits: Mapping[UnitId, int]) -> list[UnitOrder]:
    """The computer's orders if unseen ground were open, with each route cut short where that begins."""
    return [
        replace(order, plan=as_far_as_seen(view, order.plan)) if isinstance(order, SetPlan) else order
        for order in computer_orders(hoping_for_open_ground(view), units, shot_limits)
    ]


def _differ_only_in_plans(view: View, other: View) -> bool:
    if view.units.keys() != other.units.keys() or view.changed(units=other.units) != other:
        return False
    return all(unit.having(other.units[id].plan) == other.units[id] for id, unit in view.units.items())
