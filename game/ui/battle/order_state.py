"""One player's place while giving orders: the draft, the selected unit, the tool in hand and what is being tried."""

from components.actions import Action
from components.plan import Plan
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.model.clock import DEPLOYMENT, PHASES
from game.model.orders import Refusal, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.planning.attacks import ready_weapons
from game.planning.draft import Draft, UnitOrder
from game.planning.pointing import Tool
from game.planning.proposal import Proposal
from game.planning.squad_forecast import SquadForecast
from game.planning.turn_preview import TurnPreview
from game.planning.unit_status import Status, status_of
from game.planning.view_cache import ViewCache
from game.ui.battle.feedback import play_sound, show_refusal
from game.ui.widgets import Ui


class OrderState:
    """The panels and the map all work on one desk. It knows nothing but its view."""

    def __init__(self, view: View, selected: UnitId | None = None) -> None:
        self.selected = selected
        self.tool = Tool()
        self.phase: int | None = None
        """The phase that is being rehearsed."""
        self.proposal: Proposal | None = None
        """What a click would do, where the pointer is now."""
        self.wants_shown: Hex | None = None
        self.shows_unit = False
        """The side panel has the unit's details in place of its shot."""
        self._outlook = ViewCache(SquadForecast)
        self._preview = ViewCache(self._previewed, size=3)
        self._last_act: Action | None = None
        self._settled: dict[int, set[str]] = {}
        self.take(view)

    @property
    def view(self) -> View:
        """The view, with the orders given so far."""
        return self.draft.view

    @property
    def own_view(self) -> View:
        """What the selected unit's side knows. It is `view`, but on a GM's desk."""
        return self.view

    @property
    def squad(self) -> list[Unit]:
        """The units to list."""
        return squad_of(self.view)

    @property
    def unit(self) -> Unit | None:
        """The selected unit."""
        return self.view.unit(self.selected)

    @property
    def deploying(self) -> bool:
        """Whether units are being placed, and not yet given plans."""
        return self.view.clock == DEPLOYMENT

    @property
    def squad_forecast(self) -> SquadForecast:
        """The squad's plans, played forward."""
        return self._outlook(self.view)

    @property
    def preview(self) -> TurnPreview | None:
        """The selected unit's turn as a click would leave it; None if it can be given no plan."""
        return self._preview_of(self.proposal)

    @property
    def ordered(self) -> TurnPreview | None:
        """The selected unit's turn as it has been ordered."""
        return self._preview_of(None)

    def take(self, view: View) -> None:
        """Starts a fresh draft on a new view, keeping the selection if that unit can still be ordered."""
        self.draft = Draft(view)
        self.phase = self.phase if self.phase in PHASES[max(0, view.clock.phase - 1) :] else None
        working = [unit.id for unit in self.squad if unit.working]
        if self.selected not in working:
            self.selected = next(iter(working), None)

    def status(self, unit: Unit) -> Status:
        """A unit's turn in one line."""
        if self.deploying and unit.working:
            return Status("Ready", "quiet")
        if threats_to := self.squad_forecast.threats_to(unit):
            return Status(f"Under fire in phase {threats_to[0].phase}", "harmed")
        return status_of(self.view, unit, self.squad_forecast.budget(unit) if unit.working else None)

    def select(self, unit: Unit, *, show: bool = True) -> None:
        """Turns to a unit, and puts the tool away."""
        self.selected = unit.id
        self.tool = Tool()
        self.proposal = None
        self.wants_shown = unit.place if show else None
        self._last_act = None

    def select_next(self, step: int) -> None:
        """Turns to the next unit that can be ordered, or with -1 the one before."""
        squad = [unit for unit in self.squad if unit.working or unit.id == self.selected]
        if squad:
            place = next((number for number, unit in enumerate(squad) if unit.id == self.selected), -step)
            self.select(squad[(place + step) % len(squad)])

    def give(self, ui: Ui, *orders: UnitOrder) -> bool:
        """Adds orders to the draft as one step, or tells the player why not."""
        if refusal := self.draft.give(*orders):
            self.refused(ui, refusal, orders)
            return False
        self.proposal = None
        play_sound(ui, "click")
        return True

    def refused(self, ui: Ui, refusal: Refusal, orders: tuple[UnitOrder, ...]) -> None:
        """Says why orders were not taken. A GM's desk can offer to overrule that."""
        show_refusal(ui, refusal.value)

    def replan(self, ui: Ui, plan: Plan) -> bool:
        """Gives the selected unit a plan."""
        return self.selected is not None and self.give(ui, SetPlan(self.selected, plan))

    def accept(self, ui: Ui, proposal: Proposal, *, then_next: bool = False) -> None:
        """Gives a proposal's plan. With `then_next`, the click that completes a unit's orders turns to the next."""
        unit = self.unit
        if proposal.plan is None or unit is None:
            return show_refusal(ui, proposal.label)
        if not self.replan(ui, proposal.plan):
            return None
        self._last_act = _act_of(proposal) or self._last_act
        settled = self._settled.setdefault(unit.id, set())
        settled |= {half for half, given in (("move", proposal.moves), ("act", proposal.acts)) if given}
        if then_next:
            self.tool = Tool()
            if "move" in settled and ("act" in settled or not ready_weapons(self.view, unit)) and "left" not in settled:
                settled.add("left")
                self._select_unordered(unit)
        return None

    def undo(self) -> None:
        """Takes back the last order, and turns to its unit."""
        self.select(self.view.units[unit := self.draft.undo()])
        self._settled.pop(unit, None)

    def redo(self) -> None:
        """Gives the order that was last taken back again."""
        unit = self.draft.redo()
        self.select(self.view.units[unit])

    def _select_unordered(self, after: Unit) -> None:
        squad = [unit for unit in self.squad if unit.working and unit.side == after.side]
        place = [unit.id for unit in squad].index(after.id)
        if waiting := [unit for unit in squad[place:] + squad[:place] if unit.id not in self._settled]:
            self.select(waiting[0])

    def _preview_of(self, proposal: Proposal | None) -> TurnPreview | None:
        unit = self.unit
        if unit is None or not unit.working or self.deploying:
            return None
        about = _act_of(proposal) or self._last_act
        if proposal is None or proposal.plan in (None, unit.plan):
            return self._preview(self.view, unit.id, None, self.phase, about)
        return self._preview(self.view, unit.id, proposal.plan, self.phase, about)

    def _previewed(
        self, view: View, id: UnitId, plan: Plan | None, phase: int | None, about: Action | None
    ) -> TurnPreview:
        unit = view.units[id]
        if plan is None:
            return TurnPreview(self.squad_forecast, unit, False, phase, about)
        fresh = [act.phase for act in plan.actions if act not in unit.plan.actions]
        return TurnPreview(
            self.squad_forecast, unit.having(plan), True, phase or (fresh[0] if len(fresh) == 1 else None), about
        )


def _act_of(proposal: Proposal | None) -> Action | None:
    if proposal is None or proposal.plan is None or not proposal.acts:
        return None
    return next((act for act in proposal.plan.actions if act.phase == proposal.phase), None)


def squad_of(view: View) -> list[Unit]:
    """A view's squad as it is listed: fighters, then civilians, then those who have yet to come or are gone."""
    return sorted(view.squad, key=lambda unit: (unit.dead or unit.place is None, unit.type.civilian))
