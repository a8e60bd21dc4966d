"""An attack on its way to doing damage, and the steps that it passes through."""

from collections.abc import Callable
from enum import IntEnum, auto

from game.base.dice import Faces
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.events import Result
from game.model.modifiers import Modifiers
from game.model.scene import Scene
from game.rules.body import Loss
from game.rules.combat.shot import Shot
from game.world import World


@dataclass(frozen=True)
class Blow:
    """One attack roll that hit or strayed. It strikes the unit `victim` or, with none, the structure in `at`."""

    scene: Scene
    """The battle as the blow's volley began."""
    shot: Shot
    faces: Faces
    total: int
    result: Result
    victim: UnitId | None
    at: Hex
    damage: int
    damage_parts: Modifiers
    part: str = ""
    """The body part that it strikes, once that is known."""
    face: int | None = None
    """The location roll that chose `part`."""
    wounds_part: bool = False
    """True if the part matters to the damage, and so is named in the log."""
    absorbed: int = 0
    """The damage that does not come off the victim's own IP."""
    loss: Loss | None = None
    """What it does to `part`."""
    effect: str = ""
    """The id of a special effect that has been rolled for it."""

    @property
    def intended(self) -> bool:
        """True if it struck what it was aimed at."""
        return self.result is Result.HIT


class DamageStep(IntEnum):
    """The steps that a blow passes through, in order. A module's stage runs after the core's for the same step."""

    FLIGHT = auto()
    """Decides what a stray strikes."""
    COVER = auto()
    SKILL_CHECK = auto()
    AMOUNT = auto()
    """Changes how much damage it does."""
    LOCATION = auto()
    LAST_CHANCE = auto()
    """May save a victim who is about to fall."""
    DAMAGE = auto()
    STUN = auto()
    FOLLOW_THROUGH = auto()
    AFTERMATH = auto()


DamageStage = Callable[[World, Blow], Blow | None]
"""Does its part and passes the blow on, perhaps changed. It returns None to end the blow."""
