"""Shows a side, phase by phase, the part of a battle that it has not yet watched."""

from collections.abc import Container
from dataclasses import replace

from components.battlefield import Clock
from components.identity import Concealed
from game.battle.battle import Battle
from game.battle.visibility.views import outside_of
from game.battle.visibility.witnessing import overheard
from game.draw.playback import Playback
from game.draw.scene import draw_scene
from game.model.events import Event, PrivateEvent, Sighted, UnitEvent
from game.model.record import Frame, SideReport
from game.model.scene import View
from game.ui.battle.map_view import MapView
from game.ui.battle.order_state import cue
from game.ui.widgets import Box, Ui

SPEEDS = {1: "1×", 2: "2×", 4: "4×"}


class PlaybackQueue:
    """Plays reports from number `start` on, as `side` saw them. A `public` one leaves out what only that side knows."""

    def __init__(self, battle: Battle, side: str | None, start: int, public: bool = False) -> None:
        self.battle = battle
        self.side = side
        self.public = public
        self.playback = Playback()
        self.skipping = False
        self.seconds = 0.0
        """How long it has been playing."""
        self._next = start
        self._frame: Frame | None = None
        self._prepared: dict[int, Frame] = {}
        self._opening = self._shown(battle.view(side))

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
        if self._frame:
            return self.playback.view
        return self._framed(self._next).before if self.backlog else self._opening

    @property
    def clock(self) -> Clock:
        """The phase that is on show."""
        return self._frame.account.clock if self._frame else self.view.clock

    @property
    def told(self) -> int:
        """How many reports the log may have without giving away what is about to be shown."""
        return self._next - (self._frame is not None and self.playback.view is not self._frame.after)

    def prepare(self, map_view: MapView) -> None:
        """Works out the newest report's views and fog ahead of its showing."""
        if self.backlog and not self.skipping:
            frame = self._framed(len(self.battle.reports) - 1)
            map_view.prepare(frame.before)
            map_view.prepare(frame.after)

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
        self.seconds += ui.dt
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
            self._frame = self._framed(self._next)
            del self._prepared[self._next]
            self._next += 1
            self.playback.play(self._frame)

    def _framed(self, number: int) -> Frame:
        if number not in self._prepared:
            frame = self.battle.frame(self.side, number)
            unseen = {id for id, unit in frame.after.units.items() if Concealed in unit}
            account = public_part(frame.account, unseen) if self.public else frame.account
            self._prepared[number] = Frame(self._shown(frame.before), account, self._shown(frame.after))
        return self._prepared[number]

    def _shown(self, view: View) -> View:
        if not self.public:
            return view
        present = (unit for unit in view.units.values() if unit.place is not None and Concealed not in unit)
        return replace(view, side=None, knowledge={}, units={unit.id: outside_of(unit) for unit in present})


def public_part(account: SideReport, unseen: Container[int] = ()) -> SideReport:
    """An account without what only its own team learns, nor what its `unseen` units did."""

    def secret(event: Event) -> bool:
        return isinstance(event, PrivateEvent | Sighted) or (isinstance(event, UnitEvent) and event.unit in unseen)

    return replace(account, events=tuple(map(overheard, (event for event in account.events if not secret(event)))))
