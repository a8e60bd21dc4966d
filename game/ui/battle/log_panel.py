"""The log: what happened and, when asked, its dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from game.base.hexes import Hex
from game.draw.palette import ACCENT, CARD, FAINT, LINE, MUTED, TEXT, Colour
from game.ordering.battle_log import BattleLog
from game.text.narration import Line
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.keys import Key
from game.ui.widgets import Box, Ui

LEAST_HEIGHT = 58
"""The room that a heading and one line need. With less, the log is not drawn."""
USEFUL_HEIGHT = 164
"""The height that the shot panel always leaves for the log."""
INDENT = 11
CLOCK_WIDTH = 32
GAP = 7
SUMMARY_HEADING = 21
SUMMARY_PADDING = 8


class LogPanel(BattleLog):
    """One side's log. `add` its reports in order, and `draw` as many of them as have been watched."""

    def __init__(self, name: str = "log", *, sums_up: bool = False, shows_dice: bool = False) -> None:
        self.name = name
        self.shows_dice = shows_dice
        """While False, the dice are folded away, and so are the lines for skips and checks."""
        super().__init__(sums_up=sums_up)
        self._tops = [0.0]
        """How far down the log each line begins, and then where the last one ends."""
        self._measured_for = (0.0, 0.0, False)
        """The width, the UI scale and the folding for which `_tops` holds."""
        self._scrolled_for = (0, 0.0, False)
        """The number of lines, the height and the folding for which the log was last scrolled to its end."""

    def appearance(self, reports: int) -> object:
        """A value that changes whenever the picture of the first `reports` would."""
        return self, self.lines_in(reports), self.shows_dice

    def keep(self, reports: int) -> None:
        super().keep(reports)
        del self._tops[len(self.lines) + 1 :]

    def draw(
        self,
        ui: Ui,
        box: Box,
        reports: int | None = None,
        *,
        shares_column: bool = False,
        watch_again: Callable[[], object] | None = None,
    ) -> Hex | None:
        """Draws the first `reports`, or all. A click on a line returns its hex; on its dice, opens the rule.

        A log that `shares_column` with the shot panel can be enlarged to fill it. Given `watch_again`, it has a button
        that calls that.
        """
        if box.h < LEAST_HEIGHT:
            return None
        self._draw_heading(ui, box.cut_top(22, 2), shares_column, watch_again)
        count = self.lines_in(reports)
        if not count:
            ui.text(box.cut_top(20), "Nothing has happened yet.", 13, FAINT)
        width = box.w - INDENT - 12
        clicked = None
        self._measure(ui, width, count)
        height = self._scroll_height(count, box.h)
        if self._scrolled_for != (count, box.h, self.shows_dice):
            self._scrolled_for = (count, box.h, self.shows_dice)
            scroll = ui.scroll_of(self.name)
            scroll.height = height
            scroll.offset = height - box.h
        with ui.scroll(box, self.name) as column:
            first = max(0, bisect_right(self._tops, box.y - column.y) - 1)
            for number in range(first, count):
                top, bottom = self._tops[number : number + 2]
                if column.y + top > box.bottom:
                    break
                row = Box(column.x, column.y + top, width + INDENT, bottom - top - GAP)
                line = self.lines[number]
                if line.tone == "summary":
                    _draw_summary(ui, row, line)
                elif bottom > top:
                    clicked = _draw_line(ui, row, line, self.colours[number], self._shows_detail(line)) or clicked
            column.cut_top(height)
        return clicked

    def _scroll_height(self, count: int, room: float) -> float:
        """The height of `count` lines, padded so that the log starts with a whole line when scrolled to its end."""
        bottom = self._tops[count] - GAP
        top_line_at_end = min(bisect_left(self._tops, bottom - room), max(0, count - 1))
        return max(bottom, self._tops[top_line_at_end] + room)

    def _measure(self, ui: Ui, width: float, count: int) -> None:
        """Extends `_tops` to cover the first `count` lines."""
        if self._measured_for != (width, ui.scale, self.shows_dice):
            self._measured_for = (width, ui.scale, self.shows_dice)
            self._tops = [0.0]
        for line in self.lines[len(self._tops) - 1 : count]:
            self._tops.append(self._tops[-1] + self._height_of(ui, line, width))

    def _height_of(self, ui: Ui, line: Line, width: float) -> float:
        """The room that a line takes, with the gap below it. One that is folded away takes none."""
        if line.tone == "summary":
            return SUMMARY_HEADING + ui.paragraph_height(line.detail, width - SUMMARY_PADDING, 13) + 5 + GAP
        if line.tone == "quiet" and line.detail and not self.shows_dice:
            return 0
        detail = ui.paragraph_height(line.detail, width, 12) if self._shows_detail(line) else 0
        return ui.paragraph_height(line.text, width - CLOCK_WIDTH, 13) + detail + GAP

    def _shows_detail(self, line: Line) -> bool:
        """True if a line's small print shows. That of news holds no dice, and always does."""
        return bool(line.detail) and (self.shows_dice or line.tone == "news")

    def _draw_heading(self, ui: Ui, box: Box, shares_column: bool, watch_again: Callable[[], object] | None) -> None:
        def button(label: str, key: Key, tip: str, selected: bool = False) -> bool:
            place = box.cut_right(ui.button_width(label, size=12) - 10, 2)
            return ui.button(place, label, key=key, tip=tip, style="quiet", selected=selected, size=12)

        size_tip = "Show the shot again." if is_enlarged(ui) else "Fill this column."
        resizes = shares_column and button("Shrink" if is_enlarged(ui) else "Enlarge", shortcuts.LOG, size_tip)
        if button("Dice", shortcuts.DICE, "Show or fold the dice, checks and skipped actions.", self.shows_dice):
            self.shows_dice = not self.shows_dice
        if watch_again and button("Watch again", shortcuts.WATCH_AGAIN, "Watch the last turn again, phase by phase."):
            watch_again()
        if shares_column and (ui.area(box, "Log", tip=size_tip) or resizes):
            ui.memory["log enlarged"] = not is_enlarged(ui)
        ui.heading(box, "Log")


def is_enlarged(ui: Ui) -> bool:
    """True if the player has given the log the shot panel's room."""
    return bool(ui.memory.get("log enlarged"))


def _draw_summary(ui: Ui, row: Box, line: Line) -> None:
    """Draws a turn's summary on a card of its own."""
    ui.plate(row, CARD, LINE, 6)
    inner = Box(row.x + SUMMARY_PADDING, row.y, row.w - INDENT - SUMMARY_PADDING, row.h)
    ui.text(inner.cut_top(SUMMARY_HEADING).moved(0, 2), line.text, 12, ACCENT, bold=True)
    ui.paragraph(inner, line.detail, 13, TEXT)


def _draw_line(ui: Ui, row: Box, line: Line, colour: Colour, shows_detail: bool) -> Hex | None:
    """Draws one line, and returns its hex if it is clicked. Dice that are folded away are in its tip."""
    touch = ui.area(row, line.text, tip="" if shows_detail else line.detail)
    if touch.hovered and line.at is not None:
        ui.plate(row, CARD, radius=3)
    ui.plate(row.cut_left(3, INDENT - 3), colour, radius=1)
    clock = f"{line.clock.turn}.{line.clock.phase}" if line.clock.turn else ""
    ui.text(Box(row.right - CLOCK_WIDTH, row.y, CLOCK_WIDTH, 18), clock, 11, FAINT, align="right")
    words = Box(row.x, row.y, row.w - CLOCK_WIDTH, row.h)
    ui.paragraph(words, line.text, 13, TEXT)
    if shows_detail:
        dice = Box(row.x, words.y, row.w, words.h)
        link = ui.area(dice, line.detail, tip="Read this rule.") if line.rule else None
        ui.paragraph(dice, line.detail, 12, ACCENT if link is not None and link.hovered else MUTED)
        if link:
            ui.window.go_to(destinations.Rulebook(line.rule))
    return line.at if touch else None
