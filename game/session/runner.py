"""Lets the computer think, and phases run, in another thread, so that the window keeps drawing."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from game.session.match import Match, SideOrders

T = TypeVar("T")

LONGEST_WAIT = 0.003
"""The most seconds of a frame that are spent waiting for the other thread."""
SLOW_POLLS = 12
"""After this many frames without an answer, the player is told that the computer is thinking."""


class _PolledThread(Generic[T]):
    """Has a thread call the function that `prepare` gives. Call `poll` once a frame until it returns the answer."""

    def __init__(self, prepare: Callable[[], Callable[[], T]]) -> None:
        self._prepare = prepare
        self._pool = ThreadPoolExecutor(1, "computer")
        self._answer: Future[T] | None = None
        self._polls = 0

    @property
    def busy(self) -> bool:
        """True from the `poll` that starts the work until the one that returns its answer."""
        return self._answer is not None

    @property
    def slow(self) -> bool:
        """True if the work has gone on for long enough that the player should be told."""
        return self._polls > SLOW_POLLS

    def poll(self) -> T | None:
        """Starts the work unless it is `busy`. Returns the answer if that is ready, and None if not."""
        if self._answer is None:
            self._answer = self._pool.submit(self._prepare())
        answer = self._answer
        self._polls += 1
        if not wait([answer], LONGEST_WAIT).done:
            return None
        self.discard()
        return answer.result()

    def discard(self) -> None:
        """Forgets what was last asked, so that the next `poll` asks about the match as it then is."""
        self._answer = None
        self._polls = 0

    def close(self) -> None:
        """Lets the thread end, without waiting for it."""
        self._pool.shutdown(wait=False, cancel_futures=True)


class ComputerThread(_PolledThread[SideOrders]):
    """Works out the computer's orders for a match's next phase."""

    def __init__(self, match: Match) -> None:
        super().__init__(lambda: match.thinking())


class PhaseThread(_PolledThread[Match]):
    """Works out the computer's orders and runs the next phase. The answer is for `Match.catch_up_with`."""

    def __init__(self, match: Match) -> None:
        super().__init__(match.stepping_ahead)
