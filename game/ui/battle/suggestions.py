"""The buttons that have the computer draft orders for the selected unit or for its whole side."""

from collections.abc import Sequence
from functools import partial

from game.ai.player import decide
from game.base.ids import UnitId
from game.model.orders import Concede, Order
from game.ordering.order_state import SUGGESTING_LEVEL, OrderState
from game.ui.battle import shortcuts
from game.ui.dialogs import Progress, in_thread
from game.ui.widgets import Box, Ui

MOST_UNITS_WITHOUT_PROGRESS_BAR = 8


def draw_suggest_buttons(ui: Ui, box: Box, orders: OrderState) -> None:
    """Draws "Suggest" and "For all", and acts on them."""
    side = orders.unit.side if orders.unit else orders.view.side
    working = [unit.id for unit in orders.squad if unit.takes_orders and unit.side == side]
    button = partial(ui.button, cap=True, size=12, disabled="" if working else "Nobody can take orders.")
    tip = "Let the computer draft {} orders. You can change them, or undo."
    if button(box.cut_left(box.w * 0.44, 4), "Suggest", key=shortcuts.SUGGEST, tip=tip.format("this unit's")):
        _suggest(ui, orders, [] if orders.selected is None else [orders.selected])
    if button(box, "For all", key=shortcuts.SUGGEST_ALL, tip=tip.format("the whole squad's")):
        _suggest(ui, orders, working)


def _suggest(ui: Ui, orders: OrderState, units: Sequence[UnitId]) -> None:
    """Has the computer draft orders for some units, knowing only what their side knows. They are one step to undo."""
    view_before = orders.view
    work_out_orders = partial(decide, orders.own_view, SUGGESTING_LEVEL, 0, units)

    def adopt(suggested: list[Order]) -> None:
        orders.give(ui, *(order for order in suggested if not isinstance(order, Concede)))
        if orders.view is view_before:
            ui.window.toast("The computer would change nothing.")

    if len(units) <= MOST_UNITS_WITHOUT_PROGRESS_BAR:
        adopt(work_out_orders())
    else:
        ui.window.push(Progress("Working out orders", in_thread(lambda _: work_out_orders()), adopt))
