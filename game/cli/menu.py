"""`scalezero` with no command: the main menu."""

from argparse import Namespace


def run(args: Namespace) -> int:
    """Runs until the window closes."""
    from game.ui.menu.main_menu import launch

    launch()
    return 0
