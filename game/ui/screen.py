"""What the window asks of each screen on its stack."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.widgets import Ui


class Screen:
    """One page of the game. Only `frame` has to be written."""

    floats = False  # Whether the screens beneath show, frozen, around this one.
    dims = True  # Whether they are then darkened.
    passes_keys = False  # Whether, in a second window, its keys work the first.
    toast_top = 68.0  # Where passing messages start, clear of what must stay readable.

    def frame(self, ui: "Ui") -> None:
        """Draws everything and acts on at most one input. It may run several times for one picture."""
        raise NotImplementedError

    def dropped(self, ui: "Ui", path: Path) -> bool:
        """Takes a file that was dropped on the window, and says whether it did."""
        return False

    def may_quit(self, ui: "Ui") -> bool:
        """Saves before the program ends. To ask first, return False and call `ui.window.quit` again later."""
        return True

    def rescue(self) -> Path | None:
        """Saves whatever would be lost after an unexpected error, and returns where."""
        return None

    def closed(self) -> None:
        """Lets go of what the screen holds, once it has left the stack."""
