"""Giving orders to any side's units, straight to the battle, with the GM's power to overrule."""

from functools import partial

from components.actions import Attack
from components.gm import Overruled
from components.identity import Awaited
from game.base.ids import UnitId
from game.gm.gm_session import GmSession
from game.model.orders import Overrule, Refusal, SetPlan
from game.model.scenario import HUMAN
from game.model.scene import View
from game.model.unit import Unit
from game.planning.draft import UnitOrder
from game.planning.unit_status import Status
from game.rules.combat.attack import line_up
from game.rules.declaring import malformed_refusal
from game.ui.battle.feedback import play_sound, show_refusal
from game.ui.battle.order_state import OrderState
from game.ui.dialogs import confirm
from game.ui.widgets import Ui


class GmOrderState(OrderState):
    """It keeps no draft: the table's journal is what is undone."""

    def __init__(self, table: GmSession, selected: UnitId | None = None) -> None:
        self.table = table
        super().__init__(table.view, selected)

    @property
    def own_view(self) -> View:
        """What the selected unit's side knows, so that a suggestion does not cheat."""
        return self.table.view_of(self.unit.side if self.unit else None)

    @property
    def squad(self) -> list[Unit]:
        return roster_of(self.view)

    @property
    def hindrance(self) -> Refusal | None:
        """What stops one of the selected unit's attacks, if the GM can overrule it."""
        for each in self.ordered.action_previews if self.ordered else ():
            if (
                each.hindrance
                and isinstance(each.action, Attack)
                and not each.action.skip
                and each.chosen_target is not None
            ):
                allowed = line_up(each.scene, each.unit.having(Overruled()), each.action, each.chosen_target)
                if not isinstance(allowed, Refusal):
                    return each.hindrance
        return None

    def catch_up(self) -> None:
        """Takes the table's view, if that has changed."""
        if self.draft.base is not self.table.view:
            self.start_draft(self.table.view)

    def status(self, unit: Unit) -> Status:
        status = arriving(unit) or super().status(unit)
        if unit.working and self.table.player_of(unit) != HUMAN:
            return Status("Computer" + f" · {status.words.lower()}" * (status.tone == "busy"), "quiet")
        return status

    def give(self, ui: Ui, *orders: UnitOrder) -> bool:
        refusal = self.table.order(*(order for order in orders if isinstance(order, SetPlan)))
        self.catch_up()
        self.proposal = None
        if refusal:
            self.explain_refusal(ui, refusal, orders)
        else:
            play_sound(ui, "click")
        return refusal is None

    def explain_refusal(self, ui: Ui, refusal: Refusal, orders: tuple[UnitOrder, ...]) -> None:
        order = orders[0]
        unit = self.view.units[orders[0].unit]
        if (
            orders[1:]
            or not isinstance(order, SetPlan)
            or not unit.standing
            or malformed_refusal(self.view, unit, order.plan)
        ):
            show_refusal(ui, refusal.value)
        else:
            text = f"{refusal.value}. You can let {unit.name} do it all the same."
            ui.window.push(confirm("The rules say no", text, "Overrule", partial(self.overrule, order)))

    def overrule(self, order: SetPlan) -> None:
        """Gives a unit a plan, whatever the rules say of it."""
        self.table.edit(Overrule(order.unit, order.plan))
        self.catch_up()


def arriving(unit: Unit) -> Status | None:
    """When a reinforcement is due."""
    return Status(f"Arrives in turn {unit[Awaited].turn}", "quiet") if Awaited in unit else None


def roster_of(view: View) -> list[Unit]:
    """The units that take orders and are, or will be, on the map: side by side, the fallen last."""
    sides = list(view.settings.sides)
    present = (unit for unit in view.squad if unit.place is not None or unit.carrier or Awaited in unit)
    return sorted(present, key=lambda unit: (unit.dead, sides.index(unit.side), unit.type.civilian, Awaited in unit))
