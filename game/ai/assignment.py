"""What one unit is for this turn."""

from dataclasses import dataclass

from components.plan import Act
from game.base.hexes import Hex, distance
from game.model.unit import Unit

MISSION_PULL = 4.0
"""The points that a step toward an objective is worth when there is time to spare."""


@dataclass(frozen=True)
class Assignment:
    """Get `within` some steps of `goal`. Each step nearer is worth `pull`; with None, only until there is a shot."""

    goal: tuple[Hex, ...] = ()
    within: int = 0
    pull: float | None = None
    race: bool = False
    """It is worth buying movement for."""
    deed: Act | None = None
    """What to do beside the goal."""
    reward: float = 0
    """What the deed is worth or, with none, each cycle that ends in the goal."""
    quarry: Unit | None = None
    """The unit that the goal stands for."""
    otherwise: "Assignment | None" = None
    """For a unit that lies in wait: what to do if it cannot hide."""

    def beside(self, unit: Unit, at: Hex) -> bool:
        """Whether a unit in a hex is near enough to do the deed."""
        return distance(at, self.goal[0]) - unit.radius <= self.within
