"""Words a list of things."""

from collections.abc import Sequence


def joined_with_and(names: Sequence[str]) -> str:
    """Names as a phrase, such as "Ada, Bo and Cy"."""
    *others, last = names or [""]
    return f"{', '.join(others)} and {last}" if others else last
