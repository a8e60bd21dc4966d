"""How far a unit may move in a turn, and what it must buy to go farther."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.model.gait import Gait
from game.model.modifiers import Modifier, Modifiers, nonzero
from game.rules.movement.leap import Leap
from game.rules.movement.terrain import StepCost

Amount = TypeVar("Amount", int, NDArray[np.int16])


def step_cap(base: int) -> int:
    """The most steps in one phase."""
    return max(2, -(-base // 10))


def most_used(gait: Gait) -> int:
    """The most allowance that a unit may use in a turn, bought or not, leaps included."""
    return 2 * gait.base


def allowance(gait: Gait, progress: Progress) -> int:
    """The hexes that the whole turn holds without buying. Heavy penalties can take it below 0."""
    return allowance_on(gait, progress.modifier or 0)


def allowance_on(gait: Gait, modifier: int) -> int:
    """The allowance of a turn whose terrain modifier is `modifier`."""
    return gait.base - gait.penalty + counted(gait, modifier)


def counted(gait: Gait, modifier: Amount) -> Amount:
    """A terrain modifier as it counts for this unit: a passed Personal Movement check shrinks a penalty by 1."""
    return modifier + (modifier < 0) if gait.nimble else modifier


def allowance_parts(gait: Gait, progress: Progress) -> Modifiers:
    """The labelled parts that add up to `allowance`."""
    modifier = progress.modifier or 0
    return nonzero(
        Modifier("Base", gait.base, "movement"),
        Modifier("Attacks", -gait.penalty, "movement"),
        Modifier("Ground", modifier, "terrain"),
        Modifier("Personal Movement", counted(gait, modifier) - modifier, "terrain"),
    )


def after_step(gait: Gait, progress: Progress, cost: StepCost) -> Progress | None:
    """The turn after one more step, or None if it is not allowed. The PU to pay is the rise in `bought`."""
    modifier = cost.modifier if progress.modifier is None else min(progress.modifier, cost.modifier)
    if progress.used == 0:
        return Progress(cost.uses, modifier, progress.bought)
    return _paid_for(gait, progress.used + cost.uses, modifier, progress.bought)


def after_leap(gait: Gait, progress: Progress, leap: Leap) -> Progress | None:
    """The turn after a leap, or None if it is not allowed. The PU to pay is `leap.pu` plus the rise in `bought`."""
    return _paid_for(gait, progress.used + leap.uses, progress.modifier, progress.bought)


def _paid_for(gait: Gait, used: int, modifier: int | None, bought: int) -> Progress | None:
    shortfall = used - allowance_on(gait, modifier or 0)
    if used > most_used(gait) or (shortfall > bought and not gait.buys):
        return None
    return Progress(used, modifier, max(bought, shortfall))
