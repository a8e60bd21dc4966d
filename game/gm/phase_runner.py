"""Runs the GM's battle one phase at a time, up to the next pause, while the computer plans in another thread."""

from collections.abc import Iterable

from components.battlefield import Clock
from game.gm.gm_session import GmSession, SuppliedResult
from game.gm.phase_preview import STRAY_ROLL, rolls_to_ask
from game.session.runner import ComputerThread


class PhaseRunner:
    """Call `poll_computer` in every frame, so that the computer's declarations show before the GM runs the phase.

    After `start`, call `run_phase` whenever `poll_computer` returns True, for as long as `is_running`.
    """

    def __init__(self, session: GmSession) -> None:
        self._session = session
        self._computer = ComputerThread(session.match)
        self._position_being_planned = session.position_number
        self._pause_at: Clock | None = None

    @property
    def computer_is_planning(self) -> bool:
        """True while the computer's thread is working out its orders."""
        return self._computer.busy

    @property
    def is_running(self) -> bool:
        """True from `start` until the run has reached its pause or has been stopped."""
        return self._pause_at is not None

    def poll_computer(self) -> bool:
        """Sets the computer planning if need be, and takes its orders when ready. True once it has given them all."""
        session = self._session
        if not self._computer.busy:
            if session.computer_has_planned:
                return True
            self._position_being_planned = session.position_number
        orders = self._computer.poll()
        if orders is not None:
            session.take_computer_orders(self._position_being_planned, orders)
        return session.computer_has_planned

    def start(self) -> None:
        """Begins a run, which is one step to undo."""
        self._pause_at = self._session.begin_run()

    def must_ask_gm(self) -> bool:
        """True if the next phase has a roll of the kind that the GM wants to be asked for."""
        asks_for = self._session.asks_for
        if asks_for == "nothing":
            return False
        rolls = rolls_to_ask(self._session.battle)
        if asks_for == "dice":
            return bool(rolls)
        return any(roll.occasion.purpose == STRAY_ROLL for roll in rolls)

    def run_phase(self, supplied: Iterable[SuppliedResult] = ()) -> None:
        """Runs the next phase with the GM's dice and victims, and ends the run if that reaches its pause."""
        self._session.run_phase(supplied)
        battle = self._session.battle
        if battle.outcome or self._pause_at is None or battle.clock >= self._pause_at:
            self.stop()

    def stop(self) -> None:
        """Ends the run where it is."""
        self._pause_at = None
        self._session.end_run()

    def close(self) -> None:
        """Lets the computer's thread end."""
        self._computer.close()
