"""The host's half of one link's page. Every method must be called on the thread that owns the match."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.base.dice import Faces, Occasion, Roll
from game.base.hexes import Hex
from game.session.seat import Seat
from game.session.watchers import Watcher

Message = dict[str, Any]


class Nonsense(ValueError):  # noqa: N818
    """A message that the page would never send."""


class DiceRequest(NamedTuple):
    """A roll that a player is to make with real dice. The seat is shown `label` and the number and size of the dice."""

    roll: Roll
    label: str


class SeatPage:
    """Turns a seat, or a watcher, into messages for a browser, and the browser's messages into orders.

    An order goes to the battle as soon as it is tapped. `{"type": "ready"}` calls `Seat.ready`; the host runs phases.
    """

    def __init__(
        self,
        watcher: Watcher,
        title: str,
        on_ping: Callable[[Hex], object] | None = None,
        on_dice: Callable[[dict[Occasion, Faces]], object] | None = None,
    ) -> None:
        self._watcher = watcher
        self._title = title
        self._on_ping = on_ping
        self._on_dice = on_dice
        self._last_state: Message = {}

    def welcome(self) -> list[Message]:
        """All that a new connection needs."""
        return [self._state()]

    def receive(self, message: Message) -> list[Message]:
        """Acts on a message, and returns the replies for the connection that sent it. Raises `Nonsense`."""
        if message.get("type") == "ready":
            if isinstance(self._watcher, Seat):
                self._watcher.ready()
            return []
        raise Nonsense("The message is of no known type.")

    def news(self) -> list[Message]:
        """Whatever has changed since this was last called, for every connection of the link."""
        state = self._state()
        if state == self._last_state:
            return []
        self._last_state = state
        return [state]

    def picture(self, name: str) -> tuple[bytes, str] | None:
        """The content and media type of a picture that a message named, or None if none did."""
        return None

    def show_ping(self, at: Hex) -> None:
        """Has the next `news` flash a hex. The host calls it for each page that may see a ping, the sender's too."""

    def ask_for_dice(self, requests: Sequence[DiceRequest]) -> None:
        """Shows a box for these rolls, in place of any others; with none, takes it away. `on_dice` gets the faces."""

    def _state(self) -> Message:
        is_due = isinstance(self._watcher, Seat) and self._watcher.is_due
        clock = self._watcher.view.clock
        return {"type": "state", "title": self._title, "turn": clock.turn, "due": is_due}
