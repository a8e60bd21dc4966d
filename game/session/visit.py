"""One seat's visits to the window of a host, which runs the match and saves it."""

from game.model.clock import DEPLOYMENT
from game.session.autosave import Autosave
from game.session.local_session import LocalSession, Stage
from game.session.match import Match
from game.session.seat import Seat


class Visit(LocalSession):
    """The seat watches what it has missed, and gives its orders. Its stage is then `OVER` until the next `move_on`."""

    def __init__(self, match: Match, seat: Seat, autosave: Autosave) -> None:
        super().__init__(match, None)
        self.own_seat = seat
        self.seat = seat
        self.watcher = seat
        self.autosave = autosave
        self.covered = False

    @property
    def running(self) -> bool:
        return False

    @property
    def others_are_due(self) -> bool:
        return False

    @property
    def allows_rewind(self) -> bool:
        return False

    @property
    def allows_invites(self) -> bool:
        return False

    def finish_watching(self) -> None:
        self._match.mark_watched(self.own_seat.side)
        self.move_on()

    def move_on(self) -> None:
        match = self._match
        seat = self.own_seat
        first_of_turn = seat.reports_of_turn(seat.latest_turn).start  # A device may have watched the earlier turns.
        self.first_unwatched = max(match.unwatched(seat.side).start, first_of_turn)
        has_begun = any(report.clock != DEPLOYMENT for report in match.battle.reports)
        if match.unwatched(seat.side) and (has_begun or match.outcome):
            self.stage = Stage.WATCHING
        else:
            self.stage = Stage.ORDERING if seat.is_due else Stage.OVER
        self.autosave.save_soon(match.record())

    def enter_service(self) -> None:
        """The host does this."""
