"""Players that are programs: the computer's levels, and anything else that turns a view into orders.

The computer is imported when it is first asked, since a battle's first picture does not need it.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Event
from game.model.orders import Order
from game.model.scene import View

USUAL_LEVEL = "normal"
"""The computer's level where nobody has chosen one."""


class Player(Protocol):
    """Anything that gives a side its orders. It is given that side's view and nothing else."""

    def orders(self, view: View) -> Sequence[Order]:
        """The orders to give before the phase at `view.clock`. A unit that gets none keeps its plan."""


@dataclass(frozen=True)
class ComputerPlayer:
    """The computer at one level. `seed` is its own and tells nothing of the dice."""

    level: str = USUAL_LEVEL
    seed: int = 0
    units: Collection[int] | None = None
    """The units that it gives orders to, or None for the whole side."""

    @property
    def uses_seed(self) -> bool:
        """False if the same view gets the same orders with any seed."""
        from game.ai.difficulty import DIFFICULTIES

        return self.level not in DIFFICULTIES or DIFFICULTIES[self.level].rehearses

    def orders(self, view: View) -> list[Order]:
        """The orders that this level would give."""
        from game.ai.player import decide

        return decide(view, self.level, self.seed, self.units)


def plans_before(phase: int, level: str, seen: Sequence[Event]) -> bool:
    """True if a level gives orders before `phase`. `seen` is what its side saw in the phase before."""
    from game.ai.player import wants_to_plan

    return wants_to_plan(phase, level, seen)
