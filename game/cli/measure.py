"""`scalezero measure`: what a stock commando with a fresh turn can see, walk to and leap to."""

import argparse
import json
import re
from pathlib import Path
from typing import NamedTuple

from components.movement import Progress
from game.base.faults import BadInputError, Fault
from game.base.hexes import Hex, distance
from game.files.game_data import shipped_data
from game.files.hex_names import hex_named
from game.files.shipped import find, kind_of
from game.files.tmx.loading import load_map
from game.model.board import Board
from game.model.clock import PHASES_A_TURN
from game.model.definitions import centimetres
from game.rules.movement.gait import gait_of_type
from game.rules.movement.leap import leap_refusal
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import reach
from game.rules.sight.line_of_sight import blocker, has_cover


class Measure(NamedTuple):
    """What lies between the start and one hex. PU include bought movement, but not upkeep."""

    to: str
    distance: int
    sight: bool
    cover: bool
    walk_pu: int | None
    leap_pu: int | None
    blocked_at: str | None
    no_leap: str | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's arguments."""
    parser.add_argument("map", metavar="MAP", help="a map or scenario: a file, or the name of a shipped one")
    parser.add_argument("start", metavar="FROM", help="a hex as COL,ROW, as Tiled's status bar shows it")
    parser.add_argument("ends", metavar="TO", nargs="+", help="one or more hexes to measure to")
    parser.add_argument("--json", action="store_true", help="print the measures as JSON")
    # An infinite map has hexes such as -3,4, which argparse would take for an option.
    parser._negative_number_matcher = re.compile(r"-\d")


def run(args: argparse.Namespace) -> int:
    """Prints a measure for each TO."""
    board = _board(find(args.map, prefer="map"))
    start, *ends = _hexes(board, args.map, [args.start, *args.ends])
    measures = _measures(board, start, ends)
    if args.json:
        print(json.dumps([measure._asdict() for measure in measures]))
    else:
        _show(board, start, ends, measures)
    return 0


def _board(path: Path) -> Board:
    if (kind := kind_of(path)) == "map":
        return load_map(path, shipped_data()).board
    if kind != "scenario":
        raise BadInputError(Fault(str(path), "", f"is a {kind}, not a map", "Give a map or a scenario."))
    from game.files.scenarios import load_scenario

    return load_scenario(path).board


def _hexes(board: Board, file: str, names: list[str]) -> list[Hex]:
    hexes = []
    faults = list[Fault]()
    for number, name in enumerate(names):
        try:
            hexes.append(hex_named(board.grid, name, file, "TO" if number else "FROM"))
        except BadInputError as error:
            faults += error.faults
    if faults:
        raise BadInputError(*faults)
    return hexes


def _measures(board: Board, start: Hex, ends: list[Hex]) -> list[Measure]:
    commando = shipped_data().units["cc"]
    gait = gait_of_type(commando, board)
    height = centimetres(commando.height)
    walks = reach(board, gait, start, Progress(), gait.step_cap * PHASES_A_TURN, commando.pu)
    leaps = leap_range(board, gait, start, Progress(), commando.pu)

    def measure(end: Hex) -> Measure:
        stop = blocker(board, start, height, end, height)
        return Measure(
            to=board.grid.name_of(end),
            distance=distance(start, end),
            sight=stop is None,
            cover=stop is None and has_cover(board, start, height, end, 0, height),
            walk_pu=walks.pu_to(end),
            leap_pu=leaps.get(end),
            blocked_at=None if stop is None else board.grid.name_of(stop),
            no_leap=None if end in leaps else leap_refusal(board, gait, start, end) or "too far",
        )

    return [measure(end) for end in ends]


def _show(board: Board, start: Hex, ends: list[Hex], measures: list[Measure]) -> None:
    from rich.console import Console
    from rich.table import Table

    def ground(at: Hex) -> str:
        level = board.surface_at(at)
        return board.terrain(at).name.lower() + (f" at {level / 100:g} m" if level else "")

    table = Table("To", "Ground", "Hexes", "Sight", "Walk", "Leap", box=None, pad_edge=False)
    table.columns[2].justify = "right"
    for end, measure in zip(ends, measures, strict=True):
        table.add_row(
            measure.to,
            ground(end),
            str(measure.distance),
            f"blocked at {measure.blocked_at}" if measure.blocked_at else "in cover" if measure.cover else "clear",
            "out of reach" if measure.walk_pu is None else f"{measure.walk_pu} PU",
            measure.no_leap or f"{measure.leap_pu} PU",
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"A stock commando at {board.grid.name_of(start)} ({ground(start)}), with a fresh turn:\n")
    console.print(table)
