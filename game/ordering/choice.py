"""Something that a player can choose, and the way in which they are told what came of it."""

from collections.abc import Callable
from typing import Protocol

from game.base.quick_dataclass import dataclass


class Feedback(Protocol):
    """Tells the player whether something was done."""

    def play_sound(self, name: str) -> None:
        """Plays one of the game's sounds."""

    def show_refusal(self, why: str) -> None:
        """Says why something cannot be done."""


@dataclass(frozen=True)
class Choice:
    """A button or a menu line that calls `act`. `disabled` is the reason why it cannot be chosen, or ""."""

    label: str
    act: Callable[[], object]
    tip: str = ""
    command: str = ""
    """The name of its key in the window: "move" stands for the binding "battle.move"."""
    disabled: str = ""
    ticked: bool = False
    note: str = ""
    prepare: Callable[[], bool] | None = None
    """For a slow `act`: does a moment of its work ahead of it, and returns True once none is left."""
