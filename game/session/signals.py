"""Changes how this process takes a signal, for the length of a block."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def handling_signal(number: int, handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    """Gives a signal to `handler`. Only the main thread may do so; in any other, nothing changes."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)


@contextmanager
def delaying_termination() -> Iterator[None]:
    """Puts off a request to end this process until the block is done, so that no file is left half written."""
    requests: list[int] = []
    try:
        with handling_signal(signal.SIGTERM, lambda number, _: requests.append(number)):
            yield
    finally:
        if requests:
            signal.raise_signal(signal.SIGTERM)
