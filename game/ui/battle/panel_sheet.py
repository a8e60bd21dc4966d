"""Writes an explanation in a panel of the window."""

from collections.abc import Sequence

from game.draw.palette import ACCENT, DANGER, LINE, MUTED, PANEL, TEXT, Colour, mix
from game.ordering.sheet import Figure
from game.rules.combat.odds import Odds
from game.ui import destinations
from game.ui.battle.odds_chart import draw_odds_chart
from game.ui.widgets import Box, Ui

ROW_HEIGHT = 18


class PanelSheet:
    """A `Sheet` that cuts what it draws off the top of a column. A click on a fact or a warning opens its rule."""

    def __init__(self, ui: Ui, column: Box) -> None:
        self._ui = ui
        self._column = column

    def title(self, words: str, *, wraps: bool = False) -> None:
        if wraps:
            self._ui.paragraph(self._column, words, 16, bold=True)
        else:
            self._ui.text(self._column.cut_top(22, 2), words, 16, bold=True)

    def note(self, words: str, colour: Colour) -> None:
        self._ui.paragraph(self._column, words, 13, colour)
        self._column.cut_top(4)

    def figures(self, figures: Sequence[Figure]) -> None:
        ui = self._ui
        for figure, cell in zip(figures, self._column.cut_top(48, 4).columns(3), strict=False):
            ui.tip(cell, figure.tip)
            ui.text(cell.cut_top(32), figure.number, 26, MUTED if figure.number == "0%" else TEXT, bold=True)
            ui.text(cell, figure.caption, 12, MUTED)

    def chart(self, odds: Odds) -> None:
        draw_odds_chart(self._ui, self._column, odds)

    def fact(self, label: str, value: str, topic: str) -> None:
        ui = self._ui
        row = self._column.cut_top(ROW_HEIGHT)
        touch = ui.area(row, label, tip="Read this rule.")
        ui.pair(row, label, value, ACCENT if touch.hovered else TEXT, 13)
        if touch.clicked:
            ui.window.go_to(destinations.Rulebook(topic))

    def warning(self, title: str, rows: Sequence[tuple[str, str]], topic: str) -> None:
        ui = self._ui
        box = self._column.cut_top(30 + ROW_HEIGHT * len(rows), 4)
        ui.plate(box, mix(PANEL, DANGER, 0.12), mix(LINE, DANGER, 0.5))
        if ui.area(box, "Stray risks", tip="Read this rule."):
            ui.window.go_to(destinations.Rulebook(topic))
        inner = box.inset(10, 5)
        ui.text(inner.cut_top(20), title, 13, DANGER, bold=True)
        for label, value in rows:
            row = inner.cut_top(ROW_HEIGHT)
            ui.text(row.cut_right(54), value, 13, bold=True, align="right")
            ui.text(row, label, 13)

    def gap(self) -> None:
        self._column.cut_top(6)
