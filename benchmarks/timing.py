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
    """The median time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * sorted(times)[repeats // 2]
