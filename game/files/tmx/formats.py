"""Reads and writes Tiled's files in whichever format their names say: XML or JSON. In memory, both are XML."""

import xml.etree.ElementTree as ET
from pathlib import Path

from game.files.documents import read_bytes, write_whole
from game.files.tmx.json_reading import read_json_as_xml
from game.files.tmx.json_writing import to_json_bytes
from game.files.tmx.xml_files import parse_xml, to_bytes

_JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")


def is_json(path: Path) -> bool:
    """True if a map, tileset or template of this name is in JSON."""
    return path.suffix.lower() in _JSON_SUFFIXES


def read_root(path: Path, tag: str) -> ET.Element:
    """The root element of a map, tileset or template, which must be a `tag`."""
    return read_json_as_xml(path, tag) if is_json(path) else parse_xml(read_bytes(path), path, tag)


def write_root(path: Path, root: ET.Element) -> None:
    """Writes a map in place of any file at `path`."""
    if is_json(path):
        write_whole(path, to_json_bytes(root, path))
    else:
        ET.indent(root, " ")
        write_whole(path, to_bytes(root))
