"""Counts, chances and signed numbers as text."""


def count(number: int, noun: str) -> str:
    """ "1 hex", "2 hexes"."""
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("x") else "s")


def percent(chance: float) -> str:
    """A chance from 0 to 1, with a decimal where a whole number would mislead."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 or 0.995 <= chance < 0.9995 else f"{chance:.0%}"


def signed(number: int) -> str:
    """A number with its plus or minus sign."""
    return f"{number:+}".replace("-", "−")
