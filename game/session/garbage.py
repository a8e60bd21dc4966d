"""Spares a simulation most of Python's searches for garbage, which take a twentieth of its time and find little."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS_BETWEEN_SEARCHES = 10_000


@contextmanager
def collecting_garbage_seldom() -> Iterator[None]:
    """Meanwhile, the searches are fewer and longer. So it is not for a process that has a window to draw."""
    usual = gc.get_threshold()
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_SEARCHES)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
