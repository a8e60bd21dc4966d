"""The orders that a player has given at a pause and not yet handed in. They can be undone and redone."""

from typing import NamedTuple

from components.movement import Position
from game.base.ids import UnitId
from game.model.orders import Deploy, Refusal, SetPlan
from game.model.scene import View
from game.rules.declaring import deploy_refusal, plan_refusal
from game.rules.riding import with_riders

UnitOrder = SetPlan | Deploy


class _UndoStep(NamedTuple):
    """Orders that were given together, and the view that they led to."""

    orders: tuple[UnitOrder, ...]
    view: View


class Draft:
    """The orders given so far at one pause. `base` is the view before any of them, and `view` is after them all."""

    def __init__(self, view: View) -> None:
        self.base = view
        self._steps: list[_UndoStep] = []
        self._undone_steps: list[_UndoStep] = []

    @property
    def view(self) -> View:
        """The view as it is with every order so far."""
        return self._steps[-1].view if self._steps else self.base

    @property
    def can_undo(self) -> bool:
        """True if there is an order to take back."""
        return bool(self._steps)

    @property
    def can_redo(self) -> bool:
        """True if an order has been taken back, and no new one has been given since."""
        return bool(self._undone_steps)

    @property
    def orders(self) -> list[UnitOrder]:
        """The orders to hand in: each deployment in turn, and then the last plan of each unit whose plan changed."""
        given = [order for step in self._steps for order in step.orders]
        deployments = [order for order in given if isinstance(order, Deploy)]
        last_plans = {order.unit: order for order in given if isinstance(order, SetPlan)}
        changed_plans = [order for order in last_plans.values() if order.plan != self.base.units[order.unit].plan]
        return [*deployments, *changed_plans]

    def give(self, *orders: UnitOrder) -> Refusal | None:
        """Adds orders as one step to undo. If the battle would refuse any of them, adds none and returns why."""
        view = self.view
        for order in orders:
            unit = view.units[order.unit]
            if isinstance(order, Deploy):
                refusal = deploy_refusal(view, unit, order.to)
                changed = unit.having(Position(order.to))
            else:
                plan_in_force = self.base.units[unit.id].plan
                refusal = plan_refusal(view, unit.having(plan_in_force), order.plan)
                changed = unit.having(order.plan)
            if refusal:
                return refusal
            view = view.with_units(with_riders(view, changed))
        if view.units != self.view.units:
            self._steps.append(_UndoStep(orders, view))
            self._undone_steps.clear()
        return None

    def undo(self) -> UnitId:
        """Takes back the last step, and returns the unit that its first order was for."""
        step = self._steps.pop()
        self._undone_steps.append(step)
        return step.orders[0].unit

    def redo(self) -> UnitId:
        """Restores the step that was last undone, and returns the unit that its first order is for."""
        step = self._undone_steps.pop()
        self._steps.append(step)
        return step.orders[0].unit
