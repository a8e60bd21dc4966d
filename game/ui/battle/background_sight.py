"""Fog for a large team on a large map, worked out in another thread so that the window keeps drawing."""

from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from game.model.scene import View
from game.rules.sight.unit_sight import team_sight

Seen = NDArray[np.bool_] | None
"""A flat array of the hexes that are clear of fog, or None if all are."""

QUICK_HEXES = 200_000
"""The most hexes, summed over a squad's eyes, that a frame will wait for."""
_HEXES_AN_EYE = 6000
"""What a field of view costs on the smallest map, counted as hexes."""


def is_sight_slow(view: View) -> bool:
    """True if working out a view's fog would stall the window. Painted fog never does."""
    uses_rules_fog = view.side is not None and view.settings.fog and view.revealed is None
    return uses_rules_fog and len(view.squad) * (view.board.cells.size + _HEXES_AN_EYE) > QUICK_HEXES


class BackgroundSight:
    """Gives a side's last fog until its next is ready. It only shades the ground: the view decides who is shown."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "sight")
        self._latest: dict[object, tuple[View, Seen]] = {}
        """For each side and map, the last view whose fog was worked out, and that fog."""
        self._job: tuple[View, Future[Seen]] | None = None

    def of(self, view: View) -> tuple[Seen, bool]:
        """The hexes to show clear, and True if they are this view's own. A side's first fog is waited for."""
        self._collect_job()
        key = _side_and_map(view)
        if key not in self._latest:
            self._latest[key] = (view, team_sight(view))
        latest_view, seen = self._latest[key]
        if latest_view is not view and self._job is None:
            self._job = (view, self._pool.submit(team_sight, view))
        return seen, latest_view is view

    def _collect_job(self) -> None:
        """Takes the fog that the other thread has worked out, if it has finished."""
        if self._job is None:
            return
        view, answer = self._job
        if answer.done():
            self._job = None
            self._latest[_side_and_map(view)] = (view, answer.result())


def _side_and_map(view: View) -> object:
    return view.side, view.board.grid
