"""The rows, and the dialog, in which a GM sets how long a unit's statuses last."""

from collections.abc import Collection

from components.conditions import Affliction, Condition
from game.model.clock import phases_run
from game.model.edits import MOST_PHASES_OF_A_CONDITION, SetDuration
from game.model.unit import Unit
from game.text.labels import label_of_id
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Box, Ui

_TIP = "A turn is ten phases. At 0, it lasts until something lifts it."


def afflictions_to_time(unit: Unit) -> list[Affliction]:
    """Those of a unit's conditions that can be given an end."""
    return [each for each in unit.afflictions if each.condition != Condition.JACKED_IN]


def draw_durations(ui: Ui, column: Box, context: ToolContext, unit: Unit, conditions: Collection[str]) -> None:
    """Draws a row for each of these conditions that a unit is under."""
    for each in afflictions_to_time(unit):
        if each.condition in conditions:
            left = 0 if each.until is None else max(1, each.until - phases_run(context.view.clock))
            label = f"{label_of_id(each.condition)}: {'phases left' if left else 'no end set'}"
            row = forms.labelled_row(ui, column, label, column.w - forms.STEPPER_WIDTH)
            name = f"Phases of {label_of_id(each.condition)}"
            phases = ui.stepper(row, name, left, 0, max(left, MOST_PHASES_OF_A_CONDITION), tip=_TIP)
            if phases != left:
                edit = SetDuration(unit.id, each.condition, phases or None)
                context.edit(ui, edit, merge_key=(unit.id, each.condition))


class DurationsDialog(Dialog):
    """Lists every status of one unit. Each change is an edit at once, so it can be undone."""

    def __init__(self, context: ToolContext, unit: Unit) -> None:
        self.title = f"How long, for {unit.name}"
        self.size = 460, min(640, 130 + (forms.ROW_HEIGHT + 6) * len(afflictions_to_time(unit)))
        self._context = context
        self._id = unit.id

    def body(self, ui: Ui, box: Box) -> None:
        if ui.button(box.cut_bottom(34, 12).cut_right(110), "Done", key="enter", tip="Go back to the table."):
            ui.window.close(self)
        unit = self._context.view.units[self._id]
        with ui.scroll(box, "durations") as column:
            draw_durations(ui, column, self._context, unit, unit.conditions)
