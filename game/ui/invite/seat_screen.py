"""The battle screen of a seat that is played at the host's own window."""

from collections.abc import Callable

from game.model.orders import Refusal
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Feedback
from game.ordering.order_state import OrderState
from game.planning.draft import UnitOrder
from game.session.seat import Seat
from game.session.visit import Visit
from game.ui.battle.screen import BattleScreen
from game.ui.widgets import Item, Ui
from game.ui.window import Window


class ShareOrderState(OrderState):
    """Gives orders only to the units of one seat."""

    def __init__(self, seat: Seat) -> None:
        self._own = {unit.id for unit in seat.units}
        super().__init__(seat.view)

    def commands(self, unit: Unit) -> bool:
        return unit.id in self._own

    def give(self, feedback: Feedback, *orders: UnitOrder) -> bool:
        own_orders = [order for order in orders if order.unit in self._own]
        if orders and not own_orders:
            self.explain_refusal(feedback, Refusal.NOT_YOURS, orders)
            return False
        return super().give(feedback, *own_orders)


class SeatScreen(BattleScreen):
    """It lies over the host's screen while its player watches and gives orders, and is kept for the next pause."""

    def __init__(self, window: Window, visit: Visit, on_close: Callable[[], object]) -> None:
        self.visit = visit
        super().__init__(window, visit, on_close)

    def enter_stage(self) -> None:
        super().enter_stage()
        seat = self.visit.own_seat
        self._offered_walk_out.add(seat.side)  # One player cannot end the battle for the others.
        if self.orders and len(seat.units) < len(seat.view.squad):
            self.orders = ShareOrderState(seat)

    def may_quit(self, ui: Ui) -> bool:
        self.close_keeping_draft()
        return True

    def closed(self) -> None:
        self._messages.put_away(self.window)
        self.window.toasts.clear()
        self.window.park_pointer()

    def _menu(self, view: View) -> list[Item]:
        items = [item for item in super()._menu(view) if item.label not in ("Play the walk out", "Save and leave")]
        return [*items, Item("Back to the seats", self.close_keeping_draft, "See who is connected and ready.")]

    def _end(self) -> None:
        self.window.close(self)
        self.on_end()
