"""An order that is on offer: what a click, or a line of a menu, would do."""

from components.actions import Action
from components.plan import Plan
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True)
class Proposal:
    """A new plan for a unit, with a label for it. If `plan` is None, the order is refused and the label says why."""

    label: str
    plan: Plan | None = None
    moves: bool = False
    """True if it decides how the unit moves."""
    acts: bool = False
    """True if it gives the unit an action."""
    phase: int | None = None
    """The phase of that action, or of the first if there are several."""
    pu: int = 0
    """The PU that its movement costs."""
    vehicle: UnitId | None = None
    """With no `plan`: the vehicle that the unit drives, which could be sent to the hex instead."""

    @property
    def action(self) -> Action | None:
        """The action that it gives the unit in `phase`, if it gives one."""
        if self.plan is None or not self.acts:
            return None
        return next((action for action in self.plan.actions if action.phase == self.phase), None)
