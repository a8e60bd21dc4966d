"""A player's seat: the only way in which a person, at this window or another device, takes part in a match."""

from collections.abc import Collection, Iterable, Sequence

from game.base.ids import UnitId
from game.model.orders import Concede, Order, Refusal
from game.model.unit import Unit
from game.planning.pointing import Pointing, proposal_at, proposals_at
from game.planning.proposal import Proposal
from game.session.match import Match, RefusedOrder
from game.session.watchers import Watcher


class Seat(Watcher):
    """Watches as one side and gives orders to its units: to all of them, unless `shared_seats` made it."""

    def __init__(self, match: Match, side: str) -> None:
        super().__init__(match, side)
        self._own_side = side
        self._seats_of_side: Sequence[Seat] = [self]
        self._claimed: Collection[UnitId] = ()

    @property
    def side(self) -> str:
        return self._own_side

    @property
    def units(self) -> list[Unit]:
        """The units that take this seat's orders, fallen or not."""
        return [unit for unit in self.view.squad if self._seat_of(unit.id) is self]

    @property
    def is_due(self) -> bool:
        """True if the match is waiting for this seat's orders."""
        return self.side in self._match.waiting and self not in self._match.ready_seats

    @property
    def has_said_ready(self) -> bool:
        """True from `ready` until the next pause."""
        return self in self._match.ready_seats

    @property
    def may_concede(self) -> bool:
        """True if this seat can give up for its side, which takes having the whole of it."""
        return len(self._seats_of_side) == 1

    def offer(self, unit: UnitId, pointing: Pointing) -> Proposal | None:
        """What a click on a hex would order one of this seat's units to do, or why it cannot. None if nothing."""
        own = self._unit_to_offer_for(unit, pointing)
        return proposal_at(self.view, own, pointing) if own else None

    def offers(self, unit: UnitId, pointing: Pointing) -> list[Proposal]:
        """Everything that one of this seat's units could be told to do about a hex."""
        own = self._unit_to_offer_for(unit, pointing)
        return proposals_at(self.view, own, pointing) if own else []

    def submit(self, orders: Iterable[Order]) -> list[RefusedOrder]:
        """Gives orders one by one, and returns those that were refused. The others stand."""
        refused = []
        for order in orders:
            if reason := self._give(order):
                refused.append(RefusedOrder(self.side, order, reason))
        return refused

    def ready(self) -> None:
        """Says that this seat has given its orders. Its side is ready once all of that side's seats are."""
        if not self.is_due:
            return
        self._match.ready_seats.add(self)
        if self._match.ready_seats.issuperset(self._seats_of_side):
            self._match.ready(self.side)

    def resume_as_ready(self) -> None:
        """Restores the `ready` of a saved match, so that it can be taken back even if the whole side had said it."""
        self.ready()
        if self._match.waiting:
            self._match.ready_seats.add(self)

    def unready(self) -> None:
        """Takes back `ready`, unless nobody else is still giving orders."""
        match = self._match
        if self.has_said_ready and match.waiting:
            match.ready_seats.discard(self)
            if self.side not in match.waiting:
                match.seating.waiting = [*match.waiting, self.side]

    def _give(self, order: Order) -> Refusal | None:
        """Gives one order, or says why not."""
        if self._match.outcome:
            return Refusal.BATTLE_OVER
        if not self.is_due:
            return Refusal.NOT_NOW
        if not isinstance(order, Concede):
            is_own = self._seat_of(order.unit) is self
            return self._match.battle.order(self.side, order) if is_own else Refusal.NOT_YOURS
        if not self.may_concede:
            return Refusal.NOT_YOURS
        self._match.concede(self.side)
        return None

    def _seat_of(self, unit: UnitId) -> "Seat":
        """The seat of this side that claimed a unit, or else the first."""
        return next((seat for seat in self._seats_of_side if unit in seat._claimed), self._seats_of_side[0])

    def _unit_to_offer_for(self, id: UnitId, pointing: Pointing) -> Unit | None:
        """The unit, if it is this seat's and can take orders, and the hex is on the map."""
        if pointing.at not in self.view.board:
            return None
        return next((unit for unit in self.units if unit.id == id and unit.working), None)


def shared_seats(match: Match, side: str, groups: Sequence[Collection[UnitId]]) -> list[Seat]:
    """One seat for each group of a side's units. The first also gets any others, such as civilians who join later."""
    seats = [Seat(match, side) for _ in groups]
    share_units(seats, groups)
    return seats


def share_units(seats: Sequence[Seat], groups: Sequence[Collection[UnitId]]) -> None:
    """Makes these all the seats of their side, and gives each its group of units."""
    for seat, group in zip(seats, groups, strict=True):
        seat._seats_of_side = seats
        seat._claimed = frozenset(group)
