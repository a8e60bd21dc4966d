"""What Suggest asks of the computer player."""

from collections.abc import Callable, Collection, Iterable, Mapping

from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.assignment import Assignment
from game.ai.difficulty import DIFFICULTIES
from game.ai.player import decide
from game.ai.situation import Situation
from game.base.ids import UnitId
from game.model.orders import Deploy, SetPlan
from game.model.scene import View
from game.planning.draft import Draft, UnitOrder

SUGGESTING_LEVEL = "normal"

Drafter = Callable[[View, Collection[UnitId], Mapping[UnitId, int]], list[UnitOrder]]
"""Gives some units their first orders, as `computer_orders` does."""


def computer_orders(view: View, units: Collection[UnitId], shot_limits: Mapping[UnitId, int]) -> list[UnitOrder]:
    """New orders for some units. `shot_limits` has the most PU that any of them may put into one attack."""
    orders = decide(view, SUGGESTING_LEVEL, 0, units, shot_limits)
    return [order for order in orders if isinstance(order, SetPlan | Deploy)]


def give_each(draft: Draft, orders: Iterable[UnitOrder]) -> None:
    """Adds orders to a draft one at a time, so that a refusal loses no other."""
    for order in orders:
        draft.give(order)


def assignments_of(view: View, side: str) -> dict[UnitId, Assignment]:
    """The task that the computer has in mind for each unit of a side."""
    return assign_squad(Appraisal(situation_of(view, side)))


def situation_of(view: View, side: str) -> Situation:
    """The computer's reading of a view."""
    return Situation(view, DIFFICULTIES[SUGGESTING_LEVEL], side)
