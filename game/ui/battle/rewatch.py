"""Watching a turn again from one's own seat, with the track as a scrubber. The orders in hand are left as they are."""

from collections.abc import Callable
from functools import partial

from game.draw.palette import ACCENT, DANGER, FAINT, MUTED, TEXT, Colour
from game.draw.trails import trails_in
from game.model import events as happened
from game.model.clock import COMMAND, PHASES
from game.model.record import Frame, SideReport
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.order_state import squad_of
from game.planning.unit_status import Status
from game.session.watchers import Watcher
from game.text.numbers import count
from game.ui.battle import shortcuts
from game.ui.battle.floor_plan import lay_out
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.log_panel import LogPanel
from game.ui.battle.map_view import MapView
from game.ui.battle.panel_cache import draw_cached
from game.ui.battle.planning_clock import PlanningClock
from game.ui.battle.playback_queue import PlaybackQueue, animation_speed
from game.ui.battle.run_panel import draw_pace_controls
from game.ui.battle.squad_panel import draw_squad
from game.ui.battle.top_bar import draw_top_bar
from game.ui.battle.track import cells_of, draw_running_track, phase_words
from game.ui.screen import Screen
from game.ui.widgets import LEFT, Box, Ui


class RewatchScreen(Screen):
    """Plays the latest turn, or as much of it as has run, through `watcher`'s eyes. It borrows the battle's map."""

    def __init__(
        self,
        watcher: Watcher,
        map_view: MapView,
        log: LogPanel,
        clock: PlanningClock,
        status_of: Callable[[View, Unit], Status],
    ) -> None:
        self.watcher = watcher
        self.map = map_view
        self.log = log
        self._clock = clock
        self._status_of = status_of
        self._battle_trails = map_view.trails
        self._battle_focus = map_view.camera.focus
        self._open_turn(watcher.latest_turn)

    def frame(self, ui: Ui) -> None:
        queue = self.queue
        floor = lay_out(ui, queue.view)
        self._draw_scrubber(ui, floor.track)
        self._draw_play_button(ui, floor.run)
        self._play(ui)
        view = queue.view
        queue.draw(ui, floor.map, self.map)
        if self.map.hovered is not None:
            draw_hover_info(ui, floor.map, view, self.map.hovered, camera=self.map.camera)
        self.map.minimap(ui, floor.minimap, view)
        status_of = partial(self._status_of, view)
        draw_cached(
            ui, "cards", floor.squad, view, lambda box: draw_squad(ui, box, view, squad_of(view), None, status_of)
        )
        draw_log = partial(self.log.draw, ui, reports=queue.reports_shown)
        clicked = draw_cached(ui, "log", floor.side, self.log.appearance(queue.reports_shown), draw_log)
        if clicked is not None:
            self.map.show(clicked, centred=True)
        draw_top_bar(ui, floor.top, view, queue.clock)
        self._clock.draw(ui, floor.map)
        if self._draw_bar(ui, floor.bar) or self._clock.has_run_out(ui.window.now):
            ui.window.close(self)

    def closed(self) -> None:
        self.map.trails = self._battle_trails
        self.map.return_to(self._battle_focus)

    def _open_turn(self, turn: int) -> None:
        """Begins to play a turn from its start."""
        self.turn = turn
        self._numbers = self.watcher.reports_of_turn(turn)
        self._reports = self.watcher.log(self._numbers.start)[: len(self._numbers)]
        self._phases = {report.clock.phase: number for number, report in zip(self._numbers, self._reports, strict=True)}
        """The number of the last report of each phase that has run."""
        self._trails_after = -1
        """How many reports the trails on the map cover."""
        self.queue = PlaybackQueue(self.watcher, self._numbers.start, on_begin=self._stop_at_the_last)

    def _stop_at_the_last(self, number: int, _frame: Frame) -> None:
        if number == self._numbers[-1]:
            self.queue.paused = True

    def _play(self, ui: Ui) -> None:
        """Lets one frame's time pass, and lengthens the trails by each phase that has been shown."""
        queue = self.queue
        queue.advance(ui, animation_speed(ui, ui.window.settings.battle_speed))
        if not queue.paused or not queue.playback.done:
            ui.animate()
        shown = queue.position if queue.playback.ready else queue.position - 1
        if shown != self._trails_after:
            self._trails_after = shown
            self.map.trails = trails_in(self._reports[: shown - self._numbers.start], queue.view)

    def _show_phase(self, phase: int) -> None:
        """Plays one phase, if it has run, and stops after it."""
        if phase in self._phases:
            self.queue.paused = True
            self.queue.jump_to(self._phases[phase])
            self.queue.begin_next()

    def _draw_scrubber(self, ui: Ui, box: Box) -> None:
        """Draws the track with what each phase held. A press or a drag shows a phase, and keys step through them."""
        cells = cells_of(box)
        on_show = self.queue.clock.phase
        for phase in PHASES:
            disabled = "" if phase in self._phases else "This phase has yet to run."
            tip = f"{phase_words(phase)}. Click or drag to watch it."
            touch = ui.area(cells[phase], f"Phase {phase}", tip=tip, key=f"alt+{phase % 10}", disabled=disabled)
            nearest = min(cells, key=lambda each: abs(cells[each].centre[0] - ui.pointer[0]))
            if touch.clicked:
                self._show_phase(phase)
            elif touch.dragged and touch.held == LEFT and nearest != on_show:
                self._show_phase(nearest)
        for key, step in ((shortcuts.LATER, 1), (shortcuts.EARLIER, -1)):
            if ui.pressed(key, repeats=True):
                self._show_phase(on_show + step)
        draw_cached(ui, "track", box, (self.turn, self.queue.clock), partial(self._draw_track, ui))

    def _draw_track(self, ui: Ui, box: Box) -> None:
        cells = cells_of(box.copy())
        draw_running_track(ui, box, self.queue.view, None, self.queue.clock.phase)
        for phase in self._phases.keys() - {COMMAND}:
            words, colour = _phase_in_brief(self._reports[self._phases[phase] - self._numbers.start])
            ui.text(cells[phase].inset(8, 0).moved(0, 10), words, 13, colour, bold=colour == DANGER)

    def _draw_play_button(self, ui: Ui, box: Box) -> None:
        queue = self.queue
        is_at_end = queue.position > self._numbers[-1]
        label = "Play" if queue.paused else "Pause"
        if not draw_pace_controls(ui, box, "Play again" if is_at_end else label, "Play or pause the turn."):
            return
        if is_at_end:
            queue.jump_to(self._numbers.start)
        queue.paused = not queue.paused

    def _draw_bar(self, ui: Ui, bar: Box) -> bool:
        """Says what is on show, with buttons for the turns on either side. True if the player asks to go back."""
        label = "Back to orders"
        place = bar.cut_right(ui.button_width(label, "escape"), 12)
        goes_back = ui.button(
            place, label, key="escape", cap=True, tip="Your orders are as you left them.", style="primary"
        )
        steps = (
            ("Turn after", shortcuts.TURN_AFTER, self.turn + 1),
            ("Turn before", shortcuts.TURN_BEFORE, self.turn - 1),
        )
        for label, key, turn in steps:
            disabled = "" if 1 <= turn <= self.watcher.latest_turn else "There is no such turn to watch."
            place = bar.cut_right(ui.button_width(label), 6)
            if ui.button(place, label, key=key, tip=f"Watch turn {turn}.", disabled=disabled):
                self._open_turn(turn)
                ui.window.redraw()
        heading = f"Watching turn {self.turn} again"
        ui.text(bar.cut_left(ui.text_width(heading, 15, bold=True), 14), heading, 15, ACCENT, bold=True)
        if self.queue.clock.phase != COMMAND:
            ui.text(bar, phase_words(self.queue.clock.phase), 14, MUTED)
        return goes_back or ui.pressed(shortcuts.WATCH_AGAIN)


def _phase_in_brief(report: SideReport) -> tuple[str, Colour]:
    """The weightiest thing that a side saw in a phase, in a word or two."""
    if falls := [event for event in report.events if isinstance(event, happened.Fell)]:
        return count(len(falls), "fall"), DANGER
    if hits := [event for event in report.events if isinstance(event, happened.Damaged)]:
        return count(len(hits), "hit"), TEXT
    if shots := [event for event in report.events if isinstance(event, happened.Attacked | happened.Lobbed)]:
        return count(len(shots), "shot"), MUTED
    if any(isinstance(event, happened.Acted) for event in report.events):
        return "actions", MUTED
    if any(isinstance(event, happened.Moved) for event in report.events):
        return "moves", FAINT
    return "", FAINT
