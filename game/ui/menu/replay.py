"""Steps, plays and scrubs through a saved battle from any side's view, and takes up play from any point."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.battle.battle import Battle
from game.draw.palette import ACCENT, FAINT, MUTED, POWER
from game.draw.playback import Playback
from game.draw.scene import draw_scene
from game.model.clock import DEPLOYMENT
from game.model.record import Record
from game.model.scenario import HUMAN
from game.model.scene import View
from game.session.match import Match
from game.text.phrases import turn_and_phase
from game.ui import destinations
from game.ui.battle.field import draw_pointed_at
from game.ui.battle.log_panel import LogPanel
from game.ui.battle.map_view import MapView
from game.ui.battle.order_state import cue
from game.ui.battle.playback_queue import SPEEDS
from game.ui.dialogs import Dialog, confirm
from game.ui.keys import KeyBinding
from game.ui.menu import shortcuts
from game.ui.menu.arrangement import choose_player
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui


class ReplayScreen(Screen):
    """`position` counts the reports that have been shown; the side None sees everything.

    Until a battle is over, a view that is not the lone player's own opens only after a warning.
    Taking up play closes this screen and calls `on_take_up`.
    """

    def __init__(self, record: Record, on_take_up: Callable[[], object] | None = None) -> None:
        self.record = record
        self.battle = Battle.resume(record)
        self.on_take_up = on_take_up
        self.settings = record.scenario.settings
        self.length = len(record.reports)
        self.views: dict[str | None, str] = {side: self.settings.title_of(side) for side in self.settings.sides}
        self.views[None] = "Everything"
        people = [side for side, player in record.seating.players.items() if player == HUMAN]
        self.side: str | None = people[0] if len(people) == 1 else None
        self.allowed = set(self.views) if self.battle.outcome or not people else {self.side} - {None}
        self.position = 0
        self.speed = 1
        self.running = False
        self.playback, self.map = Playback(), MapView(self.battle.view(self.side))
        self._placed = False
        self._logs: dict[str | None, LogPanel] = {}
        self._still: tuple[tuple[int, str | None], View] | None = None

    @property
    def view(self) -> View:
        """What is on show."""
        if not self.playback.done:
            return self.playback.view
        if not self._still or self._still[0] != (self.position, self.side):
            at_end = self.position == self.length
            view = self.battle.view(self.side) if at_end else self.battle.frame(self.side, self.position).before
            self._still = (self.position, self.side), view
        return self._still[1]

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page("Replay", self.settings.title)
        if back:
            ui.window.close(self)
        if self.side not in self.allowed:
            return self._cover(ui, body.centred(560, 260))
        foot = body.cut_bottom(104)
        side = body.cut_right(300)
        ui.fill(foot)
        ui.rule(foot, "top")
        ui.fill(side)
        ui.rule(side, "left")
        self._choose_view(ui, bar)
        foot = foot.inset(20, 10)
        self._timeline(ui, foot.cut_top(42, 6))
        self._transport(ui, foot)
        self._play_on(ui)
        self._field(ui, body, side.inset(12))
        return None

    def seek(self, position: int) -> None:
        """Jumps to a position and stops there."""
        self.position = max(0, min(self.length, position))
        self.running = False
        self.playback.skip()

    def _cover(self, ui: Ui, box: Box) -> None:
        """Shows nothing of an unfinished hotseat battle until someone says whose view they may see."""
        ui.text(box.cut_top(40, 6), "This battle is not over", 26, POWER, bold=True, align="centre")
        warning = "A side's replay shows its hidden units and its secret orders. Choose only your own."
        ui.paragraph(box, warning, 15, align="centre")
        box.cut_top(20)
        for place, side in zip(box.cut_top(44).columns(len(self.settings.sides), 8), self.settings.sides, strict=True):
            if ui.button(place, self.views[side], tip="Watch as this side."):
                self._look_as(side)

    def _choose_view(self, ui: Ui, bar: Box) -> None:
        place = bar.cut_right(min(bar.w - 70, sum(ui.button_width(label) for label in self.views.values())), 10)
        ui.text(bar, "Seen by", colour=MUTED, align="right")
        side = ui.choice(place, self.views, self.side, key=shortcuts.SIDE, tip="Whose eyes to watch through.")
        if side != self.side and side in self.allowed:
            self._look_as(side)
        elif side != self.side:
            warning = "This battle is not over. That view shows hidden units and secret orders, and may spoil it."
            ui.window.push(confirm("Look behind the fog?", warning, "Show me", partial(self._look_as, side), True))

    def _look_as(self, side: str | None) -> None:
        self.side = side
        self.allowed.add(side)
        self.playback.skip()

    def _timeline(self, ui: Ui, box: Box) -> None:
        tip = "Drag to any moment of the battle."
        position = ui.slider(box.cut_top(24), "Timeline", self.position, 0, self.length, 1, tip=tip)
        if position != self.position:
            self.seek(position)
        free = box.x - 1
        for number in self._turn_starts():
            x = box.x + 8 + (box.w - 16) * number / self.length
            label = str(self.record.reports[number].clock.turn)
            if free < x < box.right - 30:
                ui.plate(Box(x, box.y - 3, 1, 16), FAINT, radius=0)
                free = x + 12 + ui.text(Box(x + 5, box.y, 60, 16), f"Turn {label}", 11, MUTED)

    def _turn_starts(self) -> list[int]:
        """The position at which each turn begins."""
        numbered = reversed(list(enumerate(self.record.reports)))
        return sorted({report.clock.turn: number for number, report in numbered if report.clock.turn}.values())

    def _transport(self, ui: Ui, row: Box) -> None:
        at = self.position
        starts = [0, *self._turn_starts(), self.length]
        first = "This is the start." * (at == 0)
        last = "This is the end." * (at == self.length)

        def button(action: KeyBinding, icon: str, disabled: str) -> bool:
            tip = f"{action.label}."
            return ui.button(row.cut_left(44, 6), action.label, key=action, icon=icon, tip=tip, disabled=disabled)

        if button(shortcuts.TURN_BACK, "first", first):
            self.seek(max(start for start in starts if start < at))
        if button(shortcuts.STEP_BACK, "left", first):
            self.seek(next((number for number in reversed(range(at)) if self._is_eventful(number)), 0))
        label, icon = ("Pause", "pause") if self.running else ("Play", "play")
        if ui.button(row.cut_left(110, 6), label, key=shortcuts.RUN, icon=icon, style="primary", tip=f"{label}."):
            self.position = 0 if last and not self.running else at
            self.running = not self.running
        if button(shortcuts.STEP_ON, "right", last):
            self.seek(at)
            self._play_next()
        if button(shortcuts.TURN_ON, "last", last):
            self.seek(min(start for start in starts if start > at))
        for key, position in ((shortcuts.TO_START, 0), (shortcuts.TO_END, self.length)):
            if ui.pressed(key):
                self.seek(position)
        row.cut_left(12)
        self.speed = ui.choice(row.cut_left(140, 20), SPEEDS, self.speed, key=shortcuts.SPEED, tip="How fast it plays.")
        over = "The battle is over by now. Go back first." if last and self.battle.outcome else ""
        tip = "Play on from this moment, as a new battle. This one stays as it is."
        if ui.button(row.cut_right(210), shortcuts.TAKE_UP.label, key=shortcuts.TAKE_UP, tip=tip, disabled=over):
            self.seek(self.position)
            ui.window.push(TakeUp(self))
        ui.text(row, self._moment(), 16, ACCENT, bold=True)

    def _moment(self) -> str:
        if self.position == self.length and self.battle.outcome and self.playback.done:
            return "The end"
        if self.playback.done and self.position in self._turn_starts():
            return f"Turn {self.record.reports[self.position].clock.turn} begins"
        clock = self.record.reports[self.position - 1].clock if self.position else DEPLOYMENT
        if clock == DEPLOYMENT:
            return "The start"
        return turn_and_phase(clock)

    def _is_eventful(self, number: int) -> bool:
        report = self.record.reports[number]
        return bool(report.events if self.side is None else report.witnessed[self.settings.team_of(self.side)])

    def _play_next(self) -> None:
        """Begins the next phase in which this side saw anything."""
        onward = (number for number in range(self.position, self.length) if self._is_eventful(number))
        self.position = next(onward, self.length - 1) + 1
        self.playback.play(self.battle.frame(self.side, self.position - 1))

    def _play_on(self, ui: Ui) -> None:
        if self.running and self.playback.ready and self.position < self.length:
            self._play_next()
        for name in self.playback.advance(ui.dt * self.speed * ui.window.settings.animation_speed / 100):
            cue(ui, name)
        if self.running and self.position == self.length and self.playback.done:
            self.running = False
            ui.window.redraw()
        if self.running or not self.playback.done:
            ui.animate()

    def _field(self, ui: Ui, box: Box, side: Box) -> None:
        view = self.view
        if (focus := self.playback.focus) is not None:
            self.map.show(focus)
        self._steer(ui, box, view)
        with ui.clipped(box):
            self.map.draw_ground(ui, view)
            if self.playback.done:
                draw_scene(ui.surface, self.map.camera, view)
            else:
                self.playback.draw(ui.surface, self.map.camera)
        if self.map.hovered is not None:
            draw_pointed_at(ui, box, view, self.map.hovered, camera=self.map.camera)
        across, down = view.board.grid.extent
        self.map.minimap(ui, side.cut_top(min(190, side.w * down / across), 12), view)
        log = self._logs.setdefault(self.side, LogPanel())
        if log.side_reports < self.length:
            log.add(self.battle.side_reports(self.side), view)
        if (at := log.draw(ui, side, self.position - (not self.playback.ready))) is not None:
            self.map.show(at, centred=True)

    def _steer(self, ui: Ui, box: Box, view: View) -> None:
        """Starts on the whole map, and keeps the camera where it is when the side changes."""
        before = self.map.camera
        self.map.steer(ui, box, view)
        if not self._placed:
            self.map.camera.fit()
        elif self.map.camera is not before:
            self.map.camera.scale = before.scale
            self.map.camera.focus = before.focus
        self._placed = True


class TakeUp(Dialog):
    """Asks who plays each side from the replay's present moment on."""

    title = "Take up play from here"

    def __init__(self, replay: ReplayScreen) -> None:
        self.replay = replay
        self.players = dict(replay.record.seating.players)
        self.size = 520, 200 + 40 * len(self.players)

    def body(self, ui: Ui, box: Box) -> None:
        ui.paragraph(
            box, "The same orders will meet the same dice. The result will say that a turn was rewound.", colour=MUTED
        )
        box.cut_top(12)
        for side, player in self.players.items():
            self.players[side] = choose_player(ui, box.cut_top(34, 6), self.replay.settings, side, player)
        if self.footer(ui, box, "Play on", tip="Start a new battle from this moment."):
            ui.window.go_to(destinations.Battle(self._match()))
            ui.window.close(self)
            ui.window.close(self.replay)
            if self.replay.on_take_up:
                self.replay.on_take_up()

    def _match(self) -> Match:
        record = self.replay.record
        scenario = (
            record.scenario.under(mode="solo") if record.scenario.settings.mode == "tutorial" else record.scenario
        )
        seating = replace(record.seating, players=self.players, notes={}, rewound=True)
        match = Match.resume(replace(record, scenario=scenario, seating=seating))
        match.seating.pause = "turn" if match.hotseat else seating.pause
        match.take_up(self.replay.position)
        return match
