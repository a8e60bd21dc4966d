"""Hosting at the GM's table, where the GM's fog decides what is seen and the GM runs the phases."""

from collections.abc import Collection, Mapping, Sequence

from components.battlefield import Clock
from components.duty import Duty
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.devices.invitations import Invitation, PlayedBy
from game.devices.venue import Venue
from game.gm.gm_session import GmSession
from game.gm.players_seat import PlayersSeat
from game.gm.report_tracker import ReportTracker
from game.model.clock import DEPLOYMENT
from game.model.orders import Order, Refusal, SetPlan
from game.model.record import Frame, SideReport
from game.model.scenario import HUMAN
from game.model.scene import View
from game.model.unit import Unit
from game.session.autosave import Autosave
from game.session.players import USUAL_LEVEL
from game.session.seat import Seat, share_units
from game.session.watchers import Watcher


class TableWatcher(PlayersSeat):
    """Like the players' window, it never shows what was done before it opened, or behind the curtain."""

    def __init__(self, venue: "TableVenue", side: str) -> None:
        super().__init__(venue.session, side)
        self._venue = venue

    def frame(self, number: int) -> Frame:
        return self.empty_frame(number) if self._venue.was_unseen(number) else super().frame(number)


class TableSeat(Seat):
    """Sees what the players' window would for its side. Its orders are steps that the GM can undo."""

    def __init__(self, venue: "TableVenue", side: str) -> None:
        super().__init__(venue.match, side)
        self._venue = venue
        self._ready_for: Clock | None = None

    @property
    def view(self) -> View:
        return self._venue.watcher(self.side).view

    def frame(self, number: int) -> Frame:
        return self._venue.watcher(self.side).frame(number)

    def log(self, since: int = 0) -> list[SideReport]:
        return self._venue.watcher(self.side).log(since)

    @property
    def true_units(self) -> list[Unit]:
        """Its `units` as the GM sees them, which takes no view of its own to work out."""
        squad = self._venue.session.view.squad
        return [unit for unit in squad if unit.side == self.side and self._seat_of(unit.id) is self]

    @property
    def is_due(self) -> bool:
        return self._venue.takes_orders and not self.has_said_ready

    @property
    def has_said_ready(self) -> bool:
        return self._ready_for == self._venue.clock

    @property
    def may_concede(self) -> bool:
        return False

    def ready(self) -> None:
        if self.is_due:
            self._ready_for = self._venue.clock

    def resume_as_ready(self) -> None:
        self.ready()

    def unready(self) -> None:
        """Takes back `ready`."""
        self._ready_for = None

    def _give(self, order: Order) -> Refusal | None:
        if not self.is_due:
            return Refusal.NOT_NOW
        if not isinstance(order, SetPlan) or order.unit not in [unit.id for unit in self.true_units]:
            return Refusal.NOT_YOURS
        return self._venue.session.order(order)


class TableVenue(Venue):
    """Every side has a seat, which the GM plays until a device takes it."""

    def __init__(self, session: GmSession, autosave: Autosave) -> None:
        super().__init__(session.match, autosave)
        self.session = session
        self.is_running = False
        """The table's screen keeps it true from the start of a run until the last of it has been shown."""
        self.pings: list[Hex] = []
        """The hexes that players have pointed at, until the table's screen takes them."""
        self._watchers: dict[str | None, PlayersSeat] = {}
        self._seats: dict[str, Mapping[Invitation, TableSeat]] = {}
        self._last_played_by: dict[Invitation, PlayedBy] = {}
        self._last_clock = session.battle.clock
        self._report_tracker = ReportTracker(session)
        self._unseen_reports = dict(enumerate(session.battle.reports))

    @property
    def sides(self) -> list[str]:
        return list(self.match.settings.sides)

    @property
    def can_be_watched_by_all(self) -> bool:
        return False

    @property
    def has_rivals(self) -> bool:
        return False

    @property
    def takes_orders(self) -> bool:
        """True at a pause of a battle that has begun. The set-up is the GM's alone."""
        return not self.is_running and self.match.outcome is None and self.clock != DEPLOYMENT

    @property
    def awaited_seats(self) -> list[TableSeat]:
        """The seats on devices that have a unit to give orders to, ready or not."""
        seats = self._seats_played_by("device")
        return [seat for seat in seats if any(unit.takes_orders for unit in seat.true_units)]

    @property
    def gm_has_units_to_order(self) -> bool:
        """True if some fighter on the map gets its orders from nobody but the GM."""
        units = [unit for seat in self._seats_played_by("window") for unit in seat.true_units]
        fighters = [unit for unit in units if unit.takes_orders and unit.place is not None and not unit.type.civilian]
        return any(self.session.player_of(unit) == HUMAN and Duty not in unit for unit in fighters)

    def follow_curtain(self, is_drawn: bool) -> None:
        """Takes note of the curtain, and of the reports made behind it. The table's screen calls it in every frame."""
        first_new = self._report_tracker.count_unchanged()
        if is_drawn or self.curtain_is_drawn:
            self._unseen_reports.update(enumerate(self.session.battle.reports[first_new:], first_new))
        self.curtain_is_drawn = is_drawn

    def was_unseen(self, number: int) -> bool:
        """True if a report was made before the hosting began, or behind the curtain."""
        return self._unseen_reports.get(number) is self.session.battle.reports[number]

    def seats(self, side: str, shares: Sequence[Collection[UnitId]]) -> Sequence[Seat]:
        seats = [TableSeat(self, side) for _ in shares]
        share_units(seats, shares)
        return seats

    def watcher(self, side: str | None) -> Watcher:
        assert side
        if side not in self._watchers:
            self._watchers[side] = TableWatcher(self, side)
        return self._watchers[side]

    def settle_side(self, side: str, seats: Mapping[Invitation, Seat]) -> None:
        """Hands units over when their seat changes hands, and follows the GM's own choices of who plays what."""
        self._seats[side] = {each: seat for each, seat in seats.items() if isinstance(seat, TableSeat)}
        for invitation, seat in self._seats[side].items():
            if self.is_running or not seat.has_said_ready:  # Or else a rewind would find it ready again.
                seat.unready()
            if self._last_played_by.get(invitation, invitation.played_by) != invitation.played_by:
                self._hand_over(seat, USUAL_LEVEL if invitation.played_by == "computer" else HUMAN, len(seats) == 1)
            elif invitation.played_by != "device":
                players = {self.session.player_of(unit) for unit in seat.true_units} or {self.session.players[side]}
                invitation.played_by = "window" if HUMAN in players else "computer"
            self._last_played_by[invitation] = invitation.played_by

    def has_gone_back(self) -> bool:
        earlier = self._last_clock
        self._last_clock = self.clock
        return self._last_clock < earlier

    def note_ping(self, side: str, at: Hex) -> None:
        self.pings.append(at)

    def _seats_played_by(self, played_by: PlayedBy) -> list[TableSeat]:
        return [seat for seats in self._seats.values() for each, seat in seats.items() if each.played_by == played_by]

    def _hand_over(self, seat: TableSeat, player: str, is_whole_side: bool) -> None:
        session = self.session
        if is_whole_side and session.players[seat.side] != player:
            session.set_side_player(seat.side, player)
        for unit in seat.true_units:
            if session.player_of(unit) != player:
                session.set_unit_player(unit, player)
