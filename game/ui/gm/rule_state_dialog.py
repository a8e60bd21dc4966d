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
from game.ui.gm.durations import draw_durations
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Box, Ui

_CONDITIONS_IN_A_ROW = 3
_OPTIONS_WIDTH = 200
_COLUMN_GAP = 32
_MOST_RULES_ON_A_PAGE = 2
"""With more than these, each rule has a tab."""
_WIDTH = 520
_SIZE_WITH_TABS = (760, 510.0)
_FIGURES_IN_A_ROW_OF_A_TAB = 2
_MOST_HEIGHT = 640.0
_FRAME_HEIGHT = 130
"""The room that the title, the button and the margins take."""


def modules_with_state(view: View, unit: Unit) -> list[RuleModule]:
    """The battle's rule modules that have a figure or a condition to set on a unit."""
    modules = modules_in(view.settings.rules)
    return [module for module in modules if module.conditions or _figures_on(view, module, unit)]


class RuleStateDialog(Dialog):
    """Each change is an edit at once, so it can be undone."""

    size: tuple[float, float] = (_WIDTH, _MOST_HEIGHT)

    def __init__(self, context: ToolContext, unit: Unit) -> None:
        self.title = f"Optional rules for {unit.name}"
        self._context = context
        self._id = unit.id

    def body(self, ui: Ui, box: Box) -> None:
        if ui.button(box.cut_bottom(34, 12).cut_right(110), "Done", key="enter", tip="Go back to the table."):
            ui.window.close(self)
        view = self._context.view
        unit = view.units[self._id]
        modules = modules_with_state(view, unit)
        if len(modules) > _MOST_RULES_ON_A_PAGE:
            size = _SIZE_WITH_TABS
            self._draw_in_tabs(ui, box, modules, unit)
        else:
            self._draw_on_one_page(ui, box, modules, unit)
            size = (_WIDTH, min(_MOST_HEIGHT, ui.scroll_of("rules").height + _FRAME_HEIGHT))
        if size != self.size:
            self.size = size
            ui.window.redraw()

    def _draw_on_one_page(self, ui: Ui, box: Box, modules: list[RuleModule], unit: Unit) -> None:
        with ui.scroll(box, "rules") as column:
            for module in modules:
                ui.heading(column.cut_top(22, 4), module.name)
                self._draw_module(ui, column, module, unit, figures_in_a_row=1)
                column.cut_top(10)

    def _draw_in_tabs(self, ui: Ui, box: Box, modules: list[RuleModule], unit: Unit) -> None:
        """The table remembers the tab, since a GM often sets one rule on several units in turn."""
        by_id = {module.id: module for module in modules}
        shown = by_id.get(self._context.rule_tab, modules[0])
        chosen = ui.tabs(box.cut_top(34, 12), {id: module.name for id, module in by_id.items()}, shown.id)
        self._context.rule_tab = chosen
        with ui.scroll(box, chosen) as column:
            self._draw_module(ui, column, by_id[chosen], unit, _FIGURES_IN_A_ROW_OF_A_TAB)

    def _draw_module(self, ui: Ui, column: Box, module: RuleModule, unit: Unit, figures_in_a_row: int) -> None:
        self._draw_conditions(ui, column, module, unit)
        column.cut_top(4)
        draw_durations(ui, column, self._context, unit, module.conditions)
        if module.id == AUGMENTS:
            self._draw_augments_button(ui, column, unit)
        figures = _figures_on(self._context.view, module, unit)
        self._draw_figures(ui, column, [figure for figure in figures if not figure.entry], unit, figures_in_a_row)
        self._draw_figures(ui, column, [figure for figure in figures if figure.entry], unit, in_a_row=1)
        self._draw_figures_to_add(ui, column, module, unit)

    def _draw_augments_button(self, ui: Ui, column: Box, unit: Unit) -> None:
        def refit(fittings: tuple[Fitting, ...]) -> None:
            self._context.edit(ui, SetAugments(unit.id, fittings))

        tip = "Fit or remove any augment, up to a Borg Index of 6. No file in the Barracks changes."
        if ui.button(column.cut_top(forms.ROW_HEIGHT, 6), "Fit augments…", size=13, tip=tip):
            ui.window.push(AugmentScreen(unit.name, body_of(self._context.view, unit), refit))

    def _draw_figures(self, ui: Ui, column: Box, figures: list[Figure], unit: Unit, in_a_row: int) -> None:
        for figure, cell in forms.grid_cells(column, figures, in_a_row, forms.ROW_HEIGHT + 2, gap=_COLUMN_GAP):
            entered = _figure_row(ui, cell, self._context.view, unit, figure)
            if entered != figure.value_on(unit):
                self._context.edit(ui, SetFigure(unit.id, figure.key, entered), merge_key=(unit.id, figure.key))

    def _draw_figures_to_add(self, ui: Ui, column: Box, module: RuleModule, unit: Unit) -> None:
        rows = {row.key: row for figure in module.figures for row in figure.rows_to_add(self._context.view, unit)}
        if not rows:
            return
        labels = {key: row.label for key, row in rows.items()}
        tip = "A tally shows only once it has begun. Choose one to begin it."
        if chosen := ui.dropdown(column.cut_top(forms.ROW_HEIGHT, 6), "Add a tally…", labels, "", tip=tip):
            self._context.edit(ui, SetFigure(unit.id, chosen, 0))

    def _draw_conditions(self, ui: Ui, column: Box, module: RuleModule, unit: Unit) -> None:
        for condition, cell in forms.grid_cells(column, list(module.conditions), _CONDITIONS_IN_A_ROW, 28):
            has_it = condition in unit.conditions
            tip = "Lift this status." if has_it else "Give it this status, until you lift it."
            if ui.button(cell, label_of_id(condition), selected=has_it, size=13, tip=tip):
                self._context.edit(ui, SetCondition(unit.id, condition, not has_it))


def _figures_on(view: View, module: RuleModule, unit: Unit) -> list[Figure]:
    """Those of a module's figures that a unit has."""
    return [row for figure in module.figures for row in figure.rows_on(view, unit)]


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
