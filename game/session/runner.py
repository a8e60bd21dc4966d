"""Lets the computer think in another thread, so that the window keeps drawing."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.session.match import Match, SideOrders

LONGEST_WAIT = 0.003
"""The most seconds of a frame that are spent waiting for the computer."""
SLOW_POLLS = 12
"""After this many frames without an answer, the player is told that the computer is thinking."""


class ComputerThread:
    """Works out the computer's orders for a match's next phase. Call `poll` once a frame until it returns them."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._pool = ThreadPoolExecutor(1, "computer")
        self._answer: Future[SideOrders] | None = None
        self._polls = 0

    @property
    def busy(self) -> bool:
        """True from the `poll` that sets the computer thinking until the one that returns its orders."""
        return self._answer is not None

    @property
    def slow(self) -> bool:
        """True if the computer has been thinking for long enough that the player should be told."""
        return self._polls > SLOW_POLLS

    def poll(self) -> SideOrders | None:
        """Sets the computer thinking unless it is `busy`. Returns its orders if they are ready, and None if not."""
        if self._answer is None:
            self._answer = self._pool.submit(self._match.thinking())
        answer = self._answer
        self._polls += 1
        if not wait([answer], LONGEST_WAIT).done:
            return None
        self.discard()
        return answer.result()

    def discard(self) -> None:
        """Forgets what the computer was last asked, so that the next `poll` asks it about the match as it then is."""
        self._answer = None
        self._polls = 0

    def close(self) -> None:
        """Lets the thread end, without waiting for it."""
        self._pool.shutdown(wait=False, cancel_futures=True)
