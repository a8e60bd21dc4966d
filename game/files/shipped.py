"""Finds what a user means by a file or a name, and tells one kind of file from another."""

import os
from pathlib import Path
from typing import Literal

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.files.documents import as_id, is_file, read_bytes, read_json, read_toml, refuse_if_forbidden

FileKind = Literal["map", "scenario", "save", "commando", "tour", "campaign", "bestiary type"]

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
PLAN_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
"""The endings of Universal VTT files, which must be imported."""
_KINDS_BY_SUFFIX: dict[str, FileKind] = {".tmx": "map", ".tmj": "map", ".tour": "tour", ".campaign": "campaign"}
_TILED_KEYS = ("orientation", "tilewidth", "tiledversion")
"""A JSON file with any of these keys is Tiled's, and not a save."""
_DEFAULT_ORDER = 100
FIRST_SCENARIO = "ferry-road"
"""The first of `shipped_scenarios`, which must read every one to put them in order."""


def shipped_scenarios() -> list[str]:
    """The names of the shipped scenarios, in the order in which to play them, and then the tutorial."""
    scenarios = {path.stem: read_toml(path) for path in sorted(MAPS.glob("*.toml"))}

    def position(name: str) -> tuple[bool, int]:
        is_tutorial = scenarios[name].get("mode") == "tutorial"
        return is_tutorial, scenarios[name].get("order", _DEFAULT_ORDER)

    return sorted(scenarios, key=position)


def first_scenario() -> Path:
    """The scenario that `play` opens when it is given none."""
    return MAPS / f"{FIRST_SCENARIO}.toml"


def shipped_maps() -> list[str]:
    """The names of the shipped maps."""
    return sorted(path.stem for path in MAPS.glob("*.tmx"))


def find(name: str | Path, prefer: Literal["scenario", "map"] = "scenario") -> Path:
    """The file at a path, or else the shipped scenario or map of that name. `prefer` breaks a tie."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's raises on a name such as ~draft.toml.
    if is_file(path):
        return path
    suffixes = (".toml", ".tmx") if prefer == "scenario" else (".tmx", ".toml")
    shipped = [file for suffix in suffixes for file in sorted(MAPS.glob(f"*{suffix}"))]
    for file in shipped:
        if as_id(str(name)) in (as_id(file.stem), as_id(file.name)):
            return file
    refuse_if_forbidden(path)
    is_bare_name = path.name == str(name)
    fix = suggest(str(name), {file.stem for file in shipped}) if is_bare_name else "Check the path."
    raise BadInputError(Fault(str(name), "", "is neither a file nor the name of something shipped", fix))


def is_map(path: Path) -> bool:
    """True if a file is a Tiled map, sound or not. A `.json` file that cannot be read at all is taken for a save."""
    suffix = path.suffix.casefold()
    if suffix != ".json":
        return suffix in MAP_SUFFIXES
    try:
        content = read_bytes(path)
    except BadInputError:
        return False
    if not any(f'"{key}"'.encode() in content for key in _TILED_KEYS):  # This spares parsing a save twice.
        return False
    try:
        table = read_json(path)
    except BadInputError:
        return True
    return isinstance(table, dict) and any(key in table for key in _TILED_KEYS)


def kind_of(path: Path) -> FileKind:
    """What a file is, by its suffix and, for TOML and JSON, its keys."""
    suffix = path.suffix.casefold()
    if suffix in _KINDS_BY_SUFFIX:
        return _KINDS_BY_SUFFIX[suffix]
    if suffix == ".json":
        return "map" if is_map(path) else "save"
    if suffix in PLAN_SUFFIXES:
        fix = f"Make a map of it first: scalezero import {path.name} -o {path.stem}.tmx"
        raise BadInputError(Fault(str(path), "", "is a Universal VTT file", fix))
    if suffix != ".toml":
        fix = "Give a map (.tmx or .tmj), a scenario or commando (.toml) or a save (.json)."
        raise BadInputError(Fault(str(path), "", "is not a kind of file that Scale Zero reads", fix))
    from game.files.commandos import is_commando_file

    if "bestiary_unit" in read_toml(path):
        return "bestiary type"
    return "commando" if is_commando_file(path) else "scenario"
