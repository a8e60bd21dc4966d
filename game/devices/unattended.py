"""Runs a hosted match that has no GM."""

import socket
from collections.abc import Callable
from threading import Event

from game.devices.host import Host
from game.devices.roster import Roster
from game.session.runner import ComputerThread
from game.session.service import enter_in_barracks

_LONGEST_REST = 0.5
"""Seconds. On Windows, Ctrl+C does not end a wait."""


class UnattendedHost:
    """A host that runs the phases whenever everyone is ready. `warn` is told of files that cannot be written."""

    def __init__(self, roster: Roster, listener: socket.socket, warn: Callable[[str], object]) -> None:
        self._match = roster.venue.match
        self._autosave = roster.venue.autosave
        self._warn = warn
        self._has_work = Event()
        self._is_stopping = False
        self._was_over = self._match.outcome is not None
        self._computer = ComputerThread(self._match)
        self._match.excuse_helpless_sides()
        self.host = Host(roster, listener, self._has_work.set)

    def run(self) -> None:
        """Hosts until `stop`. A battle that is over can still be looked at."""
        try:
            while not self._is_stopping:
                self._has_work.clear()
                self.work()
                if not self._match.running and not self._is_stopping:
                    self._has_work.wait(_LONGEST_REST)
        finally:
            self.close()

    def close(self) -> None:
        """Stops hosting."""
        self._computer.close()
        self.host.close()

    def stop(self) -> None:
        """Has `run` return soon. Any thread, or a signal's handler, may call it."""
        self._is_stopping = True

    def work(self) -> None:
        """Does a moment's work: answers the devices, and runs a phase if one is due. A window calls it each frame."""
        match = self._match
        self.host.pump()
        if match.running and (orders := self._computer.poll()) is not None:
            match.step(orders)
            if not match.running:
                self.host.save()
        if match.outcome and not self._was_over:
            self._was_over = True
            for fault in enter_in_barracks(match):
                self._warn(fault)
        if self._autosave.poll():
            self._warn(self._autosave.fault)
