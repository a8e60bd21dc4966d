"""What each level of the computer thinks about. No level gets a bonus, or any knowledge that another lacks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Difficulty:
    """The habits of one level."""

    rethinks_before: tuple[int, ...] = ()
    """The phases, besides the Command phase, before which it gives new orders."""
    times_moves: bool = False
    """It works out where to be in each phase, and thinks again when an enemy appears."""
    focuses_fire: bool = False
    hurries: bool = False
    """It buys movement when its goal is a race."""
    foes_weighed: int = 4
    """The nearest enemies that each unit reckons with, which bounds its work in a crowd."""
    thorough: bool = False
    """When it thinks again, it plans afresh even for a unit that still has a good shot."""
    looks_ahead: bool = False
    """It plays the enemy's coming turn in its head, and plans against that."""


DIFFICULTIES = {
    "easy": Difficulty(),
    "normal": Difficulty((6,), times_moves=True, focuses_fire=True, hurries=True),
    "hard": Difficulty(
        (6,), times_moves=True, focuses_fire=True, hurries=True, foes_weighed=6, thorough=True, looks_ahead=True
    ),
}
