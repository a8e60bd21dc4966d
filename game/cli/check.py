"""`scalezero check`: validates any of our files, reporting every fault at once."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from game.files.documents import read_toml
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario, map_path_of, scenario_from
from game.files.shipped import find, kind_of
from game.files.tmx.loading import load_map
from game.model.board import Board
from game.model.scenario import Scenario


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a map, scenario, commando or save, or the name of one shipped")
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(args: Namespace) -> int:
    path = find(args.file)
    kind = kind_of(path)
    readers = {"map": _map, "scenario": _scenario, "save": _save, "commando": _commando, "tour": _tour}
    facts = {"kind": kind, **readers[kind](path)}
    for warning in facts.get("warnings", ()):
        print(f"Warning: {warning}", file=sys.stderr)
    if args.json:
        print(json.dumps(facts))
        return 0
    print(f"{args.file}: a sound {kind}")
    for key, value in facts.items():
        if key not in ("kind", "warnings") and value:
            print(f"  {key.replace('_', ' ')}: {_in_words(value)}")
    return 0


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value)


def _map(path: Path) -> dict[str, Any]:
    battle_map = load_map(path, shipped_data())
    return _contents(scenario_from({"mode": "table"}, battle_map, path)) | {
        "warnings": list(map(str, battle_map.warnings))
    }


def _scenario(path: Path) -> dict[str, Any]:
    scenario = load_scenario(path)
    warnings = load_map(map_path_of(read_toml(path), path), scenario.game_data).warnings
    return _terms(scenario) | _contents(scenario) | {"warnings": list(map(str, warnings))}


def _save(path: Path) -> dict[str, Any]:
    from game.battle.battle import Battle
    from game.files.saves.storage import read_save

    battle = Battle.resume(read_save(path))
    return _terms(battle.scenario) | {"turn": battle.clock.turn, "finished": battle.outcome is not None}


def _commando(path: Path) -> dict[str, Any]:
    from game.files.commandos import load_commando

    return {"name": load_commando(path).name}


def _tour(path: Path) -> dict[str, Any]:
    from game.files.tours import load_tour

    load_tour(path)
    return {}


def _terms(scenario: Scenario) -> dict[str, Any]:
    settings = scenario.settings
    return {
        "title": settings.title,
        "sides": list(settings.sides),
        "turn_limit": settings.turn_limit,
        "rules": settings.rules.name,
        "switches": list(settings.rules.switches),
        "objectives": len(settings.objectives),
    }


def _contents(scenario: Scenario) -> dict[str, Any]:
    board = scenario.board
    return {
        "columns": board.grid.columns,
        "rows": board.grid.rows,
        "metres_per_hex": board.metres_per_hex,
        "terrain": _terrain_counts(board),
        "units": dict(Counter(place.unit for place in scenario.units)),
        "zones": [zone.name for zone in scenario.zones],
    }


def _terrain_counts(board: Board) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for ground, hexes in zip(board.palette, np.bincount(board.cells.ravel()).tolist(), strict=False):
        counts[ground.terrain] += hexes
    return dict((+counts).most_common())
