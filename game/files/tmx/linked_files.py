"""Keeps the files that a map refers to within its reach when the map is saved in another folder."""

import base64
import os
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from game.base.folders import MAPS
from game.files.documents import is_file, read_bytes, write_whole
from game.files.file_names import numbered_names
from game.files.tmx.shipped_tileset import SHIPPED_TILESET_FOLDER

_PATH_ATTRIBUTES = {"tileset": "source", "image": "source", "object": "template", "export": "target"}
"""The attribute that holds a path, by the element's tag."""


def rewrite_paths(root: ET.Element, old_folder: Path, new_folder: Path) -> None:
    """Rewrites every path under `root`, so that from `new_folder` it leads where it led from `old_folder`."""
    if old_folder.resolve() == new_folder.resolve():
        return
    for node, key in _path_attributes(root):
        reference = node.attrib[key].replace("\\", "/")
        if ":/" not in reference and not Path(reference).is_absolute():
            node.set(key, path_from(new_folder, old_folder / reference))


def path_from(folder: Path, file: Path) -> str:
    """The path by which a file in `folder` refers to `file`. It is relative where that is possible."""
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # They are on different drives.
        return file.resolve().as_posix()


def copy_shipped_tileset(root: ET.Element, old_folder: Path, new_folder: Path) -> None:
    """Points a map at a copy of the shipped tileset in its new folder, making one if need be.

    Call it after `rewrite_paths`. A tileset that the user has changed is theirs, and stays where it is.
    """
    map_stays = old_folder.resolve() == new_folder.resolve()
    for entry in root.iterfind("tileset[@source]"):
        file = (new_folder / entry.attrib["source"]).resolve()
        if map_stays and file.parent != SHIPPED_TILESET_FOLDER:
            continue
        if _is_shipped_tileset(file):
            is_shipped_map = new_folder.resolve() == MAPS
            folder = SHIPPED_TILESET_FOLDER if is_shipped_map else _find_or_make_copy(file.name, new_folder)
            entry.set("source", path_from(new_folder, folder / file.name))


def copy_picture(root: ET.Element, picture: Path, folder: Path) -> None:
    """Copies a picture that is outside a map's `folder` into it, and points the map there. Follows `rewrite_paths`."""
    if picture.resolve().is_relative_to(folder.resolve()) or not is_file(picture):
        return
    candidates = (folder / f"{stem}{picture.suffix}" for stem in numbered_names(picture.stem))
    copy = next(path for path in candidates if not path.exists() or _have_same_content(path, picture))
    if not is_file(copy):
        write_whole(copy, read_bytes(picture))
    for image in root.iterfind(".//image[@source]"):
        if (folder / image.attrib["source"]).resolve() == picture.resolve():
            image.set("source", copy.name)


def extract_embedded_images(root: ET.Element, folder: Path) -> None:
    """Moves each image that is embedded in a map to a file under the map's `folder`. JSON cannot embed one."""
    for image in root.findall(".//image[data]"):
        try:
            content = base64.b64decode(image.findtext("data", ""))
        except ValueError:  # It was reported as unreadable when the map was opened.
            continue
        extension = image.attrib.pop("format", "")
        if not extension.isalnum():
            extension = "png"
        name = f"tileset/{blake2b(content, digest_size=8).hexdigest()}.{extension}"
        if not is_file(folder / name):
            write_whole(folder / name, content)
        image.set("source", name)
        del image[:]


def _is_shipped_tileset(file: Path) -> bool:
    """True if a tileset file and its sheet are the shipped ones, or exact copies of them."""
    if file.suffix != ".tsx":
        return False
    return all(_have_same_content(path, SHIPPED_TILESET_FOLDER / path.name) for path in _tileset_and_sheet(file))


def _find_or_make_copy(name: str, map_folder: Path) -> Path:
    """A folder inside `map_folder` that holds the shipped tileset file `name`. No file already there is replaced."""
    originals = _tileset_and_sheet(SHIPPED_TILESET_FOLDER / name)
    candidates = (map_folder / folder_name for folder_name in numbered_names("tileset"))
    folder = next(candidate for candidate in candidates if _has_room_for(candidate, originals))
    for original in originals:
        if not is_file(folder / original.name):
            write_whole(folder / original.name, read_bytes(original))
    return folder


def _has_room_for(folder: Path, files: tuple[Path, ...]) -> bool:
    """True if copying `files` into `folder` would not replace anything different."""
    if is_file(folder):
        return False
    return all(not is_file(folder / file.name) or _have_same_content(folder / file.name, file) for file in files)


def _tileset_and_sheet(tileset: Path) -> tuple[Path, Path]:
    return tileset, tileset.with_suffix(".png")


def _have_same_content(first: Path, second: Path) -> bool:
    return is_file(first) and is_file(second) and read_bytes(first) == read_bytes(second)


def _path_attributes(root: ET.Element) -> Iterator[tuple[ET.Element, str]]:
    """Each element under `root` that holds a path, with the name of the attribute that holds it."""
    for node in root.iter():
        is_file_property = node.tag in ("property", "item") and node.get("type") == "file"
        key = "value" if is_file_property else _PATH_ATTRIBUTES.get(node.tag)
        if key and node.get(key):
            yield node, key
