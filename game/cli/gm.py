"""`scalezero gm`: opens the GM's table."""

from argparse import ArgumentParser, Namespace

from game.files.shipped import find


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a map, a scenario, a save, or a picture to lay a grid on"
    )


def run(args: Namespace) -> int:
    """Reads the file before any window opens, so that a mistake in it goes to the terminal."""
    from game.ui.app.launch import launch
    from game.ui.gm.open_table import prepare_to_open

    launch(prepare_to_open(find(args.file) if args.file else None))
    return 0
