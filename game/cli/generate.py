"""`scalezero generate`: makes a map that opens in Tiled."""

import argparse
import random
import re

from game.base.faults import BadInputError, Fault
from game.cli.new_map_path import add_map_output, map_output
from game.files.game_data import shipped_data
from game.files.tmx.writing import write_map
from game.mapgen.generator import BIOMES, DEFAULT_SIZE, generate

_RANDOM_SEEDS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's options."""
    size = "{}x{}".format(*DEFAULT_SIZE)
    add_map_output(parser)
    parser.add_argument("--biome", default="town", metavar="B", help=f"{', '.join(BIOMES)} (default: town)")
    parser.add_argument("--size", default=size, metavar="WxH", help=f"columns and rows (default: {size})")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same map (default: a new one)")
    parser.add_argument("--solid-houses", action="store_true", help="give a town's houses no inside")


def run(args: argparse.Namespace) -> int:
    """Writes the map, with the tileset beside it."""
    path = map_output(args)
    size = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", args.size)
    if not size:
        raise BadInputError(Fault("", "--size", f'"{args.size}" is not a size', "Write columns x rows, such as 48x36."))
    columns, rows = size.groups()
    seed = random.randrange(_RANDOM_SEEDS) if args.seed is None else args.seed
    battle_map = generate(args.biome, int(columns), int(rows), seed, shipped_data(), interiors=not args.solid_houses)
    write_map(path, battle_map.board, battle_map.objects)
    print(f"Wrote {path}: {args.biome}, {columns} x {rows} hexes, seed {seed}.")
    return 0
