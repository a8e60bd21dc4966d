"""The seat of the players' window, which has only what the GM lets the players see."""

from components.gm import FollowingFog, PaintedFog
from game.base.ids import BATTLE, EntityId
from game.gm.fog_and_hiding import hidden_ids
from game.gm.gm_session import GmSession
from game.gm.report_tracker import ReportTracker
from game.model.record import Frame, SideReport, Snapshot
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.session.watchers import Watcher


class PlayersSeat(Watcher):
    """Watches as a side, or else as the one that the GM has chosen to show, through the fog that the GM has chosen."""

    def __init__(self, session: GmSession, side: str | None = None) -> None:
        super().__init__(session.match, side)
        self._session = session
        self._shown_view = ViewCache(lambda _gm_view, side: session.view_shown_to(side))
        self._report_tracker = ReportTracker(session)
        self._last_fog = self._fog
        self._last_hidden = self._ids_hidden_from_players()

    @property
    def side(self) -> str:
        return self._side or self._session.shown_side

    @property
    def view(self) -> View:
        return self._shown_view(self._session.view, self.side)

    def frame(self, number: int) -> Frame:
        """One report to animate. It is left empty if it had other fog, or shows something that is hidden now."""
        battle = self._session.battle
        if all(_fog_at(moment) == self._fog for moment in battle.history.around_report(number)):
            frame = battle.frame_on_show(self.side, number)
            if not any(frame.before.thing(id) or frame.after.thing(id) for id in self._ids_hidden_from_players()):
                return frame
        return self.empty_frame(number)

    def empty_frame(self, number: int) -> Frame:
        """What stands in for a report that the players may not watch."""
        return Frame(self.view, SideReport(self.clock_of(number), (), {}, {}), self.view)

    def log(self, since: int = 0) -> list[SideReport]:
        return [self.frame(number).report for number in range(since, self.report_count)]

    def count_unchanged_reports(self) -> int:
        """How many reports, from the first on, no undo or rewind has taken back since the last call."""
        return self._report_tracker.count_unchanged()

    def poll_new_secrets(self) -> bool:
        """True if the GM has changed the fog, or hidden something, since the last call."""
        hidden = self._ids_hidden_from_players()
        changed = self._fog != self._last_fog or not hidden <= self._last_hidden
        self._last_fog = self._fog
        self._last_hidden = hidden
        return changed

    @property
    def _fog(self) -> object:
        return _fog_at(self._session.battle.history.latest)

    def _ids_hidden_from_players(self) -> set[EntityId]:
        """The units and items that the GM has hidden, less the players' own, which they still see."""
        return {id for id in hidden_ids(self._session.view) if self.view.thing(id) is None}


def _fog_at(moment: Snapshot) -> object:
    """A value that is equal at two moments if the GM's choice of fog, and the paint, were the same at both."""
    battle = moment.things[BATTLE]
    return battle.get(PaintedFog) or battle.get(FollowingFog)
