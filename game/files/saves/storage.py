"""Save files: where they live, and what can be told of one without opening all of it."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.files.documents import read_bytes, write_whole

if TYPE_CHECKING:
    from game.model.record import Record

FORMAT = 1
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
    notes: dict[str, str] = field(default_factory=dict)
    fault: str = ""

    @property
    def autosave(self) -> bool:
        """Whether the game made it by itself."""
        return self.path.name.startswith(_AUTOSAVE)


def autosave_path(slot: str = "battle") -> Path:
    """Where a match saves itself."""
    return user_folder("saves") / f"{_AUTOSAVE}{slot}{SUFFIX}"


def list_saves() -> list[SaveInfo]:
    """The user's saves, newest first."""
    files = (path for path in user_folder("saves").glob(f"*{SUFFIX}") if path.is_file())
    return sorted(map(_summary, files), key=lambda info: -info.modified)


def write_save(path: Path, record: "Record") -> None:
    """Saves a match. If that fails, any earlier save there is left whole."""
    from game.files.saves.format import encode

    document = {"scalezero_save": FORMAT, **encode(record)}
    write_whole(path, json.dumps(document, separators=(",", ":")).encode())


def read_save(path: Path) -> "Record":
    """A saved match."""
    from game.files.saves.format import decode

    try:
        document: Any = json.loads(read_bytes(path))
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not a whole save ({error})", "Load another save.")) from error
    version = document.get("scalezero_save") if isinstance(document, dict) else None
    if not isinstance(version, int) or version < 1:
        raise BadInputError(Fault(str(path), "", "is not a Scale Zero save", "Choose a file that the game saved."))
    if version > FORMAT:
        raise BadInputError(Fault(str(path), "", "was saved by a newer release", "Update Scale Zero to open it."))
    return decode(document, str(path))


def _summary(path: Path) -> SaveInfo:
    modified = path.stat().st_mtime
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            _, rest = re.split(r'"about"\s*:\s*', file.read(_ABOUT_FITS_IN), maxsplit=1)
        about = json.JSONDecoder().raw_decode(rest)[0]
        figures = str(about["title"]), int(about["turn"]), bool(about["finished"]), int(about["people"])
        return SaveInfo(path, modified, *figures, dict(about["notes"]))
    except (OSError, ValueError, KeyError, TypeError):
        return SaveInfo(path, modified, path.stem, fault="This file is not a save, or is damaged.")
