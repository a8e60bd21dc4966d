"""`scalezero tour`: opens the tours of duty, or one of them, or has the computer play whole tours."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.base.faults import BadInputError, Fault


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a tour or a campaign; by default, a list")
    add = parser.add_argument_group("without a window").add_argument
    add("--simulate", type=int, metavar="N", help="have the computer play N whole tours")
    add("--seed", type=int, metavar="N", help="the same seed gives the same tours (default: 1)")
    add("--jobs", type=int, metavar="N", help="how many tours to play at once (default: one for each core)")
    add("--difficulty", type=str.lower, choices=("easy", "normal", "hard"), help="(default: normal)")
    add("--commander", type=str.lower, choices=("careful", "reckless"), help="(default: careful)")
    add("--json", action="store_true", default=None, help="print one JSON value")


def run(args: Namespace) -> int:
    """Runs until the window closes, or the tours have been played."""
    if args.simulate is not None:
        from game.cli.tour_simulation import simulate_tours

        return simulate_tours(args)
    for option in ("seed", "jobs", "difficulty", "commander", "json"):
        if getattr(args, option) is not None:
            raise BadInputError(Fault("tour", f"--{option}", "is only for a simulation", "Add --simulate N."))
    return _open_window(args.file)


def _open_window(path: Path | None) -> int:
    """Reads the file before any window opens, so that a mistake in it goes to the terminal."""
    from game.campaign.war.storage import load_war_file
    from game.files import campaigns
    from game.ui import destinations
    from game.ui.app.launch import launch

    if path and path.suffix.casefold() == campaigns.SUFFIX:
        campaigns.load_campaign(path)
    elif path:
        load_war_file(path)
    destination = destinations.File(path) if path else destinations.Page.TOURS
    launch(lambda window: window.go_to(destination))
    return 0
