"""`scalezero play`: goes straight into a scenario, or resumes a save."""

import gc
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from game.base.faults import BadInputError, Fault
from game.files.shipped import find, first_scenario, kind_of


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", nargs="?", metavar="FILE", help="a scenario or a save (default: the first scenario)")
    parser.add_argument("--hotseat", action="store_true", help="people play every side, taking turns at the window")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed and orders give the same battle")


def run(args: Namespace) -> int:
    """Plays until the window closes."""
    gc.disable()  # Loading makes no garbage worth looking for. The window turns collection on again.
    try:
        # Imported from deep among our modules, NumPy takes half as long again: Python's stack of calls then happens
        # to grow and shrink by a block thousands of times.
        import numpy  # noqa: F401

        _play(args)
    finally:
        gc.enable()
    return 0


def _play(args: Namespace) -> None:
    """Reads the file before any window opens, so that a mistake in it goes to the terminal."""
    from game.base.seeds import fresh_seed
    from game.files.saves.storage import read_save
    from game.files.scenarios import load_scenario
    from game.model.scenario import HUMAN
    from game.session.match import Match
    from game.session.service import give_new_id
    from game.ui import destinations
    from game.ui.app.launch import launch

    path = find(args.file) if args.file else first_scenario()
    kind = kind_of(path)
    if kind == "scenario":
        scenario = load_scenario(path).without_a_gm()
        players = dict.fromkeys(scenario.settings.sides, HUMAN) if args.hotseat else None
        seed = fresh_seed() if args.seed is None else args.seed
        match = Match.begin(scenario, seed, players)
        give_new_id(match)
        launch(lambda window: window.go_to(destinations.Battle(match)))
    elif kind == "save":
        record = read_save(path)
        match = Match.resume(record)
        if args.seed not in (None, match.battle.seed):
            fix = "Leave out --seed, or give the scenario to start again."
            raise BadInputError(Fault(str(path), "--seed", f"this battle has the seed {match.battle.seed}", fix))
        if args.hotseat and not match.hotseat:
            match.make_hotseat()
            record = replace(record, seating=match.seating)
        launch(lambda window: window.go_to(destinations.SavedBattle(path, record)))
    else:
        command = "gm" if kind in ("map", "campaign") else "sheet"
        fix = f"Give a scenario or a save, or open it with `scalezero {command}`."
        raise BadInputError(Fault(str(path), "", f"is a {kind}, which cannot be played by itself", fix))
