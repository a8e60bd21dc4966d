"""Hosts a match for other devices. Whoever owns the match calls `pump` often, and runs its phases."""

import logging
import socket
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from queue import Empty, PriorityQueue
from typing import Any, TypeVar

from game.base.dice import Faces, Occasion
from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.devices.addresses import site_of
from game.devices.connection import CANCELLED, HOST_FAULT, NONSENSE, START_AGAIN, Connection, Goodbye
from game.devices.invitations import (
    GuestList,
    Invitation,
    PlayedBy,
    guest_list_bytes,
    invitation_with,
    write_guest_list,
)
from game.devices.roster import Roster
from game.devices.server import NotYet, Server, Urgency
from game.devices.showing.messages import Message, turned_away
from game.devices.showing.seat_page import DiceRequest, Nonsense, SeatPage
from game.ordering.threat_watch import work_until
from game.session.autosave import after_autosaves, wait_for_autosaves

T = TypeVar("T")

LONGEST_PUMP = 0.004
"""The seconds after which `pump` leaves the remaining messages for its next call."""
LEAST_TIME_TO_WORK_AHEAD = 0.005
"""The spare seconds below which `work_ahead` starts nothing, so that it makes no frame late."""


class Host:
    """Serves a roster's seats on a socket until `close`. `wake` is called, from any thread, when `pump` has work."""

    def __init__(self, roster: Roster, listener: socket.socket, wake: Callable[[], object]) -> None:
        self.roster = roster
        self.site = site_of(listener)
        self.address: str = listener.getsockname()[0]
        self.port: int = listener.getsockname()[1]
        self.fault = ""
        """Why the links could not be saved, or "" if they were."""
        self.thrown_dice: dict[Occasion, Faces] = {}
        """The faces that players have sent in answer to `SeatPage.ask_for_dice`."""
        self._wake = wake
        self._calls: PriorityQueue[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._call_numbers = count()
        self._tokens: dict[Invitation, str] = {}
        self._pages: dict[Invitation, SeatPage] = {}
        self._connections: list[Connection] = []
        self._dice_requests: dict[Invitation, list[DiceRequest]] = {}
        self._answered_rolls: set[Occasion] = set()
        self._to_welcome: set[Connection] = set()
        self._saved_guests: object = None
        self._server = Server(listener, self)

    def pump(self) -> None:
        """Acts on what the devices have sent, and tells them what has changed."""
        stop_at = time.perf_counter() + LONGEST_PUMP
        with suppress(Empty):
            while time.perf_counter() < stop_at:
                _, _, function, answer = self._calls.get_nowait()
                if answer.set_running_or_notify_cancel():
                    answer.set_result(function())
        if not self._calls.empty():
            self._wake()
        self.roster.settle()
        self._save_guests()
        self._update_pages()

    def work_ahead(self, deadline: float) -> None:
        """Uses spare time, until a `time.perf_counter` time, on the threats that the devices are waiting for."""
        for invitation, page in list(self._pages.items()):
            devices = self.devices_at(invitation)
            if devices and time.perf_counter() < deadline - LEAST_TIME_TO_WORK_AHEAD:
                with self._dropping_on_error(devices):
                    work_until(page.unfinished_jobs, deadline)

    def save(self) -> Future[object]:
        """Has the match and the seats written in the background."""
        venue = self.roster.venue
        venue.autosave.save_soon(venue.match.record(), must_be_written=True)
        self._save_guests()
        return after_autosaves(self._wake)

    def close(self) -> None:
        """Stops listening. The links work again when the same autosave is next hosted."""
        self._server.stop()
        self._save_guests()
        wait_for_autosaves()

    # Links and seats

    def link_to(self, invitation: Invitation) -> str:
        """A link to a seat. Those that an earlier host gave out cannot be shown again, but they still work."""
        if invitation not in self._tokens:
            self._tokens[invitation] = invitation.add_link()
        return f"{self.site}/s/{self._tokens[invitation]}/"

    def cancel_links(self, invitation: Invitation, played_by: PlayedBy | None = None) -> None:
        """Drops a seat's devices for good, and gives the seat to `played_by`. Its orders so far stand."""
        invitation.hashes = ()
        invitation.played_by = played_by or invitation.played_by
        self._tokens.pop(invitation, None)
        self._drop_seat(invitation, CANCELLED)

    def share_out(self, side: str, shares: dict[Invitation, tuple[UnitId, ...]]) -> None:
        """Gives a side these seats. The links of any other seat that it had are cancelled."""
        for each in self.roster.of_side(side):
            if each in shares:
                self._drop_seat(each, START_AGAIN)
            else:
                self.cancel_links(each)
        self.roster.share_out(side, shares)

    def change_roster(self, roster: Roster) -> None:
        """Moves to another match, or starts every page afresh. Invitations in both rosters keep their links."""
        for each in self.roster.invitations:
            self._drop_seat(each, START_AGAIN if each in roster.invitations else CANCELLED)
        self.roster = roster

    def devices_at(self, invitation: Invitation) -> list[Connection]:
        """The connections that a seat has."""
        return [each for each in self._connections if each.invitation is invitation]

    def page_of(self, invitation: Invitation) -> SeatPage:
        """What a seat's devices are shown. It lasts through their comings and goings."""
        if invitation not in self._pages:
            watcher = self.roster.watchers[invitation]
            title = self.roster.title_of(invitation)
            on_ping = None if invitation.only_watches else partial(self._pass_ping_on, invitation)
            self._pages[invitation] = SeatPage(watcher, title, on_ping, partial(self._take_dice, invitation))
        return self._pages[invitation]

    def show_ping(self, at: Hex, team: str) -> None:
        """Flashes a hex on the devices of one team."""
        settings = self.roster.venue.match.settings
        for invitation, page in self._pages.items():
            if invitation.side and settings.team_of(invitation.side) == team and self.devices_at(invitation):
                page.show_ping(at)

    def ask_for_dice(self, requests: dict[Invitation, list[DiceRequest]]) -> None:
        """Asks seats for real dice, in place of any earlier requests. A roll that was left blank is not asked again."""
        if not requests:
            self._answered_rolls.clear()
        self._dice_requests = requests
        for invitation, page in self._pages.items():
            asked = requests.get(invitation, [])
            page.ask_for_dice([each for each in asked if each.roll.occasion not in self._answered_rolls])

    # What the server asks for: see `Desk`

    def invitation_for(self, token: str) -> Invitation | None:
        """The seat that a link opens. Any thread may ask."""
        return invitation_with(token, self.roster.invitations)

    def call(self, function: Callable[[], T], urgency: Urgency = Urgency.TAP) -> Future[T]:
        """Has `pump` run a function. Any thread may ask."""
        answer: Future[T] = Future()
        self._calls.put((urgency, next(self._call_numbers), function, answer))
        self._wake()
        return answer

    def join(self, connection: Connection) -> None:
        """Welcomes a device, which takes its seat from the window or the computer."""
        invitation = connection.invitation
        if self.invitation_for(connection.token) is not invitation:
            connection.close(CANCELLED)
            return
        invitation.played_by = "device"
        self._connections.append(connection)
        self._to_welcome.add(connection)
        self._update_pages()

    def receive(self, connection: Connection, message: Message, may_put_off: bool) -> Future[object] | NotYet | None:
        """Acts on a message. If it gave an order, the seat hears nothing more until that order is on the disk."""
        if connection not in self._connections:
            return None
        if self.roster.venue.curtain_is_drawn or connection in self._to_welcome:
            connection.send(turned_away(message, "The GM has drawn the curtain."))
            return None
        before = self._progress()
        replies: list[Message] = []
        with self._dropping_on_error([connection]):
            page = self.page_of(connection.invitation)
            if may_put_off and not page.prepare_for(message):
                return NotYet()
            replies = page.receive(message)
        saving = None
        if self._progress() != before:
            saving = self.save()
            for each in self.devices_at(connection.invitation):
                each.hold_until(saving)
        connection.send(replies)
        return saving

    def leave(self, connection: Connection) -> None:
        """Forgets a device. Its seat waits for it."""
        if connection in self._connections:
            self._connections.remove(connection)
            self._to_welcome.discard(connection)

    def picture(self, invitation: Invitation, name: str) -> tuple[bytes, str] | None:
        """One of the pictures that a seat's page has been told of."""
        with self._dropping_on_error([]):
            if invitation in self._pages and not self.roster.venue.curtain_is_drawn:
                return self._pages[invitation].picture(name)
        return None

    def _progress(self) -> object:
        """A value that changes with each order, and whenever a seat becomes ready or stops being so."""
        match = self.roster.venue.match
        readiness = [seat.has_said_ready for seat in self.roster.seats.values()]
        return id(match.battle.history), len(match.battle.journal), tuple(match.waiting), readiness

    def _update_pages(self) -> None:
        """Sends the news to each device or, if it has only just come, all that it needs."""
        venue = self.roster.venue
        if venue.has_gone_back():
            self._pages.clear()
            self._to_welcome.update(self._connections)
        if venue.curtain_is_drawn:
            return
        for invitation in dict.fromkeys(each.invitation for each in self._connections):
            connections = self.devices_at(invitation)
            with self._dropping_on_error(connections):
                page = self.page_of(invitation)
                news = page.news()
                for each in connections:
                    each.send(page.welcome() if each in self._to_welcome else news)
        self._to_welcome.clear()

    def _take_dice(self, sender: Invitation, thrown: dict[Occasion, Faces]) -> None:
        self._answered_rolls.update(each.roll.occasion for each in self._dice_requests.get(sender, []))
        self.thrown_dice.update(thrown)

    def _pass_ping_on(self, sender: Invitation, at: Hex) -> None:
        assert sender.side
        venue = self.roster.venue
        self.show_ping(at, venue.match.settings.team_of(sender.side))
        venue.note_ping(sender.side, at)

    @contextmanager
    def _dropping_on_error(self, connections: list[Connection]) -> Iterator[None]:
        """Whatever goes wrong with one seat's page, the battle goes on for the others."""
        try:
            yield
        except Nonsense:
            self._drop(connections, NONSENSE)
        except Exception:
            logging.getLogger(__name__).exception("A device was dropped after an unexpected error.")
            for each in connections:  # The page goes too, or what it has open would fail at every return.
                self._drop_seat(each.invitation, HOST_FAULT)

    def _drop_seat(self, invitation: Invitation, goodbye: Goodbye) -> None:
        self._drop(self.devices_at(invitation), goodbye)
        self._pages.pop(invitation, None)

    def _drop(self, connections: list[Connection], goodbye: Goodbye) -> None:
        for each in connections:
            each.close(goodbye)
            self.leave(each)

    def _save_guests(self) -> None:
        """Has the private file written, after any autosave that is under way, if it is out of date."""
        self.roster.note_who_is_ready()
        autosave = self.roster.venue.autosave
        guests = (autosave.path, [tuple(vars(each).values()) for each in self.roster.invitations])
        if guests == self._saved_guests:
            return
        self._saved_guests = guests
        content = guest_list_bytes(GuestList(self.port, list(self.roster.invitations)))

        def write() -> None:
            try:
                if autosave.path:
                    write_guest_list(autosave.path, content)
                self.fault = ""
            except BadInputError as error:
                self.fault = str(error)

        after_autosaves(write)
