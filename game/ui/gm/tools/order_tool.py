"""The Orders tool: gives orders as the battle screen does, but to any side."""

from game.draw.palette import INK, POWER
from game.model.orders import Refusal, SetPlan
from game.model.unit import Unit
from game.ordering.order_state import OrderState
from game.planning.pointing import Pointing
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.order_map import OrderMap
from game.ui.battle.order_panels import draw_orders
from game.ui.gm import shortcuts
from game.ui.gm.players_orders import Ordering
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Touch, Ui


class OrderTool:
    """The GM selects a unit, and then clicks a hex to move it or an enemy to attack."""

    label = "Orders"
    icon = "target"
    tip = "Give orders to any side. Alt-click selects an enemy, and a drag moves it at once."
    key: Key = shortcuts.ORDERS

    def __init__(self) -> None:
        self._order_map: _GmOrderMap | None = None
        self._pause: OrderState | None = None
        self._untouched: object = None
        """How things stood as this pause began, or None once the GM has pointed, selected or ordered."""
        self._last_order: object = None
        self._pointing_at_last_order: Pointing | None = None
        """Until the pointer moves on from an order, the players see that order and are offered no other."""

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        if self._order_map is None or self._order_map.map is not context.map:
            self._order_map = _GmOrderMap(context)
        orders = context.orders
        draw_orders(ui, floor, self._order_map, orders)
        context.selected_id = orders.selected
        unit = orders.unit
        if unit is None or context.dragged:
            return
        self._show_to_players(context, unit, Ordering(unit.id, orders.tool, orders.phase, self._order_map.pointing))
        refusal = orders.overrulable_refusal
        if refusal and _draw_overrule_banner(ui, floor.map, unit, refusal):
            orders.overrule(SetPlan(unit.id, unit.plan))

    def _show_to_players(self, context: ToolContext, unit: Unit, ordering: Ordering) -> None:
        """Waits for the GM to act. Otherwise the players would learn how long the GM's own animation lasted."""
        state = (ordering, unit.plan)
        if self._pause is not context.orders:
            self._pause = context.orders
            self._untouched = state
        if self._last_order != (unit.id, unit.plan):
            self._last_order = (unit.id, unit.plan)
            self._pointing_at_last_order = ordering.pointing
        if ordering.pointing == self._pointing_at_last_order:
            ordering = ordering._replace(pointing=None)
        else:
            self._pointing_at_last_order = None
        if state != self._untouched:
            self._untouched = None
            context.players_screen.ordering = ordering


class _GmOrderMap(OrderMap):
    """The battle screen's map for giving orders, on which the GM can also ping, drag, and Alt-click to select."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context.map)
        self._context = context

    def frame(self, ui: Ui, box: Box, orders: OrderState) -> None:
        context = self._context
        touch = context.handle_pointer(ui, box)
        if context.dragged:
            orders.proposal = None
            with context.drawing_map(ui, box, orders.selected):
                pass  # No plans are drawn during a drag.
            return
        at = self.map.hovered
        if ui.alt and touch.clicked and at is not None and at in orders.view.occupants:
            context.select(orders.view.occupants[at])
            touch = Touch(touch.name)  # The click is used up.
        self.point(ui, touch, orders)
        self.draw(ui, box, orders)


def _draw_overrule_banner(ui: Ui, map_box: Box, unit: Unit, refusal: Refusal) -> bool:
    """Says at the top of the map why a unit cannot attack. True when the Overrule button beside that is used."""
    words = f"{unit.name}: {refusal.value.lower()}"
    width = min(map_box.w - 40, ui.text_width(words) + 134)
    banner = Box(map_box.centre[0] - width / 2, map_box.y + 10, width, 40)
    ui.panel(banner, INK, POWER, alpha=240)
    inner = banner.inset(6)
    tip = "For this turn, its attacks on their targets need no range or sight."
    was_used = ui.button(inner.cut_right(96, 8), "Overrule", key=shortcuts.OVERRULE, tip=tip)
    ui.text(inner.inset(6, 0), words, colour=POWER)
    return was_used
