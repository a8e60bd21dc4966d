"""`scalezero simulate`: plays many battles between computer players, and says how they came out."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from game.base.control_characters import with_controls_escaped
from game.base.faults import BadInputError, Fault, suggest
from game.catalogue import RULE_SETS, SWITCHES, with_rule_set, with_switches
from game.cli.console import Console
from game.files.documents import as_id, write_export
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, kind_of
from game.model.scenario import LEVELS, ScenarioSettings
from game.session.player_file import PlayerFile
from game.session.simulation import Simulation, Trial, cores
from game.session.tally import Tally
from game.text.numbers import count

MOST_BATTLES = 1_000_000
MOST_JOBS = 256
INTERRUPTED = 130
DECIMALS = 4


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    add = parser.add_argument
    add("file", metavar="SCENARIO", help="a scenario, a save or a map with units, or the name of a shipped scenario")
    add("-n", type=int, default=100, dest="battles", metavar="N", help="how many battles to play (default: 100)")
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same battles (default: 1)")
    add("--jobs", type=int, metavar="N", help="how many battles to play at once (default: one for each core)")
    add("--rules", type=as_id, choices=RULE_SETS, help="the rule set (default: the scenario's)")
    add("--with", action="append", default=[], dest="on", metavar="SWITCH", help="turn a switch on; `list` names them")
    add("--without", action="append", default=[], dest="off", metavar="SWITCH", help="turn a switch off")
    players = f"{', '.join(LEVELS)} (default: normal), or FILE.py to run your own player's orders(view)"
    add("--ai", action="append", default=[], metavar="SIDE=LEVEL", help=players)
    add("--record", type=Path, metavar="DIR", help="keep each battle in this folder, as a save")
    add("--picture", type=Path, metavar="OUT.png", help="draw where units fell")
    add("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    """Plays the battles and reports on them. After Ctrl-C, it reports those that had ended."""
    _check_options(args)
    trial = _read_trial(find(args.file), args.rules, _read_flips(args.on, args.off))
    trial = replace(_with_players(trial, args.ai), seed=args.seed, keep=args.record)
    jobs = min(args.jobs or cores(), args.battles)
    simulation = Simulation(trial, args.battles, jobs if jobs > 1 else 0)
    with suppress(KeyboardInterrupt):
        _run_with_progress_bar(simulation)
    tally = simulation.tally
    stopped = tally is None or tally.battles < args.battles
    if stopped:
        print(f"Stopped after {tally.battles if tally else 0} of {args.battles} battles.", file=sys.stderr)
    if tally:
        _print_refusals(trial, tally)
    if tally and args.json:
        print(json.dumps(_json_report(trial, tally)))
    elif tally:
        _print_report(trial, tally)
    if tally and args.picture:
        from game.draw.export.casualty_map import casualty_map_png

        write_export(args.picture, casualty_map_png(trial, tally))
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


def _read_flips(on: list[str], off: list[str]) -> dict[str, bool]:
    """Whether each switch that --with and --without name is to be on."""
    flips = {as_id(name): False for name in off} | {as_id(name): True for name in on}
    faults = []
    for switch, is_on in flips.items():
        option = "--with" if is_on else "--without"
        if switch not in SWITCHES:
            faults.append(Fault("simulate", option, f'there is no switch "{switch}"', suggest(switch, SWITCHES)))
        elif is_on and (clashes := {switch, *SWITCHES[switch].needs}.intersection(map(as_id, off))):
            problem = f"{switch} cannot be on with --without {min(clashes)}"
            faults.append(Fault("simulate", option, problem, "Leave out one of the two."))
    if faults:
        raise BadInputError(*faults)
    return flips


def _read_trial(path: Path, rule_set: str | None, flips: dict[str, bool]) -> Trial:
    """The fight in a scenario, map or save, under the rule set and switches that were asked for."""
    kind = kind_of(path)
    if kind in ("scenario", "map"):
        scenario = load_scenario(path)
        rules = with_rule_set(scenario.settings.rules, rule_set) if rule_set else scenario.settings.rules
        return Trial(scenario.with_settings(rules=with_switches(rules, flips)))
    if kind != "save":
        raise BadInputError(Fault(str(path), "", f"is a {kind}, not a battle", "Give a scenario or a save."))
    trial = Trial.from_record(read_save(path))
    in_force = trial.scenario.settings.rules
    if rule_set not in (None, in_force.name):
        fix = "Leave out --rules, or give the scenario."
        raise BadInputError(Fault(str(path), "--rules", f"this battle was begun under the {in_force.name} rules", fix))
    for switch, is_on in flips.items():
        if is_on != (switch in in_force):
            option = "--with" if is_on else "--without"
            problem = f"this battle was begun with {switch} {'off' if is_on else 'on'}"
            raise BadInputError(Fault(str(path), option, problem, f"Leave out {option}, or give the scenario."))
    return trial


def _with_players(trial: Trial, options: list[str]) -> Trial:
    """The trial with the levels and files that the --ai options give. Of two for one side, the last holds."""
    chosen: dict[str, str | PlayerFile] = {}
    faults: list[Fault] = []
    for option in options:
        try:
            side, player = _read_ai_option(trial.scenario.settings, option)
        except BadInputError as error:
            faults += error.faults
        else:
            chosen[side] = player
    if faults:
        raise BadInputError(*faults)
    levels = {side: player for side, player in chosen.items() if isinstance(player, str)}
    files = {side: player for side, player in chosen.items() if isinstance(player, PlayerFile)}
    return replace(trial, levels=levels, player_files=files)


def _read_ai_option(settings: ScenarioSettings, option: str) -> tuple[str, str | PlayerFile]:
    """The side in SIDE=LEVEL or SIDE=FILE.py, given by its id or its title, and its level or file."""
    typed_side, equals, typed_player = (part.strip() for part in option.partition("="))
    if not equals:
        example = f"Write it like {next(iter(settings.sides))}=hard."
        raise BadInputError(Fault("simulate", "--ai", f'"{option}" is not SIDE=LEVEL', example))
    sides = {as_id(name): side for side in settings.sides for name in (settings.title_of(side), side)}
    name = as_id(typed_side)
    if name not in sides:
        raise BadInputError(Fault("simulate", "--ai", f'there is no side "{name}"', suggest(name, settings.sides)))
    if typed_player.casefold().endswith(".py"):
        return sides[name], PlayerFile.read(Path(typed_player))
    level = as_id(typed_player)
    if level not in LEVELS:
        fix = f"{suggest(level, LEVELS)} The name of a player's file ends in .py."
        raise BadInputError(Fault("simulate", "--ai", f'there is no level "{level}"', fix))
    return sides[name], level


def _player_names(trial: Trial) -> dict[str, str]:
    """Each side's level, or the name of the file that plays it."""
    return trial.players | {side: file.path.name for side, file in trial.player_files.items()}


def _print_refusals(trial: Trial, tally: Tally) -> None:
    """Tells the author of each player file, on standard error, which of its orders were refused."""
    for side, file in trial.player_files.items():
        for reason, notes in tally.refusals(side).items():
            first = notes[0]
            whom = f" for {first.unit}" if first.unit else ""
            example = f"The first was{whom} in turn {first.clock.turn}, phase {first.clock.phase}."
            print(f"{file.path}: {count(len(notes), 'order')} refused: {reason}. {example}", file=sys.stderr)


def _run_with_progress_bar(simulation: Simulation) -> None:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, closing(simulation.steps()) as steps:
        task = progress.add_task("Fighting", total=simulation.battles)
        for share in steps:
            progress.update(task, completed=round(share * simulation.battles))


def _json_report(trial: Trial, tally: Tally) -> dict[str, object]:
    win_rates = {}
    for side in tally.sides:
        win_rates[side] = {key: round(value, DECIMALS) for key, value in tally.win_rate(side)._asdict().items()}
    refused_orders = {}
    for side in trial.player_files:
        refused_orders[side] = {reason: len(notes) for reason, notes in tally.refusals(side).items()}
    return {
        "battles": tally.battles,
        "sides": tally.sides,
        "levels": _player_names(trial),
        "rules": trial.scenario.settings.rules.name,
        "seed": trial.seed,
        "wins": {side: tally.wins(side) for side in tally.sides},
        "draws": tally.draws,
        "win_rates": win_rates,
        "mean_turns": round(tally.mean_turns, DECIMALS),
        "mean_losses": {side: round(tally.mean_losses(side), DECIMALS) for side in tally.sides},
        "mean_civilians_killed": round(tally.mean_losses(""), DECIMALS),
        "mean_civilians_hit_by_strays": round(tally.mean_civilians_hit_by_strays, DECIMALS),
        "mean_quiet_turns": round(tally.mean_quiet_turns, DECIMALS),
        "actions": {side: tally.actions(side) for side in tally.sides},
        "switches": {switch: tally.times_used(switch) for switch in trial.scenario.settings.rules.switches},
        "refused_orders": refused_orders,
    }


def _print_report(trial: Trial, tally: Tally) -> None:
    settings = trial.scenario.settings
    table = Table("Side", "Level", box=None, pad_edge=False)
    for heading in ("Wins", "Rate", "95% interval", "Units lost"):
        table.add_column(heading, justify="right")
    for side, level in _player_names(trial).items():
        share, low, high = tally.win_rate(side)
        figures = str(tally.wins(side)), f"{share:.0%}", f"{100 * low:.0f}-{high:.0%}", f"{tally.mean_losses(side):.1f}"
        table.add_row(Text(with_controls_escaped(settings.title_of(side))), Text(level), *figures)
    battles = count(tally.battles, "battle")
    print(f"{settings.title}: {battles}, {settings.rules.name.capitalize()} rules, seed {trial.seed}")
    Console().print(table)
    print(
        f"Draws: {tally.draws}. Mean length: {tally.mean_turns:.1f} turns, {tally.mean_quiet_turns:.1f} of them quiet."
    )
    if any(unit.type.civilian for unit in trial.starting_view().units.values()):
        hit = tally.mean_civilians_hit_by_strays
        print(f"Civilians a battle: {tally.mean_losses(''):.2f} killed, {hit:.2f} hit by strays.")
