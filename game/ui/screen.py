"""The base class of every page, dialog and pop-up menu."""

from pathlib import Path

from game.ui.widgets import Ui


class Screen:
    """One layer of a window's stack. A subclass must write `frame`; the other methods are optional."""

    floats = False
    """True if the screens beneath still show, frozen, around this one."""
    dims = True
    """True if the screens beneath a floating screen are darkened."""
    passes_keys = False
    """True if keys pressed on this screen, in a second window, go to the first window."""
    toast_top = 68.0
    """How far down the window toasts start, so that they cover nothing that must stay readable."""

    def frame(self, ui: Ui) -> None:
        """Draws everything and acts on at most one input. It may run several times for one picture."""
        raise NotImplementedError

    def tick(self) -> None:
        """Called 60 times a second while the screen is on the stack, even if nothing is drawn or it is covered."""

    def dropped(self, ui: Ui, path: Path) -> bool:
        """Called when a file is dropped on the window. Returns True if the screen accepted it."""
        return False

    def may_quit(self, ui: Ui) -> bool:
        """Saves before the program ends. To ask first, return False and call `ui.window.quit` again later."""
        return True

    def rescue(self) -> Path | None:
        """Called after an unexpected error. Saves any work that would be lost, and returns where."""
        return None

    def closed(self) -> None:
        """Called once the screen has left the stack, to release what it holds."""
