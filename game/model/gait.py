"""All that the movement rules need to know about a unit."""

from game.base.quick_dataclass import dataclass
from game.model.modifiers import Modifiers


@dataclass(frozen=True, slots=True)
class Gait:
    """How a unit moves this turn. The defaults are a walker with Speed 1 and nothing declared."""

    base: int = 10
    """The turn's movement allowance in hexes, before attacks and terrain."""
    step_cap: int = 2
    """The most steps that it can take in one phase."""
    penalty: int = 0
    """The allowance that its declared attacks use up, leaving aside those that are skipped. It is not negative."""
    radius: int = 0
    climbs_anything: bool = False
    """True if no face is too high for it, and a climb uses no more allowance than a step."""
    autopilot: bool = False
    """True if it runs the autopilot program, which shrinks each step's penalty for terrain and slope."""
    nimble: bool = False
    """True if it passed this turn's Personal Movement check, which shrinks the turn's terrain penalty by 1."""
    buys: bool = False
    """True if it may pay PU for movement beyond its allowance."""
    leap_high: int = 0
    leap_long: int = 0
    """Its highest and longest leaps, in metres. They are 0 for a unit that cannot leap."""
    leaps_free: bool = False
    """True if it pays no PU for a leap."""
    climbs: bool = True
    """False if it cannot climb at all, since it crawls, has no legs or is a vehicle."""
    slowed_by: Modifiers = ()
    """What rule modules have already taken off `base`, for a screen to show."""
    crosses: tuple[str, ...] = ()
    """The ids of the only terrains that it can enter. With none, it can enter any."""
