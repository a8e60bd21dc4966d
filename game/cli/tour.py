"""`scalezero tour`: opens the tours of duty, or one of them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a tour's file; with none, lists your tours")


def run(args: Namespace) -> int:
    """Runs until the window closes."""
    return _open_window(args.file)


def _open_window(path: Path | None) -> int:
    """Reads the file before any window opens, so that a mistake in it goes to the terminal."""
    from game.files.tours import load_tour
    from game.ui import destinations
    from game.ui.app.launch import launch

    if path:
        load_tour(path)
    destination = destinations.File(path) if path else destinations.Page.TOURS
    launch(lambda window: window.go_to(destination))
    return 0
