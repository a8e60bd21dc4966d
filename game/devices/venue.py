"""What hosting needs of a match. The GM's table has its own kind of venue."""

from collections.abc import Collection, Sequence

from game.base.hexes import Hex
from game.base.ids import UnitId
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

    @property
    def sides(self) -> list[str]:
        """The sides that are offered seats."""
        return self.match.people

    @property
    def can_be_watched_by_all(self) -> bool:
        """True if there is a view that rivals may share. Under fog there is none."""
        return not self.match.settings.fog

    def seats(self, side: str, shares: Sequence[Collection[UnitId]]) -> Sequence[Seat]:
        """One seat for each share of a side's units."""
        return shared_seats(self.match, side, shares)

    def watcher(self, side: str | None) -> Watcher:
        """A seat that watches as a side or, with None, as everyone. It is never the GM's view."""
        return Spectator(self.match) if side is None else Watcher(self.match, side)

    def set_computer_units(self, side: str, units: Collection[UnitId]) -> None:
        """Has the computer play these units of a side, and people the rest."""
        if units:
            self.match.custom_players[side] = ComputerPlayer(USUAL_LEVEL, self.match.players_seed, units)
        else:
            self.match.custom_players.pop(side, None)

    def note_ping(self, side: str, at: Hex) -> None:
        """Hears that a side's player has pointed at a hex. A screen that rivals share does not show it."""
