"""Shows time that has already passed, and any march that was made in it, over a second or two."""

from collections.abc import Sequence

from game.base.grid import Grid, Point
from game.base.hexes import Hex
from game.campaign.force.calendar import TURNS_A_DAY
from game.draw.strokes import between
from game.ui.widgets import Ui

SECONDS_A_TURN = 0.11
SHORTEST_SECONDS = 1.2
LONGEST_SECONDS = 2.5


class TimeLapse:
    """The clock running from `start` to `end`, in Travel Turns. `path` starts at the hex that the party leaves.

    The party reaches the end of its path at `arrival`, if that is given, and otherwise as the clock stops.
    """

    def __init__(self, start: int, end: int, path: Sequence[Hex], arrival: int | None = None) -> None:
        self.start = start
        self.end = end
        self.path = path
        self.arrival = end if arrival is None else arrival
        self.share_done = 0.0

    @property
    def day(self) -> float:
        """The moment that is on show, in days."""
        return (self.start + self.share_done * (self.end - self.start)) / TURNS_A_DAY

    @property
    def route_left(self) -> Sequence[Hex]:
        """The hexes that the party has yet to reach."""
        return self.path[int(self._hexes_walked) + 1 :]

    @property
    def _hexes_walked(self) -> float:
        turns_passed = self.share_done * (self.end - self.start)
        return min(1, turns_passed / max(1, self.arrival - self.start)) * (len(self.path) - 1)

    def party_point(self, grid: Grid) -> Point:
        """Where the party is on the grid's plane."""
        walked, share = divmod(self._hexes_walked, 1)
        here = self.path[int(walked)]
        ahead = self.route_left[0] if self.route_left else here
        return between(grid.centre(here), grid.centre(ahead), share)

    def run(self, ui: Ui) -> bool:
        """Moves on by one frame, and returns True once it is over."""
        seconds = min(LONGEST_SECONDS, max(SHORTEST_SECONDS, SECONDS_A_TURN * (self.end - self.start)))
        self.share_done = min(1, self.share_done + ui.dt / seconds)
        ui.animate()
        return self.share_done == 1
