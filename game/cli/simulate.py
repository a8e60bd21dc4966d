"""`scalezero simulate`: plays many battles between computer players, and says how they came out."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from game.base.faults import BadInputError, Fault, suggest
from game.files.documents import as_id, write_whole
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, kind_of
from game.model.scenario import LEVELS, RULE_SETS, ScenarioSettings
from game.session.simulation import Simulation, Tally, Trial, cores

MOST_BATTLES = 1_000_000
MOST_JOBS = 256
INTERRUPTED = 130


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    add = parser.add_argument
    add("file", metavar="SCENARIO", help="a scenario, a save or a map with units, or the name of a shipped scenario")
    add("-n", type=int, default=100, dest="battles", metavar="N", help="how many battles to play (default: 100)")
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same battles (default: 1)")
    add("--jobs", type=int, metavar="N", help="how many battles to play at once (default: one for each core)")
    add("--rules", type=as_id, choices=RULE_SETS, help="the rule set (default: the scenario's)")
    add("--ai", action="append", default=[], metavar="SIDE=LEVEL", help=f"{', '.join(LEVELS)} (default: normal)")
    add("--record", type=Path, metavar="DIR", help="keep each battle in this folder, as a save")
    add("--picture", type=Path, metavar="OUT.png", help="draw where units fell")
    add("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    """After Ctrl-C, reports the battles that had ended."""
    _check_options(args)
    trial = _trial(find(args.file), args.rules)
    trial = replace(trial, levels=_levels(trial.scenario.settings, args.ai), seed=args.seed, keep=args.record)
    jobs = args.jobs or cores()
    simulation = Simulation(trial, args.battles, 0 if 1 in (jobs, args.battles) else jobs)
    with suppress(KeyboardInterrupt):
        _with_progress(simulation)
    tally = simulation.tally
    stopped = tally is None or tally.battles < args.battles
    if stopped:
        print(f"Stopped after {tally.battles if tally else 0} of {args.battles} battles.", file=sys.stderr)
    if tally and args.json:
        print(json.dumps(_figures(trial, tally)))
    elif tally:
        _print(trial, tally)
    if tally and args.picture:
        from game.draw.export.casualty_map import casualty_map_png

        write_whole(args.picture, casualty_map_png(trial, tally))
    return INTERRUPTED if stopped else 0


def _check_options(args: Namespace) -> None:
    faults = [
        Fault("simulate", option, f"cannot be {value}", f"Give 1 to {most:,}.")
        for option, value, most in (("-n", args.battles, MOST_BATTLES), ("--jobs", args.jobs, MOST_JOBS))
        if value is not None and not 1 <= value <= most
    ]
    if args.picture and args.picture.suffix.casefold() != ".png":
        faults.append(Fault(str(args.picture), "--picture", "is not the name of a PNG", "End it with .png."))
    if faults:
        raise BadInputError(*faults)


def _trial(path: Path, rules: str | None) -> Trial:
    kind = kind_of(path)
    if kind in ("scenario", "map"):
        scenario = load_scenario(path)
        return Trial(scenario.under(rules=RULE_SETS[rules]) if rules else scenario)
    if kind != "save":
        raise BadInputError(Fault(str(path), "", f"is a {kind}, not a battle", "Give a scenario or a save."))
    trial = Trial.from_record(read_save(path))
    if rules not in (None, in_force := trial.scenario.settings.rules.name):
        fix = "Leave out --rules, or give the scenario."
        raise BadInputError(Fault(str(path), "--rules", f"this battle was begun under the {in_force} rules", fix))
    return trial


def _levels(settings: ScenarioSettings, typed: list[str]) -> dict[str, str]:
    sides = {as_id(name): side for side in settings.sides for name in (settings.title_of(side), side)}
    levels = {}
    faults = []
    for words in typed:
        side, equals, level = (as_id(part) if part != "=" else part for part in words.partition("="))
        if not equals:
            example = f"Write it like {next(iter(settings.sides))}=hard."
            faults.append(Fault("simulate", "--ai", f'"{words}" is not SIDE=LEVEL', example))
        elif side not in sides:
            faults.append(Fault("simulate", "--ai", f'there is no side "{side}"', suggest(side, settings.sides)))
        elif level not in LEVELS:
            faults.append(Fault("simulate", "--ai", f'there is no level "{level}"', suggest(level, LEVELS)))
        else:
            levels[sides[side]] = level
    if faults:
        raise BadInputError(*faults)
    return levels


def _with_progress(simulation: Simulation) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, closing(simulation.steps()) as steps:
        task = progress.add_task("Fighting", total=simulation.battles)
        for share in steps:
            progress.update(task, completed=round(share * simulation.battles))


def _figures(trial: Trial, tally: Tally) -> dict[str, object]:
    rates = {side: tally.win_rate(side) for side in tally.sides}
    return {
        "battles": tally.battles,
        "sides": tally.sides,
        "levels": trial.players,
        "rules": trial.scenario.settings.rules.name,
        "seed": trial.seed,
        "wins": {side: tally.wins(side) for side in tally.sides},
        "draws": tally.draws,
        "win_rates": {side: {key: round(value, 4) for key, value in rates[side]._asdict().items()} for side in rates},
        "mean_turns": round(tally.mean_turns, 4),
        "mean_losses": {side: round(tally.mean_losses(side), 4) for side in tally.sides},
        "mean_civilians_killed": round(tally.mean_losses(""), 4),
        "mean_civilians_hit_by_strays": round(tally.mean_civilians_hit_by_strays, 4),
    }


def _print(trial: Trial, tally: Tally) -> None:
    settings = trial.scenario.settings
    table = Table("Side", "Level", box=None, pad_edge=False)
    for heading in ("Wins", "Rate", "95% interval", "Units lost"):
        table.add_column(heading, justify="right")
    for side, level in trial.players.items():
        share, low, high = tally.win_rate(side)
        figures = str(tally.wins(side)), f"{share:.0%}", f"{100 * low:.0f}-{high:.0%}", f"{tally.mean_losses(side):.1f}"
        table.add_row(Text(settings.title_of(side)), level, *figures)
    battles = f"{tally.battles} battle{'s' * (tally.battles > 1)}"
    print(f"{settings.title}: {battles}, {settings.rules.name.capitalize()} rules, seed {trial.seed}")
    Console().print(table)
    print(f"Draws: {tally.draws}. Mean length: {tally.mean_turns:.1f} turns.")
    if any(unit.type.civilian for unit in trial.starting_view().units.values()):
        hit = tally.mean_civilians_hit_by_strays
        print(f"Civilians a battle: {tally.mean_losses(''):.2f} killed, {hit:.2f} hit by strays.")
