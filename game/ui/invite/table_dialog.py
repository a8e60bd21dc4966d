"""Invite at the GM's table."""

from collections.abc import Callable

from game.devices.addresses import network_at
from game.devices.host import Host
from game.draw.palette import MUTED
from game.ui.dialogs import Dialog
from game.ui.invite.seats_panel import SeatsPanel
from game.ui.widgets import Box, Ui


class TableInviteDialog(Dialog):
    """Shows a table's seats. Hosting goes on after it is closed, until `stop` is called."""

    title = "Invite players"
    size = (940, 620)

    def __init__(self, host: Host, stop: Callable[[], object]) -> None:
        self._stop = stop
        self._audience = network_at(host.address).audience
        self._panel = SeatsPanel(host, "You play")

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 16)
        self._panel.draw(ui, box)
        if ui.button(row.cut_right(104, 8), "Done", key="enter", tip="Back to the table.", style="primary"):
            ui.window.close(self)
        if ui.button(row.cut_right(130, 8), "Stop hosting", tip="Disconnect everyone. The links work again next time."):
            ui.window.close(self)
            self._stop()
        ui.text(row, f"Open to {self._audience}", 14, MUTED)
