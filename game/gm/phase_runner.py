"""Runs the table's phases one at a time, up to the next pause, while the computer plans in another thread."""

from collections.abc import Iterable

from components.battlefield import Clock
from game.gm.gm_session import GmSession
from game.gm.phase_preview import STRAY, SuppliedResult, rolls_to_ask
from game.session.runner import ComputerThread


class PhaseRunner:
    """The computer plans as soon as it can, so that its declarations show before the phase runs."""

    def __init__(self, table: GmSession) -> None:
        self._table = table
        self._computer = ComputerThread(table.match)
        self._planning_for = table.position
        self._pause_at: Clock | None = None

    @property
    def thinking(self) -> bool:
        """True while the computer is at work."""
        return self._computer.busy

    @property
    def running(self) -> bool:
        """True from `start` until the run has reached its pause or has been stopped."""
        return self._pause_at is not None

    def plan(self) -> bool:
        """Gives the computer a moment to plan. True once it has given all the orders that it has to give here."""
        table = self._table
        if not self._computer.busy:
            if table.planned:
                return True
            self._planning_for = table.position
        orders = self._computer.poll()
        if orders is not None:
            table.adopt(self._planning_for, orders)
        return table.planned

    def start(self) -> None:
        """Begins a run, which is one step to undo."""
        self._pause_at = self._table.begin_run()

    def needs_verdicts(self) -> bool:
        """True if the next phase has a roll of the kind that the GM wants to be asked for."""
        asks_for = self._table.asks_for
        if asks_for == "nothing":
            return False
        return any(asks_for == "dice" or roll.occasion.purpose == STRAY for roll in rolls_to_ask(self._table.battle))

    def run_phase(self, verdicts: Iterable[SuppliedResult] = ()) -> None:
        """Runs the next phase with the GM's dice and victims, and ends the run if that reaches its pause."""
        self._table.advance(verdicts)
        battle = self._table.battle
        if battle.outcome or self._pause_at is None or battle.clock >= self._pause_at:
            self.stop()

    def stop(self) -> None:
        """Ends the run where it is."""
        self._pause_at = None
        self._table.end_run()

    def close(self) -> None:
        """Lets the computer's thread end."""
        self._computer.close()
