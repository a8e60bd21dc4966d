"""The clock that limits a player's time at a pause."""

import math

from game.draw.palette import DANGER, INK, LINE, TEXT
from game.session.local_session import LocalSession
from game.ui.widgets import Box, Ui

LAST_SECONDS = 10
"""With this little time left, the clock turns red."""


class PlanningClock:
    """One player's time at one pause. It starts when they first see the battle, and runs on under menus."""

    def __init__(self, session: LocalSession) -> None:
        self._session = session
        self._deadline: float | None = None

    def has_run_out(self, now: float) -> bool:
        """Brings the session's time up to `now`. True if there is a clock and no time is left."""
        if self._session.seconds_left is None:
            return False
        if self._deadline is None:
            self._deadline = now + self._session.seconds_left
        self._session.note_seconds_left(self._deadline - now)
        return now >= self._deadline

    def draw(self, ui: Ui, map_box: Box) -> None:
        """Draws the time left at the top of the map, if there is a clock."""
        left = self._session.seconds_left
        if left is None:
            return
        minutes, seconds = divmod(math.ceil(left), 60)
        is_short = left <= LAST_SECONDS
        place = map_box.inset(10).cut_top(34).cut_right(76)
        ui.plate(place, INK, DANGER if is_short else LINE)
        ui.text(place, f"{minutes}:{seconds:02}", 20, DANGER if is_short else TEXT, bold=True, align="centre")
        ui.wake_in(left % 1 or 1)
