"""An attack on its way to doing damage, and the stages that it passes through."""

from collections.abc import Callable
from dataclasses import dataclass

from game.base.dice import Faces
from game.base.hexes import Hex
from game.model.events import Result
from game.model.modifiers import Modifiers
from game.model.scene import Scene
from game.rules.body import Loss
from game.rules.combat.attack import Shot
from game.world import World


@dataclass(frozen=True)
class Blow:
    """One attack roll that hit or strayed. It strikes the unit `victim` or, with none, the structure in `at`."""

    scene: Scene
    """The battle as its volley began."""
    shot: Shot
    faces: Faces
    total: int
    result: Result
    victim: int | None
    at: Hex
    damage: int
    parts: Modifiers
    part: str = ""
    face: int | None = None
    """The location roll that chose `part`."""
    absorbed: int = 0
    """The damage that does not reach the trunk."""
    loss: Loss | None = None
    """What it does to `part`."""
    effect: str = ""

    @property
    def intended(self) -> bool:
        """Whether it struck what it was aimed at."""
        return self.result is Result.HIT


Stage = Callable[[World, Blow], Blow | None]
"""Does its part, and passes the blow on, perhaps changed; or ends it with None."""
