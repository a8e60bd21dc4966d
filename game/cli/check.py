"""`scalezero check`: validates any of the game's files, reporting every fault at once."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from game.files.documents import read_toml
from game.files.own_art import art_warnings
from game.files.scenarios import load_map_as_scenario, load_scenario, map_path_of
from game.files.shipped import find, kind_of
from game.files.tmx.loading import load_map
from game.model.board import Board
from game.model.scenario import Scenario

Facts = dict[str, Any]
"""What the command reports about a valid file."""


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a map, scenario, commando or save, or the name of one shipped")
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    """Prints the facts about a valid file. The faults in any other are raised."""
    path = find(args.file)
    kind = kind_of(path)
    checks = {
        "map": _check_map,
        "scenario": _check_scenario,
        "save": _check_save,
        "commando": _check_commando,
        "tour": _check_tour,
        "campaign": _check_campaign,
        "bestiary type": _check_bestiary_type,
    }
    facts = {"kind": kind, **checks[kind](path)}
    for warning in facts.get("warnings", ()):
        print(f"Warning: {warning}", file=sys.stderr)
    if args.json:
        print(json.dumps(facts))
        return 0
    print(f"{args.file}: a sound {kind}")
    for key, value in facts.items():
        if key not in ("kind", "warnings") and value:
            print(f"  {key.replace('_', ' ')}: {_format_fact(value)}")
    return 0


def _format_fact(value: Any) -> str:
    """A value as text. A list, or a table of counts, is joined with commas."""
    if isinstance(value, dict):
        return ", ".join(f"{name} {count}" for name, count in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)


def _check_map(path: Path) -> Facts:
    battle_map, scenario = load_map_as_scenario(path)
    return _map_facts(scenario) | {"warnings": list(map(str, battle_map.warnings))}


def _check_scenario(path: Path) -> Facts:
    scenario = load_scenario(path)
    warnings = load_map(map_path_of(read_toml(path), path), scenario.game_data).warnings
    warnings += tuple(art_warnings(scenario.game_data, path))
    return _settings_facts(scenario) | _map_facts(scenario) | {"warnings": list(map(str, warnings))}


def _check_save(path: Path) -> Facts:
    from game.battle.battle import Battle
    from game.files.saves.storage import missing_art_warnings, read_save

    record = read_save(path)
    battle = Battle.resume(record)
    return _settings_facts(battle.scenario) | {
        "turn": battle.clock.turn,
        "finished": battle.outcome is not None,
        "warnings": [str(warning) for warning in missing_art_warnings(record, path)],
    }


def _check_commando(path: Path) -> Facts:
    from game.files.commandos import load_commando

    return {"name": load_commando(path).name}


def _check_bestiary_type(path: Path) -> Facts:
    from game.files.bestiary import load_entry

    entry = load_entry(path)
    warnings = [str(warning) for warning in art_warnings(entry.game_data, path)]
    return {"name": entry.game_data.units[entry.type_id].name, "warnings": warnings}


def _check_tour(path: Path) -> Facts:
    from game.campaign.war.storage import load_war_file

    load_war_file(path)
    return {}


def _check_campaign(path: Path) -> Facts:
    from game.campaign.force.calendar import day_of
    from game.campaign.gm.places import missing_files
    from game.files.campaigns import load_campaign

    campaign = load_campaign(path)
    return {
        "name": campaign.name,
        "day": day_of(campaign.force.time),
        "commandos": [member.name for member in campaign.force.roster],
        "places": len(campaign.places),
        "evenings": len(campaign.evenings),
        "warnings": [str(fault) for fault in missing_files(campaign, path.parent)],
    }


def _settings_facts(scenario: Scenario) -> Facts:
    settings = scenario.settings
    return {
        "title": settings.title,
        "sides": list(settings.sides),
        "turn_limit": settings.turn_limit,
        "rules": settings.rules.name,
        "switches": list(settings.rules.switches),
        "objectives": len(settings.objectives),
        "triggers": [trigger.name for trigger in scenario.preparation.triggers],
        "handouts": [handout.title for handout in scenario.preparation.handouts],
        "notes": len(scenario.preparation.notes) + len([place for place in scenario.units if place.note]),
    }


def _map_facts(scenario: Scenario) -> Facts:
    board = scenario.board
    return {
        "columns": board.grid.columns,
        "rows": board.grid.rows,
        "metres_per_hex": board.metres_per_hex,
        "terrain": _terrain_counts(board),
        "units": dict(Counter(place.unit for place in scenario.units)),
        "reserves": dict(Counter(place.unit for place in scenario.preparation.reserves)),
        "duties": dict(Counter(place.duty for place in scenario.units if place.duty)),
        "zones": [zone.name for zone in scenario.zones],
    }


def _terrain_counts(board: Board) -> dict[str, int]:
    """How many hexes have each terrain, the commonest first."""
    counts: Counter[str] = Counter()
    for ground, hexes in zip(board.palette, np.bincount(board.cells.ravel()).tolist(), strict=False):
        counts[ground.terrain] += hexes
    return {terrain: hexes for terrain, hexes in counts.most_common() if hexes > 0}
