"""The phase in which a side's plans would win the battle, by bringing everything to where it must be."""

from game.base.ids import EntityId
from game.model.clock import PHASES_A_TURN
from game.model.scene import View
from game.model.unit import Item
from game.planning.forecast import Forecast
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.jobs import Work
from game.rules.objectives import progress_of
from game.rules.outcome import DELIVERIES, goals_of


def winning_phase(squad_forecast: SquadForecast) -> Work[int | None]:
    """The phase after which the battle would be won. None if that takes more than this turn's moves and deeds."""
    view = squad_forecast.view
    if view.side is None or view.settings.mode == "table":
        return None
    goals = goals_of(view, view.settings.team_of(view.side))
    unmet = [number for number in goals if view.objective_progress[number].state != "met"]
    if not unmet or any(view.settings.objectives[number].kind not in DELIVERIES for number in unmet):
        return None
    forecasts = []
    for unit in view.squad:
        if unit.working:
            forecasts.append(squad_forecast.budget(unit))  # The latest that it could arrive.
            yield
    for phase in range(max(1, view.clock.phase), PHASES_A_TURN):
        then = _view_after(view, forecasts, phase)
        if all(_is_met(view, then, number) for number in unmet):
            return phase
        yield
    return None


def _view_after(view: View, forecasts: list[Forecast], phase: int) -> View:
    """The view with each unit, and whatever it has picked up or put down, as a phase leaves them."""
    items: dict[EntityId, Item] = dict(view.items)
    for forecast in forecasts:
        then = forecast.phases[phase + 1].scene.items
        items |= {
            id: then[id] for id, now in view.items.items() if id in then and then[id].components != now.components
        }
    return view.with_units(forecast.phases[phase].after for forecast in forecasts).changed(items=items)


def _is_met(now: View, then: View, number: int) -> bool:
    """True if a delivery gains enough between two views. Only the gain counts, as they may lack some subjects."""
    objective = now.settings.objectives[number]
    known = now.objective_progress[number]
    before = progress_of(now, objective, known, cycle_ended=False, time_up=False)
    after = progress_of(then, objective, known, cycle_ended=False, time_up=False)
    return known.needed is not None and known.done + after.done - before.done >= known.needed > 0
