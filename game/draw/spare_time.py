"""Runs background work in the time that the window would otherwise sleep between two frames."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.base.caches import make_room

MOST_TASKS = 12

_tasks: dict[object, Callable[[float], object]] = {}
_first_task: Callable[[], object] | None = None
_chores: Iterator[object] = iter(())


def schedule(owner: object, task: Callable[[float], object]) -> None:
    """Asks for `task(deadline)` to be called once, after this frame. It replaces any other task of the same owner."""
    make_room(_tasks, MOST_TASKS)
    _tasks[owner] = task


def schedule_first(task: Callable[[], object]) -> None:
    """Asks for something that the next frame needs to be done after this one, ahead of every other task."""
    global _first_task
    _first_task = task


def set_chores(steps: Iterator[object]) -> None:
    """Has one of `steps` taken after each frame in which the tasks leave time over. They replace any earlier ones."""
    global _chores
    _chores = steps


@contextmanager
def putting_off_garbage() -> Iterator[None]:
    """Keeps Python's searches for garbage out of a frame. One that falls due is made just after it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def run_until(deadline: float) -> None:
    """Runs the scheduled tasks. Each should stop at `deadline`, a `time.perf_counter` time, and may schedule more."""
    global _first_task
    first_task = _first_task
    _first_task = None
    if first_task:
        first_task()
    for owner in list(_tasks):
        if task := _tasks.pop(owner, None):
            task(deadline)
    if time.perf_counter() < deadline:
        next(_chores, None)
