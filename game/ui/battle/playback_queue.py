"""The one playback loop. It animates a seat's reports in order, for the battle, the replay and both GM windows."""

from collections.abc import Callable

from components.battlefield import Clock
from game.draw import spare_time
from game.draw.draw_list import draw_list_of
from game.draw.scene import draw_scene
from game.model.record import Frame
from game.model.scene import View
from game.session.watchers import Watcher
from game.ui.battle.map_view import MapView
from game.ui.network.overlay import draw_watched_network
from game.ui.widgets import Box, Ui

SPEEDS = {1: "1×", 2: "2×", 4: "4×"}


class PlaybackQueue:
    """Plays a watcher's reports from number `start` on.

    It passes over those whose number `is_wanted` rejects, and gives `on_begin` the number and frame of each other.
    """

    def __init__(
        self,
        watcher: Watcher,
        start: int,
        *,
        is_wanted: Callable[[int], bool] = lambda _number: True,
        on_begin: Callable[[int, Frame], None] = lambda _number, _frame: None,
    ) -> None:
        from game.draw.playback import Playback  # One of the LATE_MODULES.

        self.watcher = watcher
        self.position = start
        """The number of the next report to begin."""
        self.playback = Playback()
        self.paused = False
        """While True, the report on show plays to its end and no other begins."""
        self.skipping = False
        """While True, every report is passed at once."""
        self.seconds = 0.0
        """How long it has been playing."""
        self._is_wanted = is_wanted
        self._on_begin = on_begin
        self._frame: Frame | None = None
        self._frames_ahead: dict[int, Frame] = {}

    @property
    def backlog(self) -> int:
        """How many reports have yet to begin."""
        return self.watcher.report_count - self.position

    @property
    def playing(self) -> bool:
        """True if anything is left to show."""
        return self.backlog > 0 or not self.playback.done

    @property
    def view(self) -> View:
        """The view of the moment that is on show."""
        if self._frame:
            return self.playback.view
        return self._frame_ahead(self.position).before if self.backlog else self.watcher.view

    @property
    def clock(self) -> Clock:
        """The phase that is on show."""
        return self._frame.report.clock if self._frame else self.view.clock

    @property
    def reports_shown(self) -> int:
        """How many reports a log may list without giving away what is about to be shown."""
        if self._frame and self.playback.view is not self._frame.after:
            return self.position - 1
        return self.position

    def prepare(self, map_view: MapView) -> None:
        """Works out the newest report's views and fog ahead of its showing."""
        if self.backlog and not self.skipping:
            frame = self._frame_ahead(self.watcher.report_count - 1)
            map_view.prepare(frame.before)
            map_view.prepare(frame.after)

    def jump_to(self, position: int) -> None:
        """Cuts short what is on show, and stands still just before report number `position`."""
        self.playback.skip()
        self.position = position
        self._frame = None
        self._frames_ahead = {}

    def begin_next(self) -> None:
        """Begins the next wanted report, or else the last one, even while paused."""
        if not self.backlog:
            return
        while self.backlog > 1 and not self._is_wanted(self.position):
            self.position += 1
        self._frame = self._frame_ahead(self.position)
        del self._frames_ahead[self.position]
        self._on_begin(self.position, self._frame)
        self.position += 1
        self.playback.play(self._frame)
        if following := self._frames_ahead.get(self.position):
            spare_time.schedule(PlaybackQueue, lambda _: draw_list_of(following.after))  # Cached for when it begins.

    def advance(self, ui: Ui, speed: float, *, silent: bool = False) -> None:
        """Lets one frame's time pass at `speed` times the usual or, while skipping, all of it."""
        if self.skipping:
            self.position = max(self.position, self.watcher.report_count - 1)
            self.playback.skip()
            self.begin_next()
            self.playback.skip()
            return
        while self.playback.ready and self.backlog and not self.paused:
            self.begin_next()
        self.seconds += ui.dt
        for sound in self.playback.advance(ui.dt * speed):
            if not silent:
                ui.play_sound(sound)

    def draw(self, ui: Ui, box: Box, map_view: MapView) -> None:
        """Fills `box` with the moment on show, under a camera that the user steers and that follows the action."""
        view = self.view
        self.follow_action(map_view)
        map_view.steer(ui, box, view)
        with ui.clipped(box):
            map_view.draw_ground(ui, view)
            self.draw_pieces(ui, map_view)
        draw_watched_network(ui, box, map_view.camera, view)

    def follow_action(self, map_view: MapView) -> None:
        """Sets the camera gliding if the action is out of the picture."""
        if self.playback.focus is not None:
            map_view.show(self.playback.focus)

    def draw_pieces(self, ui: Ui, map_view: MapView) -> None:
        """Draws the units, items and effects over ground that has been drawn."""
        if self._frame:
            self.playback.draw(ui.surface, map_view.camera, hurried=map_view.layer.busy)
        else:
            draw_scene(ui.surface, map_view.camera, self.view, hurried=map_view.layer.busy)

    def _frame_ahead(self, number: int) -> Frame:
        """The frame of a report that has not begun, worked out only once."""
        if number not in self._frames_ahead:
            self._frames_ahead[number] = self.watcher.frame(number)
        return self._frames_ahead[number]


def animation_speed(ui: Ui, chosen: int) -> float:
    """One of SPEEDS, scaled by the animation speed in the user's settings."""
    return chosen * ui.window.settings.animation_speed / 100
