"""One side's log, in words and colours."""

from collections.abc import Sequence
from dataclasses import replace

from game.draw.palette import DANGER, FAINT, HEALTH, POWER, TEXT, Colour
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model.clock import PHASES_A_TURN
from game.model.events import Conceded
from game.model.record import SideReport
from game.model.scene import View
from game.text.narration import Line, board_before, narrate
from game.text.turn_summary import turn_summary
from systems.optional.cyberspace.events import TakenOver

_TONE_COLOURS: dict[str, Colour] = {"stray": POWER, "news": TEXT}


class BattleLog:
    """Takes reports in order. One that `sums_up` ends each turn with a few lines on what mattered."""

    def __init__(self, *, sums_up: bool = False) -> None:
        self._sums_up = sums_up
        self._turn_so_far: list[SideReport] = []
        self._changes_of_side: list[tuple[int, TakenOver]] = []
        """Each change of a unit's side, after the number of reports that came before it."""
        self.lines: list[Line] = []
        self.colours: list[Colour] = []
        self._line_counts = [0]
        """At each index n, how many lines the first n reports have."""

    @property
    def report_count(self) -> int:
        """How many reports it holds."""
        return len(self._line_counts) - 1

    def lines_in(self, reports: int | None) -> int:
        """How many lines the first `reports` have, or all."""
        if reports is None:
            return len(self.lines)
        return self._line_counts[min(reports, self.report_count)]

    def add(self, reports: Sequence[SideReport], view: View) -> None:
        """Puts further reports into words."""
        board = board_before(reports, view.board)
        for report in reports:
            lines = narrate(report, view.settings, view.game_data, board)
            with_sides = self._with_present_sides(report)
            if self._sums_up:
                lines += self._summary_after(with_sides, view)
            self.lines += lines
            self.colours += [_line_colour(line, with_sides, view) for line in lines]
            self._line_counts.append(len(self.lines))

    def _with_present_sides(self, report: SideReport) -> SideReport:
        """Takes note of who changes sides in a report, and returns it with each unit on the side that it fights for."""
        earlier = {change.unit: change.side for _, change in self._changes_of_side}
        self._changes_of_side += [(self.report_count, each) for each in report.events if isinstance(each, TakenOver)]
        if not earlier:
            return report
        cast = {id: replace(who, side=earlier.get(id, who.side)) for id, who in report.cast.items()}
        return replace(report, cast=cast)

    def _summary_after(self, report: SideReport, view: View) -> list[Line]:
        """Takes note of a report, and returns the turn's summary if the report ends a turn."""
        self._turn_so_far.append(report)
        is_concession = any(isinstance(event, Conceded) for event in report.events)
        if report.clock.phase != PHASES_A_TURN or is_concession:
            return []
        summary = "\n".join(turn_summary(self._turn_so_far, view))
        self._turn_so_far = []
        return [Line(report.clock, f"Turn {report.clock.turn} in brief", summary, "summary")]

    def keep(self, reports: int) -> None:
        """Forgets all but the first `reports`, after an undo or a rewind."""
        del self._line_counts[reports + 1 :]
        self._changes_of_side = [(before, change) for before, change in self._changes_of_side if before < reports]
        count = self._line_counts[-1]
        del self.lines[count:]
        del self.colours[count:]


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
