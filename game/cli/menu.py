"""`scalezero` with no command: the main menu."""

from argparse import Namespace


def run(args: Namespace) -> int:
    """Runs until the window closes."""
    from game.ui.app.launch import launch

    launch()
    return 0
