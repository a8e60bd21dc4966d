"""`scalezero list`: the shipped scenarios, maps, switches, actions and unit types."""

import json
import textwrap
from argparse import ArgumentParser, Namespace

from game.catalogue import SWITCHES, action_ids
from game.files.documents import read_toml
from game.files.game_data import shipped_data
from game.files.shipped import find, shipped_maps, shipped_scenarios

LINE_WIDTH = 100


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's options."""
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    """Prints the names of what the game ships."""
    game_data = shipped_data()
    names = {
        "scenarios": shipped_scenarios(),
        "maps": shipped_maps(),
        "switches": list(SWITCHES),
        "actions": action_ids(game_data),
        "units": list(game_data.units),
    }
    if args.json:
        print(json.dumps(names))
        return 0
    _print_summaries("Scenarios", {name: read_toml(find(name)).get("summary", "") for name in names["scenarios"]})
    _print_summaries("\nSwitches", {id: module.summary for id, module in SWITCHES.items()})
    for kind in ("maps", "units", "actions"):
        print(f"\n{kind.capitalize()}")
        print(textwrap.indent(textwrap.fill(", ".join(names[kind]), LINE_WIDTH, break_on_hyphens=False), "  "))
    return 0


def _print_summaries(heading: str, summaries: dict[str, str]) -> None:
    print(heading)
    width = max(map(len, summaries))
    for name, summary in summaries.items():
        print(f"  {name:{width}}  {summary}")
