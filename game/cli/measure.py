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
from game.files.scenarios import load_bare_map, load_scenario
from game.files.shipped import find, kind_of
from game.model.board import Board
from game.model.clock import PHASES_A_TURN
from game.model.definitions import centimetres
from game.rules.movement.gait import gait_of_type
from game.rules.movement.leap import leap_refusal
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import reach
from game.rules.sight.line_of_sight import blocker, has_cover


class Measurement(NamedTuple):
    """What lies between the start and one hex. PU include bought movement, but not upkeep."""

    to: str
    distance: int
    sight: bool
    cover: bool
    walk_pu: int | None
    leap_pu: int | None
    blocked_at: str | None
    no_leap: str | None
    """Why the commando cannot leap there."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's arguments."""
    parser.add_argument("map", metavar="MAP", help="a map or scenario: a file, or the name of a shipped one")
    parser.add_argument("start", metavar="FROM", help="a hex as COL,ROW, as Tiled's status bar shows it")
    parser.add_argument("ends", metavar="TO", nargs="+", help="one or more hexes to measure to")
    parser.add_argument("--json", action="store_true", help="print the measures as JSON")
    # An infinite map has hexes such as -3,4, which argparse would take for an option.
    parser._negative_number_matcher = re.compile(r"-\d")


def run(args: argparse.Namespace) -> int:
    """Prints a measurement for each TO."""
    board = _load_board(find(args.map, prefer="map"))
    start, *ends = _parse_hexes(board, args.map, [args.start, *args.ends])
    measurements = _measure_all(board, start, ends)
    if args.json:
        print(json.dumps([measurement._asdict() for measurement in measurements]))
    else:
        _print_table(board, start, ends, measurements)
    return 0


def _load_board(path: Path) -> Board:
    """The board of a map or a scenario."""
    kind = kind_of(path)
    if kind == "map":
        return load_bare_map(path).board
    if kind != "scenario":
        raise BadInputError(Fault(str(path), "", f"is a {kind}, not a map", "Give a map or a scenario."))
    return load_scenario(path).board


def _parse_hexes(board: Board, file: str, names: list[str]) -> list[Hex]:
    """The hexes that FROM and each TO name. Raises every mistake in them at once."""
    hexes = []
    faults: list[Fault] = []
    for index, name in enumerate(names):
        try:
            hexes.append(hex_named(board.grid, name, file, "FROM" if index == 0 else "TO"))
        except BadInputError as error:
            faults += error.faults
    if faults:
        raise BadInputError(*faults)
    return hexes


def _measure_all(board: Board, start: Hex, ends: list[Hex]) -> list[Measurement]:
    """A measurement from `start` to each of `ends`, for a stock commando that has not yet moved."""
    commando = shipped_data().units["cc"]
    gait = gait_of_type(commando, board)
    height = centimetres(commando.height)
    walks = reach(board, gait, start, Progress(), gait.step_cap * PHASES_A_TURN, commando.pu)
    leaps = leap_range(board, gait, start, Progress(), commando.pu)

    def measure(end: Hex) -> Measurement:
        blocked_at = blocker(board, start, height, end, height)
        no_leap = None
        if end not in leaps:
            no_leap = leap_refusal(board, gait, start, end) or "too far"
        return Measurement(
            to=board.grid.name_of(end),
            distance=distance(start, end),
            sight=blocked_at is None,
            cover=blocked_at is None and has_cover(board, start, height, end, 0, height),
            walk_pu=walks.pu_to(end),
            leap_pu=leaps.get(end),
            blocked_at=None if blocked_at is None else board.grid.name_of(blocked_at),
            no_leap=no_leap,
        )

    return [measure(end) for end in ends]


def _print_table(board: Board, start: Hex, ends: list[Hex], measurements: list[Measurement]) -> None:
    from rich.table import Table

    from game.cli.console import Console

    def describe_ground(at: Hex) -> str:
        terrain = board.terrain(at).name.lower()
        metres = board.surface_at(at) / 100
        return f"{terrain} at {metres:g} m" if metres else terrain

    table = Table("To", "Ground", "Hexes", "Sight", "Walk", "Leap", box=None, pad_edge=False)
    table.columns[2].justify = "right"
    for end, measurement in zip(ends, measurements, strict=True):
        table.add_row(
            measurement.to,
            describe_ground(end),
            str(measurement.distance),
            _describe_sight(measurement),
            "out of reach" if measurement.walk_pu is None else f"{measurement.walk_pu} PU",
            measurement.no_leap or f"{measurement.leap_pu} PU",
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"A stock commando at {board.grid.name_of(start)} ({describe_ground(start)}), with a fresh turn:\n")
    console.print(table)


def _describe_sight(measurement: Measurement) -> str:
    if measurement.blocked_at:
        return f"blocked at {measurement.blocked_at}"
    return "in cover" if measurement.cover else "clear"
