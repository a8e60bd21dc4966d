"""Converts a map, tileset or template that Tiled saved as JSON to the XML that Tiled would have saved."""

import json
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

from game.base.faults import BadInputError, Fault
from game.files.documents import read_json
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
from game.files.tmx.xml_files import RESAVE, check_nesting, xml_text

Table = dict[str, Any]

_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_CELL_KEYS = ("data", "chunks", "encoding", "compression")
_KEYS_THAT_COME_FIRST = ("editorsettings", "properties", "tilesets")
"""In XML, Tiled must meet the tilesets before the layers that use them."""


class _ShapeError(Exception):
    """A key holds the wrong kind of value. The arguments are the value's place and the fault."""


def read_json_as_xml(path: Path, tag: str) -> ET.Element:
    """The root element for a JSON file, which must hold a `tag`."""
    table = read_json(path)
    if not isinstance(table, dict) or table.pop("type", tag) != tag:
        raise BadInputError(Fault(str(path), "", f"is not a Tiled {tag}", f"Name a {tag} file."))
    if tag == "map" and "game_data" in table:
        raise BadInputError(Fault(str(path), "", "is a saved battle, not a map", "Name a map file."))
    try:
        root = _element(tag, table, place="")
    except _ShapeError as error:
        place, problem = error.args
        raise BadInputError(Fault(str(path), place.lstrip("."), problem, RESAVE)) from error
    except RecursionError as error:
        raise BadInputError(Fault(str(path), "", "nests too deeply", "Use fewer groups within groups.")) from error
    check_nesting(root, path)
    return root


def members_as_xml(members: Table) -> ET.Element:
    """A <properties> element for the value of a class, which gives its members by name and without their types."""
    return _properties(members, place="")


def _element(tag: str, table: Table, place: str) -> ET.Element:
    """The element for a table. `place` is the way to that table, for a fault's message."""
    node = ET.Element(tag)
    table = dict(table)
    if "tileproperties" in table:
        raise _ShapeError(f"{place}.tileproperties", "is in the format of Tiled 1.1 or older")
    if table.get("image"):
        image = {attribute: xml_text(table.pop(key)) for key, attribute in IMAGE_ATTRIBUTES.items() if key in table}
        ET.SubElement(node, "image", image)
    if tag == "layer":
        node.append(_cells({key: table.pop(key) for key in _CELL_KEYS if key in table}, place))
    if tag == "text":
        node.text = xml_text(table.pop("text", ""))
    unknown = {}
    for key in sorted(table, key=lambda key: key not in _KEYS_THAT_COME_FIRST):
        if not _add_key(node, key, table[key], f"{place}.{key}"):
            unknown[key] = table[key]
    if unknown:
        node.set(UNKNOWN_KEYS, json.dumps(unknown))
    return node


def _add_key(node: ET.Element, key: str, value: Any, place: str) -> bool:
    """Adds one key of a table to its element. Returns False if XML has no place for it."""
    if value is None:
        return False
    if key == "properties":
        node.append(_properties(value, place))
    elif key == "layers":
        node.extend([_layer(table, inner_place) for inner_place, table in _tables_in(value, place)])
    elif key in TABLE_LISTS:
        tag, wrapper = TABLE_LISTS[key]
        parent = ET.SubElement(node, wrapper) if wrapper else node
        parent.extend([_element(tag, table, inner_place) for inner_place, table in _tables_in(value, place)])
        return bool(value)
    elif key in POINT_SHAPES:
        points = (f"{point.get('x')},{point.get('y')}" for _, point in _tables_in(value, place))
        ET.SubElement(node, key, points=xml_text(" ".join(points)))
    elif key in FLAG_SHAPES and value is True:
        ET.SubElement(node, key)
    elif key in SINGLE_TABLES and isinstance(value, dict):
        node.append(_element(key, value, place))
    elif key == "wangid":
        node.set(key, _comma_separated(value))
    elif key in TRUE_OR_FALSE_KEYS and isinstance(value, int):
        node.set(key, str(int(value)))
    elif key in NUMBER_KEYS or (isinstance(value, str) and _is_attribute_name(key)):
        node.set(key, xml_text(value))
    else:
        return False
    return True


def _is_attribute_name(key: str) -> bool:
    return key.isascii() and key.isalpha() and key != UNKNOWN_KEYS


def _tables_in(value: Any, place: str) -> list[tuple[str, Table]]:
    """Each table in a list, with its place."""
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise _ShapeError(place, "is not a list of tables")
    return [(f"{place}[{number}]", table) for number, table in enumerate(value, 1)]


def _layer(table: Table, place: str) -> ET.Element:
    layer_type = str(table.pop("type", None))
    if layer_type not in LAYER_TAGS_BY_TYPE:
        raise _ShapeError(f"{place}.type", f"is none of {', '.join(LAYER_TAGS_BY_TYPE)}")
    return _element(LAYER_TAGS_BY_TYPE[layer_type], table, place)


def _cells(table: Table, place: str) -> ET.Element:
    """The <data> element for those keys of a tile layer that hold its cells."""
    data = ET.Element("data", encoding=xml_text(table.get("encoding") or "csv"))
    if "compression" in table:
        data.set("compression", xml_text(table["compression"] or ""))
    data.text = _comma_separated(table.get("data", ""))
    for chunk_place, chunk in _tables_in(table.get("chunks", []), f"{place}.chunks"):
        cells = chunk.pop("data", "")
        node = _element("chunk", chunk, chunk_place)
        node.text = _comma_separated(cells)
        data.append(node)
    return data


def _comma_separated(value: Any) -> str:
    """A list of numbers as CSV. Text, such as base64, stays as it is."""
    if not isinstance(value, list):
        return xml_text(value)
    return xml_text(",".join([str(number).removesuffix(".0") for number in value]))


def _properties(value: Any, place: str) -> ET.Element:
    """The <properties> element for a list of properties, or for a table of values by name."""
    if isinstance(value, dict):
        value = [{"name": name, "value": member} for name, member in value.items()]
    holder = ET.Element("properties")
    holder.extend([_property("property", table, inner_place) for inner_place, table in _tables_in(value, place)])
    return holder


def _property(tag: str, table: Table, place: str) -> ET.Element:
    """The element for a property, or for one item of a property that is a list."""
    value = table.pop("value", None)
    table.setdefault("type", _PROPERTY_TYPES.get(type(value), "string"))
    node = _element(tag, table, place)
    if isinstance(value, dict):
        node.append(_properties(value, f"{place}.value"))
    elif isinstance(value, list):
        items = [item if isinstance(item, dict) else {"value": item} for item in value]
        node.extend([_property("item", item, f"{place}.value") for item in items])
    elif isinstance(value, bool):
        node.set("value", str(value).lower())
    elif value is not None:
        node.set("value", xml_text(value).removesuffix(".0") if table["type"] == "int" else xml_text(value))
    return node
