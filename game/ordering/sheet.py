"""Where an explanation is written, from the top down: a panel of the window, or a page on another device."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.draw.palette import Colour
from game.rules.combat.odds import Odds


class Figure(NamedTuple):
    """A large number with a caption under it."""

    number: str
    caption: str
    tip: str = ""


class Sheet(Protocol):
    """Each method adds something under what is there. A `topic` is the rulebook's."""

    def title(self, words: str, *, wraps: bool = False) -> None:
        """Adds a heading, which may take several lines if it `wraps`."""

    def note(self, words: str, colour: Colour) -> None:
        """Adds a paragraph."""

    def figures(self, figures: Sequence[Figure]) -> None:
        """Adds the first three figures, side by side."""

    def chart(self, odds: Odds) -> None:
        """Adds a chart of a shot's outcomes, if there is room for charts."""

    def fact(self, label: str, value: str, topic: str) -> None:
        """Adds a labelled value."""

    def warning(self, title: str, rows: Sequence[tuple[str, str]], topic: str) -> None:
        """Adds a red box of labelled values."""

    def gap(self) -> None:
        """Leaves a little room."""
