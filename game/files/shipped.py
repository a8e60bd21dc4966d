"""Finds what a user means by a file or a name, and tells one kind of file from another."""

import os
from pathlib import Path
from typing import Literal

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.files.documents import as_id, read_toml

FileKind = Literal["map", "scenario", "save", "commando", "tour"]

_KINDS: dict[str, FileKind] = {".tmx": "map", ".json": "save", ".tour": "tour"}
_SUFFIXES = {"scenario": ".toml", "map": ".tmx"}


def shipped_scenarios() -> list[str]:
    """The names of the shipped scenarios, in the order in which to play them, and then the tutorial."""
    files = {path.stem: read_toml(path) for path in sorted(MAPS.glob("*.toml"))}
    return sorted(files, key=lambda name: (files[name].get("mode") == "tutorial", files[name].get("order", 100)))


def first_scenario() -> Path:
    """The scenario that `play` opens when it is given none."""
    return find(shipped_scenarios()[0])


def shipped_maps() -> list[str]:
    """The names of the shipped maps."""
    return sorted(path.stem for path in MAPS.glob("*.tmx"))


def find(name: str | Path, prefer: Literal["scenario", "map"] = "scenario") -> Path:
    """The file at a path or, if there is none, the shipped scenario or map of that name."""
    path = Path(name).expanduser()
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        return path
    suffixes = sorted(_SUFFIXES.values(), key=lambda suffix: suffix != _SUFFIXES[prefer])
    shipped = [file for suffix in suffixes for file in sorted(MAPS.glob(f"*{suffix}"))]
    for file in shipped:
        if as_id(str(name)) in (as_id(file.stem), as_id(file.name)):
            return file
    fix = suggest(str(name), {file.stem for file in shipped}) if path.name == str(name) else "Check the path."
    raise BadInputError(Fault(str(name), "", "is neither a file nor the name of something shipped", fix))


def kind_of(path: Path) -> FileKind:
    """What a file is, by its suffix and, for TOML, its keys."""
    suffix = path.suffix.casefold()
    if suffix in _KINDS:
        return _KINDS[suffix]
    if suffix != ".toml":
        fix = "Give a map (.tmx), a scenario or commando (.toml) or a save (.json)."
        raise BadInputError(Fault(str(path), "", "is not a kind of file that Scale Zero reads", fix))
    from game.files.commandos import is_commando_file

    return "commando" if is_commando_file(path) else "scenario"
