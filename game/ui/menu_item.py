"""One line of a pop-up menu."""

from collections.abc import Callable

from game.base.quick_dataclass import dataclass
from game.ui.keys import Key


@dataclass(frozen=True)
class Item:
    """A menu line that calls `act`. `key` works while the menu is open, and `note` is shown on the right.

    `disabled` is the reason why the line cannot be chosen, or "".
    """

    label: str
    act: Callable[[], object]
    tip: str = ""
    key: Key = ""
    disabled: str = ""
    ticked: bool = False
    note: str = ""
