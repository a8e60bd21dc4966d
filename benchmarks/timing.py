"""What every benchmark shares: a way to time, and a row of the report."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Our figure beside a peer's or a fixed yardstick, in one unit. `budget` is the most that the ratio may be."""

    work: str
    ours: float
    peer: str
    theirs: float
    budget: float
    unit: str = "ms"

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs


def milliseconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The median CPU time of `work`, which other programs disturb less than they do the clock."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * sorted(times)[repeats // 2]
