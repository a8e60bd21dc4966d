"""A war on disk: one versioned JSON file, which is always written whole."""

import json
from pathlib import Path
from zlib import crc32

from game.base.folders import user_folder
from game.base.quick_dataclass import dataclass
from game.campaign.war.checking import check_war
from game.campaign.war.format_1 import war_from_tour
from game.files.documents import is_file, read_json, write_whole
from game.files.file_names import unused_path
from game.files.json_form import to_json
from game.files.migrations import FileFormat
from game.files.validation import validate
from game.model.definitions import HandWritten
from game.model.war import War

FORMAT = FileFormat(migrations=(war_from_tour,))
SUFFIX = ".tour"
_LARGEST_CHECKSUM = 999_999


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


def save_war_file(content: WarFile, path: Path) -> WarFile:
    """Writes a war in one step, and returns it as it will be read. One that could not be read back is refused."""
    document = to_json(WarFile, content)
    checked = _checked(document, path)
    write_whole(path, json.dumps({"version": FORMAT.version, **document}, indent=1, ensure_ascii=False).encode())
    return checked


def load_war_file(path: Path) -> WarFile:
    """The checked content of a tour's file of any format."""
    document = validate(dict[str, object], read_json(path), path)
    version = document.pop("version", None)
    return _checked(FORMAT.upgrade(document, version, str(path)), path)


def checksum_of(war: War) -> int:
    """A number above 0 that all but surely differs between two wars that differ in anything."""
    return crc32(json.dumps(to_json(War, war)).encode()) % _LARGEST_CHECKSUM + 1


def _checked(document: object, path: Path) -> WarFile:
    content = validate(WarFile, document, path)
    check_war(content.war, str(path), "war")
    if content.earlier:
        check_war(content.earlier, str(path), "earlier")
    return content
