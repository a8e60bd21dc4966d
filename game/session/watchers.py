"""Seats that only watch. Each shows a match through one pair of eyes, and has no way to any other view."""

from collections.abc import Callable

from components.battlefield import Clock
from components.identity import Concealed
from game.base.ids import UnitId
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

    def clock_of(self, number: int) -> Clock:
        """The turn and phase of one report."""
        return self._match.battle.reports[number].clock

    def frame(self, number: int) -> Frame:
        """One report as this seat may watch it, with its views before and after."""
        return self._match.battle.frame(self.side, number)

    def log(self, since: int = 0) -> list[SideReport]:
        """The reports from number `since` on, as this seat may read them."""
        return self._match.battle.side_reports(self.side, since)


class Spectator(Watcher):
    """What the players of all sides may watch together in a battle without fog: one side's view, less its secrets."""

    def __init__(self, match: Match, side: str) -> None:
        super().__init__(match, side)
        self._public_view = ViewCache(spectator_view)

    @property
    def view(self) -> View:
        return self._public_view(super().view)

    def frame(self, number: int) -> Frame:
        private = super().frame(number)
        report = spectator_report(private.report, self._hidden_after(number))
        return Frame(spectator_view(private.before), report, spectator_view(private.after))

    def log(self, since: int = 0) -> list[SideReport]:
        reports = enumerate(super().log(since), since)
        return [spectator_report(report, self._hidden_after(number)) for number, report in reports]

    def _hidden_after(self, number: int) -> set[UnitId]:
        """The units that were still hidden when one report ended. What they did then stays secret."""
        _, after = self._match.battle.history.around_report(number)
        return {UnitId(id) for id, thing in after.things.items() if Concealed in thing}


def starting_views(scenario: Scenario) -> Callable[[str | None], View]:
    """A function that gives what a side, or with None the GM, would know as a scenario begins. It is for previews."""
    return Battle(scenario, seed=0).view
