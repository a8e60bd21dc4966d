"""The GM's state while giving orders, which differs from a player's in covering every side and in overruling."""

from dataclasses import fields
from functools import partial

from components.actions import Attack
from components.gm import Overruled
from components.identity import Awaited
from game.base.ids import UnitId
from game.gm.gm_session import GmSession
from game.model.edits import Overrule
from game.model.orders import Refusal, SetPlan
from game.model.scenario import HUMAN
from game.model.scene import Scene, View
from game.model.unit import Unit
from game.ordering.choice import Feedback
from game.ordering.order_state import OrderState
from game.planning.action_preview import ActionPreview
from game.planning.draft import UnitOrder
from game.planning.unit_status import Status
from game.rules.combat.attack import line_up
from game.rules.declaring import malformed_refusal
from game.ui.dialogs import confirm
from game.ui.widgets import Ui


class GmOrderState(OrderState):
    """Orders go straight to the battle, and not into a draft, so the table's own Undo takes them back."""

    def __init__(self, session: GmSession, selected: UnitId | None = None) -> None:
        self._session = session
        self._statuses: dict[UnitId, Status] = {}
        """The cards' lines for the view `_statuses_of`. Each takes a forecast, which a stroke of fog leaves good."""
        self._statuses_of = session.view
        super().__init__(session.view, selected)

    @property
    def own_view(self) -> View:
        """What the selected unit's side knows, so that a suggested plan does not use the GM's knowledge."""
        return self._session.view_of(self.unit.side if self.unit else None)

    @property
    def squad(self) -> list[Unit]:
        return listed_units(self.view)

    @property
    def overrulable_refusal(self) -> Refusal | None:
        """Why the rules will not let the selected unit make one of its attacks, if overruling them would help."""
        turn = self.ordered
        if turn is None:
            return None
        for preview in turn.action_previews:
            if preview.hindrance and _is_allowed_if_overruled(preview):
                return preview.hindrance
        return None

    def refresh(self) -> None:
        """Takes the session's view, if that has changed."""
        if self.draft.base is not self._session.view:
            self.start_draft(self._session.view)

    def status(self, unit: Unit) -> Status:
        status = arrival_status(unit) or self._status_of_plan(unit)
        if not unit.working or self._session.player_of(unit) == HUMAN:
            return status
        if status.tone == "busy":
            return Status(f"Computer · {status.words.lower()}", "quiet")
        return Status("Computer", "quiet")

    def _status_of_plan(self, unit: Unit) -> Status:
        view = self.view
        if view is not self._statuses_of and not _is_same_scene(view, self._statuses_of):
            self._statuses = {}
        self._statuses_of = view
        if unit is not view.unit(unit.id):
            return super().status(unit)
        if unit.id not in self._statuses:
            self._statuses[unit.id] = super().status(unit)
        return self._statuses[unit.id]

    def give(self, feedback: Feedback, *orders: UnitOrder) -> bool:
        plans = [order for order in orders if isinstance(order, SetPlan)]
        refusal = self._session.order(*plans)
        self.refresh()
        self.proposal = None
        if refusal:
            self.explain_refusal(feedback, refusal, orders)
        else:
            feedback.play_sound("click")
        return refusal is None

    def explain_refusal(self, feedback: Feedback, refusal: Refusal, orders: tuple[UnitOrder, ...]) -> None:
        """Offers to overrule the refusal of one well-formed plan for a standing unit. Any other is only shown."""
        order = orders[0]
        unit = self.view.units[order.unit]
        is_one_order = len(orders) == 1
        if (
            is_one_order
            and isinstance(feedback, Ui)
            and isinstance(order, SetPlan)
            and unit.standing
            and not malformed_refusal(self.view, unit, order.plan)
        ):
            text = f"{refusal.value}. You can let {unit.name} do it all the same."
            feedback.window.push(confirm("The rules say no", text, "Overrule", partial(self.overrule, order)))
        else:
            feedback.show_refusal(refusal.value)

    def overrule(self, order: SetPlan) -> None:
        """Gives a unit a plan, even if the rules refuse it."""
        self._session.edit(Overrule(order.unit, order.plan))
        self.refresh()


def arrival_status(unit: Unit) -> Status | None:
    """The line on the card of a reinforcement that has yet to arrive. None for any other unit."""
    return Status(f"Arrives in turn {unit[Awaited].turn}", "quiet") if Awaited in unit else None


def listed_units(view: View) -> list[Unit]:
    """The units that get a card: those of any side that are on the map, carried or awaited. By side, the dead last."""
    sides = list(view.settings.sides)
    units = [unit for unit in view.squad if unit.place is not None or unit.carrier or Awaited in unit]
    return sorted(units, key=lambda unit: (unit.dead, sides.index(unit.side), unit.type.civilian, Awaited in unit))


def _is_same_scene(a: View, b: View) -> bool:
    """True if two views are the same to the rules."""
    return all(getattr(a, each.name) == getattr(b, each.name) for each in fields(Scene))


def _is_allowed_if_overruled(preview: ActionPreview) -> bool:
    """True for an attack on a chosen target that could be made if its unit were overruled."""
    attack = preview.action
    if not isinstance(attack, Attack) or attack.skip or preview.chosen_target is None:
        return False
    shot = line_up(preview.scene, preview.unit.having(Overruled()), attack, preview.chosen_target)
    return not isinstance(shot, Refusal)
