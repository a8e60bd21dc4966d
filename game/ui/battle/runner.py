"""Runs a match's phases between frames, with the computer thinking in another thread."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.session.match import Match, Orders

SLOW_FRAMES = 12
PATIENCE = 0.003
"""The most seconds of a frame that are spent waiting for the computer."""


class Runner:
    """Call `work` in each frame while the match is `running`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.thinking = match.thinking
        self._pool = ThreadPoolExecutor(1, "computer")
        self._thought: Future[Orders] | None = None
        self._waited = 0

    @property
    def running(self) -> bool:
        """Whether the match needs nobody's orders, and is not over."""
        return not self.match.waiting and self.match.battle.outcome is None

    @property
    def slow(self) -> bool:
        """Whether the computer has been thinking for long enough that the player should be told."""
        return self._waited > SLOW_FRAMES

    def work(self) -> None:
        """Runs the next phase, if the computer has made up its mind."""
        self._thought = self._thought or self._pool.submit(self.thinking())
        self._waited += 1
        if wait([self._thought], PATIENCE).done:
            thought = self._thought
            self._thought = None
            self._waited = 0
            self.match.step(thought.result())

    def close(self) -> None:
        """Lets the thread go."""
        self._pool.shutdown(wait=False, cancel_futures=True)
