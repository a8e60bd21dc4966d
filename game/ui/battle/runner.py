"""Runs a match's phases between frames, with the computer thinking in another thread."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from game.play.match import Match

PATIENCE = 0.003
"""The most seconds of a frame that are spent waiting for the computer."""


class Runner:
    """Call `work` in each frame while the match is `running`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._pool = ThreadPoolExecutor(1, "computer")
        self._thought: Future[Any] | None = None

    @property
    def running(self) -> bool:
        """Whether the match needs nobody's orders, and is not over."""
        return not self.match.waiting and self.match.battle.outcome is None

    def work(self) -> None:
        """Runs the next phase, if the computer has made up its mind."""
        self._thought = self._thought or self._pool.submit(self.match.thinking())
        if wait([self._thought], PATIENCE).done:
            thought, self._thought = self._thought, None
            self.match.step(thought.result())

    def forget(self) -> None:
        """Drops what the computer is thinking, since the battle has changed under it."""
        self._thought = None

    def close(self) -> None:
        """Lets the thread go."""
        self._pool.shutdown(wait=False, cancel_futures=True)
