"""The seat of the players' window, which has only what the GM lets the players see."""

from game.base.ids import EntityId
from game.gm.fog_and_hiding import hidden_in
from game.gm.gm_session import GmSession, ReportTracker
from game.model.record import Frame, SideReport
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.session.watchers import Watcher


class PlayersSeat(Watcher):
    """Watches as the side that the GM has chosen to show, through any fog that the GM has painted."""

    def __init__(self, table: GmSession) -> None:
        super().__init__(table.match, None)
        self._table = table
        self._shown_view = ViewCache(lambda _gm_view, side: table.shown_to(side))
        self._reports = ReportTracker(table)
        self._last_fog = self.view.revealed
        self._last_hidden = self._hidden_ids()

    @property
    def side(self) -> str:
        return self._table.shown_side

    @property
    def view(self) -> View:
        return self._shown_view(self._table.view, self.side)

    def frame(self, number: int) -> Frame:
        """One report. If it is from under another fog or shows something that is hidden now, nothing happens in it."""
        frame = self._table.battle.frame_on_show(self.side, number)
        now = self.view
        hidden = self._hidden_ids()
        for view in (frame.before, frame.after):
            if view.revealed != now.revealed or any(view.thing(id) for id in hidden):
                return Frame(now, SideReport(frame.report.clock, (), {}, {}), now)
        return frame

    def log(self, since: int = 0) -> list[SideReport]:
        return [self.frame(number).report for number in range(since, self.report_count)]

    def reports_unchanged(self) -> int:
        """How many reports are as they were at the last call, after any undo or rewind."""
        return self._reports.count_unchanged()

    def has_new_secrets(self) -> bool:
        """True if the GM has changed the fog, or hidden something, since the last call."""
        fog = self.view.revealed
        hidden = self._hidden_ids()
        changed = fog != self._last_fog or not hidden <= self._last_hidden
        self._last_fog = fog
        self._last_hidden = hidden
        return changed

    def _hidden_ids(self) -> set[EntityId]:
        """The units and items that the GM has hidden from these players."""
        return {id for id in hidden_in(self._table.view) if self.view.thing(id) is None}
