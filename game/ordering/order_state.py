"""The state of a player who is giving orders: the draft, the selected unit, the tool, and what a click would do."""

from collections.abc import Sequence

from components.actions import Action
from components.plan import Plan
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import DEPLOYMENT, PHASES
from game.model.orders import Refusal, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.choice import Feedback
from game.ordering.suggestion_notes import Suggestion, SuggestionNotes
from game.ordering.threat_watch import NO_THREAT, ThreatWatch
from game.planning.attacks import ready_weapons
from game.planning.draft import Draft, UnitOrder
from game.planning.hacking import needs_attention
from game.planning.pointing import Tool
from game.planning.proposal import Proposal
from game.planning.squad_forecast import SquadForecast, squad_forecast_of
from game.planning.threat.guesses import Guess, with_guesses
from game.planning.threat.threats import Outlook
from game.planning.threat.words import burst_effect_words, burst_place_words, fall_words
from game.planning.turn_preview import TurnPreview
from game.planning.unit_status import Status, status_of
from game.planning.view_cache import ViewCache


@dataclass
class _OrdersGiven:
    """What the player has ordered one unit to do so far. This decides when the selection moves on by itself."""

    move: bool = False
    action: bool = False
    selection_moved_on: bool = False
    """It does so only once, so that a player who comes back to a unit can stay with it."""


class OrderState:
    """What the map and all the order-giving panels share. It knows nothing of the battle but its view."""

    def __init__(self, view: View, selected: UnitId | None = None) -> None:
        self.selected = selected
        self.tool = Tool()
        self.phase: int | None = None
        """The phase that is being rehearsed, if any is."""
        self.proposal: Proposal | None = None
        """What a click would do, where the pointer is now."""
        self.hex_to_show: Hex | None = None
        """A hex that the map should bring into the picture in the next frame."""
        self.shows_details = False
        """True if the side panel shows the unit's details, and not its next action."""
        self.preparation = 0
        """The phases that a hacker's next order is to be prepared for."""
        self.pointed_in_network = ""
        """The node or asset on which a click would carry out `proposal`, if the pointer is on the network."""
        self.just_hacked = ""
        """The node or asset that was last clicked, until the pointer leaves it. It makes no second offer."""
        self.suggestion_notes = SuggestionNotes()
        self._guessed_views = ViewCache(with_guesses)
        self._previews = ViewCache(self._make_preview, size=3)
        self._last_action: Action | None = None
        """The action that the selected unit was last given."""
        self._orders_given: dict[UnitId, _OrdersGiven] = {}
        self.start_draft(view)
        if hacker := next(filter(needs_attention, self.squad), None):
            self.selected = hacker.id

    @property
    def view(self) -> View:
        """The view, with the orders given so far, and with any enemy where the player has guessed that it will go."""
        guesses = self.watch.guesses
        return self._guessed_views(self.draft.view, guesses) if guesses else self.draft.view

    @property
    def own_view(self) -> View:
        """What the selected unit's side knows. It has no guesses and, for a GM, no secrets."""
        return self.draft.view

    @property
    def squad(self) -> list[Unit]:
        """The units that have a card, in the order of their cards."""
        return list(filter(self.commands, squad_of(self.view)))

    @property
    def unit(self) -> Unit | None:
        """The selected unit."""
        return self.view.unit(self.selected)

    @property
    def deploying(self) -> bool:
        """True if units are being placed, and cannot yet be given plans."""
        return self.view.clock == DEPLOYMENT

    @property
    def phases_to_come(self) -> range:
        """The phases of this turn that have yet to run."""
        return range(max(PHASES.start, self.view.clock.phase), PHASES.stop)

    @property
    def squad_forecast(self) -> SquadForecast:
        """The squad's plans, played forward."""
        return squad_forecast_of(self.view)

    @property
    def preview(self) -> TurnPreview | None:
        """The selected unit's turn as a click would leave it. None if the unit can be given no plan."""
        return self.preview_of(self.proposal)

    @property
    def ordered(self) -> TurnPreview | None:
        """The selected unit's turn as it has been ordered. None if the unit can be given no plan."""
        return self.preview_of(None)

    def commands(self, unit: Unit) -> bool:
        """True if a unit of the view's squad takes this player's orders. All do, unless a side is shared."""
        return True

    def start_draft(self, view: View) -> None:
        """Starts a fresh draft on a new view. The selection is kept if that unit can still take orders."""
        self.draft = Draft(view)
        self.watch = ThreatWatch(view)
        if self.phase not in self.phases_to_come:
            self.phase = None
        working = [unit.id for unit in self.squad if unit.takes_orders]
        if self.selected not in working:
            self.selected = working[0] if working else None

    def status(self, unit: Unit) -> Status:
        """The line on a unit's card."""
        if self.deploying and unit.working:
            return Status("Ready", "quiet")
        return status_of(self.view, unit, self.squad_forecast.budget(unit) if unit.working else None)

    def card_status(self, unit: Unit) -> Status:
        """A unit's `status`, with the chance that it is killed, and the worst burst that could catch it."""
        outlook = self.outlook(unit)
        status = self.status(unit)._replace(falls=outlook.falls, fall_words=fall_words(unit))
        if not outlook.bursts:
            return status
        worst = outlook.bursts[0]
        return status._replace(burst=(burst_place_words(worst), burst_effect_words(worst)))

    def outlook(self, unit: Unit) -> Outlook:
        """What known enemies could do to a unit of the view, or to a copy of one with another plan."""
        return NO_THREAT if self.deploying else self.watch.outlook(self.squad_forecast, unit)

    def guess(self, guesses: Sequence[Guess]) -> None:
        """Rehearses against some guesses, in place of any others."""
        self.watch.guesses = tuple(guesses)
        self.proposal = None

    def select(self, unit: Unit, *, show: bool = True) -> None:
        """Selects a unit and goes back to the plain tool. With `show`, the map brings the unit into the picture."""
        self.selected = unit.id
        self.tool = Tool()
        self.proposal = None
        self.hex_to_show = unit.place if show else None
        self._last_action = None

    def select_next(self, step: int) -> None:
        """Selects the next unit that can take orders or, with a `step` of -1, the one before."""
        squad = [unit for unit in self.squad if unit.takes_orders or unit.id == self.selected]
        if not squad:
            return
        ids = [unit.id for unit in squad]
        index = ids.index(self.selected) + step if self.selected in ids else 0
        self.select(squad[index % len(squad)])

    def give(self, feedback: Feedback, *orders: UnitOrder) -> bool:
        """Adds orders to the draft as one step, and returns True. If they are refused, tells the player why."""
        if refusal := self.draft.give(*orders):
            self.explain_refusal(feedback, refusal, orders)
            return False
        self.proposal = None
        feedback.play_sound("click")
        return True

    def adopt(self, feedback: Feedback, suggestion: Suggestion) -> bool:
        """Gives a suggestion's orders as one step, and keeps its reasons. False if it has nothing to change."""
        changes = suggestion.changes_to(self.draft.view)
        if not changes or self.give(feedback, *changes):
            self.suggestion_notes.keep(suggestion, self.draft.view, self.selected)
        return bool(changes)

    def explain_refusal(self, feedback: Feedback, refusal: Refusal, orders: tuple[UnitOrder, ...]) -> None:
        """Tells the player why orders were refused. The GM's subclass also offers to overrule that."""
        feedback.show_refusal(refusal.value)

    def give_plan(self, feedback: Feedback, plan: Plan) -> bool:
        """Gives the selected unit a plan, and returns True unless that is refused."""
        return self.selected is not None and self.give(feedback, SetPlan(self.selected, plan))

    def accept(self, feedback: Feedback, proposal: Proposal, *, then_next: bool = False) -> None:
        """Gives the selected unit a proposal's plan, or tells the player why not.

        With `then_next`, the tool is put back, and the next unit is selected if this one now has all its orders.
        """
        unit = self.unit
        if proposal.plan is None or unit is None:
            feedback.show_refusal(proposal.label)
            return
        if not self.give_plan(feedback, proposal.plan):
            return
        self._last_action = proposal.action or self._last_action
        given = self._orders_given.setdefault(unit.id, _OrdersGiven())
        given.move = given.move or proposal.moves
        given.action = given.action or proposal.acts
        if not then_next:
            return
        self.tool = Tool()
        has_all_orders = given.move and (given.action or not ready_weapons(self.view, unit))
        if has_all_orders and not given.selection_moved_on:
            given.selection_moved_on = True
            self._select_next_without_orders(unit)

    def undo(self) -> None:
        """Takes back the last order, and selects its unit."""
        unit_id = self.draft.undo()
        self.select(self.view.units[unit_id])
        self._orders_given.pop(unit_id, None)

    def redo(self) -> None:
        """Restores the order that was last taken back, and selects its unit."""
        unit_id = self.draft.redo()
        self.select(self.view.units[unit_id])

    def _select_next_without_orders(self, after: Unit) -> None:
        """Selects the next unit of the same side that has been given no order at this pause, if there is one."""
        squad = [unit for unit in self.squad if unit.working and unit.side == after.side]
        index = [unit.id for unit in squad].index(after.id)
        for unit in squad[index:] + squad[:index]:
            if unit.id not in self._orders_given:
                self.select(unit)
                return

    def preview_of(self, proposal: Proposal | None) -> TurnPreview | None:
        """The selected unit's turn under a proposal's plan, or under its own if there is no other."""
        unit = self.unit
        if unit is None or not unit.working or self.deploying:
            return None
        if proposal is None:
            return self._previews(self.view, unit.id, None, self.phase, self._last_action)
        new_plan = None if proposal.plan == unit.plan else proposal.plan
        return self._previews(self.view, unit.id, new_plan, self.phase, proposal.action or self._last_action)

    def _make_preview(
        self, view: View, id: UnitId, new_plan: Plan | None, phase: int | None, featured_kind: Action | None
    ) -> TurnPreview:
        """Makes a preview. If no phase is rehearsed and the new plan has just one new action, that is featured."""
        unit = view.units[id]
        if new_plan is None:
            return TurnPreview(self.squad_forecast, unit, False, phase, featured_kind)
        new_actions = [action for action in new_plan.actions if action not in unit.plan.actions]
        if phase is None and len(new_actions) == 1:
            phase = new_actions[0].phase
        return TurnPreview(self.squad_forecast, unit.having(new_plan), True, phase, featured_kind)


def squad_of(view: View) -> list[Unit]:
    """A view's squad in the order of its cards: fighters, then civilians, then the dead and those off the map."""
    return sorted(view.squad, key=lambda unit: (unit.dead or unit.place is None, unit.type.civilian))
