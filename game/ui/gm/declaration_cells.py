"""Works out what each cell of the declarations grid says."""

from typing import NamedTuple

from components.actions import Attack
from game.base.ids import UnitId
from game.draw.palette import COMMANDO, DANGER, FAINT, HEALTH, MUTED, POWER, Colour
from game.model.scene import View
from game.model.unit import Unit
from game.planning.action_preview import ActionPreview
from game.planning.forecast import PhaseForecast
from game.planning.squad_forecast import SquadForecast
from game.text.labels import action_name, deed_words, unit_name
from game.text.numbers import count, percent


class Cell(NamedTuple):
    """What one unit does in one phase."""

    words: str
    colour: Colour
    tip: str


class DeclarationCells:
    """The cells for one view. A unit's are worked out when first asked for, so rows out of sight cost nothing."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._squad_forecast = SquadForecast(view)
        self._cells_by_unit: dict[UnitId, dict[int, Cell]] = {}

    def of(self, unit: Unit) -> dict[int, Cell]:
        """A unit's cells, by phase. A phase in which it does nothing has none."""
        if unit.id not in self._cells_by_unit:
            self._cells_by_unit[unit.id] = self._work_out(unit)
        return self._cells_by_unit[unit.id]

    def _work_out(self, unit: Unit) -> dict[int, Cell]:
        """Starts with every action marked as done or skipped, and then overwrites those that are still to come."""
        view = self._view
        cells = {}
        for action in unit.plan.actions:
            if action.skip or action.phase in unit.activity.skipped:
                cells[action.phase] = Cell(action_name(view, action), FAINT, "Skipped.")
            else:
                cells[action.phase] = Cell(action_name(view, action), MUTED, "Done.")
        if not unit.working or not view.clock.turn:
            return cells
        for preview in self._squad_forecast.action_previews(unit):
            if not preview.action.skip:
                cells[preview.action.phase] = _action_cell(view, unit, preview)
        for phase, forecast in self._squad_forecast.budget(unit).phases.items():
            if forecast.moves:
                cells[phase] = _movement_cell(view, forecast)
        return cells


def _action_cell(view: View, unit: Unit, preview: ActionPreview) -> Cell:
    """The cell of an action that is still to come. It is amber if the action will not go as it was ordered."""
    action = preview.action
    name = action_name(view, action)
    description = _attack_words(view, action) if isinstance(action, Attack) else deed_words(view, unit, action)
    if preview.hindrance and not preview.is_overwatch:
        return Cell(name, POWER, f"{description}: {preview.hindrance.value.lower()}.")
    if preview.odds:
        description += f": {percent(preview.odds.lands)} to hit"
    return Cell(name, DANGER if isinstance(action, Attack) else HEALTH, f"{description}.")


def _attack_words(view: View, attack: Attack) -> str:
    """An attack's name, and what it is aimed at."""
    name = action_name(view, attack)
    if attack.target is not None:
        return f"{name} at {unit_name(view, attack.target)}"
    if attack.at is not None:
        return f"{name} at {view.board.grid.name_of(attack.at)}"
    return f"{name} on overwatch"


def _movement_cell(view: View, forecast: PhaseForecast) -> Cell:
    moves = forecast.moves
    words = "Leap" if moves[0].leap else count(len(moves), "hex")
    tip = f"{words} to {view.board.grid.name_of(moves[-1].to)}"
    if pu := sum(move.pu for move in moves):
        tip += f", for {pu} PU"
    return Cell(words, COMMANDO, f"{tip}.")
