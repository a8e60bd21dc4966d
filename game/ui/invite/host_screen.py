"""The screen of a window that hosts a battle with no GM. Everyone may look at it: it shows nothing of the battle."""

import socket
from collections.abc import Callable
from functools import partial
from pathlib import Path

from components.battlefield import Clock
from game.devices.addresses import network_at
from game.devices.invitations import Invitation, read_guest_list
from game.devices.roster import Roster
from game.devices.unattended import UnattendedHost
from game.devices.venue import Venue
from game.draw import spare_time
from game.draw.palette import MUTED, PANEL
from game.files.saves.slots import slot_of
from game.model.clock import DEPLOYMENT
from game.session.local_session import LocalSession, Stage
from game.session.visit import Visit
from game.ui import destinations
from game.ui.battle import shortcuts
from game.ui.battle.save_warnings import ask_to_leave_unsaved
from game.ui.dialogs import Answer, Question, confirm
from game.ui.invite.network_dialog import NetworkDialog
from game.ui.invite.seat_screen import SeatScreen
from game.ui.invite.seats_panel import SeatsPanel
from game.ui.screen import Screen
from game.ui.widgets import Box, Ui
from game.ui.window import Window


def ask_to_host(
    window: Window, session: LocalSession, leave: Callable[[], object], on_end: Callable[[], object]
) -> None:
    """Asks for a network, and then has a `HostScreen` take a battle over from the screen that `leave` closes."""
    match = session.match_to_host()
    guests = read_guest_list(session.autosave.path, match.settings)

    def start(listener: socket.socket) -> None:
        leave()
        roster = Roster(Venue(match, session.autosave), guests.invitations, "window")
        window.push(HostScreen(window, roster, listener, on_end))

    window.push(NetworkDialog(guests.port, start))


class HostScreen(Screen):
    """Runs the match for as long as it is on the stack. Once the battle is over, its last button calls `on_end`."""

    def __init__(self, window: Window, roster: Roster, listener: socket.socket, on_end: Callable[[], object]) -> None:
        self._window = window
        self._roster = roster
        self._match = roster.venue.match
        self._autosave = roster.venue.autosave
        self._on_end = on_end
        self._runner = UnattendedHost(roster, listener, partial(window.tell, "A file could not be saved"))
        self.host = self._runner.host
        self.host.save()
        self._audience = network_at(self.host.address).audience
        self._panel = SeatsPanel(self.host, "At this window")
        self._seat_screens: dict[Invitation, SeatScreen] = {}
        self._appearance: object = None

    def tick(self) -> None:
        self._runner.work()
        spare_time.schedule(self.host, self.host.work_ahead)
        for invitation, screen in self._seat_screens.items():
            has_missed_the_pause = screen.visit.stage is Stage.ORDERING and not screen.visit.own_seat.is_due
            if screen in self._window.screens and (has_missed_the_pause or invitation.played_by != "window"):
                self._close_all_above(screen)
                screen.close_keeping_draft()
        appearance = (self._panel.appearance(), self._progress(), self._next_at_window())
        if appearance != self._appearance:
            self._appearance = appearance
            self._window.redraw()

    def frame(self, ui: Ui) -> None:
        body, bar, went_back = ui.page(self._match.settings.title, self._progress())
        ui.text(bar, f"Open to {self._audience}", 14, MUTED, align="right")
        foot = body.cut_bottom(84)
        ui.fill(foot, PANEL)
        ui.rule(foot, "top")
        self._panel.draw(ui, body.inset(24, 20).centred(min(body.w - 48, 1040), min(body.h - 40, 600)))
        self._draw_buttons(ui, foot.inset(24, 14))
        if went_back:
            self._ask_to_stop()

    def may_quit(self, ui: Ui) -> bool:
        return self._save_or_ask(self._window.quit)

    def rescue(self) -> Path | None:
        return self._autosave.rescue(self._match.record())

    def closed(self) -> None:
        self._runner.close()

    def _progress(self) -> str:
        clock = self._roster.venue.clock
        if self._match.outcome:
            return "The battle is over"
        return "Deployment" if clock == DEPLOYMENT else f"Turn {clock.turn}"

    def _next_at_window(self) -> Invitation | None:
        """A seat of this window that has orders to give or, at the end, something left to watch."""
        for invitation, seat in self._roster.seats.items():
            has_an_ending_to_watch = self._match.outcome and self._match.unwatched(seat.side)
            if invitation.played_by == "window" and (seat.is_due or has_an_ending_to_watch):
                return invitation
        return None

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        main = row.cut_right(340, 12)
        key = shortcuts.TAKE_SEAT
        if invitation := self._next_at_window():
            label = f"Play here: {self._roster.public_title_of(invitation)}"
            note = "Everyone else, look away" if self._roster.venue.has_rivals else ui.key_name(key)
            if ui.button(main, label, key=key, tip="Show this seat's battle.", style="primary", note=note, size=17):
                self._take_seat(invitation)
        elif self._match.outcome:
            if ui.button(main, "See the results", key=key, tip="Stop hosting.", style="primary", size=17):
                self._window.close(self)
                self._on_end()
        else:
            ui.text(main, "The turn runs when everyone is ready.", 15, MUTED, align="right")
        if not self._match.outcome:
            disabled = "" if self._match.waiting else "The turn is running."
            tip = "Go on with the orders given so far."
            if ui.button(row.cut_left(150).inset(0, 10), "Stop waiting…", tip=tip, disabled=disabled):
                text = "Seats that are not ready keep the orders that they have given so far."
                run = partial(self._stop_waiting, self._roster.venue.clock)
                self._window.push(confirm("Run without waiting?", text, "Run", run))

    def _stop_waiting(self, clock: Clock) -> None:
        """Makes every seat ready, unless the battle has moved on since the host was asked."""
        if self._roster.venue.clock == clock:
            for seat in self._roster.seats.values():
                seat.ready()

    def _take_seat(self, invitation: Invitation) -> None:
        seat = self._roster.seats[invitation]
        screen = self._seat_screens.get(invitation)
        if screen and screen.visit.own_seat is seat:
            screen.visit.move_on()
            screen.enter_stage()
        else:
            screen = SeatScreen(self._window, Visit(self._match, seat, self._autosave), self._window.redraw)
            self._seat_screens[invitation] = screen
        self._window.push(screen)

    def _close_all_above(self, screen: Screen) -> None:
        screens = list(self._window.screens)
        for above in screens[screens.index(screen) + 1 :]:
            self._window.close(above)

    def _ask_to_stop(self) -> None:
        text = "The devices are disconnected. Their links work again when you next choose Invite in this battle."
        answers = [
            Answer("Cancel", key="escape"),
            Answer("Play at this window", self._go_back_to_one_window),
            Answer("Save and leave", self._leave, "primary", "enter"),
        ]
        self._window.push(Question("Stop hosting?", text, answers))

    def _go_back_to_one_window(self) -> None:
        self._window.close(self)
        self._match.custom_players.clear()
        self._match.ready_seats.clear()
        slot = slot_of(self._autosave.path) if self._autosave.path else ""
        self._window.go_to(destinations.Battle(self._match, slot, lambda _: self._on_end()))

    def _leave(self) -> None:
        close = partial(self._window.close, self)
        if self._save_or_ask(close):
            close()

    def _save_or_ask(self, leave: Callable[[], object]) -> bool:
        if self._autosave.save_now(self._match.record()):
            return True
        ask_to_leave_unsaved(self._window, self._autosave, leave)
        return False
