"""Fog for a large team on a large map, worked out in another thread so that the window keeps drawing."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from game.model.scene import View
from game.rules.sight.unit_sight import team_sight

Seen = NDArray[np.bool_] | None

QUICK_HEXES = 200_000
"""The most hexes, summed over a squad's eyes, that a frame will wait for."""
_HEXES_AN_EYE = 6000
"""What a field of view costs on the smallest map, counted as hexes."""


def is_slow(view: View) -> bool:
    """Whether working out a view's fog would stall the window. Painted fog never does."""
    by_the_rules = view.side is not None and view.settings.fog and view.revealed is None
    return by_the_rules and len(view.squad) * (view.board.cells.size + _HEXES_AN_EYE) > QUICK_HEXES


class TrailingSight:
    """Gives a side's last fog until its next is ready. It only shades the ground: the view decides who is shown."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "sight")
        self._known: dict[object, tuple[View, Seen]] = {}
        self._job: tuple[View, Future[Seen]] | None = None

    def of(self, view: View) -> tuple[Seen, bool]:
        """The hexes to show clear, and whether they are this view's own. A side's first fog is waited for."""
        if self._job and self._job[1].done():
            (done, job) = self._job
            self._job = None
            self._known[_whose(done)] = done, job.result()
        if _whose(view) not in self._known:
            self._known[_whose(view)] = view, team_sight(view)
        known, seen = self._known[_whose(view)]
        if known is not view and self._job is None:
            self._job = view, self._pool.submit(team_sight, view)
        return seen, known is view


def _whose(view: View) -> object:
    return view.side, view.board.grid
