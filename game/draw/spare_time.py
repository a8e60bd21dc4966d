"""Runs background painting in the time that the window would otherwise sleep between two frames."""

from collections.abc import Callable

from game.base.caches import make_room

MOST_TASKS = 12

_tasks: dict[object, Callable[[float], object]] = {}


def schedule(owner: object, task: Callable[[float], object]) -> None:
    """Asks for `task(deadline)` to be called once, after this frame. It replaces any other task of the same owner."""
    make_room(_tasks, MOST_TASKS)
    _tasks[owner] = task


def run_until(deadline: float) -> None:
    """Runs the scheduled tasks. Each should stop at `deadline`, a `time.perf_counter` time, and may schedule more."""
    for owner in list(_tasks):
        if task := _tasks.pop(owner, None):
            task(deadline)
