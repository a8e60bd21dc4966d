"""The maps and pictures that a save names. A save holds a link to each, such as `file:cave.tmx#3fa2…`, never a path.

A link gives the file's name, and a key. The game looks for the name beside the save, among the user's maps and among
the shipped maps. For a file anywhere else, the user's own folder remembers the path under the key.
"""

import os
import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from game.base.folders import MAPS, user_folder
from game.files.documents import is_file, note_input, read_bytes, write_whole
from game.files.migrations import Document
from game.model.history import MissingFile

_LINK = re.compile(r"file:(?P<name>.*)#(?P<key>[0-9a-f]{16})", re.DOTALL)
_SOURCE_KEYS = ("source", "copy")
"""The keys, anywhere in a save's seating, that name the files which a GM's table was set up from."""


class _Slot(NamedTuple):
    """A place in a save's JSON that names a file."""

    holder: Document
    key: str
    is_art: bool


def replace_paths_with_links(document: Document, save_folder: Path) -> None:
    """Puts a link in place of each path in a save's JSON, remembering those files that a search would not find."""
    for holder, key, _ in _slots(document):
        if not _LINK.fullmatch(holder[key]):
            holder[key] = _link_to(Path(os.path.abspath(holder[key])), save_folder)  # noqa: PTH100 - It also drops "..".


def replace_links_with_paths(document: Document, save_folder: Path) -> tuple[MissingFile, ...]:
    """Puts a path in place of each link in a save's JSON, and returns the files to ask the user about.

    A file that is not found keeps its link, so that saving again does not forget it.
    """
    missing = {}
    for holder, key, is_art in _slots(document):
        wanted = _wanted_file(holder[key], is_art)
        answer = _remembered(wanted.key)
        found = _find(wanted, answer, save_folder)
        holder[key] = str(found) if found else f"file:{wanted.name}#{wanted.key}"
        if found:
            note_input(found)
        if found is None and answer != "":
            missing[wanted.key] = wanted
    return tuple(missing.values())


def remember(key: str, path: Path | None) -> None:
    """Notes where the file with this key is. With None, notes that the user does not want to be asked about it."""
    text = "" if path is None else str(path.absolute())
    if _remembered(key) != text:
        write_whole(_note_path(key), os.fsencode(text))


def _slots(document: Document) -> Iterator[_Slot]:
    """The places that name a file. The document may be damaged, or only a part of a save."""
    settings = _object_at(document, "settings")
    if isinstance(settings.get("map_path"), str) and settings["map_path"]:
        yield _Slot(settings, "map_path", is_art=True)
    for table_name in ("units", "items"):
        table = _object_at(_object_at(document, "game_data"), table_name)
        for id in table:
            entry = _object_at(table, id)
            if isinstance(entry.get("art"), str) and re.search(r"[./\\]", entry["art"]):
                yield _Slot(entry, "art", is_art=True)
    seating = _object_at(document, "seating")
    for name in seating.keys() - {"players"}:
        part = _object_at(seating, name)
        for key in _SOURCE_KEYS:
            if isinstance(part.get(key), str) and part[key]:
                yield _Slot(part, key, is_art=False)


def _object_at(holder: Document, key: str) -> dict[str, Any]:
    """The JSON object under a key, or an empty one if there is anything else."""
    value = holder.get(key)
    return value if isinstance(value, dict) else {}


def _game_folders() -> list[Path]:
    """The folders in which the game itself keeps maps."""
    return [user_folder("maps"), user_folder("table"), MAPS]


def _link_to(path: Path, save_folder: Path) -> str:
    name = _name_within(path, [*_game_folders(), save_folder]) or path.name
    key = _key_of(str(path))
    if _search(name, save_folder) != path:
        remember(key, path)
    return f"file:{name}#{key}"


def _name_within(path: Path, folders: list[Path]) -> str | None:
    """A path as seen from the first of some folders that holds it."""
    for folder in folders:
        if path.is_relative_to(folder):
            return path.relative_to(folder).as_posix()
    return None


def _key_of(path: str) -> str:
    return blake2b(path.encode(errors="backslashreplace"), digest_size=8).hexdigest()


def _wanted_file(text: str, is_art: bool) -> MissingFile:
    """The file that a link names. Release 1 wrote a path instead, which may be from any system."""
    link = _LINK.fullmatch(text)
    if link:
        return MissingFile(link["name"], link["key"], is_art)
    name = _name_within(Path(os.path.normpath(text)), _game_folders()) or PureWindowsPath(text).name
    return MissingFile(name, _key_of(text), is_art, old_path=text)


def _find(wanted: MissingFile, answer: str | None, save_folder: Path) -> Path | None:
    """Where a file is: where it was remembered, or at its old path within the game's folders, or found by name."""
    if answer and is_file(Path(answer)):
        return Path(answer)
    old_path = Path(os.path.normpath(wanted.old_path))
    if _name_within(old_path, _game_folders()) and is_file(old_path):
        return old_path
    return _search(wanted.name, save_folder)


def _search(name: str, save_folder: Path) -> Path | None:
    """The first file of this name beside the save or in the game's folders. The name cannot lead out of them."""
    written = PureWindowsPath(name)
    names = [written.name]
    if not written.anchor and ".." not in written.parts:
        names.insert(0, name)
    for each in names:
        for folder in (save_folder, *_game_folders()):
            if is_file(folder / each):
                return folder / each
    return None


def _note_path(key: str) -> Path:
    return user_folder("linked-files") / key


def _remembered(key: str) -> str | None:
    """The path noted under a key; empty if the user chose to do without the file, and None if nothing is noted."""
    note = _note_path(key)
    return os.fsdecode(read_bytes(note)) if is_file(note) else None
