"""Asks which network to open a battle to. Nothing listens until this is answered."""

import socket
from collections.abc import Callable
from ipaddress import ip_address

from game.devices.addresses import LOOPBACK, Network, listen, networks
from game.draw.palette import DANGER, MUTED
from game.ui.dialogs import Dialog
from game.ui.widgets import Box, Ui

_INTRODUCTION = "Each player points a phone at a code and plays in its browser, with nothing to install."


class NetworkDialog(Dialog):
    """Gives `on_open` a socket that listens on the chosen network: at `earlier_port`, if that is free."""

    title = "Invite players"
    size = (620, 270)

    def __init__(self, earlier_port: int, on_open: Callable[[socket.socket], object]) -> None:
        self._earlier_port = earlier_port
        self._on_open = on_open
        self._networks = networks()
        self._chosen = self._networks[0]

    def body(self, ui: Ui, box: Box) -> None:
        if self.footer(ui, box, "Open", tip="Start listening, and show the links."):
            listener = listen(self._chosen.address, 0, self._earlier_port)
            ui.window.close(self)
            self._on_open(listener)
            return
        ui.paragraph(box, _INTRODUCTION, 15)
        box.cut_top(14)
        labels = {each: f"{each.address}, {each.audience}" for each in self._networks}
        row = ui.labelled_row(box, "Open to")
        self._chosen = ui.dropdown(row, "Network", labels, self._chosen, tip="Who can reach this battle.")
        ui.paragraph(box, _advice_on(self._chosen), 14, DANGER if ip_address(self._chosen.address).is_global else MUTED)


def _advice_on(network: Network) -> str:
    if network == LOOPBACK:
        return "No phone can connect. This is for a browser on this computer, or for an SSH tunnel."
    if ip_address(network.address).is_global:
        return "This address is public, and nothing is encrypted. Use a private network if you can."
    return "Anyone on that network who has a link can take its seat. Nothing is encrypted, so use one that you trust."
