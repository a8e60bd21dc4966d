"""All the plans in a view played forward: where the squad will be, and how each of its actions will stand."""

from collections.abc import Callable

from components.actions import Deed
from components.battlefield import Clock
from components.plan import Running
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import upcoming_actions
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast, budget_with_friends, forecast, forecast_alone
from game.planning.view_cache import ViewCache
from game.rules.guesses import GuessedMove
from game.rules.movement.relative_moves import may_move_relatively
from game.rules.programs import programs_of
from systems.actions.get_in import GetIn


class SquadForecast:
    """The forecasts of one view, each worked out once.

    Its methods take a unit of the view, or a copy of one that has another plan.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._guessed = [unit for unit in view.units.values() if GuessedMove in unit]
        self._forecasts = _ForecastCache(view, _forecast_ordered_or_tried)
        self._budgets = _ForecastCache(view, budget_with_friends)
        self._scenes: dict[int, View] = {}
        self._action_previews: dict[object, ActionPreview] = {}

    def forecast(self, unit: Unit) -> Forecast:
        """The rest of a unit's turn, exactly as it will go if every enemy stays put."""
        return self._forecasts.of(unit)

    def budget(self, unit: Unit) -> Forecast:
        """The rest of a unit's turn if every attack finds a target, which is the most that it can cost."""
        return self._budgets.of(unit)

    def scene(self, phase: int) -> View:
        """The view with the squad where its plans will have taken it as a phase begins. Past 10, as the turn ends."""
        view = self.view
        if phase <= view.clock.phase and not self._guessed:
            return view
        if phase not in self._scenes:
            squad = [self._unit_in(unit, phase) for unit in view.squad if unit.standing]
            enemies = [enemy.having(enemy[GuessedMove].position_in(phase)) for enemy in self._guessed]
            clock = Clock(view.clock.turn, min(phase, PHASES_A_TURN))
            self._scenes[phase] = view.with_units([*squad, *enemies]).changed(clock=clock)
        return self._scenes[phase]

    def action_previews(self, unit: Unit) -> list[ActionPreview]:
        """A preview of each action that a unit has still to do.

        Plans that bring the unit to an action in the same state share one preview, and so its odds.
        """
        turn = self.forecast(unit)
        previews = []
        for action in upcoming_actions(self.view, unit.plan):
            unit_then = turn.unit_in(action.phase)
            scene_then = turn.phases[action.phase].scene
            carried = tuple(item.id for item in scene_then.items_of(unit))
            key = (unit.id, action, unit_then.at, unit_then.pu, unit_then.conditions, unit_then[Running], carried)
            if key not in self._action_previews:
                scene = self.scene(action.phase).with_units([unit_then]).changed(items=scene_then.items)
                self._action_previews[key] = ActionPreview(scene, unit_then, action)
            previews.append(self._action_previews[key])
        return previews

    def stranded_deeds(self, unit: Unit) -> list[ActionPreview]:
        """A preview of each deed in a unit's plan that cannot be done when its phase comes."""
        deeds = [each for each in upcoming_actions(self.view, unit.plan) if isinstance(each, Deed) and not each.skip]
        if not (deeds and unit.working):
            return []
        return [preview for preview in self.action_previews(unit) if preview.action in deeds and preview.hindrance]

    def _unit_in(self, unit: Unit, phase: int) -> Unit:
        """A unit of the squad as a phase begins. One with no move to make needs no forecast."""
        rides = unit.vehicle is not None or any(isinstance(action, GetIn) for action in unit.plan.actions)
        if unit.plan.steps or may_move_relatively(unit) or rides:
            return self.forecast(unit).unit_in(phase)
        return unit.having(Running(programs_of(self.view, unit)))


squad_forecast_of = ViewCache(SquadForecast, size=2)
"""The forecasts of a view, which its offers and its panels share. A GM has two views: the whole, and one side's."""


def _forecast_ordered_or_tried(view: View, unit: Unit) -> Forecast:
    """A plan that is only being tried is played without its friends' plans, since it changes with every hover."""
    is_ordered = unit is view.units[unit.id]
    return forecast(view, unit) if is_ordered else forecast_alone(view, unit)


class _ForecastCache:
    """Keeps a forecast for each unit of a view, and one for the last unit that was tried with another plan."""

    def __init__(self, view: View, make_forecast: Callable[[View, Unit], Forecast]) -> None:
        self._view = view
        self._make_forecast = make_forecast
        self._forecasts: dict[UnitId | None, Forecast] = {}

    def of(self, unit: Unit) -> Forecast:
        key = unit.id if unit is self._view.units[unit.id] else None
        if key not in self._forecasts or self._forecasts[key].unit is not unit:
            self._forecasts[key] = self._make_forecast(self._view, unit)
        return self._forecasts[key]
