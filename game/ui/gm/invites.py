"""The table's side of Invite. The server's code is loaded only once the GM asks for it."""

import socket
from functools import partial
from typing import TYPE_CHECKING

from game.draw import spare_time
from game.session.autosave import Autosave
from game.ui import sound
from game.ui.battle.hand_over import INVITE_TIP
from game.ui.gm import shortcuts
from game.ui.gm.run_controller import RunController
from game.ui.gm.tool_context import ToolContext
from game.ui.widgets import Item
from game.ui.window import Window

if TYPE_CHECKING:
    from game.devices.table_hosting import TableHosting


class TableInvites:
    """Starts and stops the hosting of a table, and keeps it in step with the table's screen."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.hosting: TableHosting | None = None
        self._appearance: object = None

    @property
    def is_hosting(self) -> bool:
        """True from Invite until the GM stops it."""
        return self.hosting is not None

    @property
    def note(self) -> str:
        """How far the players on devices have got, in a few words, or "" if nobody waits for any."""
        if self.hosting is None:
            return ""
        venue = self.hosting.venue
        if venue.curtain_is_drawn:
            return "the curtain is drawn"
        seats = venue.awaited_seats
        if not seats or not venue.takes_orders:
            return ""
        return f"{len([seat for seat in seats if seat.has_said_ready])} of {len(seats)} ready"

    @property
    def everyone_is_ready(self) -> bool:
        """True if every player on a device is ready, and the GM has no units of their own to give orders to."""
        if self.hosting is None or self.hosting.venue.curtain_is_drawn:
            return False
        venue = self.hosting.venue
        seats = venue.awaited_seats
        return bool(seats) and all(seat.has_said_ready for seat in seats) and not venue.gm_has_units_to_order

    def menu_item(self, context: ToolContext, autosave: Autosave) -> Item:
        """The line of the table's menu."""
        return Item("Invite…", partial(self._open, context, autosave), INVITE_TIP, shortcuts.INVITE)

    def tick(self, context: ToolContext, autosave: Autosave, run_controller: RunController) -> None:
        """Does a frame's hosting, if there is any to do."""
        hosting = self.hosting
        run_controller.remote_dice = hosting.dice if hosting else None
        if hosting is None:
            return
        hosting.follow(context.session, autosave)
        venue = hosting.venue
        venue.is_running = run_controller.queue is not None
        venue.follow_curtain(context.players_screen.curtain_is_drawn)
        hosting.host.pump()
        spare_time.schedule(hosting.host, hosting.host.work_ahead)
        while venue.pings:
            context.map.start_ping(venue.pings.pop(), self._window.now)
            sound.play("ping", self._window.settings.volume / 100)
            self._window.redraw()
        if hosting.appearance() != self._appearance:
            self._appearance = hosting.appearance()
            self._window.redraw()

    def stop(self) -> None:
        """Stops hosting, if the table is."""
        if self.hosting:
            self.hosting.host.close()
            self.hosting = None

    def _open(self, context: ToolContext, autosave: Autosave) -> None:
        from game.devices.invitations import read_guest_list
        from game.devices.table_hosting import TableHosting
        from game.ui.invite.network_dialog import NetworkDialog
        from game.ui.invite.table_dialog import TableInviteDialog

        if self.hosting:
            self._window.push(TableInviteDialog(self.hosting.host, self.stop))
            return
        guests = read_guest_list(autosave.path, context.session.view.settings)

        def start(listener: socket.socket) -> None:
            self.hosting = TableHosting(context.session, autosave, guests, listener)
            self._open(context, autosave)

        self._window.push(NetworkDialog(guests.port, start))
