"""Runs background work in the time that the window would otherwise sleep between two frames."""

import time
from collections.abc import Callable, Iterator

from game.base.caches import make_room

MOST_TASKS = 12

_tasks: dict[object, Callable[[float], object]] = {}
_chores: Iterator[object] = iter(())


def schedule(owner: object, task: Callable[[float], object]) -> None:
    """Asks for `task(deadline)` to be called once, after this frame. It replaces any other task of the same owner."""
    make_room(_tasks, MOST_TASKS)
    _tasks[owner] = task


def set_chores(steps: Iterator[object]) -> None:
    """Has one of `steps` taken after each frame in which the tasks leave time over. They replace any earlier ones."""
    global _chores
    _chores = steps


def run_until(deadline: float) -> None:
    """Runs the scheduled tasks. Each should stop at `deadline`, a `time.perf_counter` time, and may schedule more."""
    for owner in list(_tasks):
        if task := _tasks.pop(owner, None):
            task(deadline)
    if time.perf_counter() < deadline:
        next(_chores, None)
