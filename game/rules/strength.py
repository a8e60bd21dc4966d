"""What a Physical score lets a unit do. Record sheets and battles both use these formulas."""


def punch_damage(physical: int) -> int:
    """The damage of a punch: a tenth of Physical, rounded to nearest with halves going up."""
    return (physical + 5) // 10


def carry_limit(physical: int) -> int:
    """The most that a unit can carry, in kilograms."""
    return physical * 10


def leap_limits(physical: int) -> tuple[int, int]:
    """The greatest height and the greatest length of a CC's leap, in metres."""
    return physical // 10, physical // 5
