"""`scalezero import`: turns a Universal VTT file into one of our maps."""  # noqa: N999 - It is named for its command.

import argparse
import sys
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.cli.new_map_path import add_map_output, map_output
from game.editor.plan_import import LARGEST_SQUARE, SMALLEST_SQUARE, USUAL_SQUARE, document_for, lay_out, square_of
from game.files.universal_vtt import read_floor_plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a .dd2vtt, .df2vtt or .uvtt file")
    add_map_output(parser)
    parser.add_argument(
        "--square", type=float, metavar="METRES", help=f"the width of one of its squares (default: {USUAL_SQUARE})"
    )


def run(args: argparse.Namespace) -> int:
    """Writes the map, with its picture and the tileset beside it."""
    path = map_output(args)
    if args.square is not None and not SMALLEST_SQUARE <= args.square <= LARGEST_SQUARE:
        fix = f"Give from {SMALLEST_SQUARE:g} to {LARGEST_SQUARE:g} metres."
        raise BadInputError(Fault("", "--square", f"is {args.square:g}", fix))
    plan = read_floor_plan(args.file)
    square = args.square or square_of(plan)
    imported = lay_out(plan, square, args.file)
    document = document_for(plan, imported, path.parent, path.stem)
    document.save(path, imported.board, ())
    for warning in imported.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    grid = imported.board.grid
    print(f"Wrote {path}: {grid.columns} x {grid.rows} hexes, from squares of {square:g} m.")
    return 0
