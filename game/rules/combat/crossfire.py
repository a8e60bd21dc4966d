"""The bonus for a crossfire, which both the battle and the threat give."""

from game.model.hooks import Hook
from game.model.modifiers import Modifier
from game.model.scene import Scene
from game.rules.combat.shot import Shot

CROSSFIRE_COUNTS = Hook[bool]("crossfire counts")
"""A module that gives the bonus adds True, so that the threat looks for enemies that could earn it."""


def in_crossfire(scene: Scene, shot: Shot) -> Shot:
    """A shot with the bonus, which it can have only once."""
    bonus = Modifier("Crossfire", scene.game_data.rulings.crossfire_bonus, "positions")
    return shot if bonus in shot.situation else shot._replace(situation=(*shot.situation, bonus))
