"""Shows a side, phase by phase, the part of a battle that it has not yet watched."""

from dataclasses import replace

from components.battlefield import Clock
from components.plan import Plan
from game.battle.battle import Battle
from game.draw.playback import Playback
from game.draw.scene import draw_scene
from game.model.events import PrivateEvent
from game.model.record import Account, Frame
from game.model.scene import View
from game.ui.battle.desk import cue
from game.ui.battle.map_view import MapView
from game.ui.widgets import Box, Ui


class Reel:
    """Plays reports from number `start` on, as `side` saw them. A `public` one leaves out what only that side knows."""

    def __init__(self, battle: Battle, side: str | None, start: int, public: bool = False) -> None:
        self.battle, self.side, self.public = battle, side, public
        self.playback = Playback()
        self.skipping = False
        self._next = start
        self._frame: Frame | None = None

    @property
    def backlog(self) -> int:
        """How many reports have yet to begin."""
        return len(self.battle.reports) - self._next

    @property
    def playing(self) -> bool:
        """Whether anything is left to show."""
        return self.backlog > 0 or not self.playback.done

    @property
    def view(self) -> View:
        """The view of the moment that is on show."""
        if self._frame is None:
            self._begin_next()
        return self.playback.view if self._frame else self._shown(self.battle.view(self.side))

    @property
    def clock(self) -> Clock:
        """The phase that is on show."""
        return self._frame.account.clock if self._frame else self.battle.clock

    @property
    def told(self) -> int:
        """How many reports the log may have without giving away what is about to be shown."""
        return self._next - (self._frame is not None and self.playback.view is not self._frame.after)

    def advance(self, ui: Ui, speed: float) -> None:
        """Lets one frame's time pass at `speed` times the usual, or while skipping, all of it."""
        if self.skipping:
            self._next = max(self._next, len(self.battle.reports) - 1)
            self.playback.skip()
            self._begin_next()
            self.playback.skip()
            return
        while self.playback.ready and self.backlog:
            self._begin_next()
        for name in self.playback.advance(ui.dt * speed):
            cue(ui, name)

    def draw(self, ui: Ui, box: Box, map_view: MapView) -> None:
        """Draws the moment on the map, whose camera follows the action."""
        view = self.view
        if (focus := self.playback.focus) is not None:
            map_view.show(focus)
        map_view.steer(ui, box, view)
        with ui.clipped(box):
            map_view.draw_ground(ui, view)
            if self._frame:
                self.playback.draw(ui.surface, map_view.camera, hurried=map_view.layer.busy)
            else:
                draw_scene(ui.surface, map_view.camera, view)

    def _begin_next(self) -> None:
        if self.backlog:
            frame = self.battle.frame(self.side, self._next)
            if self.public:
                frame = Frame(self._shown(frame.before), public_part(frame.account), self._shown(frame.after))
            self._frame, self._next = frame, self._next + 1
            self.playback.play(frame)

    def _shown(self, view: View) -> View:
        return view.supposing(unit.having(Plan()) for unit in view.units.values()) if self.public else view


def public_part(account: Account) -> Account:
    """An account without what only its own team learns."""
    return replace(account, events=tuple(event for event in account.events if not isinstance(event, PrivateEvent)))
