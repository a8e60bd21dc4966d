"""What each level of the computer thinks about. No level gets a bonus, or any knowledge that another lacks."""

from dataclasses import replace

from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_CYCLE

_START_OF_SECOND_CYCLE = PHASES_A_CYCLE + 1


@dataclass(frozen=True)
class Difficulty:
    """Which parts of the computer's reasoning one level uses. The defaults are the easy level."""

    replans_before: tuple[int, ...] = ()
    """The phases, besides the Command phase, before which it gives new orders."""
    uses_tactics: bool = False
    """It works out where to stand in each phase, ambushes, boosts shots, and plans again when an enemy appears."""
    focuses_fire: bool = False
    """It prefers targets that are hurt, or that its other units have chosen."""
    buys_movement: bool = False
    """It spends PU to move farther in a race, and on autopilot over rough ground."""
    enemies_weighed: int = 4
    """How many enemies each unit takes into account, which bounds its work in a crowd."""
    always_replans: bool = False
    """In mid-turn it makes a whole new plan, even for a unit that still has a good shot."""
    looks_ahead: bool = False
    """It predicts the enemy's coming turn and plans against that."""
    weighs_every_action: bool = False
    """It weighs those that seldom pay too: programs, specials, called shots, shared attacks, walls and rare deeds."""


_NORMAL = Difficulty(replans_before=(_START_OF_SECOND_CYCLE,), uses_tactics=True, focuses_fire=True, buys_movement=True)

DIFFICULTIES = {
    "easy": Difficulty(),
    "normal": _NORMAL,
    "hard": replace(_NORMAL, enemies_weighed=6, always_replans=True, looks_ahead=True, weighs_every_action=True),
}
