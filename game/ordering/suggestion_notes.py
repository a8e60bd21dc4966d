"""What Suggest has to say about the plans that it drafted, for as long as they stand."""

from typing import NamedTuple

from components.battlefield import Clock
from game.base.ids import UnitId
from game.model.orders import Deploy, SetPlan
from game.model.scene import View
from game.model.unit import Unit


class SuggestedPlan(NamedTuple):
    """A unit's order, which may be the plan that it already has, and the reason for it in one line."""

    order: SetPlan
    reason: str


class Suggestion(NamedTuple):
    """Plans for some units of one side. `warning` says how they risk the mission, if they do."""

    plans: tuple[SuggestedPlan, ...] = ()
    warning: str = ""
    deployments: tuple[Deploy, ...] = ()
    """Before the battle there are only these, and they have no reasons."""

    def changes_to(self, view: View) -> list[SetPlan | Deploy]:
        """The orders that would change a view."""
        new_plans = [each.order for each in self.plans if each.order.plan != view.units[each.order.unit].plan]
        return [*self.deployments, *new_plans]


class SuggestionNotes:
    """Keeps each reason until its unit's plan changes or a phase runs."""

    def __init__(self) -> None:
        self._clock: Clock | None = None
        self._plans: dict[UnitId, SuggestedPlan] = {}
        self._last = Suggestion()
        self._squad: list[Unit] = []
        """The squad as the last suggestion left it."""
        self._selected: UnitId | None = None

    def keep(self, suggestion: Suggestion, view: View, selected: UnitId | None) -> None:
        """Notes a suggestion. `view` has its orders in it."""
        if view.clock != self._clock:
            self._plans = {}
        self._clock = view.clock
        self._plans |= {each.order.unit: each for each in suggestion.plans}
        self._last = suggestion
        self._squad = list(view.squad)
        self._selected = selected

    def reason_for(self, view: View, unit: Unit) -> str:
        """Why a unit has its plan, or "" if Suggest did not draft that."""
        suggested = self._plans.get(unit.id)
        if suggested is None or view.clock != self._clock or suggested.order.plan != unit.plan:
            return ""
        return suggested.reason

    def reasons_on_show(self, view: View, selected: UnitId | None) -> list[tuple[Unit, str]]:
        """The selected unit's reason and then, until the player orders or selects anything, the rest of the last."""
        ids = [selected]
        if selected == self._selected and self._is_untouched(view):
            ids += [each.order.unit for each in self._last.plans if each.order.unit != selected]
        units = (view.unit(id) for id in ids)
        return [(unit, reason) for unit in units if unit and (reason := self.reason_for(view, unit))]

    def warning(self, view: View) -> str:
        """The last suggestion's warning, until any plan changes."""
        return self._last.warning if self._is_untouched(view) else ""

    def _is_untouched(self, view: View) -> bool:
        return view.clock == self._clock and all(view.unit(unit.id) == unit for unit in self._squad)
