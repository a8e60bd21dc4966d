"""Small changes to a map's XML that leave the rest of it as it was."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping

from game.files.documents import as_id

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


def figure(value: float) -> str:
    """A number as Tiled writes it."""
    return f"{round(value, 3) + 0:.12g}"


def set_properties(node: ET.Element, changes: Mapping[str, str | None]) -> None:
    """Sets custom properties by id, keeping the spelling of any that is there. None removes one."""
    holder = node.find("properties")
    if holder is None:
        holder = ET.Element("properties")
        node.insert(0, holder)
    for key, value in changes.items():
        same = [each for each in holder.iterfind("property") if as_id(each.get("name", "")) == key]
        for each in same if value is None else same[1:]:
            holder.remove(each)
        if value is not None:
            entry = same[0] if same else ET.SubElement(holder, "property", name=key)
            if not _suits(entry.get("type", "string"), value):
                entry.attrib = {"name": entry.attrib["name"]}
                del entry[:]
            entry.text = None
            entry.set("value", value)
    if not len(holder):
        node.remove(holder)


def _suits(kind: str, value: str) -> bool:
    digits = value.removeprefix("-")
    if kind in ("int", "float"):
        return (digits if kind == "int" else digits.replace(".", "", 1)).isdecimal()
    return value in ("true", "false") if kind == "bool" else kind in ("string", "file")


def take_id(root: ET.Element, counter: str) -> str:
    """An unused id, from the map's `nextlayerid` or `nextobjectid`."""
    number = root.get(counter, "1")
    root.set(counter, str(int(number) + 1))
    return number


def mend_counters(root: ET.Element) -> None:
    """Makes sure that `take_id` gives ids that are unused, whatever the file said."""
    for counter, tags in (("nextlayerid", LAYER_TAGS), ("nextobjectid", ("object",))):
        ids = [node.get("id", "") for node in root.iter() if node.tag in tags]
        stated = root.get(counter, "")
        after = max((int(each) + 1 for each in ids if each.isdecimal()), default=1)
        root.set(counter, str(max(after, int(stated) if stated.isdecimal() else 1)))


def add_layer(root: ET.Element, tag: str, name: str, position: int | None = None) -> ET.Element:
    """A new layer outside every group: on top, or at `position` among the map's elements."""
    node = ET.Element(tag, id=take_id(root, "nextlayerid"), name=name)
    root.insert(len(root) if position is None else position, node)
    return node


def add_tileset(root: ET.Element, entry: ET.Element) -> None:
    """Puts a tileset after the others, and before the layers."""
    root.insert(next((place for place, node in enumerate(root) if node.tag in LAYER_TAGS), len(root)), entry)
