"""The GM's own unit types, which every map can use. Each is a TOML file with the tables that a scenario would have."""

from collections.abc import Iterable
from dataclasses import field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import tomlkit

from game.base.adapters import adapter
from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import user_folder
from game.base.quick_dataclass import dataclass
from game.files.documents import read_bytes, read_toml, write_whole
from game.files.file_names import move_to_deleted, unused_path
from game.files.game_data import shipped_data
from game.files.scenarios import game_data_of
from game.files.sharing import FileStamp, locked, stamp_of
from game.files.validation import validate
from game.model.definitions import GameData, HandWritten

Tables = dict[str, dict[str, Any]]
"""Entries as TOML holds them, by the name of their table and then by id."""


@dataclass(frozen=True)
class _BestiaryFile(HandWritten):
    bestiary_unit: str
    version: Literal[1] = 1
    units: dict[str, Any] = field(default_factory=dict)
    weapons: dict[str, Any] = field(default_factory=dict)
    items: dict[str, Any] = field(default_factory=dict)
    bodies: dict[str, Any] = field(default_factory=dict)
    augments: dict[str, Any] = field(default_factory=dict)
    terrain: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class BestiaryEntry:
    """One type of the bestiary. `game_data` has it and all that it needs, with the shipped tables."""

    path: Path
    type_id: str
    game_data: GameData


def load_entry(path: Path) -> BestiaryEntry:
    """The type in a bestiary's file. Raises every mistake in it."""
    data = read_toml(path)
    type_id = validate(_BestiaryFile, data, path).bestiary_unit
    game_data = game_data_of(data, path)
    if type_id not in game_data.units:
        fix = suggest(type_id, data.get("units", ())) or "Describe it under [units]."
        raise BadInputError(Fault(str(path), "bestiary_unit", f'"{type_id}" is not in this file', fix))
    return BestiaryEntry(path, type_id, game_data)


def bestiary() -> tuple[dict[str, BestiaryEntry], list[Fault]]:
    """The user's types by id, and the first fault of each file that would not load. Only changed files are read."""
    entries: dict[str, BestiaryEntry] = {}
    faults = []
    for path in sorted(user_folder("bestiary").glob("*.[tT][oO][mM][lL]")):
        loaded = _entry_or_fault(path, stamp_of(path))
        if isinstance(loaded, Fault):
            faults.append(loaded)
        else:
            entries.setdefault(loaded.type_id, loaded)
    return entries, faults


@lru_cache(maxsize=1024)
def _entry_or_fault(path: Path, stamp: FileStamp | None) -> BestiaryEntry | Fault:
    try:
        return load_entry(path)
    except BadInputError as error:
        return error.faults[0]


def is_in_bestiary(type_id: str, game_data: GameData) -> bool:
    """True if the bestiary has a type exactly as some tables have it."""
    entry = bestiary()[0].get(type_id)
    return entry is not None and entry.game_data.units[type_id] == game_data.units[type_id]


def keep_in_bestiary(type_id: str, game_data: GameData) -> None:
    """Saves a type, with what it needs. A file that it replaces is copied to the `deleted` folder."""
    text = tomlkit.dumps({"bestiary_unit": type_id, "version": 1, **tables_for(game_data, [type_id], shipped_data())})
    with locked("bestiary"):
        old = bestiary()[0].get(type_id)
        folder = user_folder("bestiary")
        if old:
            write_whole(unused_path(folder / "deleted", old.path.stem, ".toml"), read_bytes(old.path))
        write_whole(old.path if old else unused_path(folder, type_id, ".toml"), text.encode())


def remove_from_bestiary(type_id: str) -> None:
    """Moves a type's file to the `deleted` folder. Scenarios and saves keep their own copies."""
    if entry := bestiary()[0].get(type_id):
        move_to_deleted(entry.path)


def follow_change(type_id: str, before: GameData, after: GameData) -> None:
    """Brings the bestiary's type up to date with a scenario's, if the two were the same before the change."""
    if is_in_bestiary(type_id, before):
        keep_in_bestiary(type_id, after)


def ids_needed(game_data: GameData, type_ids: Iterable[str]) -> dict[str, list[str]]:
    """By table, the ids of some unit types and of all that they refer to."""
    needed = list(type_ids)
    for type_id in needed:
        laid = game_data.units[type_id].lays
        if laid and laid not in needed:
            needed.append(laid)
    units = [game_data.units[type_id] for type_id in needed]
    items = [item for unit in units for item in unit.items]
    weapons = [weapon for unit in units for weapon in unit.weapons]
    weapons += [game_data.items[item].bursts for item in items if game_data.items[item].bursts]
    augments = [fitting.id for unit in units for fitting in unit.augments]
    bodies = [unit.body for unit in units]
    terrain = game_data.with_remains(id for unit in units for id in unit.crosses)
    weapons += [game_data.terrain[id].bursts for id in terrain if game_data.terrain[id].bursts]
    return {
        "weapons": weapons,
        "items": items,
        "bodies": bodies,
        "augments": augments,
        "terrain": terrain,
        "units": needed,
    }


def tables_for(game_data: GameData, type_ids: list[str], present: GameData) -> Tables:
    """The TOML of some unit types, and of whatever they need that the `present` tables lack."""
    tables: Tables = {}
    plain = adapter(GameData).dump_python(game_data, mode="json", exclude_defaults=True, exclude_none=True)
    for name, ids in ids_needed(game_data, type_ids).items():
        for id in ids:
            if id not in getattr(present, name) or (name == "units" and id in type_ids):
                tables.setdefault(name, {})[id] = plain[name][id]
    return tables
