"""Long work that is done in short steps, and whose result is kept for everyone who waits on it."""

from collections.abc import Generator, Hashable
from itertools import islice
from typing import Any, Generic, TypeVar

from game.base.caches import make_room

T = TypeVar("T")
Work = Generator[None, None, T]
"""A generator that yields after each short step, and returns its result."""


class Job(Generic[T]):
    """Some work and, once it `is_done`, its `result`. Work that is left unfinished can be taken up again."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.is_done = False

    def step(self) -> None:
        """Does the next step of a job that is not done."""
        try:
            next(self._work)
        except StopIteration as finished:
            self.result = finished.value
            self.is_done = True

    def take_steps(self, most: int) -> None:
        """Does some more steps, or as many as are left."""
        for _ in islice(self.wait(), most):
            pass

    def wait(self) -> Work[T]:
        """The rest of this job, as part of some other work."""
        while not self.is_done:
            self.step()
            yield
        return self.result

    def finish(self) -> T:
        """Does all that is left at once, and returns the result."""
        while not self.is_done:
            self.step()
        return self.result


class Jobs:
    """The last `most` jobs that were started, each under a key."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._jobs: dict[Hashable, Job[Any]] = {}

    def get(self, key: Hashable, work: Work[T]) -> Job[T]:
        """The job with a key. `work` is only used if there is none yet."""
        if key not in self._jobs:
            make_room(self._jobs, self._most)
            self._jobs[key] = Job(work)
        return self._jobs[key]
