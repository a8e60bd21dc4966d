"""Keeps the files that a map names within its reach when the map moves."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.base.folders import MAPS
from game.files.documents import read_bytes, write_whole
from game.files.tmx.source import is_file
from game.files.tmx.stock import STOCK_FOLDER


def rebase(root: ET.Element, old_folder: Path, new_folder: Path) -> None:
    """Rewrites every path under `root`, so that from `new_folder` it leads where it led from `old_folder`."""
    if old_folder.resolve() == new_folder.resolve():
        return
    for node, key in _references(root):
        named = node.attrib[key].replace("\\", "/")
        if ":/" not in named and not Path(named).is_absolute():
            node.set(key, path_from(new_folder, old_folder / named))


def path_from(folder: Path, file: Path) -> str:
    """How a file in `folder` names `file`."""
    try:
        return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    except ValueError:  # They are on different drives.
        return file.resolve().as_posix()


def bring_stock(root: ET.Element, old_folder: Path, new_folder: Path) -> None:
    """Points a map that is moving at a copy of the shipped tileset in its new folder, making one if need be.

    This follows `rebase`. A tileset that the user has changed is theirs, and stays where it is.
    """
    for entry in root.iterfind("tileset[@source]"):
        file = (new_folder / entry.attrib["source"]).resolve()
        staying = old_folder.resolve() == new_folder.resolve() and file.parent != STOCK_FOLDER
        if not staying and _is_stock(file):
            home = STOCK_FOLDER if new_folder.resolve() == MAPS else _copy_of_stock(file.name, new_folder)
            entry.set("source", path_from(new_folder, home / file.name))


def bring_picture(root: ET.Element, picture: Path, folder: Path) -> None:
    """Points a map in `folder` at a copy there of a picture that lies outside it. This follows `rebase`."""
    if picture.resolve().is_relative_to(folder.resolve()) or not is_file(picture):
        return
    names = (picture.name if number == 1 else f"{picture.stem}-{number}{picture.suffix}" for number in count(1))
    copy = next(folder / name for name in names if not (folder / name).exists() or _same(folder / name, picture))
    if not is_file(copy):
        write_whole(copy, read_bytes(picture))
    for image in root.iterfind(".//image[@source]"):
        if (folder / image.attrib["source"]).resolve() == picture.resolve():
            image.set("source", copy.name)


def _is_stock(file: Path) -> bool:
    return file.suffix == ".tsx" and all(_same(each, STOCK_FOLDER / each.name) for each in _with_sheet(file))


def _copy_of_stock(name: str, folder: Path) -> Path:
    """A folder inside `folder` that holds the tileset. No file that is already there is replaced."""
    originals = _with_sheet(STOCK_FOLDER / name)
    homes = (folder / ("tileset" if number == 1 else f"tileset-{number}") for number in count(1))
    home = next(
        home
        for home in homes
        if not is_file(home) and all(_same(home / e.name, e) or not is_file(home / e.name) for e in originals)
    )
    for each in originals:
        if not is_file(home / each.name):
            write_whole(home / each.name, read_bytes(each))
    return home


def _with_sheet(tileset: Path) -> tuple[Path, Path]:
    return tileset, tileset.with_suffix(".png")


def _same(a: Path, b: Path) -> bool:
    return is_file(a) and is_file(b) and read_bytes(a) == read_bytes(b)


def _references(root: ET.Element) -> Iterator[tuple[ET.Element, str]]:
    for node in root.iter():
        if node.tag in ("property", "item"):
            key = "value" if node.get("type") == "file" else ""
        else:
            key = {"tileset": "source", "image": "source", "object": "template", "export": "target"}.get(node.tag, "")
        if node.get(key):
            yield node, key
