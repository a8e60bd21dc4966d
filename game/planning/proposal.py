"""An order that is on offer: what a click, or a line of a menu, would do."""

from dataclasses import dataclass

from components.plan import Plan


@dataclass(frozen=True)
class Proposal:
    """A new plan for a unit. One with no plan cannot be had, and its `label` says why."""

    label: str
    plan: Plan | None = None
    moves: bool = False
    acts: bool = False
    """Which halves of the unit's turn it settles."""
    phase: int | None = None
    """The phase of the action that it is about."""
    pu: int = 0
    """What its movement costs."""
