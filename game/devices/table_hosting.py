"""Hosts the GM's table for other devices, and follows it from one battle to the next."""

import socket

from game.devices.host import Host
from game.devices.invitations import GuestList
from game.devices.real_dice import PlayersDice
from game.devices.roster import Roster
from game.devices.table import TableVenue
from game.gm.gm_session import GmSession
from game.session.autosave import Autosave


class TableHosting:
    """The host of one table's screen."""

    def __init__(self, session: GmSession, autosave: Autosave, guests: GuestList, listener: socket.socket) -> None:
        self.venue = TableVenue(session, autosave)
        self.host = Host(Roster(self.venue, guests.invitations, "window"), listener, wake=lambda: None)
        self.dice = PlayersDice(self.host)
        self.host.roster.settle()
        self.host.save()

    def follow(self, session: GmSession, autosave: Autosave) -> None:
        """Moves the seats to another battle, if that is now on the table. Shares keep their units by name."""
        if session is self.venue.session:
            return
        old_units = self.venue.session.view.units
        invitations = self.host.roster.invitations
        for each in invitations:
            names = {old_units[id].name for id in each.units if id in old_units}
            each.units = tuple(unit.id for unit in session.view.squad if unit.side == each.side and unit.name in names)
            each.ready_at = None
        self.venue = TableVenue(session, autosave)
        self.host.change_roster(Roster(self.venue, invitations, "window"))
        self.host.save()

    def appearance(self) -> object:
        """A value that changes whenever the table, or a dialog over it, has something new to show."""
        host = self.host
        seats = [(each.played_by, each.ready_at, len(host.devices_at(each))) for each in host.roster.invitations]
        return seats, self.venue.session.change_count, len(host.thrown_dice), host.fault
