"""Gives each invitation its seat in a match, and keeps track of who is ready."""

from collections.abc import Sequence

from game.base.ids import UnitId
from game.devices.invitations import Invitation, PlayedBy
from game.devices.venue import Venue
from game.model.unit import Unit
from game.session.seat import Seat
from game.session.watchers import Watcher


class Roster:
    """The seats of a venue. A side that has no invitation is given one, for `newcomers_played_by`."""

    def __init__(self, venue: Venue, invitations: Sequence[Invitation], newcomers_played_by: PlayedBy) -> None:
        self.venue = venue
        self.invitations = tuple(each for each in invitations if self._can_be_seated(each))
        """It is replaced and never changed, since the server's thread reads it."""
        self.watchers: dict[Invitation, Watcher] = {}
        """The seat of each invitation."""
        for side in venue.sides:
            if not self.of_side(side):
                self.invitations += (Invitation(side, played_by=newcomers_played_by),)
            self._seat_side(side)
        for each in self.invitations:
            if each.only_watches:
                self.watchers[each] = venue.watcher(each.side)
        for each, seat in self.seats.items():
            if each.ready_at == seat.report_count:
                seat.resume_as_ready()

    @property
    def seats(self) -> dict[Invitation, Seat]:
        """The seats that give orders."""
        in_order = {each: self.watchers[each] for each in self.invitations}
        return {each: seat for each, seat in in_order.items() if isinstance(seat, Seat)}

    def of_side(self, side: str | None) -> list[Invitation]:
        """The invitations of those who give a side its orders."""
        return [each for each in self.invitations if each.side == side and not each.only_watches]

    def title_of(self, invitation: Invitation) -> str:
        """What a seat is called: its side, or the units of its share."""
        if invitation.side is None:
            return "Watching"
        side = self.venue.match.settings.title_of(invitation.side)
        if invitation.only_watches:
            return f"Watching {side}"
        if len(self.of_side(invitation.side)) == 1:
            return side
        return ", ".join(unit.name for unit in self.seats[invitation].units) or side

    def public_title_of(self, invitation: Invitation) -> str:
        """What a seat is called on the host's screen. Where rivals may look at that, it names no unit."""
        seats = self.of_side(invitation.side)
        if invitation.side and invitation in seats and len(seats) > 1 and self.venue.has_rivals:
            return f"{self.venue.match.settings.title_of(invitation.side)}, seat {seats.index(invitation) + 1}"
        return self.title_of(invitation)

    def units_of(self, side: str) -> list[Unit]:
        """The units that a side can share out."""
        return [unit for unit in Watcher(self.venue.match, side).view.squad if unit.side == side and not unit.dead]

    def watcher_of(self, side: str | None) -> Invitation:
        """The invitation to watch as a side, or with None as everyone. It is made if there is none."""
        for each in self.invitations:
            if each.only_watches and each.side == side:
                return each
        invitation = Invitation(side, only_watches=True)
        assert self._can_be_seated(invitation)
        self.watchers[invitation] = self.venue.watcher(side)
        self.invitations += (invitation,)
        return invitation

    def share_out(self, side: str, shares: dict[Invitation, tuple[UnitId, ...]]) -> None:
        """Makes these the side's seats, each with its units. Each must say again that it is ready."""
        for each in self.of_side(side):
            self.venue.match.ready_seats.discard(self.watchers.pop(each))
        for each, units in shares.items():
            each.units = units
        others = [each for each in self.invitations if each not in self.of_side(side)]
        sides = [*self.venue.match.settings.sides, None]
        self.invitations = tuple(
            sorted([*others, *shares], key=lambda each: (each.only_watches, sides.index(each.side)))
        )
        self._seat_side(side)

    def settle(self) -> None:
        """Brings the match into line with who plays each seat."""
        seats = self.seats
        for side in self.venue.sides:
            self.venue.settle_side(side, {each: seats[each] for each in self.of_side(side)})

    def note_who_is_ready(self) -> None:
        """Copies each seat's readiness to its invitation, which is saved."""
        for each, seat in self.seats.items():
            each.ready_at = seat.report_count if seat.has_said_ready else None

    def _can_be_seated(self, invitation: Invitation) -> bool:
        if invitation.side is None:
            return self.venue.can_be_watched_by_all
        return invitation.side in (self.venue.match.settings.sides if invitation.only_watches else self.venue.sides)

    def _seat_side(self, side: str) -> None:
        invitations = self.of_side(side)
        seats = self.venue.seats(side, [each.units for each in invitations])
        self.watchers.update(zip(invitations, seats, strict=True))
