"""The manual's clock outside battle, which counts in Travel Turns."""

TURNS_A_DAY = 10
DAYS_A_YEAR = 365
MINUTES_A_TURN = 144


def day_of(time: int) -> int:
    """The day on which a moment falls, counting from 1."""
    return time // TURNS_A_DAY + 1


def time_text(time: int) -> str:
    """A moment, such as "Day 3, 07:12"."""
    hours, minutes = divmod(time % TURNS_A_DAY * MINUTES_A_TURN, 60)
    return f"Day {day_of(time)}, {hours:02}:{minutes:02}"


def span_text(turns: int) -> str:
    """A length of time to the nearest hour, such as "1 day 5 hours"."""
    days, turns_over = divmod(turns, TURNS_A_DAY)
    hours = round(turns_over * MINUTES_A_TURN / 60)
    days_text = "1 day" if days == 1 else f"{days} days"
    if not days:
        return f"{hours} hours"
    return f"{days_text} {hours} hours" if hours else days_text
