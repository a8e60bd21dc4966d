"""Reads Tiled's files into XML elements, refusing those that are damaged or unsafe, and turns XML back into bytes."""

import json
import re
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any
from xml.parsers import expat

from game.base.faults import BadInputError, Fault
from game.files.documents import read_bytes

RESAVE = "Open it in Tiled and save it again."
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
JSON_SUFFIXES = (".json", ".tsj", ".tj")
_DEEPEST_NESTING = 100
_NOT_ALLOWED_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
_JSON_LIST_TAGS = {"tiles": "tile", "properties": "property", "animation": "frame"}
_JSON_IMAGE_KEYS = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}


def read_xml(path: Path, tag: str) -> ET.Element:
    """The root element of an XML file, which must be a `tag`."""
    return parse_xml(read_bytes(path), path, tag)


def parse_xml(content: bytes, path: Path, tag: str) -> ET.Element:
    """The root element of the XML in `content`, with its comments. It must be a `tag`. Errors name `path`."""

    def refusal(place: str, problem: str, fix: str) -> BadInputError:
        return BadInputError(Fault(str(path), place, problem, fix))

    def refuse_entity(*_: object) -> None:
        raise refusal(f"line {parser.CurrentLineNumber}", "defines an XML entity, which is not allowed", RESAVE)

    if not content.strip():
        raise refusal("", "is empty", "Save it again from Tiled.")
    if content.lstrip().startswith(b"{"):
        raise refusal("", "is JSON, not TMX", "In Tiled, choose Save As and the TMX format.")
    builder = ET.TreeBuilder(insert_comments=True)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse_entity
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.CommentHandler = builder.comment
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        fix = "Mend the text there, save it as UTF-8, or save it again from Tiled."
        raise refusal(place, f"is not valid XML ({expat.ErrorString(error.code)})", fix) from error
    except (LookupError, ValueError) as error:
        raise refusal("line 1", f"is in an encoding that cannot be read ({error})", "Save it as UTF-8.") from error
    root = builder.close()
    if root.tag != tag:
        raise refusal("", f"holds a <{root.tag}>, not a Tiled {tag}", f"Name a {tag} file.")
    level = [root]
    for _ in range(_DEEPEST_NESTING):
        level = [child for node in level for child in node]
    if level:
        raise refusal(
            "", f"nests deeper than the limit of {_DEEPEST_NESTING} levels", "Use fewer groups within groups."
        )
    return root


def to_bytes(root: ET.Element) -> bytes:
    """The content of an XML file with this root. Characters that XML cannot hold are left out."""
    text = re.sub(_NOT_ALLOWED_IN_XML, "", ET.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def read_json_as_xml(path: Path, tag: str) -> ET.Element:
    """A tileset or template that Tiled saved as JSON, converted to the XML that Tiled would have saved."""
    try:
        table = json.loads(read_bytes(path))
        del table["type"]
        return _json_to_element(tag, table)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise BadInputError(Fault(str(path), "", f"is not a Tiled {tag} ({error})", RESAVE)) from error


def _json_to_element(tag: str, table: dict[str, Any]) -> ET.Element:
    node = ET.Element(tag)
    if "image" in table:
        image = {attribute: str(table.pop(key)) for key, attribute in _JSON_IMAGE_KEYS.items() if key in table}
        ET.SubElement(node, "image", image)
    for key, value in table.items():
        if key in _JSON_LIST_TAGS:
            parent = node if key == "tiles" else ET.SubElement(node, key)
            parent.extend(_json_to_element(_JSON_LIST_TAGS[key], item) for item in value)
        elif key in ("polygon", "polyline"):
            ET.SubElement(node, key, points=" ".join(f"{point['x']},{point['y']}" for point in value))
        elif key in ("point", "ellipse"):
            ET.SubElement(node, key)
        elif isinstance(value, dict):
            node.append(_json_to_element(key, value))
        elif isinstance(value, bool):
            node.set(key, str(value).lower() if tag == "property" else str(int(value)))
        elif not isinstance(value, list):
            node.set(key, str(value))
    return node
