"""A war on disk: one versioned JSON file, which is always written whole."""

import json
from dataclasses import dataclass
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.campaign.war.checking import check_war
from game.campaign.war.format_1 import war_from_tour
from game.files.documents import is_file, read_bytes, write_whole
from game.files.file_names import unused_path
from game.files.json_form import to_json
from game.files.migrations import FileFormat
from game.files.validation import validate
from game.model.definitions import HandWritten
from game.model.war import War

FORMAT = FileFormat(migrations=(war_from_tour,))
SUFFIX = ".tour"


@dataclass
class WarFile(HandWritten):
    """What a tour's file holds beside its version."""

    war: War
    earlier: War | None = None
    """The war just before a squad was last sent, unless nothing can be taken back."""


def tour_paths() -> list[Path]:
    """The user's tours, the latest played first."""
    paths = (path for path in user_folder("tours").glob(f"*{SUFFIX}") if is_file(path))
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def new_tour_path(war: War) -> Path:
    """An unused path in the user's folder, named after a war."""
    return unused_path(user_folder("tours"), war.name, SUFFIX)


def save_war_file(content: WarFile, path: Path) -> None:
    """Writes a war in one step, so that a mission's end and its award are saved together or not at all."""
    document = {"version": FORMAT.version, **to_json(WarFile, content)}
    write_whole(path, json.dumps(document, indent=1, ensure_ascii=False).encode())


def load_war_file(path: Path) -> WarFile:
    """The checked content of a tour's file of any format."""
    try:
        data = validate(dict[str, object], json.loads(read_bytes(path)), path)
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not a tour of duty: {error}", "Restore a copy.")) from error
    version = data.pop("version", None)
    content = validate(WarFile, FORMAT.upgrade(data, version, str(path)), path)
    check_war(content.war, str(path), "war")
    if content.earlier:
        check_war(content.earlier, str(path), "earlier")
    return content
