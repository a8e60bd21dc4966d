"""`scalezero replay`: shows a saved battle, or re-runs it to see that it comes out the same."""

import json
from argparse import ArgumentParser, Namespace
from itertools import zip_longest

from game.base.faults import BadInputError, Fault
from game.files.saves.storage import read_save
from game.files.shipped import find, kind_of
from game.model.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a save")
    parser.add_argument("--verify", action="store_true", help="re-run it without a window; status 1 if it differs")
    parser.add_argument("--json", action="store_true", help="with --verify, print one JSON value")


def run(args: Namespace) -> int:
    path = find(args.file)
    if (kind := kind_of(path)) != "save":
        raise BadInputError(Fault(args.file, "", f"is a {kind}, not a save", "Give a saved battle (.json)."))
    record = read_save(path)
    if not args.verify:
        from game.ui import destinations
        from game.ui.app.launch import launch

        launch(lambda window: window.go_to(destinations.Replay(record)))
        return 0
    difference = _first_difference(record)
    if args.json:
        print(json.dumps({"same": difference is None, "difference": difference}))
    else:
        print(f"{args.file}: {f'differs {difference}' if difference else 'replays exactly'}")
    return int(difference is not None)


def _first_difference(record: Record) -> str | None:
    from game.battle.battle import Battle

    again = Battle.resume(record).rerun()
    for saved, rerun in zip_longest(record.reports, again.reports):
        if saved != rerun:
            clock = (saved or rerun).clock
            return f"in turn {clock.turn}, phase {clock.phase}"
    return None if again.snapshot() == record.state else "in its final state"
