"""All the plans in a view, played forward."""

from collections.abc import Callable

from components.battlefield import Clock
from components.movement import Position
from components.plan import Plan, Running
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_edits import upcoming_actions
from game.planning.action_preview import ActionPreview
from game.planning.forecast import Forecast, budget, forecast
from game.planning.lines_of_fire import Threat, threat_in_phase
from game.rules.movement.relative_moves import may_move_relatively
from game.rules.programs import programs_of


class _ForecastCache:
    """Keeps a forecast for each unit of a view, and one for the last unit that was tried with another plan."""

    def __init__(self, view: View, play: Callable[[View, Unit], Forecast]) -> None:
        self._view = view
        self._play = play
        self._kept: dict[UnitId | None, Forecast] = {}

    def of(self, unit: Unit) -> Forecast:
        key = unit.id if unit is self._view.units[unit.id] else None
        if key not in self._kept or self._kept[key].unit is not unit:
            self._kept[key] = self._play(self._view, unit)
        return self._kept[key]


class SquadForecast:
    """One view's plans played forward. Each answer is worked out once."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._forecasts = _ForecastCache(view, forecast)
        self._budgets = _ForecastCache(view, budget)
        self._scenes: dict[int, View] = {}
        self._prospects: dict[object, ActionPreview] = {}
        self._perils: dict[tuple[int, Plan], list[Threat]] = {}

    def forecast(self, unit: Unit) -> Forecast:
        """The rest of the turn of a unit of the view, or of one that is trying another plan."""
        return self._forecasts.of(unit)

    def budget(self, unit: Unit) -> Forecast:
        """The same turn if every attack finds a target, which is the most that it can cost."""
        return self._budgets.of(unit)

    def scene(self, phase: int) -> View:
        """The view with the squad where its plans will have taken it as a phase begins. Past 10, as the turn ends."""
        view = self.view
        if phase <= view.clock.phase:
            return view
        if phase not in self._scenes:
            squad = [self._unit_in(unit, phase) for unit in view.squad if unit.standing]
            clock = Clock(view.clock.turn, min(phase, PHASES_A_TURN))
            self._scenes[phase] = view.with_units(squad).changed(clock=clock)
        return self._scenes[phase]

    def action_previews(self, unit: Unit) -> list[ActionPreview]:
        """How each action that a unit has still to do will stand in its phase."""
        ahead = self.forecast(unit)
        action_previews = []
        for action in upcoming_actions(self.view, unit.plan):
            there = ahead.unit_in(action.phase)
            then = ahead.phases[action.phase].scene
            load = tuple(item.id for item in then.items_of(unit))
            key = (unit.id, action, there.at, there.pu, there.conditions, there[Running], load)
            if key not in self._prospects:
                scene = self.scene(action.phase).with_units([there]).changed(items=then.items)
                self._prospects[key] = ActionPreview(scene, there, action)
            action_previews.append(self._prospects[key])
        return action_previews

    def _unit_in(self, unit: Unit, phase: int) -> Unit:
        """A unit of the squad as a phase begins. One with no move to make needs no forecast."""
        if unit.plan.steps or may_move_relatively(unit):
            return self.forecast(unit).unit_in(phase)
        return unit.having(Running(programs_of(self.view, unit)))

    def threats_to(self, unit: Unit) -> list[Threat]:
        """The phases in which a civilian's plan leaves them open to a known enemy, with the nearest such enemy."""
        if not (unit.type.civilian and unit.standing):
            return []
        if (key := (unit.id, unit.plan)) not in self._perils:
            phases = self.forecast(unit).phases
            found = (
                threat_in_phase(self.view, unit.having(Position(phase.at)), number) for number, phase in phases.items()
            )
            self._perils[key] = [peril for peril in found if peril]
        return self._perils[key]
