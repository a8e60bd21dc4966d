"""Painting that is best done while the window would otherwise sleep between two frames."""

from collections.abc import Callable

from game.base.caches import make_room

_chores: dict[object, Callable[[float], object]] = {}


def schedule(owner: object, chore: Callable[[float], object]) -> None:
    """Asks for `chore(deadline)` to be called once after this frame. It replaces any other of the same owner's."""
    make_room(_chores, 12)
    _chores[owner] = chore


def run_until(deadline: float) -> None:
    """Does the chores, each of which stops at `deadline` on the clock of `time.perf_counter`, and may offer more."""
    for owner in list(_chores):
        if chore := _chores.pop(owner, None):
            chore(deadline)
