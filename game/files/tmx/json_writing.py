"""Converts a map's XML to the JSON that Tiled would have saved. It undoes `json_reading`."""

import json
import math
import xml.etree.ElementTree as ET
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.base.faults import BadInputError, Fault
from game.files.tmx.json_reading import Table
from game.files.tmx.json_schema import (
    FLAG_SHAPES,
    IMAGE_ATTRIBUTES,
    LAYER_TAGS_BY_TYPE,
    NUMBER_KEYS,
    POINT_SHAPES,
    SINGLE_TABLES,
    TABLE_LISTS,
    TRUE_OR_FALSE_KEYS,
    UNKNOWN_KEYS,
)

_LAYER_TYPES_BY_TAG = {tag: layer_type for layer_type, tag in LAYER_TAGS_BY_TYPE.items()}
_LIST_KEYS_BY_TAG = {table_list.wrapper or table_list.tag: key for key, table_list in TABLE_LISTS.items()}
_NUMERIC_PROPERTY_TYPES = ("int", "float", "object")

_LAYER_DEFAULTS = {"name": "", "opacity": 1, "visible": True, "x": 0, "y": 0}
_DEFAULTS: dict[str, Table] = {
    "map": {"type": "map", "layers": [], "tilesets": []},
    "layer": _LAYER_DEFAULTS,
    "imagelayer": _LAYER_DEFAULTS | {"image": ""},
    "objectgroup": _LAYER_DEFAULTS | {"objects": []},
    "group": _LAYER_DEFAULTS | {"layers": []},
    "object": {"name": "", "width": 0, "height": 0, "rotation": 0, "visible": True},
}
"""What XML may leave out and JSON must state, by tag."""


class _NoJsonFormError(Exception):
    """An element has no counterpart in JSON. The argument is its tag."""


def to_json_bytes(root: ET.Element, path: Path) -> bytes:
    """The content of the JSON file at `path` for a map. Raises a fault rather than leave any element out."""
    try:
        table = _table(root)
    except _NoJsonFormError as error:
        problem = f"cannot hold the map's <{error}>, which Tiled's JSON has no place for"
        raise BadInputError(Fault(str(path), "", problem, "Save it under a name that ends with .tmx.")) from error
    return f"{_formatted(table, indent='')}\n".encode()


def _formatted(value: Any, indent: str) -> str:
    """JSON text with a line for each key, but only one for a list of numbers such as a layer's cells."""
    inner = indent + " "
    if isinstance(value, dict) and value:
        lines = [f"{inner}{json.dumps(key)}: {_formatted(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _formatted(item, inner) for item in value) + f"\n{indent}]"
    return json.dumps(value, separators=(",", ":"))


def _table(node: ET.Element) -> Table:
    """The table for an element."""
    table = _attributes(node)
    if node.tag == "text":
        table["text"] = node.text or ""
    for child in _elements_in(node):
        _add_child(table, child, node.tag)
    defaults = {} if "template" in table else _DEFAULTS.get(node.tag, {})
    return dict(sorted((defaults | table).items()))


def _elements_in(node: ET.Element) -> list[ET.Element]:
    """An element's children, without its comments."""
    return [child for child in node if isinstance(child.tag, str)]


def _attributes(node: ET.Element) -> Table:
    """The keys that an element holds in its attributes."""
    table: Table = {}
    with suppress(ValueError, TypeError):  # The XML is someone else's, and the attribute means something else.
        table |= json.loads(node.get(UNKNOWN_KEYS, "{}"))
    return table | {key: _value(key, text) for key, text in node.attrib.items() if key != UNKNOWN_KEYS}


def _value(key: str, text: str) -> Any:
    """An attribute's text as the kind of value that its key takes."""
    if key in TRUE_OR_FALSE_KEYS:
        return text not in ("0", "false")
    if key == "wangid":
        return [_number(word) for word in text.split(",")]
    if key == "transparentcolor":
        return "#" + text.removeprefix("#")
    return _number(text) if key in NUMBER_KEYS else text


def _number(text: str) -> int | float | str:
    """The number in some text. Anything else stays as it is."""
    with suppress(ValueError):
        return int(text)
    with suppress(ValueError):
        if math.isfinite(float(text)):
            return float(text)
    return text


def _add_child(table: Table, child: ET.Element, parent_tag: str) -> None:
    """Adds an element to the table of its parent."""
    tag = child.tag
    if tag == "properties":
        table.setdefault(tag, []).extend(map(_property, child.findall("property")))
    elif tag == "image":
        table |= {
            key: _value(key, child.attrib[name]) for key, name in IMAGE_ATTRIBUTES.items() if name in child.attrib
        }
    elif tag == "data":
        table |= _cells(child)
    elif tag in _LAYER_TYPES_BY_TAG and parent_tag != "tile":
        table.setdefault("layers", []).append(_table(child) | {"type": _LAYER_TYPES_BY_TAG[tag]})
    elif tag in _LIST_KEYS_BY_TAG:
        key = _LIST_KEYS_BY_TAG[tag]
        items = _elements_in(child) if TABLE_LISTS[key].wrapper else [child]
        table.setdefault(key, []).extend(map(_table, items))
    elif tag in POINT_SHAPES:
        pairs = (pair.partition(",") for pair in child.get("points", "").split())
        table[tag] = [{"x": _number(x), "y": _number(y)} for x, _, y in pairs]
    elif tag in FLAG_SHAPES:
        table[tag] = True
    elif tag in SINGLE_TABLES:
        table[tag] = _table(child)
    else:
        raise _NoJsonFormError(tag)


def _cells(data: ET.Element) -> Table:
    """The keys of a tile layer that hold its cells."""
    is_base64 = data.get("encoding") == "base64"
    table: Table = dict(data.attrib) if is_base64 else {}

    def cells_in(holder: ET.Element) -> str | list[int]:
        text = "".join([holder.text or "", *(child.tail or "" for child in holder)]).strip()
        if is_base64:
            return text
        words = text.removesuffix(",").split(",") if text else [tile.get("gid", "0") for tile in holder.findall("tile")]
        return [int(word) for word in words]

    chunks = [_attributes(chunk) | {"data": cells_in(chunk)} for chunk in data.findall("chunk")]
    if chunks or not cells_in(data):
        return table | {"chunks": chunks}
    return table | {"data": cells_in(data)}


def _property(node: ET.Element) -> Table:
    """The table for a property, or for one item of a property that is a list."""
    return _attributes(node) | {"type": node.get("type", "string"), "value": _property_value(node)}


def _property_value(node: ET.Element) -> Any:
    property_type = node.get("type")
    if property_type == "class":
        return {member.get("name", ""): _property_value(member) for member in node.findall("properties/property")}
    if property_type == "list":
        return [_property(item) for item in node.findall("item")]
    text = node.get("value", node.text or "")
    if property_type == "bool" and text in ("true", "false"):
        return text == "true"
    return _number(text) if property_type in _NUMERIC_PROPERTY_TYPES else text
