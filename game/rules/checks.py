"""Stat and skill checks: a d10x at or under a score, which rule modules may change."""

from collections.abc import Callable

from game.base.dice import check_chance
from game.model.hooks import Hook
from game.model.modifiers import Modifiers, total
from game.model.scene import Scene
from game.model.unit import Unit

CHECK_MODIFIERS = Hook[Callable[[Scene, Unit, str], Modifiers]]("check modifiers")
"""Gives modifiers to the score of a unit's check, given the check's purpose."""


def modified_score(scene: Scene, unit: Unit, purpose: str, score: int) -> int:
    """The score that a unit must roll at or under, once every modifier is added."""
    for modifiers in scene.hooks[CHECK_MODIFIERS]:
        score += total(modifiers(scene, unit, purpose))
    return score


def chance_to_pass(scene: Scene, unit: Unit, purpose: str, score: int) -> float:
    """The chance that a unit passes a check whose unmodified score is `score`."""
    return check_chance(modified_score(scene, unit, purpose, score))
