"""The players' window. It holds nothing but the players' seat, so it cannot show more than they may see."""

from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray

from components.battlefield import Clock
from components.vitals import Integrity, Power
from game.draw.art import logo
from game.draw.fog import Fog, without_unseen_ground
from game.draw.overlays import draw_hex_numbers
from game.draw.palette import ACCENT, BACKDROP, HEALTH, INK, LINE, MUTED, POWER, TEXT
from game.draw.token_style import token_of
from game.draw.tokens import portrait
from game.gm.players_seat import PlayersSeat
from game.model.board import Board
from game.model.clock import DEPLOYMENT
from game.model.record import Frame
from game.model.scene import View
from game.model.unit import Unit
from game.text.narration import Line, narrate
from game.text.phrases import turn_and_phase
from game.ui.battle.map_view import MapView, in_framing_order
from game.ui.battle.playback_queue import PlaybackQueue
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

Steering = Literal["action", "mine", "still"]
NEWS_LINES = 3
MOST_CARDS = 6
RULER_INCHES = 6
MOST_TURNS_BEHIND = 2
"""If a redo leaves the window further behind than this, it goes straight to the present."""


class ShownMap(MapView):
    """A map on which painted fog hides the ground itself."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._wall = Fog(opaque=True)
        self._known: tuple[Board, NDArray[np.bool_], Board] | None = None

    def look_over(self, view: View) -> None:
        """Brings the squad back into the picture, with as many of the others as fit, unless all are in it."""
        camera = self.camera
        own = [unit.at for unit in view.squad if unit.standing]
        hexes = [unit.at for unit in view.standing]
        if own and not all(camera.shows(at, -1) for at in hexes):
            focus = camera.focus
            scale = camera.scale
            self.frame_hexes(in_framing_order(own, hexes))
            middle = camera.grid.hex_under(*camera.focus)
            camera.focus = focus
            camera.scale = min(scale, camera.scale)
            self.show(middle, centred=True)

    def draw_ground(self, ui: Ui, view: View) -> None:
        if view.revealed is None or (seen := self.sight(view)) is None:
            super().draw_ground(ui, view)
            return
        if self._known is None or self._known[0] is not view.board or not np.array_equal(self._known[1], seen):
            self._known = view.board, seen, without_unseen_ground(view.board, seen)
        if self.layer.board is not self._known[2]:
            self.layer.set_board(self._known[2])
            self.layer.finish(self.camera)
        self.layer.draw(ui.surface, self.camera)
        self._wall.draw(ui.surface, self.camera, view.board, seen)
        if self.layer.busy:
            ui.animate()


class PlayersScreen(Screen):
    """It lasts as long as the table, whether or not its window is open."""

    passes_keys = True

    def __init__(self, seat: PlayersSeat) -> None:
        self.window: Window | None = None
        self.steering: Steering = "action"
        self.true_size = False
        self.curtain = False
        self.numbered = False
        self.measuring = False
        self.captions = True
        self.speed = 1.0
        self.take(seat)

    def take(self, seat: PlayersSeat) -> None:
        """Turns to a battle, or to the same one on a changed map."""
        self.seat = seat
        self.queue = PlaybackQueue(seat, seat.report_count, on_begin=self._add_news)
        self.map = ShownMap(self.view)
        self._framed = self.view.clock
        self.catch_up()

    @property
    def view(self) -> View:
        """All that the players may see now."""
        return self.seat.view

    @property
    def sight(self) -> NDArray[np.bool_] | None:
        """Flat array: the hexes that are clear of fog for the players; None if all are."""
        return self.map.sight(self.view)

    def open(self, beside: Window) -> None:
        """Opens the window, in the middle of the last display: the TV, if one is plugged in."""
        self.catch_up()
        self.window = beside.open_another(self, "Scale Zero: the players' window")
        if last := pygame.display.get_num_displays() - 1:
            self.window.native.position = (pygame.WINDOWPOS_CENTERED + last,) * 2
            beside.native.focus()

    def close(self) -> None:
        """Closes the window, if it is open."""
        if self.window:
            self.window.destroy()

    def take_true_size(self) -> None:
        """With miniatures standing on the screen, the map must keep still and nothing may cover it."""
        self.true_size = True
        self.steering = "still"
        self.captions = False

    def closed(self) -> None:
        self.window = None

    def catch_up(self) -> None:
        """Goes straight to the present, and tells nothing of what led there."""
        self.queue.jump_to(self.seat.report_count)
        self.seat.reports_unchanged()
        self._watched_side = self.seat.side
        self._news: list[tuple[int, Line]] = []
        """Each line, with the number of its report."""

    def skip(self) -> None:
        """Goes straight to the present, with the news of what was skipped."""
        if self.window is None:
            return
        self._drop_what_is_withdrawn()
        for number in range(self.queue.position, self.seat.report_count):
            self._add_news(number, self.seat.frame(number))
        self.queue.jump_to(self.seat.report_count)

    def frame(self, ui: Ui) -> None:
        assert self.window
        if self.window.is_full_screen and ui.pressed("escape"):
            self.window.set_full_screen(False)
        if self.curtain or self._watched_side != self.seat.side:
            self.catch_up()
        if self.curtain:
            ui.fill(ui.box, BACKDROP)
            ui.picture(ui.box, logo(round(160 * ui.scale)))
        else:
            self._draw_battle(ui)
        if self.measuring:
            _draw_ruler(ui, ui.window.settings.table_pixels_per_inch)

    def _draw_battle(self, ui: Ui) -> None:
        queue = self.queue
        self._play(ui)
        view = queue.view
        if self.steering == "action":
            queue.follow_action(self.map)
        self._steer(ui, view)
        self.map.draw_ground(ui, view)
        if self.numbered:
            draw_hex_numbers(ui.surface, self.map.camera)
        queue.draw_pieces(ui, self.map)
        if self.captions:
            _draw_clock(ui, queue.clock)
            _draw_squad(ui, view)
            _draw_news(ui, [line for number, line in self._news if number < queue.reports_shown][-NEWS_LINES:])

    def _play(self, ui: Ui) -> None:
        """Lets one frame's time pass. Once all has been shown, the picture is that of the present."""
        queue = self.queue
        self._drop_what_is_withdrawn()
        if queue.backlog and self.view.clock.turn > self.seat.clock_of(queue.position).turn + MOST_TURNS_BEHIND:
            self.catch_up()
        queue.advance(ui, self.speed, silent=True)
        if queue.playing:
            ui.animate()
        else:
            queue.jump_to(queue.position)

    def _drop_what_is_withdrawn(self) -> None:
        """Stops showing what an undo has taken back, and what may hold something that the GM has just made secret."""
        queue = self.queue
        if self.seat.has_new_secrets() and not queue.playback.done:
            self._drop_news_from(queue.position - 1)
            queue.jump_to(queue.position)
        unchanged = self.seat.reports_unchanged()
        if unchanged < queue.position:
            self._drop_news_from(unchanged)
            queue.jump_to(unchanged)

    def _add_news(self, number: int, frame: Frame) -> None:
        lines = narrate(frame.report, frame.after.settings, frame.after.game_data, frame.before.board)
        self._news += [(number, line) for line in lines]

    def _drop_news_from(self, first: int) -> None:
        self._news = [(number, line) for number, line in self._news if number < first]

    def _steer(self, ui: Ui, view: View) -> None:
        """Following the action, it looks over the squad at each pause. At true size, nothing changes the zoom."""
        was = self.map.camera
        inch = ui.window.settings.table_pixels_per_inch
        focus = was.focus
        scale = was.scale
        self.map.steer(ui, ui.box, view)
        if self._framed != view.clock and not self.queue.playing:
            self._framed = view.clock
            if self.steering == "action":
                self.map.look_over(view)
                ui.animate()
        camera = self.map.camera
        if self.true_size and camera.scale != inch:
            camera.scale = inch
            camera.look_at(focus if camera is was and scale == inch else camera.focus)


def clock_words(clock: Clock) -> str:
    """A moment of the battle."""
    if clock == DEPLOYMENT:
        return "Setting up"
    return turn_and_phase(clock)


def _draw_clock(ui: Ui, clock: Clock) -> None:
    words = clock_words(clock)
    box = ui.box.inset(14).cut_top(38).centred(ui.text_width(words, 18, True) + 36, 38)
    ui.plate(box, INK, LINE, 19, alpha=225)
    ui.text(box, words, 18, ACCENT, bold=True, align="centre")


def _draw_squad(ui: Ui, view: View) -> None:
    column = ui.box.inset(14).cut_left(232)
    for unit in [unit for unit in view.squad if unit.place is not None and not unit.type.civilian][:MOST_CARDS]:
        _draw_card(ui, column.cut_top(66, 6), view, unit)


def _draw_card(ui: Ui, box: Box, view: View, unit: Unit) -> None:
    ui.plate(box, INK, LINE, 10, alpha=225)
    inner = box.inset(10, 6)
    power = unit.get(Power)
    ui.picture(inner.cut_left(44, 10), portrait(token_of(view, unit), round(44 * ui.scale)))
    ui.text(inner.cut_top(21), unit.name, 16, TEXT if unit.standing else MUTED, bold=True)
    gauges = [(unit.ip, unit[Integrity].full, "IP", HEALTH), *([(power.pu, power.full, "PU", POWER)] if power else [])]
    for left, full, name, colour in gauges:
        row = inner.cut_top(16)
        ui.text(row.cut_right(56, 4), f"{left} {name}", 13, colour, align="right")
        ui.bar(row.centred(row.w, 7), left / max(1, full), colour)


def _draw_news(ui: Ui, lines: list[Line]) -> None:
    column = ui.box.inset(14)
    for line in reversed(lines):
        row = column.cut_bottom(32, 4)
        row.w = min(row.w, ui.text_width(line.text, 16) + ui.text_width(line.detail, 14) + 24 + 12 * bool(line.detail))
        ui.plate(row, INK, LINE, 8, alpha=225)
        row = row.inset(11, 0)
        row.cut_left(ui.text(row, line.text, 16), 12)
        ui.text(row, line.detail, 14, MUTED)


def _draw_ruler(ui: Ui, pixels_per_inch: float) -> None:
    """Six inches, as the screen is now thought to be, to hold a real ruler against."""
    inch = pixels_per_inch / ui.scale
    rule = ui.box.centred(RULER_INCHES * inch, 40)
    ui.plate(rule.inset(-40, -44), TEXT, radius=12)
    for eighth in range(RULER_INCHES * 8 + 1):
        x = rule.x + eighth * inch / 8
        tall = 40 if eighth % 8 == 0 else 24 if eighth % 4 == 0 else 12
        ui.rule(Box(x, rule.bottom - tall, 1, tall), "left", INK)
        if eighth % 8 == 0:
            ui.text(Box(x - 10, rule.y - 28, 20, 24), str(eighth // 8), 16, INK, bold=True, align="centre")
    ui.text(rule.moved(0, 42).inset(-30, 0), "6 inches, or 15.2 cm", 15, INK, align="centre")
