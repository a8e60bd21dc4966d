"""Tours of duty on disk: one versioned JSON file each, in the user's folder."""

import json
from dataclasses import asdict, replace
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.files.commando_format import character_from, commando_table
from game.files.documents import is_file, read_bytes, write_whole
from game.files.file_names import unused_path
from game.files.migrations import FileFormat
from game.files.validation import validate
from game.model.tour import Tour

FORMAT = FileFormat()
SUFFIX = ".tour"


def tour_paths() -> list[Path]:
    """The user's tours, the latest played first."""
    paths = (path for path in user_folder("tours").glob(f"*{SUFFIX}") if is_file(path))
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def new_tour_path(tour: Tour) -> Path:
    """An unused path in the user's folder, named after a tour."""
    return unused_path(user_folder("tours"), tour.name, SUFFIX)


def save_tour(tour: Tour, path: Path) -> None:
    """Writes a tour in one step, so that a mission's end and its award are saved together or not at all."""
    text = json.dumps({"version": FORMAT.version, **asdict(tour)}, indent=1, ensure_ascii=False)
    write_whole(path, text.encode())


def load_tour(path: Path) -> Tour:
    """The tour in a file, with its squad checked as commando files are."""
    try:
        data = validate(dict[str, object], json.loads(read_bytes(path)), path)
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not a tour of duty: {error}", "Restore a copy.")) from error
    version = data.pop("version", None)
    tour = validate(Tour, FORMAT.upgrade(data, version, str(path)), path)
    squad = []
    for number, member in enumerate(tour.squad, 1):
        checked = character_from(commando_table(member.character), f"{path}: squad[{number}]")
        squad.append(replace(member, character=checked))
    return replace(tour, squad=tuple(squad))
