"""A unit's task for this turn: where to go, how urgently, and what to do there."""

from dataclasses import field

from components.actions import Action
from game.base.hexes import Hex, distance
from game.base.quick_dataclass import dataclass
from game.model.unit import Unit

OBJECTIVE_STEP_VALUE = 4.0
"""The points that a step toward an objective is worth when there is time to spare."""


@dataclass(frozen=True)
class Assignment:
    """The task of getting `within` some steps of any hex of `goal`. With no goal, the unit may stay where it is."""

    goal: tuple[Hex, ...] = ()
    within: int = 0
    step_value: float | None = None
    """The points that each step nearer the goal is worth. None means to approach only until the unit has a shot."""
    is_race: bool = False
    """Getting there is worth buying movement for."""
    action: Action | None = None
    """What to do on arriving, such as picking something up. Its phase is filled in later."""
    reward: float = 0
    """The points for doing the action or, if there is none, for each cycle that ends in the goal."""
    target: Unit | None = None
    """The unit that is being chased or fetched, if the goal is where it stands."""
    if_exposed: "Assignment | None" = None
    """Set for a unit that waits in ambush: its task instead, if it cannot hide."""
    purpose: str = field(default="", compare=False)
    """Words to follow "Moves to" in Suggest's reason, where the action or the target does not say it."""

    @property
    def rewards_staying(self) -> bool:
        """True if the reward is for being in the goal when a cycle ends, and not for an action."""
        return bool(self.reward) and not self.action

    def can_act_from(self, unit: Unit, at: Hex) -> bool:
        """True if the unit, standing in a hex, would be near enough to the goal to do the action."""
        return any(distance(at, goal) - unit.radius <= self.within for goal in self.goal)
