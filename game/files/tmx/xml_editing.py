"""Small changes to a map's XML that leave the rest of it as it was."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping

from game.files.documents import as_id
from game.files.tmx.xml_files import LAYER_TAGS


def format_number(value: float) -> str:
    """A number as Tiled writes it."""
    rounded = round(value, 3) + 0  # Adding 0 turns -0.0 into 0.0.
    return f"{rounded:.12g}"


def set_properties(node: ET.Element, changes: Mapping[str, str | None]) -> None:
    """Sets custom properties by id, keeping the spelling of any that is there. A value of None removes one."""
    holder = node.find("properties")
    if holder is None:
        holder = ET.Element("properties")
        node.insert(0, holder)
    for key, value in changes.items():
        existing = [entry for entry in holder.iterfind("property") if as_id(entry.get("name", "")) == key]
        existing = [entry for entry in existing if entry.get("type") != "class"]  # It holds other properties too.
        unwanted = existing if value is None else existing[1:]
        for entry in unwanted:
            holder.remove(entry)
        if value is None:
            continue
        entry = existing[0] if existing else ET.SubElement(holder, "property", name=key)
        if not _is_of_type(value, entry.get("type", "string")):
            entry.attrib = {"name": entry.attrib["name"]}
            del entry[:]
        entry.text = None
        entry.set("value", value)
    if len(holder) == 0:
        node.remove(holder)


def _is_of_type(value: str, property_type: str) -> bool:
    """True if Tiled would accept `value` in a property of that type."""
    digits = value.removeprefix("-")
    if property_type == "int":
        return digits.isdecimal()
    if property_type == "float":
        return digits.replace(".", "", 1).isdecimal()
    if property_type == "bool":
        return value in ("true", "false")
    return property_type in ("string", "file")


def take_id(root: ET.Element, counter: str) -> str:
    """Takes an unused id from the map's `nextlayerid` or `nextobjectid`, and advances that counter."""
    taken = root.get(counter, "1")
    root.set(counter, str(int(taken) + 1))
    return taken


def mend_id_counters(root: ET.Element) -> None:
    """Makes sure that `take_id` gives ids that are unused, whatever the file said."""
    for counter, tags in (("nextlayerid", LAYER_TAGS), ("nextobjectid", ("object",))):
        ids = [node.get("id", "") for node in root.iter() if node.tag in tags]
        next_id = max((int(used) + 1 for used in ids if used.isdecimal()), default=1)
        stated = root.get(counter, "")
        if stated.isdecimal():
            next_id = max(next_id, int(stated))
        root.set(counter, str(next_id))


def add_layer(root: ET.Element, tag: str, name: str, position: int | None = None) -> ET.Element:
    """Adds a layer outside every group: on top, or at `position` among the map's elements."""
    node = ET.Element(tag, id=take_id(root, "nextlayerid"), name=name)
    root.insert(len(root) if position is None else position, node)
    return node


def add_tile_layer(root: ET.Element, name: str, position: int | None = None) -> ET.Element:
    """Adds a tile layer of the map's size, with no cells yet."""
    node = add_layer(root, "layer", name, position)
    node.attrib.update(width=root.attrib["width"], height=root.attrib["height"])
    return node


def add_tileset(root: ET.Element, entry: ET.Element) -> None:
    """Adds a tileset after the others, and before the layers."""
    insert_before(root, entry, LAYER_TAGS)


def insert_before(parent: ET.Element, node: ET.Element, tags: tuple[str, ...]) -> None:
    """Inserts `node` before the first child of `parent` that has one of `tags`, or else at the end."""
    positions = (position for position, child in enumerate(parent) if child.tag in tags)
    parent.insert(next(positions, len(parent)), node)
