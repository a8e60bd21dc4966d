"""Seats that only watch. Each shows a match through one pair of eyes, and has no way to any other view."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from components.battlefield import Clock
from game.battle.battle import Battle
from game.battle.visibility.spectators import spectator_report, spectator_view
from game.model.record import Frame, SideReport
from game.model.scenario import Scenario
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.session.match import Match


class Watcher:
    """A match as one side knows it or, with None for `side`, as the GM does. Reports are numbered from 0."""

    def __init__(self, match: Match, side: str | None) -> None:
        self._match = match
        self._side = side

    @property
    def side(self) -> str | None:
        """The side whose knowledge this seat has."""
        return self._side

    @property
    def view(self) -> View:
        """What this seat knows now. It is the same object until something changes."""
        return self._match.battle.view(self.side)

    @property
    def report_count(self) -> int:
        """How many reports there are so far: one for each phase, edit and concession."""
        return len(self._match.battle.reports)

    def bookmark(self, count: int) -> object:
        """Stands for the first `count` reports. It is the same object until one of them is taken back."""
        reports = self._match.battle.reports
        return reports[count - 1] if 0 < count <= len(reports) else None

    def clock_of(self, number: int) -> Clock:
        """The turn and phase of one report."""
        return self._match.battle.reports[number].clock

    @property
    def latest_turn(self) -> int:
        """The last turn of which any phase after Command has run; 0 if there is none."""
        return next((each.clock.turn for each in reversed(self._match.battle.reports) if each.clock.phase), 0)

    def reports_of_turn(self, turn: int) -> range:
        """The numbers of one turn's reports so far."""
        reports = self._match.battle.reports
        first = bisect_left(reports, turn, key=lambda report: report.clock.turn)
        return range(first, bisect_right(reports, turn, key=lambda report: report.clock.turn))

    def frame(self, number: int) -> Frame:
        """One report as this seat may watch it, with its views before and after."""
        return self._match.battle.frame(self.side, number)

    def log(self, since: int = 0) -> list[SideReport]:
        """The reports from number `since` on, as this seat may read them."""
        return self._match.battle.side_reports(self.side, since)


class Spectator(Watcher):
    """What the players of all sides may watch together in a battle without fog: whatever is no side's secret."""

    def __init__(self, match: Match) -> None:
        super().__init__(match, None)
        self._public_view = ViewCache(spectator_view)

    @property
    def view(self) -> View:
        return self._public_view(super().view)

    def frame(self, number: int) -> Frame:
        whole = super().frame(number)
        report = spectator_report(self._match.battle.reports[number], whole.before, whole.after)
        return Frame(spectator_view(whole.before), report, spectator_view(whole.after))

    def log(self, since: int = 0) -> list[SideReport]:
        return [self.frame(number).report for number in range(since, self.report_count)]


def shared_starting_view(scenario: Scenario) -> View:
    """What rivals may see together before a scenario begins: the ground, and the zones and labels that are public."""
    return spectator_view(Battle(scenario, seed=0).view(None)).changed(units={}, items={})


def starting_views(scenario: Scenario) -> Callable[[str | None], View]:
    """A function that gives what a side, or with None the GM, would know as a scenario begins. It is for previews."""
    return Battle(scenario, seed=0).view
