"""What hosting needs of a match. The GM's table has its own kind of venue."""

from collections.abc import Collection, Mapping, Sequence

from components.battlefield import Clock
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.devices.invitations import Invitation
from game.session.autosave import Autosave
from game.session.match import Match
from game.session.players import USUAL_LEVEL, ComputerPlayer
from game.session.seat import Seat, shared_seats
from game.session.watchers import Spectator, Watcher


class Venue:
    """A match that runs by itself once every side is ready, and the autosave that it is kept in."""

    def __init__(self, match: Match, autosave: Autosave) -> None:
        self.match = match
        self.autosave = autosave
        self.curtain_is_drawn = False
        """While it is true, devices are shown nothing new and can do nothing."""

    @property
    def clock(self) -> Clock:
        """The phase that runs next."""
        return self.match.battle.clock

    @property
    def sides(self) -> list[str]:
        """The sides that are offered seats."""
        return self.match.people

    @property
    def can_be_watched_by_all(self) -> bool:
        """True if there is a view that rivals may share. Under fog there is none."""
        return not self.match.settings.fog

    @property
    def has_rivals(self) -> bool:
        """True if people who keep secrets from each other may all be looking at the host's screen."""
        return len({self.match.settings.team_of(side) for side in self.sides}) > 1

    def seats(self, side: str, shares: Sequence[Collection[UnitId]]) -> Sequence[Seat]:
        """One seat for each share of a side's units."""
        return shared_seats(self.match, side, shares)

    def watcher(self, side: str | None) -> Watcher:
        """A seat that watches as a side or, with None, as everyone. It is never the GM's view."""
        return Spectator(self.match) if side is None else Watcher(self.match, side)

    def settle_side(self, side: str, seats: Mapping[Invitation, Seat]) -> None:
        """Has the computer play the seats that it was given. Nobody waits for those, or for a share that has fallen."""
        handed_over = [seat for each, seat in seats.items() if each.played_by == "computer"]
        if handed_over:
            units = {unit.id for seat in handed_over for unit in seat.units}
            self.match.custom_players[side] = ComputerPlayer(USUAL_LEVEL, self.match.players_seed, units)
        else:
            self.match.custom_players.pop(side, None)
        for seat in seats.values():
            if seat.is_due and (seat in handed_over or (len(seats) > 1 and is_helpless(seat))):
                seat.ready()

    def has_gone_back(self) -> bool:
        """True if a phase has been taken back since the last call."""
        return False

    def note_ping(self, side: str, at: Hex) -> None:
        """Hears that a side's player has pointed at a hex. A screen that rivals share does not show it."""


def is_helpless(seat: Seat) -> bool:
    """True if a seat has nobody to give orders to."""
    return not any(unit.takes_orders for unit in seat.units)
