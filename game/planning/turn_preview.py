"""The rest of one unit's turn as the panels show it, under its own plan or under one that is on offer."""

from functools import cached_property

from components.actions import Action
from game.base.quick_dataclass import dataclass
from game.model.actions import weapon_of
from game.model.unit import Unit
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast
from game.planning.squad_forecast import SquadForecast


@dataclass(frozen=True)
class TurnPreview:
    """The forecasts of a unit's turn, and which of its actions to explain."""

    squad_forecast: SquadForecast
    unit: Unit
    is_proposed: bool
    """True if the unit's plan is one that a click would give it, and has not been ordered."""
    featured_phase: int | None
    """The phase whose action to explain."""
    featured_kind: Action | None = None
    """If that phase has no action, one that uses the same weapon or deed as this is explained."""

    @cached_property
    def forecast(self) -> Forecast:
        """The unit's moves and actions, phase by phase, exactly as they will go if every enemy stays put."""
        return self.squad_forecast.forecast(self.unit)

    @cached_property
    def budget(self) -> Forecast:
        """The same turn if every attack is fired, which is the most that it can cost."""
        return self.squad_forecast.budget(self.unit)

    @cached_property
    def action_previews(self) -> list[ActionPreview]:
        """A preview of each action that the unit has still to do."""
        return self.squad_forecast.action_previews(self.unit)

    @cached_property
    def featured_action(self) -> ActionPreview | None:
        """The action to explain: that of the featured phase, or else the first of the featured kind.

        Among several of a kind, one that will go as ordered is preferred. With none of that kind, any will do.
        """
        previews = self.action_previews
        for preview in previews:
            if preview.action.phase == self.featured_phase:
                return preview
        candidates = [preview for preview in previews if self._is_of_featured_kind(preview.action)] or previews
        for preview in candidates:
            if preview.hindrance is None:
                return preview
        return candidates[0] if candidates else None

    def work_out(self) -> None:
        """Does the slow parts of drawing it on the map ahead of time."""
        _ = self.budget
        if self.featured_action:
            _ = self.featured_action.danger_zone, self.featured_action.bystanders

    def _is_of_featured_kind(self, action: Action) -> bool:
        kind = self.featured_kind
        return kind is not None and type(action) is type(kind) and weapon_of(action) == weapon_of(kind)
