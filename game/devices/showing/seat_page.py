"""The host's half of one link's page. Every method must be called on the thread that owns the match.

The page is a set of named parts, and is sent those that have changed. It sends back only points on the map and the
keys of buttons, so no unit's id ever leaves the host.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.base.dice import Faces, Occasion, Roll
from game.base.hexes import Hex
from game.devices.showing.ground_tiles import GroundTiles
from game.devices.showing.messages import Message, Nonsense, field_of, hex_in, rounded
from game.devices.showing.mission_dialogs import open_briefing, open_messages
from game.devices.showing.order_buttons import WORK_SECONDS
from game.devices.showing.page_parts import PageParts, pause_of
from game.devices.showing.page_state import PageState
from game.devices.showing.pictures import Picture
from game.devices.showing.seat_orders import SeatOrders
from game.devices.showing.story import Story
from game.devices.showing.taps import open_hex_dialog, tap
from game.gm.typed_dice import parse_faces
from game.model.clock import COMMAND
from game.ordering.threat_watch import work_until
from game.planning.threat.jobs import Job
from game.session.seat import Seat
from game.session.watchers import Watcher

__all__ = ["DiceRequest", "Message", "Nonsense", "SeatPage"]


class DiceRequest(NamedTuple):
    """A roll that a player is to make with real dice. The seat is shown `label` and the number and size of the dice."""

    roll: Roll
    label: str


class SeatPage:
    """Turns a seat, or a watcher, into messages for a browser, and the browser's messages into orders.

    An order goes to the battle as soon as it is tapped. Ready calls `Seat.ready`; the host runs the phases.
    """

    def __init__(
        self,
        watcher: Watcher,
        title: str,
        on_ping: Callable[[Hex], object] | None = None,
        on_dice: Callable[[dict[Occasion, Faces]], object] | None = None,
    ) -> None:
        self._watcher = watcher
        self._on_ping = on_ping
        self._on_dice = on_dice
        self._whole_view = watcher.view
        self._page = PageState(watcher.view)
        self._tiles = GroundTiles(watcher.view, self._page.pictures)
        self._story = Story(watcher, title, self._tiles, self._page.pictures)
        self._layout = PageParts(watcher, title, self._page, self._tiles, self._watch_again)
        self._orders: SeatOrders | None = None
        self._readiness = (False, False)
        self._dice: Sequence[DiceRequest] = ()
        self._has_thrown = False
        self._first_unread = len(watcher.view.messages)
        """The number of the first message in the open dialog, which gains any that come before it is closed."""
        self._ordered_at: Hex | None = None
        """The hex that the mouse last clicked. It offers nothing more until the mouse has left it."""
        self._parts: Message = {}
        self._is_stale = True
        self._untold: set[str] = set()
        """The parts that have changed since the last `news`."""
        self._pings: list[Message] = []
        view = watcher.view
        if view.outcome is None and (view.clock.turn, view.clock.phase) <= (1, COMMAND) and isinstance(watcher, Seat):
            open_briefing(self._page)

    def welcome(self) -> list[Message]:
        """All that a new connection needs."""
        self._follow_battle()
        self._changed_parts()
        return [self._story.whole_log(), {"type": "parts", "parts": self._parts, "afresh": True}]

    def prepare_for(self, message: Message) -> bool:
        """Does a moment of any slow work that a message asks for, and returns True once `receive` would be quick."""
        is_choice = message.get("type") == "choose"
        choice = self._layout.buttons.choices.get(field_of(message, "key", str)) if is_choice else None
        if choice is None or choice.disabled or choice.prepare is None:
            return True
        return choice.prepare()

    def receive(self, message: Message) -> list[Message]:
        """Acts on a message, and returns the replies for the connection that sent it. Raises `Nonsense`."""
        handlers = {
            "tap": self._tap,
            "hover": self._hover,
            "hold": self._hold,
            "choose": self._choose,
            "close": self._close,
            "ready": self._ready,
            "ping": self._ping,
            "dice": self._take_dice,
            "work": self._work,
        }
        handler = handlers.get(field_of(message, "type", str))
        if handler is None:
            raise Nonsense("The message is of no known type.")
        self._follow_battle()
        changed = self._changed_parts()
        pause = pause_of(self._page.view)
        if field_of(message, "pause", str, pause) == pause:
            handler(message)
        self._follow_battle()
        changed |= self._changed_parts()
        notices = self._page.notices
        self._page.notices = []
        if self._story.has_news():  # The page must first be shown how things came to be so.
            changed = {}
        return [*notices, {"type": "parts", "parts": changed, "reply": True}]

    def news(self) -> list[Message]:
        """Whatever has changed since this was last called, for every connection of the link."""
        messages = self._story.catch_up()
        self._follow_battle()
        self._changed_parts()
        if self._untold:
            messages.append({"type": "parts", "parts": {name: self._parts[name] for name in sorted(self._untold)}})
        messages += self._pings
        self._untold = set()
        self._pings = []
        return messages

    @property
    def unfinished_jobs(self) -> list[Job[Any]]:
        """The threats, or the suggestion, that the page is waiting for."""
        return [job for job in self._layout.jobs if not job.is_done]

    def picture(self, name: str) -> Picture | None:
        """The content and media type of a picture that a message named, or None if none did."""
        return self._page.pictures.paint(name) or self._tiles.paint(name)

    def show_ping(self, at: Hex) -> None:
        """Has the next `news` flash a hex. The host calls it for each page that may see a ping, the sender's too."""
        self._pings.append({"type": "ping", "at": rounded(self._page.view.board.grid.centre(at))})

    def ask_for_dice(self, requests: Sequence[DiceRequest]) -> None:
        """Shows a box for these rolls, in place of any others; with none, takes it away. `on_dice` gets the faces."""
        if _asked(requests) != _asked(self._dice):
            self._dice = requests
            self._has_thrown = False
            self._is_stale = True

    # Keeping the parts up to date

    def _follow_battle(self) -> None:
        """Takes note of any change that the seat could know of. Other sides' orders and secret edits make none."""
        watcher = self._watcher
        view = watcher.view
        readiness = (watcher.is_due, watcher.has_said_ready) if isinstance(watcher, Seat) else (False, False)
        before = self._whole_view
        self._whole_view = view
        has_changed = view is not before and view != before
        if not (has_changed or readiness != self._readiness):
            return
        page = self._page
        self._is_stale = True
        is_new_pause = view.clock != before.clock
        if has_changed and not (self._orders and page.view.units is view.units):
            page.view = page.known_ground.only_in(view)
        if self._orders and (is_new_pause or readiness != self._readiness):
            page.pointed = None
            page.dialog = page.dialog if page.dialog and page.dialog.is_lasting else None
        self._readiness = readiness
        self._follow_pause(is_new_pause)
        has_ended = view.outcome is not None and before.outcome is None
        if has_ended or len(view.messages) > len(before.messages):
            if not (page.dialog and page.dialog.is_lasting):
                self._first_unread = len(before.messages)
            open_messages(page, view.messages[self._first_unread :], with_outcome=has_ended)

    def _follow_pause(self, is_new_pause: bool) -> None:
        seat = self._watcher
        if not isinstance(seat, Seat) or not any(self._readiness) or seat.view.outcome:
            self._orders = None
        elif self._orders is None or is_new_pause:
            self._orders = SeatOrders(seat, self._page)
        else:
            self._orders.follow(self._page.view)

    def _changed_parts(self) -> Message:
        """Works the parts out again if need be, and returns those that differ."""
        if not self._is_stale:
            return {}
        self._is_stale = False
        orders = self._orders
        if orders:
            self._page.selected = orders.selected
            if orders.hex_to_show:
                self._page.look_at(orders.hex_to_show, centred=False)
                orders.hex_to_show = None
        parts = self._layout.work_out(orders) | {"dice": self._dice_part(), "pings": self._on_ping is not None}
        changed = {name: part for name, part in parts.items() if name not in self._parts or part != self._parts[name]}
        self._parts = parts
        self._untold |= changed.keys()
        return changed

    def _dice_part(self) -> list[Message]:
        if self._has_thrown:
            return []
        return [{"label": label, "count": len(roll.faces), "sides": roll.sides} for roll, label in self._dice]

    def _watch_again(self) -> None:
        phases = self._story.last_turn()
        self._page.notices += phases
        if not phases:
            self._page.show_refusal("Nothing was seen to move in the last turn.")

    # What each message does

    def _point(self, message: Message) -> Hex | None:
        """The hex of a message. Any hex of a big unit stands for its middle, so that a second tap finds the same."""
        view = self._page.view
        at = hex_in(message, view.board.grid)
        self._page.is_onward = field_of(message, "onward", bool, False)
        self._is_stale = True
        return view.occupants[at].at if at in view.occupants else at

    def _tap(self, message: Message) -> None:
        at_once = field_of(message, "now", bool, False)
        at = self._point(message)
        if self._orders and at:
            tap(self._page, self._orders, at, at_once=at_once)
        else:
            self._page.pointed = at
        self._ordered_at = at if at_once and self._page.pointed is None else None

    def _hover(self, message: Message) -> None:
        at = self._point(message)
        if at != self._ordered_at or at is None:
            self._ordered_at = None
            self._page.pointed = at

    def _hold(self, message: Message) -> None:
        if at := self._point(message):
            self._page.pointed = at
            open_hex_dialog(self._page, self._orders, at)

    def _choose(self, message: Message) -> None:
        key = field_of(message, "key", str)
        choice = self._layout.buttons.choices.get(key)
        if choice is None:
            return
        self._is_stale = True
        if choice.disabled:
            self._page.show_refusal(choice.disabled)
            return
        if key.startswith(("dialog:", "run:")):
            self._page.dialog = None
            self._page.pointed = None
        choice.act()

    def _close(self, message: Message) -> None:
        self._page.dialog = None
        self._is_stale = True

    def _ready(self, message: Message) -> None:
        """Says Ready without asking about any risk."""
        if isinstance(self._watcher, Seat):
            self._watcher.ready()

    def _ping(self, message: Message) -> None:
        at = hex_in(message, self._page.view.board.grid)
        if at and self._on_ping:
            self._on_ping(at)

    def _take_dice(self, message: Message) -> None:
        """Takes the text of each roll's box. The computer throws any that is blank."""
        typed = field_of(message, "faces", list)
        if not all(isinstance(text, str) for text in typed):
            raise Nonsense("faces is not a list of texts.")
        if self._has_thrown or len(typed) != len(self._dice):
            return
        thrown = {}
        for (roll, label), text in zip(self._dice, typed, strict=True):
            if faces := parse_faces(text, roll):
                thrown[roll.occasion] = faces
            elif text.strip():
                self._page.show_refusal(f"{label}: give each die a number from 1 to {roll.sides}.")
                return
        self._has_thrown = True
        self._is_stale = True
        if self._on_dice:
            self._on_dice(thrown)

    def _work(self, message: Message) -> None:
        """Works on the threats for a moment. The page asks again for as long as its part "busy" is true."""
        jobs = self._layout.jobs
        work_until(jobs, time.perf_counter() + WORK_SECONDS)
        self._is_stale = bool(jobs) and all(job.is_done for job in jobs)


def _asked(requests: Sequence[DiceRequest]) -> list[tuple[Occasion, str]]:
    return [(roll.occasion, label) for roll, label in requests]
