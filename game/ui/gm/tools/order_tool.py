"""The battle screen's way of giving orders, for any side."""

from game.draw.palette import INK, POWER
from game.model.orders import SetPlan
from game.ui.battle.floor_plan import FloorPlan
from game.ui.battle.order_map import OrderMap
from game.ui.battle.order_panels import draw_orders
from game.ui.battle.order_state import OrderState
from game.ui.gm import shortcuts
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import Box, Touch, Ui


class _TableField(OrderMap):
    """A field on which the GM can also ping and drag."""

    def __init__(self, context: ToolContext) -> None:
        super().__init__(context.map)
        self.context = context

    def frame(self, ui: Ui, box: Box, desk: OrderState) -> None:
        touch = self.context.point(ui, box)
        if self.context.carried:
            desk.proposal = None
            with self.context.on_the_ground(ui, box, desk.selected):
                return
        at = self.map.hovered
        if ui.alt and touch.clicked and at is not None and (unit := desk.view.occupants.get(at)):
            self.context.pick(unit)
            touch = Touch(touch.name)
        self.point(ui, touch, desk)
        self.draw(ui, box, desk)


class OrderTool:
    """Select a unit, then click a hex or an enemy."""

    label = "Orders"
    icon = "target"
    tip = "Give orders to any side. Alt-click selects an enemy, and a drag moves it at once."
    key: Key = shortcuts.ORDERS

    def __init__(self) -> None:
        self._field: _TableField | None = None

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        if self._field is None or self._field.map is not context.map:
            self._field = _TableField(context)
        desk = context.desk
        draw_orders(ui, floor, self._field, desk)
        context.picked = desk.selected
        if desk.unit and not context.carried and (hindrance := desk.hindrance):
            words = f"{desk.unit.name}: {hindrance.value.lower()}"
            width = min(floor.map.w - 40, ui.text_width(words) + 134)
            banner = Box(floor.map.centre[0] - width / 2, floor.map.y + 10, width, 40)
            ui.panel(banner, INK, POWER, alpha=240)
            inner = banner.inset(6)
            tip = "For this turn, its attacks on their targets need no range or sight."
            if ui.button(inner.cut_right(96, 8), "Overrule", key=shortcuts.OVERRULE, tip=tip):
                desk.overrule(SetPlan(desk.unit.id, desk.unit.plan))
            ui.text(inner.inset(6, 0), words, colour=POWER)
