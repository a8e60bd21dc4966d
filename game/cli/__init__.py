"""The `scalezero` command. Each subcommand is a module here with `add_arguments(parser)` and `run(args)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.base.faults import BadInputError, fault_of
from game.cli.escaped_output import escaping_output
from game.cli.streams import flush_output, print_any_text

COMMANDS = {
    "play": "play a scenario or resume a save",
    "gm": "open the GM table on a map, scenario or save",
    "tour": "open your tours of duty, or one of them",
    "serve": "host a scenario or a save for phones and browsers",
    "replay": "watch, print or verify a saved battle",
    "list": "name the scenarios and maps that are shipped",
    "check": "validate a map, scenario, commando or save",
    "measure": "distance, sight, cover and the PU to walk or leap between hexes",
    "odds": "the exact odds of a d10x weapon",
    "simulate": "play many battles between computer players",
    "render": "draw a map, scenario or save as a picture, a PDF or Universal VTT",
    "import": "turn a Universal VTT file, as from Dungeondraft, into a map",
    "generate": "make a map that opens in Tiled",
    "sheet": "print a commando's record sheet",
}
_EXIT_BAD_INPUT = 2
_EXIT_INTERRUPTED = 130
_EXIT_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit status."""
    try:
        print_any_text()
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            flush_output()
    except BadInputError as error:
        print(error, file=sys.stderr)
        return _EXIT_BAD_INPUT
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:  # A program such as `head` has read all that it wants.
        return _EXIT_PIPE_CLOSED
    except OSError as error:
        print(fault_of(error), file=sys.stderr)
        return _EXIT_BAD_INPUT


def _run(words: Sequence[str]) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # On our small matrices, its threads only stall frames.
    parser = argparse.ArgumentParser(
        prog="scalezero", description="Commandos against giant aliens, on hexes. With no command, opens the menu."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    chosen = words[0] if words and words[0] in COMMANDS else None
    for name in [chosen] if chosen else COMMANDS:  # Setting up the other commands would slow the launch.
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if chosen:
            import_module(f"game.cli.{name}").add_arguments(command)
    args = parser.parse_args(words)
    with escaping_output():
        status: int = import_module(f"game.cli.{args.command or 'menu'}").run(args)
    return status
