"""All that the movement rules need to know about a unit."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gait:
    """How a unit moves this turn. The defaults are a walker with Speed 1 and nothing declared."""

    base: int = 10
    step_cap: int = 2
    """Steps a phase."""
    penalty: int = 0
    """The movement penalties of its declared, unskipped attacks, as a positive number."""
    radius: int = 0
    climbs_anything: bool = False
    """No face is too high, and a climb uses no more allowance than a step."""
    autopilot: bool = False
    nimble: bool = False
    """It passed this turn's Personal Movement check, which shrinks the turn's terrain penalty by 1."""
    buys: bool = False
    """It may pay PU for movement beyond its allowance."""
    leap_high: int = 0
    leap_long: int = 0
    """Metres; 0 for a unit that cannot leap."""
    leaps_free: bool = False
    """It pays no PU for a leap."""
