"""Starts the game in a window."""

import sys
from collections.abc import Callable

from game.ui.app.game_window import GameWindow
from game.ui.menu.main_menu import MainMenu
from game.ui.window import Window

SECONDS_A_THREAD = 0.001
"""How long a frame waits, each time, for the computer's thread or the autosave's to give way."""


def launch(open_first: Callable[[Window], object] | None = None) -> None:
    """Opens the window on the main menu, lets `open_first` put a screen over it, and runs until the window closes."""
    sys.setswitchinterval(SECONDS_A_THREAD)
    window = GameWindow()
    window.push(MainMenu())
    if open_first:
        open_first(window)
    window.run()
