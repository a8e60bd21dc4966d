"""Painting that is best done while the window would otherwise sleep between two frames."""

from collections.abc import Callable

_chores: dict[object, Callable[[float], object]] = {}


def offer(owner: object, chore: Callable[[float], object]) -> None:
    """Asks for `chore(deadline)` to be called once after this frame. It replaces any other of the same owner's."""
    if len(_chores) > 8:
        del _chores[next(iter(_chores))]
    _chores[owner] = chore


def use(deadline: float) -> None:
    """Does the chores, each of which stops at `deadline` on the clock of `time.perf_counter`."""
    while _chores:
        _chores.pop(next(iter(_chores)))(deadline)
