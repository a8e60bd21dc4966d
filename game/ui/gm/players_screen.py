"""The players' window. It holds nothing but the players' seat, so it cannot show more than they may see."""

from typing import Literal, NamedTuple

import pygame

from game.draw.art import logo
from game.draw.camera import Camera
from game.draw.overlays import draw_hex_numbers
from game.draw.palette import BACKDROP
from game.gm.players_seat import PlayersSeat
from game.model.record import Frame
from game.model.scene import View
from game.text.narration import Line, narrate
from game.ui.battle.playback_queue import PlaybackQueue
from game.ui.gm.handout_board import HandoutBoard
from game.ui.gm.players_map import PlayersMap
from game.ui.gm.players_orders import Ordering, PlayersOrders
from game.ui.gm.players_overlays import draw_captions, draw_inch_ruler, draw_track_strip
from game.ui.network.overlay import draw_watched_network
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

CameraMode = Literal["follows_action", "follows_gm", "still"]
MOST_TURNS_BEHIND = 2
"""If a redo leaves the window further behind than this, it goes straight to the present."""
LEAST_HEX_PIXELS = 2


class _NewsLine(NamedTuple):
    """A line of the players' log, and the number of the report that it is from."""

    report_number: int
    line: Line


class PlayersScreen(Screen):
    """What the players' window shows, with the GM's settings for it. It lasts while the window is closed, too."""

    passes_keys = True

    def __init__(self, seat: PlayersSeat) -> None:
        self.window: Window | None = None
        self.camera_mode: CameraMode = "follows_action"
        self.is_true_size = False
        """True if hexes are drawn one inch across, for miniatures."""
        self.curtain_is_drawn = False
        """True if the window shows only the game's logo."""
        self.shows_hex_numbers = False
        self.shows_ruler = False
        self.shows_captions = True
        self.shows_orders = True
        self.ordering: Ordering | None = None
        """What the GM is doing with the Orders tool, if that is in use."""
        self._orders = PlayersOrders()
        self.speed = 1.0
        self._news: list[_NewsLine] = []
        self.set_seat(seat)

    def set_seat(self, seat: PlayersSeat) -> None:
        """Starts showing a new battle, or the same one on an edited map."""
        self._seat = seat
        self.queue = PlaybackQueue(seat, seat.report_count, on_begin=self._add_news)
        self.map = PlayersMap(self.view)
        self.handouts = HandoutBoard(self.view)
        self._last_framed_clock = self.view.clock
        self._jump_to_present()

    @property
    def view(self) -> View:
        """All that the players may see now."""
        return self._seat.view

    def open_window(self, gm_window: Window) -> None:
        """Opens the window in the middle of the last display, which is the TV if one is plugged in."""
        self._jump_to_present()
        self.window = gm_window.open_another(self, "Scale Zero: the players' window")
        last_display = pygame.display.get_num_displays() - 1
        if last_display > 0:
            centred = pygame.WINDOWPOS_CENTERED + last_display
            self.window.native.position = (centred, centred)
            gm_window.native.focus()

    def close_window(self) -> None:
        """Closes the window, if it is open."""
        if self.window:
            self.window.destroy()

    def toggle_window(self, gm_window: Window) -> None:
        """Opens the window if it is closed, and closes it if it is open."""
        if self.window:
            self.close_window()
        else:
            self.open_window(gm_window)

    def use_true_size(self) -> None:
        """Makes hexes one inch across. Miniatures will stand on them, so the camera stops and the captions go."""
        self.is_true_size = True
        self.camera_mode = "still"
        self.shows_captions = False

    def follow_gm_camera(self, gm_camera: Camera) -> None:
        """If the camera is set to follow the GM's, makes it show the same part of the map."""
        if self.camera_mode != "follows_gm":
            return
        camera = self.map.camera
        if not self.is_true_size:
            matching_scale = gm_camera.scale * camera.viewport.width / gm_camera.viewport.width
            camera.scale = max(LEAST_HEX_PIXELS, round(matching_scale))
        camera.look_at(gm_camera.focus)

    def skip_playback(self) -> None:
        """Goes straight to the present, and adds what was skipped to the news."""
        if self.window is None:
            return
        self._drop_undone_and_secret()
        for number in range(self.queue.position, self._seat.report_count):
            self._add_news(number, self._seat.frame(number))
        self.queue.jump_to(self._seat.report_count)

    def frame(self, ui: Ui) -> None:
        assert self.window
        if self.window.is_full_screen and ui.pressed("escape"):
            self.window.set_full_screen(False)
        if self.curtain_is_drawn or self._last_shown_side != self._seat.side:
            self._jump_to_present()
        if self.curtain_is_drawn:
            ui.fill(ui.box, BACKDROP)
            ui.picture(ui.box, logo(round(160 * ui.scale)))
        else:
            self._advance_playback(ui)
            self._draw_battle(ui)
            if not self.queue.playing:
                self.handouts.follow(self.view)
                self.handouts.draw(ui)
        if self.shows_ruler:
            draw_inch_ruler(ui, ui.window.settings.table_pixels_per_inch)

    def closed(self) -> None:
        self.window = None

    def _draw_battle(self, ui: Ui) -> None:
        queue = self.queue
        view = queue.view
        ordering = self.ordering if self.shows_orders and not queue.playing else None
        self._orders.update(view, self.map.known_board(view) if ordering else view.board, ordering)
        orders = self._orders.orders
        room = ui.box
        if self.shows_captions:
            lines = [news.line for news in self._news if news.report_number < queue.reports_shown]
            draw_captions(ui, room, view, queue.clock, lines, orders.selected if orders else None)
            if self.shows_orders:
                draw_track_strip(ui, room, view, queue.clock, orders)
        self._move_camera(ui, room, view)
        camera = self.map.camera
        with ui.clipped(room):
            self.map.draw_ground(ui, view)
            if self.shows_hex_numbers:
                draw_hex_numbers(ui.surface, camera)
            self._orders.draw_under_units(ui, camera)
            queue.draw_pieces(ui, self.map)
            self._orders.draw_over_units(ui, camera)
        draw_watched_network(ui, room, camera, view)

    def _jump_to_present(self) -> None:
        """Goes straight to the present, and clears the news."""
        self.queue.jump_to(self._seat.report_count)
        self._seat.count_unchanged_reports()  # So that the next call counts from here.
        self._last_shown_side = self._seat.side
        self._news = []

    def _advance_playback(self, ui: Ui) -> None:
        """Lets one frame's time pass. Once every report has been played, the window shows the present view."""
        queue = self.queue
        self._drop_undone_and_secret()
        if queue.backlog:
            turns_behind = self.view.clock.turn - self._seat.clock_of(queue.position).turn
            if turns_behind > MOST_TURNS_BEHIND:
                self._jump_to_present()
        queue.advance(ui, self.speed)
        if queue.playing:
            ui.animate()
        else:
            queue.jump_to(queue.position)

    def _drop_undone_and_secret(self) -> None:
        """Stops showing reports that an undo has taken back, and one that may show what the GM has just hidden."""
        queue = self.queue
        if self._seat.poll_new_secrets() and not queue.playback.done:
            self._drop_news_from(queue.position - 1)
            queue.jump_to(queue.position)
        unchanged = self._seat.count_unchanged_reports()
        if unchanged < queue.position:
            self._drop_news_from(unchanged)
            queue.jump_to(unchanged)

    def _add_news(self, report_number: int, frame: Frame) -> None:
        lines = narrate(frame.report, frame.after.settings, frame.after.game_data, frame.before.board)
        self._news += [_NewsLine(report_number, line) for line in lines]

    def _drop_news_from(self, report_number: int) -> None:
        self._news = [news for news in self._news if news.report_number < report_number]

    def _move_camera(self, ui: Ui, box: Box, view: View) -> None:
        """Follows the action if it is set to, takes the mouse's steering, and holds the zoom at true size."""
        follows_action = self.camera_mode == "follows_action"
        if follows_action:
            self.queue.follow_action(self.map)
        old_camera = self.map.camera
        old_focus = old_camera.focus
        old_scale = old_camera.scale
        self.map.steer(ui, box, view)
        is_at_new_pause = self._last_framed_clock != view.clock and not self.queue.playing
        if is_at_new_pause:
            self._last_framed_clock = view.clock
            if follows_action:
                self.map.frame_squad(view)
                ui.animate()
        camera = self.map.camera
        true_scale = ui.window.settings.table_pixels_per_inch
        if self.is_true_size and camera.scale != true_scale:
            # A turn of the wheel shifts the focus as well as the scale, so both are put back.
            was_zoomed_in_this_frame = camera is old_camera and old_scale == true_scale
            camera.scale = true_scale
            camera.look_at(old_focus if was_zoomed_in_this_frame else camera.focus)
