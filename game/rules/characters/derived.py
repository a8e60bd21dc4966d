"""What a Physical score gives, for a record sheet and a battle alike."""


def punch_of(physical: int) -> int:
    """A punch's damage: a tenth, to nearest, halves up."""
    return (physical + 5) // 10


def carry_of(physical: int) -> int:
    """The most that can be carried, in kilograms."""
    return physical * 10


def leap_limits(physical: int) -> tuple[int, int]:
    """How high and how long a CC leaps, in metres."""
    return physical // 10, physical // 5
