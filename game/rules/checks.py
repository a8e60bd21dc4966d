"""Stat and skill checks: a d10x at or under a score, which rule modules may change."""

from collections.abc import Callable, Iterable
from itertools import product
from math import fsum
from typing import NamedTuple

from game.base.dice import check_chance
from game.model.hooks import Hook
from game.model.modifiers import Modifiers, total
from game.model.scene import Scene
from game.model.unit import Unit

CHECK_MODIFIERS = Hook[Callable[[Scene, Unit, str], Modifiers]]("check modifiers")
"""Gives modifiers to the score of a unit's check, given the check's purpose."""

CHECK_SHARE = Hook[Callable[[Scene, Unit], float]]("check share")
"""Gives the share of its scores at which a unit makes every check, before any modifier."""

RESISTS_POWERS = Hook[Callable[[Scene, Unit], int]]("resists powers")
"""Gives what comes off the check of a power of the mind that is used on a unit."""


class ExtraDie(NamedTuple):
    """A die that is rolled with a check. It comes off the roll if it `helps`, and is otherwise added."""

    sides: int
    helps: bool = True

    def change(self, face: int) -> int:
        """What a face of the die adds to the roll."""
        return -face if self.helps else face


CHECK_DICE = Hook[Callable[[Scene, Unit, str], Iterable[ExtraDie]]]("check dice")
"""Gives the extra dice of a unit's check, given the check's purpose."""


def extra_dice(scene: Scene, unit: Unit, purpose: str) -> list[ExtraDie]:
    """The dice that are rolled with a unit's check, besides the d10x."""
    return [die for dice in scene.hooks[CHECK_DICE] for die in dice(scene, unit, purpose)]


def modified_score(scene: Scene, unit: Unit, purpose: str, score: int) -> int:
    """The score that a unit must roll at or under, once every modifier is added."""
    for share in scene.hooks[CHECK_SHARE]:
        score = round(score * share(scene, unit))
    for modifiers in scene.hooks[CHECK_MODIFIERS]:
        score += total(modifiers(scene, unit, purpose))
    return score


def chance_to_pass(scene: Scene, unit: Unit, purpose: str, score: int) -> float:
    """The chance that a unit passes a check whose unmodified score is `score`."""
    score = modified_score(scene, unit, purpose, score)
    if not scene.hooks[CHECK_DICE]:
        return check_chance(score)
    changes = [[die.change(face) for face in range(1, die.sides + 1)] for die in extra_dice(scene, unit, purpose)]
    chances = [check_chance(score - sum(throw)) for throw in product(*changes)]
    return fsum(chances) / len(chances)
