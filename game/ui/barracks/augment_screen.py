"""The screen on which augments are fitted: the catalogue, the one that is chosen, and the body as it stands."""

from collections.abc import Callable
from dataclasses import replace

from components.cybernetics import HIGHEST_BORG_INDEX, Fitting
from game.draw.palette import ACCENT, FAINT, HEALTH, INK, MUTED, POWER, RAISED, TEXT
from game.files.handbook import handbook
from game.rules.augments import costs
from game.rules.augments.body import Body
from game.rules.augments.limits import fitting_refusal, index_text
from game.text import augments as words
from game.ui.barracks import augment_choice, shortcuts
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui

ROW_HEIGHT = 28
LINE_HEIGHT = 21
_SUBTITLE = "They count in a battle with the Augments rule on"
_INDEX_TIP = "The sum of its augments' loads. The limit is (natural Mental + Neural) ÷ 6, and never over 6."
_FIGURES_SHOWN = (
    "Mental",
    "Neural",
    "Physical",
    "IP",
    "Speed",
    "Actions",
    "Laser DV",
    "Impact DV",
    "Thermal DV",
    "Punch",
)


class AugmentScreen(Screen):
    """Changes a body's augments. Each change goes to `save` at once, and can be undone while the screen is open.

    With a `budget` in credits, the changes together may cost no more than that.
    """

    def __init__(
        self, name: str, body: Body, save: Callable[[tuple[Fitting, ...]], object], budget: int | None = None
    ) -> None:
        self.name = name
        self.budget = budget
        self.opened_as = body
        self.body = body
        self.save = save
        self.undo_stack: list[Body] = []
        catalogue = body.game_data.augments
        self.groups: dict[str, list[str]] = {}
        for id, augment in catalogue.items():
            self.groups.setdefault(augment.group, []).append(id)
        self.chosen = augment_choice.usual_fitting(body, next(iter(catalogue)))

    def frame(self, ui: Ui) -> None:
        page, bar, back = ui.page(f"Augments: {self.name}", _SUBTITLE if self.budget is None else "")
        if back:
            ui.window.close(self)
        refusal = "" if self.undo_stack else "Nothing has changed."
        tip = "Take back the last change."
        if ui.button(bar.cut_right(92), "Undo", key=shortcuts.UNDO_FITTING, icon="undo", tip=tip, disabled=refusal):
            self._change_to(ui, self.undo_stack[-1])
            self.undo_stack.pop()
        page = page.inset(max(0, (page.w - 1500) / 2), 0)
        left = page.cut_left(340)
        right = page.cut_right(360)
        ui.fill(left)
        ui.fill(right)
        chosen_before = self.chosen
        self._draw_catalogue(ui, left.inset(12))
        self._draw_chosen(ui, page.inset(28, 18))
        self._draw_body(ui, right.inset(16))
        if self.chosen != chosen_before:
            ui.window.redraw()

    def _refusal_of(self, body: Body) -> str:
        """Why the augments cannot be changed to those of `body`, or ""."""
        if refusal := fitting_refusal(body):
            return refusal
        if self.budget is not None and (shortfall := costs.cost_of_change(self.opened_as, body) - self.budget) > 0:
            return f"That takes {shortfall:,} credits more than you have."
        return ""

    def _change_to(self, ui: Ui, body: Body) -> None:
        self.save(body.fittings)
        self.body = body
        ui.window.redraw()

    def _draw_catalogue(self, ui: Ui, box: Box) -> None:
        """Lists the augments under their groups' headings. The arrow keys step through them."""
        ids = [id for group in self.groups.values() for id in group]
        stepped_to = ids[ui.index_after_arrows(ids.index(self.chosen.id), len(ids))]
        if stepped_to != self.chosen.id:
            self.chosen = augment_choice.usual_fitting(self.body, stepped_to)
        lines = [(title, id) for title, group in self.groups.items() for id in ("", *group)]
        chosen_line = [id for _, id in lines].index(self.chosen.id)
        for number, row in ui.rows(box, "catalogue", len(lines), ROW_HEIGHT, 1, show=chosen_line):
            title, id = lines[number]
            if id:
                self._draw_entry(ui, row, id)
            else:
                ui.heading(row.inset(4, 0).moved(0, 2), title)

    def _draw_entry(self, ui: Ui, row: Box, id: str) -> None:
        """Draws an augment's name and price. It is ticked if it is fitted, and dim if it cannot be."""
        augment = self.body.game_data.augments[id]
        fitting = augment_choice.usual_fitting(self.body, id)
        with_it = self.body.with_fitted(fitting)
        refusal = self._refusal_of(with_it)
        is_fitted = fitting in self.body.fittings
        if ui.card(row, augment.name, id == self.chosen.id, tip=refusal, quiet=True):
            self.chosen = fitting
        row = row.inset(8, 0)
        tick = row.cut_left(16, 6)
        if is_fitted:
            ui.icon(tick, "check", HEALTH, 14)
        price = words.price_text(with_it, fitting)
        if augment.levels > 1 and not is_fitted:
            price = f"from {price}"
        ui.text(row.cut_right(ui.text_width(price, 12), 6), price, 12, FAINT if refusal else MUTED)
        ui.text(row, augment.name, colour=FAINT if refusal else TEXT)

    def _draw_chosen(self, ui: Ui, column: Box) -> None:
        augment = self.body.augment_of(self.chosen)
        self.chosen = augment_choice.choose_options(ui, column, augment, self.chosen)
        column.cut_top(6)
        changed = augment_choice.fit_or_remove(ui, column, self.body, self.chosen, self._refusal_of)
        augment_choice.draw_outcome(ui, column, self.body, self.chosen)
        if changed is not self.body:
            earlier = self.body
            self._change_to(ui, changed)
            self.undo_stack.append(earlier)

    def _draw_body(self, ui: Ui, column: Box) -> None:
        """Draws the Borg Index, the main figures, what is fitted and what it all costs."""
        self._draw_index(ui, column.cut_top(52, 12))
        self._draw_figures(ui, column)
        self._draw_bill(ui, column)
        ui.heading(column.cut_top(30).moved(0, 4), "Fitted")
        if not self.body.fittings:
            ui.text(column.cut_top(ROW_HEIGHT), "Nothing yet: this is the stock body.", 13, FAINT)
        for number, row in ui.rows(column, "fitted", len(self.body.fittings), ROW_HEIGHT, 2):
            fitting = self.body.fittings[number]
            name = words.fitting_name(self.body, fitting, handbook().skills)
            tip = words.effect_text(self.body.augment_of(fitting), fitting, handbook().skills)
            if ui.card(row, f"Fitted {name}", fitting == self.chosen, tip=tip):
                self.chosen = fitting
            row = row.inset(8, 0)
            price = words.price_text(self.body, fitting)
            ui.text(row.cut_right(ui.text_width(price, 12), 6), price, 12, MUTED)
            ui.text(row, name, 13)

    def _draw_index(self, ui: Ui, box: Box) -> None:
        """Draws a cell for each 1 of Index: bright where it is used, and dark beyond the limit."""
        body = self.body
        ui.tip(box, _INDEX_TIP)
        head = box.cut_top(28, 6)
        ui.text(head.cut_right(120), f"{body.index:g} of {index_text(body.index_limit)}", 18, bold=True, align="right")
        ui.heading(head, "Borg Index")
        for number, cell in enumerate(box.cut_top(14).columns(HIGHEST_BORG_INDEX, 3)):
            ui.plate(cell, INK, radius=3)
            for amount, colour in ((body.index_limit, RAISED), (body.index, ACCENT)):
                share = min(1, amount - number)
                if share > 0:
                    ui.plate(cell.copy().cut_left(cell.w * share), colour, radius=3)

    def _draw_figures(self, ui: Ui, column: Box) -> None:
        """Draws the main figures in two columns. Those that augments have changed stand out."""
        figures = words.main_figures(self.body)
        stock = words.main_figures(replace(self.body, fittings=()))
        rows = len(_FIGURES_SHOWN) // 2
        halves = column.cut_top(rows * LINE_HEIGHT, 4).columns(2, 24)
        for number, label in enumerate(_FIGURES_SHOWN):
            line = halves[number // rows].cut_top(LINE_HEIGHT)
            ui.pair(line, label, figures[label], TEXT if figures[label] == stock[label] else HEALTH, 13)
            if "+" in figures[label]:
                ui.tip(line, "Its natural score, and then its artificial points.")

    def _draw_bill(self, ui: Ui, column: Box) -> None:
        """Draws the total, and any rebate, cut off the bottom of `column`."""
        total = column.cut_bottom(30)
        if self.budget is None:
            ui.pair(total, "Credits in all", words.credits_text(costs.net_price(self.body)), POWER, 17)
        else:
            left = self.budget - costs.cost_of_change(self.opened_as, self.body)
            ui.pair(total, "Credits left", words.credits_text(left), POWER, 17)
        if any(self.body.augment_of(fitting).flaw for fitting in self.body.fittings):
            line = column.cut_bottom(LINE_HEIGHT)
            ui.pair(line, "Rebate used", words.credits_text(costs.rebate(self.body)), size=13)
            ui.tip(line, "A flaw's rebate comes off the price of the augments, and is never more than that.")
        ui.rule(column.cut_bottom(8, 4), "top")
