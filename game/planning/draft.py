"""Orders that are being thought over, and can be taken back."""

from components.movement import Position
from game.base.ids import UnitId
from game.model.orders import Deploy, Refusal, SetPlan
from game.model.scene import View
from game.rules.declaring import deploy_refusal, plan_refusal

UnitOrder = SetPlan | Deploy


class Draft:
    """A view, and the orders given on it so far. `view` is how things stand once they are given."""

    def __init__(self, view: View) -> None:
        self.base = view
        self._given: list[tuple[tuple[UnitOrder, ...], View]] = []
        self._undone: list[tuple[tuple[UnitOrder, ...], View]] = []

    @property
    def view(self) -> View:
        """The view with every order so far."""
        return self._given[-1][1] if self._given else self.base

    @property
    def can_undo(self) -> bool:
        """Whether any order has been given."""
        return bool(self._given)

    @property
    def can_redo(self) -> bool:
        """Whether the last change was an undo."""
        return bool(self._undone)

    @property
    def orders(self) -> list[UnitOrder]:
        """What to tell the battle: each deployment in turn, and each unit's last plan."""
        given = [order for orders, _ in self._given for order in orders]
        plans = {order.unit: order for order in given if isinstance(order, SetPlan)}
        changed = (order for order in plans.values() if order.plan != self.base.units[order.unit].plan)
        return [*(order for order in given if isinstance(order, Deploy)), *changed]

    def give(self, *orders: UnitOrder) -> Refusal | None:
        """Adds orders as one step to undo, or else none of them. A plan is judged as the battle will judge it."""
        view = self.view
        for order in orders:
            unit = view.units[order.unit]
            if isinstance(order, Deploy):
                refusal = deploy_refusal(view, unit, order.to)
                changed = unit.having(Position(order.to))
            else:
                as_it_was = unit.having(self.base.units[unit.id].plan)
                refusal = plan_refusal(view, as_it_was, order.plan)
                changed = unit.having(order.plan)
            if refusal:
                return refusal
            view = view.with_units([changed])
        if view.units != self.view.units:
            self._given.append((orders, view))
            self._undone.clear()
        return None

    def undo(self) -> UnitId:
        """Takes back the last step, and returns the unit that it was for."""
        self._undone.append(self._given.pop())
        return self._undone[-1][0][0].unit

    def redo(self) -> UnitId:
        """Gives the last step that was undone again, and returns the unit that it is for."""
        self._given.append(self._undone.pop())
        return self._given[-1][0][0].unit
