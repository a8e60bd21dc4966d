"""Steps, plays and scrubs through a saved battle from any side's view, and takes up play from any point."""

from collections.abc import Callable
from functools import partial

from game.draw.palette import ACCENT, FAINT, MUTED, POWER
from game.model.clock import DEPLOYMENT
from game.model.history import Record
from game.model.scene import View
from game.session.replay import Replay
from game.text.phrases import turn_and_phase
from game.ui import destinations
from game.ui.battle.hover_info import draw_hover_info
from game.ui.battle.log_panel import LogPanel
from game.ui.battle.map_view import MapView
from game.ui.battle.playback_queue import SPEEDS, PlaybackQueue, animation_speed
from game.ui.dialogs import Dialog, confirm
from game.ui.keys import KeyBinding
from game.ui.menu import shortcuts
from game.ui.menu.arrangement import choose_player
from game.ui.network.overlay import draw_watched_network
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui


class ReplayScreen(Screen):
    """Until a battle is over, a view that is not the lone player's own opens only after a warning.

    Taking up play closes this screen and calls `on_take_up`.
    """

    def __init__(self, record: Record, on_take_up: Callable[[], object] | None = None) -> None:
        self.replay = Replay(record)
        self.on_take_up = on_take_up
        self.viewer: ReplayViewer | None = None
        """There is one once a view has been opened."""
        if self.replay.is_allowed(self.replay.first_side):
            self._open_view(self.replay.first_side)

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page("Replay", self.replay.settings.title)
        if back:
            ui.window.close(self)
        if self.viewer:
            self.viewer.draw(ui, body, bar)
        else:
            self._draw_cover(ui, body.centred(560, 260))

    def _draw_cover(self, ui: Ui, box: Box) -> None:
        """Shows nothing of an unfinished hotseat battle until someone says whose view they may see."""
        settings = self.replay.settings
        ui.text(box.cut_top(40, 6), "This battle is not over", 26, POWER, bold=True, align="centre")
        warning = "A side's replay shows its hidden units and its secret orders. Choose only your own."
        ui.paragraph(box, warning, 15, align="centre")
        box.cut_top(20)
        for place, side in zip(box.cut_top(44).columns(len(settings.sides), 8), settings.sides, strict=True):
            if ui.button(place, settings.title_of(side), tip="Watch as this side."):
                self._open_view(side)

    def _open_view(self, side: str | None) -> None:
        self.viewer = ReplayViewer(self.replay, side, self._close_for_play)

    def _close_for_play(self, ui: Ui) -> None:
        ui.window.close(self)
        if self.on_take_up:
            self.on_take_up()


class ReplayViewer:
    """The map, the log and the controls of a replay, as one side saw it. The side None sees everything."""

    def __init__(self, replay: Replay, side: str | None, on_take_up: Callable[[Ui], object]) -> None:
        self.replay = replay
        self.speed = 1
        self.queue = self._queue_for(side, 0)
        self.map = MapView(self.queue.watcher.view)
        self._on_take_up = on_take_up
        self._has_fitted_camera = False
        self._logs: dict[str | None, LogPanel] = {}

    @property
    def side(self) -> str | None:
        """Whose view is on show."""
        return self.queue.watcher.side

    @property
    def position(self) -> int:
        """How many reports have been shown or passed."""
        return self.queue.position

    def draw(self, ui: Ui, body: Box, bar: Box) -> None:
        """Fills the page's body, and puts the choice of view in its title bar."""
        foot = body.cut_bottom(104)
        column = body.cut_right(300)
        ui.fill(foot)
        ui.rule(foot, "top")
        ui.fill(column)
        ui.rule(column, "left")
        self._draw_view_choice(ui, bar)
        foot = foot.inset(20, 10)
        self._draw_timeline(ui, foot.cut_top(42, 6))
        self._draw_controls(ui, foot)
        self._play(ui)
        view = self.queue.view
        self._draw_map(ui, body, view)
        self._draw_minimap_and_log(ui, column.inset(12), view)

    def seek(self, position: int) -> None:
        """Jumps to a position and stops there."""
        self.queue.jump_to(max(0, min(self.replay.length, position)))
        self.queue.paused = True

    def _queue_for(self, side: str | None, position: int) -> PlaybackQueue:
        """Opens a side's view, paused at a position. It plays only the phases in which that side saw anything."""
        self.replay.allow(side)
        queue = PlaybackQueue(self.replay.watcher(side), position, is_wanted=partial(self.replay.is_eventful, side))
        queue.paused = True
        return queue

    def _switch_view(self, side: str | None) -> None:
        paused = self.queue.paused
        self.queue = self._queue_for(side, self.position)
        self.queue.paused = paused

    def _draw_view_choice(self, ui: Ui, bar: Box) -> None:
        settings = self.replay.settings
        labels: dict[str | None, str] = {side: settings.title_of(side) for side in settings.sides}
        labels[None] = "Everything"
        place = bar.cut_right(min(bar.w - 70, sum(ui.button_width(label) for label in labels.values())), 10)
        ui.text(bar, "Seen by", colour=MUTED, align="right")
        side = ui.choice(place, labels, self.side, key=shortcuts.SIDE, tip="Whose eyes to watch through.")
        if side == self.side:
            return
        switch = partial(self._switch_view, side)
        if self.replay.is_allowed(side):
            switch()
        else:
            warning = "This battle is not over. That view shows hidden units and secret orders, and may spoil it."
            ui.window.push(confirm("Look behind the fog?", warning, "Show me", switch, danger=True))

    def _draw_timeline(self, ui: Ui, box: Box) -> None:
        length = self.replay.length
        tip = "Drag to any moment of the battle."
        position = ui.slider(box.cut_top(24), "Timeline", self.position, 0, length, 1, tip=tip)
        if position != self.position:
            self.seek(position)
        end_of_last_label = box.x - 1
        for turn, start in self.replay.turn_starts.items():
            x = box.x + 8 + (box.w - 16) * start / length
            if end_of_last_label < x < box.right - 30:
                ui.plate(Box(x, box.y - 3, 1, 16), FAINT, radius=0)
                end_of_last_label = x + 12 + ui.text(Box(x + 5, box.y, 60, 16), f"Turn {turn}", 11, MUTED)

    def _draw_controls(self, ui: Ui, row: Box) -> None:
        self._draw_step_buttons(ui, row)
        if ui.pressed(shortcuts.TO_START):
            self.seek(0)
        if ui.pressed(shortcuts.TO_END):
            self.seek(self.replay.length)
        row.cut_left(12)
        self.speed = ui.choice(row.cut_left(140, 20), SPEEDS, self.speed, key=shortcuts.SPEED, tip="How fast it plays.")
        over = "The battle is over by now. Go back first." if self.replay.is_over and not self.queue.backlog else ""
        tip = "Play on from this moment, as a new battle. This one stays as it is."
        if ui.button(row.cut_right(210), shortcuts.TAKE_UP.label, key=shortcuts.TAKE_UP, tip=tip, disabled=over):
            self.seek(self.position)
            ui.window.push(TakeUp(self.replay, self.position, self._on_take_up))
        ui.text(row, self._moment_text(), 16, ACCENT, bold=True)

    def _draw_step_buttons(self, ui: Ui, row: Box) -> None:
        """Back and on by a turn or a phase, with Play or Pause between them."""
        queue = self.queue
        now = self.position
        turn_stops = [0, *self.replay.turn_starts.values(), self.replay.length]
        at_start = "This is the start." if now == 0 else ""
        at_end = "" if queue.backlog else "This is the end."

        def button(key: KeyBinding, icon: str, disabled: str) -> bool:
            return ui.button(row.cut_left(44, 6), key.label, key=key, icon=icon, tip=f"{key.label}.", disabled=disabled)

        if button(shortcuts.TURN_BACK, "first", at_start):
            self.seek(max(stop for stop in turn_stops if stop < now))
        if button(shortcuts.STEP_BACK, "left", at_start):
            earlier = (number for number in reversed(range(now)) if self.replay.is_eventful(self.side, number))
            self.seek(next(earlier, 0))
        label = "Play" if queue.paused else "Pause"
        place = row.cut_left(110, 6)
        if ui.button(place, label, key=shortcuts.RUN, icon=label.lower(), style="primary", tip=f"{label}."):
            if queue.paused and at_end:
                queue.jump_to(0)
            queue.paused = not queue.paused
        if button(shortcuts.STEP_ON, "right", at_end):
            self.seek(now)
            queue.begin_next()
        if button(shortcuts.TURN_ON, "last", at_end):
            self.seek(min(stop for stop in turn_stops if stop > now))

    def _moment_text(self) -> str:
        """The moment that is on show, in words."""
        queue = self.queue
        if self.replay.is_over and not queue.playing:
            return "The end"
        if queue.playback.done and self.position in self.replay.turn_starts.values():
            return f"Turn {queue.watcher.clock_of(self.position).turn} begins"
        clock = queue.watcher.clock_of(self.position - 1) if self.position else DEPLOYMENT
        return "The start" if clock == DEPLOYMENT else turn_and_phase(clock)

    def _play(self, ui: Ui) -> None:
        """Lets one frame's time pass, and pauses at the end."""
        queue = self.queue
        queue.advance(ui, animation_speed(ui, self.speed))
        if not queue.paused and not queue.playing:
            queue.paused = True
            ui.window.redraw()
        if not queue.paused or not queue.playback.done:
            ui.animate()

    def _draw_map(self, ui: Ui, box: Box, view: View) -> None:
        self.queue.follow_action(self.map)
        self._steer(ui, box, view)
        with ui.clipped(box):
            self.map.draw_ground(ui, view)
            self.queue.draw_pieces(ui, self.map)
        draw_watched_network(ui, box, self.map.camera, view)
        if self.map.hovered is not None:
            draw_hover_info(ui, box, view, self.map.hovered, camera=self.map.camera)

    def _steer(self, ui: Ui, box: Box, view: View) -> None:
        """Starts on the whole map, and keeps the camera where it is when the side changes."""
        before = self.map.camera
        self.map.steer(ui, box, view)
        if not self._has_fitted_camera:
            self.map.camera.fit()
            self._has_fitted_camera = True
        elif self.map.camera is not before:
            self.map.camera.scale = before.scale
            self.map.camera.focus = before.focus

    def _draw_minimap_and_log(self, ui: Ui, column: Box, view: View) -> None:
        width, height = view.board.grid.extent
        self.map.minimap(ui, column.cut_top(min(190, column.w * height / width), 12), view)
        if self.side not in self._logs:
            self._logs[self.side] = LogPanel(sums_up=True)
            self._logs[self.side].add(self.queue.watcher.log(), view)
        clicked = self._logs[self.side].draw(ui, column, self.queue.reports_shown)
        if clicked is not None:
            self.map.show(clicked, centred=True)


class TakeUp(Dialog):
    """Asks who plays each side from a position of a replay on, opens that battle and calls `on_take_up`."""

    title = "Take up play from here"

    def __init__(self, replay: Replay, position: int, on_take_up: Callable[[Ui], object]) -> None:
        self.replay = replay
        self.position = position
        self.on_take_up = on_take_up
        self.players = dict(replay.players)
        self.size = (520, 200 + 40 * len(self.players))

    def body(self, ui: Ui, box: Box) -> None:
        text = "The same orders will meet the same dice. The result will say that a turn was rewound."
        ui.paragraph(box, text, colour=MUTED)
        box.cut_top(12)
        for side, player in self.players.items():
            self.players[side] = choose_player(ui, box.cut_top(34, 6), self.replay.settings, side, player)
        if self.footer(ui, box, "Play on", tip="Start a new battle from this moment."):
            ui.window.go_to(destinations.Battle(self.replay.play_on(self.position, self.players)))
            ui.window.close(self)
            self.on_take_up(ui)
