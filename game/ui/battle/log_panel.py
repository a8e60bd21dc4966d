"""The log: what happened, with its dice."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from game.base.hexes import Hex
from game.draw.palette import ACCENT, CARD, DANGER, FAINT, HEALTH, MUTED, POWER, TEXT, Colour
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model.record import SideReport
from game.model.scene import View
from game.text.narration import Line, narrate
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.widgets import Box, Ui

LEAST_HEIGHT = 58
"""The room that a heading and one line need. With less, the log is not drawn."""
USEFUL_HEIGHT = 164
"""The height that the shot panel always leaves for the log."""
INDENT = 11
CLOCK_WIDTH = 32
GAP = 7
_TONE_COLOURS: dict[str, Colour] = {"stray": POWER, "news": TEXT}


class LogPanel:
    """One side's log. `add` its reports in order, and `draw` as many of them as have been watched."""

    def __init__(self, name: str = "log") -> None:
        self.name = name
        self.lines: list[Line] = []
        self._colours: list[Colour] = []
        self._line_counts = [0]
        """At each index n, how many lines the first n reports have."""
        self._tops = [0.0]
        """How far down the log each line begins, and then where the last one ends."""
        self._measured_for = (0.0, 0.0)
        """The width and the UI scale for which `_tops` holds."""
        self._scrolled_for = (0, 0.0)
        """The number of lines and the height for which the log was last scrolled to its end."""

    @property
    def report_count(self) -> int:
        """How many reports it holds."""
        return len(self._line_counts) - 1

    def lines_in(self, reports: int | None) -> int:
        """How many lines the first `reports` have, or all."""
        if reports is None:
            return len(self.lines)
        return self._line_counts[min(reports, self.report_count)]

    def add(self, reports: Iterable[SideReport], view: View) -> None:
        """Puts further reports into words."""
        for report in reports:
            lines = narrate(report, view.settings, view.game_data, view.board)
            self.lines += lines
            self._colours += [_line_colour(line, report, view) for line in lines]
            self._line_counts.append(len(self.lines))

    def keep(self, reports: int) -> None:
        """Forgets all but the first `reports`, after an undo or a rewind."""
        del self._line_counts[reports + 1 :]
        count = self._line_counts[-1]
        del self.lines[count:]
        del self._colours[count:]
        del self._tops[count + 1 :]

    def draw(self, ui: Ui, box: Box, reports: int | None = None, *, shares_column: bool = False) -> Hex | None:
        """Draws the first `reports`, or all. A click on a line returns its hex; on its dice, opens the rule.

        A log that `shares_column` with the shot panel can be enlarged to fill it.
        """
        if box.h < LEAST_HEIGHT:
            return None
        _draw_heading(ui, box.cut_top(22, 2), shares_column)
        count = self.lines_in(reports)
        if not count:
            ui.text(box.cut_top(20), "Nothing has happened yet.", 13, FAINT)
        width = box.w - INDENT - 12
        clicked = None
        self._measure(ui, width, count)
        height = self._scroll_height(count, box.h)
        if self._scrolled_for != (count, box.h):
            self._scrolled_for = (count, box.h)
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
                clicked = _draw_line(ui, row, self.lines[number], self._colours[number]) or clicked
            column.cut_top(height)
        return clicked

    def _scroll_height(self, count: int, room: float) -> float:
        """The height of `count` lines, padded so that the log starts with a whole line when scrolled to its end."""
        bottom = self._tops[count] - GAP
        top_line_at_end = min(bisect_left(self._tops, bottom - room), max(0, count - 1))
        return max(bottom, self._tops[top_line_at_end] + room)

    def _measure(self, ui: Ui, width: float, count: int) -> None:
        """Extends `_tops` to cover the first `count` lines."""
        if self._measured_for != (width, ui.scale):
            self._measured_for = (width, ui.scale)
            self._tops = [0.0]
        for line in self.lines[len(self._tops) - 1 : count]:
            detail = ui.paragraph_height(line.detail, width, 12) if line.detail else 0
            self._tops.append(self._tops[-1] + ui.paragraph_height(line.text, width - CLOCK_WIDTH, 13) + detail + GAP)


def is_enlarged(ui: Ui) -> bool:
    """True if the player has given the log the shot panel's room."""
    return bool(ui.memory.get("log enlarged"))


def _draw_heading(ui: Ui, box: Box, shares_column: bool) -> None:
    if shares_column:
        label = "Shrink" if is_enlarged(ui) else "Enlarge"
        tip = "Show the shot again." if is_enlarged(ui) else "Fill this column."
        place = box.cut_right(ui.button_width(label, shortcuts.LOG, size=12) - 6)
        pressed = ui.button(place, label, key=shortcuts.LOG, cap=True, tip=tip, style="quiet", size=12)
        if ui.area(box, "Log", tip=tip) or pressed:
            ui.memory["log enlarged"] = not is_enlarged(ui)
    ui.heading(box, "Log")


def _line_colour(line: Line, report: SideReport, view: View) -> Colour:
    """A hit or a fall is green if it is good news for the reader. Another side's hit has that side's colour."""
    if line.tone not in ("hit", "fall"):
        return _TONE_COLOURS.get(line.tone, FAINT)
    who = next((identity for id, identity in report.cast.items() if id == line.unit), None)
    if who is None:
        return DANGER
    is_ours = view.side is not None and view.settings.team_of(who.side) == view.settings.team_of(view.side)
    if line.tone == "hit":
        return HEALTH if is_ours else side_colour(side_number(view, who.side))
    is_enemy = bool(who.side and view.side) and not is_ours
    return HEALTH if is_enemy else DANGER


def _draw_line(ui: Ui, row: Box, line: Line, colour: Colour) -> Hex | None:
    """Draws one line with its dice, and returns its hex if it is clicked."""
    touch = ui.area(row, line.text)
    if touch.hovered and line.at is not None:
        ui.plate(row, CARD, radius=3)
    ui.plate(row.cut_left(3, INDENT - 3), colour, radius=1)
    clock = f"{line.clock.turn}.{line.clock.phase}" if line.clock.turn else ""
    ui.text(Box(row.right - CLOCK_WIDTH, row.y, CLOCK_WIDTH, 18), clock, 11, FAINT, align="right")
    words = Box(row.x, row.y, row.w - CLOCK_WIDTH, row.h)
    ui.paragraph(words, line.text, 13, TEXT)
    if line.detail:
        dice = Box(row.x, words.y, row.w, words.h)
        link = ui.area(dice, line.detail, tip="Read this rule.") if line.rule else None
        ui.paragraph(dice, line.detail, 12, ACCENT if link is not None and link.hovered else MUTED)
        if link:
            ui.window.go_to(destinations.Rulebook(line.rule))
    return line.at if touch else None
