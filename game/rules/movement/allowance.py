"""How far a unit may move in a turn, and what it must buy to go farther.

A turn's allowance is the unit's base, less its attacks' penalties, plus the lowest terrain modifier of any step so far.
"""

from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from components.movement import Progress
from game.model.gait import Gait
from game.model.modifiers import Modifier, Modifiers, nonzero, total
from game.rules.movement.leap import Leap
from game.rules.movement.terrain import StepCost

Amount = TypeVar("Amount", int, NDArray[np.int16])


def step_cap(base: int) -> int:
    """The most steps that a unit with this base takes in one phase: a tenth of it, rounded up, and at least 2."""
    return max(2, ceil(base / 10))


def most_used(gait: Gait) -> int:
    """The most allowance that a unit may use in a turn, bought or not, leaps included."""
    return 2 * gait.base


def allowance(gait: Gait, progress: Progress) -> int:
    """The hexes that a unit may move in the whole turn without buying. Heavy penalties can take it below 0."""
    return allowance_on(gait, progress.modifier or 0)


def allowance_on(gait: Gait, modifier: int) -> int:
    """The allowance of a turn whose terrain modifier is `modifier`."""
    return gait.base - gait.penalty + counted(gait, modifier)


def counted(gait: Gait, modifier: Amount) -> Amount:
    """A terrain modifier as it counts for this unit: a passed Personal Movement check shrinks a penalty by 1."""
    if not gait.nimble:
        return modifier
    is_penalty = modifier < 0  # A mask, when `modifier` is an array.
    return modifier + is_penalty


def allowance_parts(gait: Gait, progress: Progress) -> Modifiers:
    """The labelled parts that add up to `allowance`."""
    modifier = progress.modifier or 0
    return nonzero(
        Modifier("Base", gait.base - total(gait.slowed_by), "movement"),
        *gait.slowed_by,
        Modifier("Attacks", -gait.penalty, "movement"),
        Modifier("Ground", modifier, "terrain"),
        Modifier("Personal Movement", counted(gait, modifier) - modifier, "terrain"),
    )


def after_step(gait: Gait, progress: Progress, cost: StepCost) -> Progress | None:
    """The progress after one more step, or None if it is not allowed. The PU to pay is the rise in `bought`."""
    modifier = cost.modifier if progress.modifier is None else min(progress.modifier, cost.modifier)
    if progress.used == 0:  # A turn's first step is always allowed, and free.
        return Progress(cost.uses, modifier, progress.bought)
    return _buy_shortfall(gait, progress.used + cost.uses, modifier, progress.bought)


def after_leap(gait: Gait, progress: Progress, leap: Leap) -> Progress | None:
    """The progress after a leap, or None if it is not allowed. It costs `leap.pu`, plus the rise in `bought`."""
    return _buy_shortfall(gait, progress.used + leap.uses, progress.modifier, progress.bought)


def _buy_shortfall(gait: Gait, used: int, modifier: int | None, bought: int) -> Progress | None:
    """The progress once `used` allowance is gone, buying any shortfall. None if it is too far, or cannot be bought."""
    shortfall = used - allowance_on(gait, modifier or 0)
    if used > most_used(gait) or (shortfall > bought and not gait.buys):
        return None
    return Progress(used, modifier, max(bought, shortfall))
