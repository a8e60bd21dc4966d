"""One unit's turn, under its own plan or one that is being tried."""

from dataclasses import dataclass
from functools import cached_property

from components.actions import Action
from game.model.actions import weapon_of
from game.model.unit import Unit
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast
from game.planning.squad_forecast import SquadForecast


@dataclass(frozen=True)
class TurnPreview:
    """The selected unit's turn, under its own plan or under one that is being `tried`."""

    squad_forecast: SquadForecast
    unit: Unit
    tried: bool
    phase: int | None
    """The phase to dwell on."""
    about: Action | None = None
    """With no phase, the kind of action to dwell on: the one on offer, or else the last one ordered."""

    @cached_property
    def forecast(self) -> Forecast:
        """Its moves and actions, phase by phase."""
        return self.squad_forecast.forecast(self.unit)

    @cached_property
    def budget(self) -> Forecast:
        """The same turn if every attack is fired, which is the most that it can cost."""
        return self.squad_forecast.budget(self.unit)

    @cached_property
    def action_previews(self) -> list[ActionPreview]:
        """How each of its actions stands."""
        return self.squad_forecast.action_previews(self.unit)

    @cached_property
    def featured_action(self) -> ActionPreview | None:
        """The action to explain: that of `phase`, or else the first of the kind that will go as it was meant."""
        kind = self.about and (self.about.TAG, weapon_of(self.about))
        alike = [
            each for each in self.action_previews if (each.action.TAG, weapon_of(each.action)) == kind
        ] or self.action_previews
        chosen = (each for each in self.action_previews if each.action.phase == self.phase)
        sound = (each for each in alike if each.hindrance is None)
        return next(chosen, None) or next(sound, None) or next(iter(alike), None)
