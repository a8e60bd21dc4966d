"""Save files: where they live, and what can be told of one without opening all of it."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.base.faults import Fault
from game.base.folders import user_folder
from game.base.quick_dataclass import dataclass
from game.files.documents import is_file, read_bytes, write_whole

if TYPE_CHECKING:
    from game.model.history import Record

SUFFIX = ".json"
_AUTOSAVE = "autosave-"
_ABOUT_FITS_IN = 65536
"""Bytes. The summary is written first, so that a list of saves reads only this much of each."""


@dataclass(frozen=True)
class SaveInfo:
    """A line in the list of saves. One that cannot be read has a `fault`."""

    path: Path
    modified: float
    title: str = ""
    turn: int = 0
    finished: bool = False
    people: int = 0
    tour: bool = False
    """True if it is a mission of a tour."""
    table: bool = False
    """True if it was saved at the GM's table."""
    seed: int | None = None
    """It is None for a save of format 1, whose summary does not give it."""
    party_battle_id: str = ""
    fault: str = ""

    @property
    def autosave(self) -> bool:
        """Whether the game made it by itself."""
        return self.path.name.startswith(_AUTOSAVE)


def autosave_path(slot: str = "battle") -> Path:
    """Where a match saves itself."""
    return user_folder("saves") / f"{_AUTOSAVE}{slot}{SUFFIX}"


def seats_path(save: Path) -> Path:
    """Where the seats of a hosted battle are kept, beside its autosave."""
    return save.with_suffix(".seats")


def list_saves() -> list[SaveInfo]:
    """The user's saves, newest first."""
    files = (path for path in user_folder("saves").glob(f"*{SUFFIX}") if is_file(path))
    return sorted(map(_summary, files), key=lambda info: -info.modified)


def write_save(path: Path, record: "Record") -> None:
    """Saves a match. If that fails, any earlier save there is left whole."""
    from game.files.saves.record_form import record_to_bytes  # It loads pydantic, which the main menu must not.

    write_whole(path, record_to_bytes(record, path))


def read_save(path: Path) -> "Record":
    """The match in a save of any format. The files that it names but that were not found are in `missing_files`."""
    from game.files.saves.record_form import record_from_bytes

    with _garbage_collection_paused():
        return record_from_bytes(read_bytes(path), path)


def with_files_found(record: "Record") -> "Record":
    """A record with those of its missing files whose places have been remembered since it was read."""
    from game.files.saves.record_form import record_from_bytes, record_to_bytes

    path = autosave_path()
    return record_from_bytes(record_to_bytes(record, path), path)


def missing_art_warnings(record: "Record", path: Path) -> list[Fault]:
    """What a command with no window should say of the art that a save names, and that it is not using."""
    fix = f"To use it, put it beside the save or in {user_folder('maps')}, or open the save in the window, which asks."
    warnings = []
    for missing in record.missing_files:
        if missing.is_art and missing.old_path:
            warnings.append(Fault(str(path), missing.old_path, "is in another folder, so it was not read", fix))
        elif missing.is_art:
            warnings.append(Fault(str(path), missing.name, "was not found, so the built-in art is used", fix))
    return warnings


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """Reading a save makes many objects that all stay. Searching them for garbage would take a third of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _summary(path: Path) -> SaveInfo:
    """What the start of a save's file says of it."""
    modified = path.stat().st_mtime
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            _, rest = re.split(r'"about"\s*:\s*', file.read(_ABOUT_FITS_IN), maxsplit=1)
        about, _ = json.JSONDecoder().raw_decode(rest)
        format_1_notes = dict(about.get("notes", {}))
        return SaveInfo(
            path=path,
            modified=modified,
            title=str(about["title"]),
            turn=int(about["turn"]),
            finished=bool(about["finished"]),
            people=int(about["people"]),
            tour=bool(about.get("tour", "tour" in format_1_notes)),
            table=bool(about.get("table", format_1_notes.get("screen") == "gm")),
            seed=int(about["seed"]) if "seed" in about else None,
            party_battle_id=str(about.get("party_battle_id", "")),
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        return SaveInfo(path, modified, path.stem, fault="This file is not a save, or is damaged.")
