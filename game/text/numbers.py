"""Counts, chances and signed numbers as text."""


def count(number: int, noun: str) -> str:
    """A number with its noun in the singular or the plural: "1 hex", "2 hexes"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {noun}es" if noun.endswith("x") else f"{number} {noun}s"


def percent(chance: float) -> str:
    """A chance from 0 to 1 as a percentage. It has a decimal under 10%, and where it would round up to 100%."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    is_small = 0 < chance < 0.0995
    is_nearly_certain = 0.995 <= chance < 0.9995
    return f"{chance:.1%}" if is_small or is_nearly_certain else f"{chance:.0%}"


def signed(number: int) -> str:
    """A number with its plus or minus sign."""
    return f"{number:+}".replace("-", "−")
