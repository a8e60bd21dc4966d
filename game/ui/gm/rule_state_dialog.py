"""The dialog in which a GM sets what the battle's optional rules keep on one unit: their figures and conditions."""

from components.cybernetics import Fitting
from game.catalogue import RuleModule, modules_in
from game.model.edits import SetAugments, SetCondition, SetFigure
from game.model.figures import Figure, FigureValue
from game.model.scene import View
from game.model.unit import Unit
from game.rules.augments.fitted import AUGMENTS, body_of
from game.text.labels import label_of_id
from game.ui.barracks.augment_screen import AugmentScreen
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Box, Ui

_CONDITIONS_IN_A_ROW = 3
_OPTIONS_WIDTH = 200
_WIDTH = 520
_MOST_HEIGHT = 640.0
_FRAME_HEIGHT = 130
"""The room that the title, the button and the margins take."""


def modules_with_state(view: View, unit: Unit) -> list[RuleModule]:
    """The battle's rule modules that have a figure or a condition to set on a unit."""
    return [module for module in modules_in(view.settings.rules) if module.conditions or _figures_on(module, unit)]


class RuleStateDialog(Dialog):
    """Each change is an edit at once, so it can be undone."""

    size = (_WIDTH, _MOST_HEIGHT)

    def __init__(self, context: ToolContext, unit: Unit) -> None:
        self.title = f"Optional rules for {unit.name}"
        self._context = context
        self._id = unit.id

    def body(self, ui: Ui, box: Box) -> None:
        if ui.button(box.cut_bottom(34, 12).cut_right(110), "Done", key="enter", tip="Go back to the table."):
            ui.window.close(self)
        view = self._context.view
        unit = view.units[self._id]
        with ui.scroll(box, "rules") as column:
            for module in modules_with_state(view, unit):
                ui.heading(column.cut_top(22, 4), module.name)
                if module.id == AUGMENTS:
                    self._draw_augments_button(ui, column, unit)
                self._draw_figures(ui, column, module, unit)
                self._draw_conditions(ui, column, module, unit)
                column.cut_top(10)
        fitted = (_WIDTH, min(_MOST_HEIGHT, ui.scroll_of("rules").height + _FRAME_HEIGHT))
        if fitted != self.size:
            self.size = fitted
            ui.window.redraw()

    def _draw_augments_button(self, ui: Ui, column: Box, unit: Unit) -> None:
        def refit(fittings: tuple[Fitting, ...]) -> None:
            self._context.edit(ui, SetAugments(unit.id, fittings))

        tip = "Fit or remove any augment, up to a Borg Index of 6. No file in the Barracks changes."
        if ui.button(column.cut_top(forms.ROW_HEIGHT, 6), "Fit augments…", size=13, tip=tip):
            ui.window.push(AugmentScreen(unit.name, body_of(self._context.view, unit), refit))

    def _draw_figures(self, ui: Ui, column: Box, module: RuleModule, unit: Unit) -> None:
        for figure in _figures_on(module, unit):
            entered = _figure_row(ui, column, self._context.view, unit, figure)
            if entered != figure.value_on(unit):
                self._context.edit(ui, SetFigure(unit.id, figure.key, entered), merge_key=(unit.id, figure.key))

    def _draw_conditions(self, ui: Ui, column: Box, module: RuleModule, unit: Unit) -> None:
        for condition, cell in forms.grid_cells(column, list(module.conditions), _CONDITIONS_IN_A_ROW, 28):
            has_it = condition in unit.conditions
            tip = "Lift this status." if has_it else "Give it this status, until you lift it."
            if ui.button(cell, label_of_id(condition), selected=has_it, size=13, tip=tip):
                self._context.edit(ui, SetCondition(unit.id, condition, not has_it))


def _figures_on(module: RuleModule, unit: Unit) -> list[Figure]:
    """Those of a module's figures that a unit has."""
    return [row for figure in module.figures for row in figure.rows_on(unit)]


def _figure_row(ui: Ui, column: Box, view: View, unit: Unit, figure: Figure) -> FigureValue:
    """Draws the control that suits a figure, and returns its value as the GM has changed it."""
    value = figure.value_on(unit)
    if isinstance(value, bool):
        return ui.toggle(column.cut_top(forms.ROW_HEIGHT, 6), figure.label, value, tip=figure.tip)
    if figure.options:
        options = {str(each): label for each, label in figure.options(view, unit).items()}
        label_width = column.w - _OPTIONS_WIDTH
        return forms.dropdown_row(ui, column, figure.label, options, str(value), figure.tip, label_width)
    if isinstance(value, int) and not isinstance(figure.step, float):
        step = None if figure.step is None else int(figure.step)
        return forms.number_row(ui, column, figure.label, value, int(figure.least), int(figure.most), step, figure.tip)
    least = float(figure.least)
    return forms.number_row(ui, column, figure.label, float(value), least, float(figure.most), figure.step, figure.tip)
