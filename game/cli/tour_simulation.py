"""`scalezero tour --simulate`: plays whole tours, and says how they came out."""

import json
import sys
from argparse import Namespace
from collections import Counter
from contextlib import suppress
from statistics import mean

from rich.progress import track

from game.base.faults import BadInputError, Fault
from game.campaign.force.calendar import day_of
from game.campaign.war.simulation import play_tours
from game.cli.console import Console
from game.cli.simulate import DECIMALS, INTERRUPTED, MOST_JOBS
from game.model.war import Difficulty, War
from game.session.simulation import cores
from game.text.numbers import count

MOST_TOURS = 100_000


def simulate_tours(args: Namespace) -> int:
    """Plays the tours and reports on them. After Ctrl-C, it reports those that had ended."""
    _check_options(args)
    level: Difficulty = args.difficulty or "normal"
    commander = args.commander or "careful"
    seed = 1 if args.seed is None else args.seed
    playing = play_tours(args.simulate, seed, level, commander, min(args.jobs or cores(), args.simulate))
    console = Console(stderr=True)
    wars = []
    with suppress(KeyboardInterrupt):
        for war in track(playing, "", args.simulate, console=console, transient=True, disable=not console.is_terminal):
            wars.append(war)
    stopped = len(wars) < args.simulate
    if stopped:
        print(f"Stopped after {len(wars)} of {args.simulate} tours.", file=sys.stderr)
    if wars:
        _report(wars, level, commander, args.json)
    return INTERRUPTED if stopped else 0


def _check_options(args: Namespace) -> None:
    if args.file:
        raise BadInputError(Fault(str(args.file), "--simulate", "plays new tours only", "Leave out the file."))
    for option, value, most in (("--simulate", args.simulate, MOST_TOURS), ("--jobs", args.jobs, MOST_JOBS)):
        if value is not None and not 1 <= value <= most:
            raise BadInputError(Fault("tour", option, f"cannot be {value}", f"Give 1 to {most:,}."))


def _report(wars: list[War], level: str, commander: str, as_json: bool) -> None:
    endings = Counter(war.ending for war in wars)
    figures = [_figures_of(war) for war in wars]
    means = {name: mean(each[name] for each in figures) for name in figures[0]}
    if as_json:
        report = {"tours": len(wars), "wins": endings["won"], "difficulty": level, "commander": commander}
        rounded = {f"mean_{name}": round(value, DECIMALS) for name, value in means.items()}
        print(json.dumps(report | rounded | {"endings": endings}))
        return
    share = endings["won"] / len(wars)
    print(f"The {commander} commander won {endings['won']} of {count(len(wars), 'tour')} on {level} ({share:.0%}).")
    print(f"Lost with no base left: {endings['no_base']}. Lost with no commando left: {endings['no_commandos']}.")
    line = "The mean tour: {battles:.1f} battles, {battles_won:.1f} of them won; {days:.0f} days; {deaths:.1f} deaths."
    print(line.format(**means))


def _figures_of(war: War) -> dict[str, int]:
    return {
        "battles": len(war.log),
        "battles_won": len([report for report in war.log if report.result == "won"]),
        "days": day_of(war.force.time),
        "deaths": len([member for member in war.force.roster if member.status == "dead"]),
    }
