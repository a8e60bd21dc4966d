"""`scalezero replay`: shows a saved battle, prints its history, or runs it again to see that it comes out the same."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from components.battlefield import Clock
from game.base.faults import BadInputError, Fault
from game.battle.verification import verify
from game.files.saves.storage import read_save
from game.files.shipped import find, kind_of
from game.model.clock import DEPLOYMENT
from game.model.history import Record
from game.model.record import Advanced, Snapshot
from game.model.unit import Unit
from game.text.phrases import turn_and_phase


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", metavar="FILE", help="a save")
    without_window = parser.add_mutually_exclusive_group()
    without_window.add_argument(
        "--history", action="store_true", help="print every unit's place, IP and PU after each phase, without a window"
    )
    without_window.add_argument(
        "--verify", action="store_true", help="re-run it without a window; status 1 if it differs"
    )
    parser.add_argument("--json", action="store_true", help="with --history or --verify, print one JSON value")


def run(args: Namespace) -> int:
    """Does what the options ask, and returns the exit status."""
    path = find(args.file)
    kind = kind_of(path)
    if kind != "save":
        raise BadInputError(Fault(args.file, "", f"is a {kind}, not a save", "Give a saved battle (.json)."))
    record = read_save(path)
    if args.verify:
        return _verify(record, args.file, args.json)
    if args.history and args.json:
        print(json.dumps(_history_as_json(record)))
    elif args.history:
        _print_history(record)
    else:
        _watch(record)
    return 0


def _watch(record: Record) -> None:
    """Opens the replay in a window. Its modules are imported here, since the other options need no display."""
    from game.ui import destinations
    from game.ui.app.launch import launch

    launch(lambda window: window.go_to(destinations.Replay(record)))


def _verify(record: Record, file: str, as_json: bool) -> int:
    result = verify(record)
    skipped = result.phases_taken_as_recorded
    same = result.difference is None
    if as_json:
        print(json.dumps({"same": same, "difference": result.difference, "taken_as_recorded": skipped}))
    elif not same:
        print(f"{file}: differs {result.difference}")
    else:
        print(f"{file}: no difference found" if skipped else f"{file}: replays exactly")
    if skipped:
        phases = "1 phase was" if skipped == 1 else f"{skipped} phases were"
        note = f"{phases} played under an older version of the rules, and taken as recorded."
        print(note, file=sys.stderr if as_json else sys.stdout)
    return 0 if same else 1


def _phases(record: Record) -> Iterator[tuple[Clock, Snapshot]]:
    """Each phase that has run, with the whole world after it."""
    for _, change, after in record.history.steps():
        if isinstance(change.entry, Advanced):
            yield change.entry.clock, after


def _units_in(snapshot: Snapshot) -> dict[int, dict[str, Any]]:
    """Every unit's name, side, place, IP and PU, by id. A unit that is not on the map is at None."""
    grid = snapshot.board.grid
    return {
        unit.id: {
            "name": unit.name,
            "side": unit.side,
            "at": None if unit.place is None else grid.name_of(unit.place),
            "ip": unit.ip,
            "pu": unit.pu,
        }
        for unit in snapshot.things.values()
        if isinstance(unit, Unit)
    }


def _history_as_json(record: Record) -> list[dict[str, Any]]:
    return [{"turn": clock.turn, "phase": clock.phase, "units": _units_in(after)} for clock, after in _phases(record)]


def _print_history(record: Record) -> None:
    """Prints every unit after the first phase, and after each later phase the units that have changed."""
    printed: dict[int, dict[str, Any]] = {}
    for clock, after in _phases(record):
        print("Deployment" if clock == DEPLOYMENT else turn_and_phase(clock))
        units = _units_in(after)
        for id, unit in units.items():
            if unit != printed.get(id):
                place = "off the map" if unit["at"] is None else f"at {unit['at']}"
                print(f"  {id:>3} {unit['name']}: {place}, {unit['ip']} IP, {unit['pu']} PU")
        printed = units
