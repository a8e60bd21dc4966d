"""What the commands that write a new map share."""

import argparse
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.files.documents import is_file
from game.files.shipped import MAP_SUFFIXES


def add_map_output(parser: argparse.ArgumentParser) -> None:
    """Declares the options that say where the map goes."""
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.tmx", help="the map to write")
    parser.add_argument("--force", action="store_true", help="replace the map if it exists")


def map_output(args: argparse.Namespace) -> Path:
    """The path to write. Raises BadInputError if it is no name for a map, or if a file would be lost unasked."""
    path: Path = args.output
    if path.suffix.lower() not in MAP_SUFFIXES:
        fix = "End it with .tmx, or with .tmj for JSON."
        raise BadInputError(Fault(str(path), "", "is not the name of a Tiled map", fix))
    if is_file(path) and not args.force:
        fix = "Choose another name, or add --force to replace it."
        raise BadInputError(Fault(str(path), "", "already exists", fix))
    return path
