"""One of Tiled's files as XML, with readers for its attributes that name the place of a mistake."""

import json
import math
import re
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.parsers import expat

from game.base.faults import BadInputError, Fault
from game.files.documents import as_id, read_bytes

DEEPEST = 100
LARGEST_NUMBER = 2**32
RESAVE = "Open it in Tiled and save it again."
_JSON_SUFFIXES = (".json", ".tsj", ".tj")
_JSON_LISTS = {"tiles": "tile", "properties": "property", "animation": "frame"}


@dataclass(frozen=True, eq=False)
class Source:
    """A map, tileset or template file. `faults` and `warnings` are shared by all the files of one map."""

    path: Path
    root: ET.Element
    faults: list[Fault]
    warnings: list[Fault]

    def fault(self, place: str, problem: str, fix: str = "") -> None:
        """Notes a mistake that stops the map from opening."""
        self.faults.append(Fault(str(self.path), place, problem, fix))

    def warn(self, place: str, problem: str, fix: str = "") -> None:
        """Notes something that the map opens in spite of."""
        self.warnings.append(Fault(str(self.path), place, problem, fix))

    def number(self, node: ET.Element, key: str, place: str, default: float | None = 0) -> float:
        """A numeric attribute. With no `default`, it must be there. A bad one is noted, and read as the default."""
        typed = node.get(key)
        if typed is None:
            if default is None:
                self.fault(place, f"has no {key}", RESAVE)
            return default or 0
        try:
            value = float(typed)
        except ValueError:
            value = math.nan
        if not abs(value) < LARGEST_NUMBER:
            self.fault(place, f'{key} is "{typed[:40]}"', "It should be a number, such as 12.")
            return default or 0
        return value

    def count(self, node: ET.Element, key: str, place: str, default: int | None = 0, least: int = 0) -> int:
        """A whole-number attribute of at least `least`."""
        noted = len(self.faults)
        value = self.number(node, key, place, default)
        if key in node.attrib and noted == len(self.faults) and (value < least or value % 1):
            self.fault(place, f"{key} is {value:g}", f"It should be a whole number, at least {least}.")
        return max(least, int(value))

    def properties(self, node: ET.Element, place: str, inherited: dict[str, str] | None = None) -> dict[str, str]:
        """A node's plain custom properties by id, as text, over any `inherited`. One left empty is not set."""
        found: dict[str, str] = {}
        kept = dict(inherited or {})
        for each in node.iterfind("properties/property"):
            key = as_id(each.get("name", ""))
            value = (each.get("value") or each.text or "").strip()
            kept.pop(key, None)
            if value and each.get("type") not in ("class", "list") and found.setdefault(key, value) != value:
                self.warn(place, f'has "{key}" twice, and "{value}" is ignored', "Remove one of them.")
        return kept | found

    def beside(self, reference: str) -> Path:
        """The file that this one names."""
        return self.path.parent / reference.replace("\\", "/")

    def open(self, reference: str, tag: str) -> "Source":
        """The tileset or template that this file names."""
        path = self.beside(reference)
        if not is_file(path):
            raise BadInputError(Fault(str(path), "", "is missing", f"Put it at {path}."))
        root = _read_json(path, tag) if path.suffix.lower() in _JSON_SUFFIXES else read_xml(path, tag)
        return Source(path, root, self.faults, self.warnings)


def is_file(path: Path) -> bool:
    """Whether there is a file at a path, which may be nonsense."""
    try:
        return path.is_file()
    except OSError:
        return False


def class_of(node: ET.Element) -> str:
    """A tile's or object's class as an id, under either of the names that Tiled has given it."""
    return as_id(node.get("type") or node.get("class") or "")


def read_xml(path: Path, tag: str) -> ET.Element:
    """The root of a file, which must be a `tag`."""
    return parse_xml(read_bytes(path), path, tag)


def parse_xml(content: bytes, path: Path, tag: str) -> ET.Element:
    """The root of the XML in `content`, comments and all."""

    def refuse(place: str, problem: str, fix: str) -> BadInputError:
        return BadInputError(Fault(str(path), place, problem, fix))

    def entity(*_: object) -> None:
        raise refuse(f"line {parser.CurrentLineNumber}", "defines an XML entity, which is not allowed", RESAVE)

    if not content.strip():
        raise refuse("", "is empty", "Save it again from Tiled.")
    if content.lstrip()[:1] == b"{":
        raise refuse("", "is JSON, not TMX", "In Tiled, choose Save As and the TMX format.")
    builder = ET.TreeBuilder(insert_comments=True)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.CommentHandler = builder.comment
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        problem = expat.ErrorString(error.code)
        fix = "Mend the text there, save it as UTF-8, or save it again from Tiled."
        raise refuse(place, f"is not valid XML ({problem})", fix) from error
    except (LookupError, ValueError) as error:
        raise refuse("line 1", f"is in an encoding that cannot be read ({error})", "Save it as UTF-8.") from error
    root = builder.close()
    if root.tag != tag:
        raise refuse("", f"holds a <{root.tag}>, not a Tiled {tag}", f"Name a {tag} file.")
    level = [root]
    for _ in range(DEEPEST):
        level = [child for node in level for child in node]
    if level:
        raise refuse("", f"nests deeper than the limit of {DEEPEST} levels", "Use fewer groups within groups.")
    return root


def to_bytes(root: ET.Element) -> bytes:
    """A file's content. Characters that XML cannot hold are left out."""
    text = re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "", ET.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _read_json(path: Path, tag: str) -> ET.Element:
    """A tileset or template that Tiled saved as JSON, as the XML that it would have saved."""
    try:
        table = json.loads(read_bytes(path))
        del table["type"]
        return _as_xml(tag, table)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not a Tiled {tag} ({error})", RESAVE)) from error


def _as_xml(tag: str, table: dict[str, Any]) -> ET.Element:
    node = ET.Element(tag)
    picture = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
    if "image" in table:
        ET.SubElement(node, "image", {picture[key]: str(table.pop(key)) for key in picture if key in table})
    for key, value in table.items():
        if key in _JSON_LISTS:
            parent = node if key == "tiles" else ET.SubElement(node, key)
            parent.extend(_as_xml(_JSON_LISTS[key], each) for each in value)
        elif key in ("polygon", "polyline"):
            ET.SubElement(node, key, points=" ".join(f"{each['x']},{each['y']}" for each in value))
        elif key in ("point", "ellipse"):
            ET.SubElement(node, key)
        elif isinstance(value, dict):
            node.append(_as_xml(key, value))
        elif isinstance(value, bool):
            node.set(key, str(value).lower() if tag == "property" else str(int(value)))
        elif not isinstance(value, list):
            node.set(key, str(value))
    return node
