"""Changes a map's object layers until they hold a given set of units, zones, items and labels."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable

from game.base.grid import Point
from game.files.tmx.areas import outline_round
from game.files.tmx.layers import middle_of
from game.files.tmx.loading import read_objects
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.xml_editing import add_layer, format_number, set_properties, take_id
from game.model.battle_map import MapObject

_LAYER_NAMES_AND_COLOURS = {
    "zone": ("Zones", "#ffb703"),
    "item": ("Items", "#6fdc8c"),
    "unit": ("Units", "#4cc9f0"),
    "label": ("Labels", "#e6edf3"),
}


def write_objects(tiled: TiledMap, objects: Iterable[MapObject]) -> None:
    """Writes `objects` into a map's XML. One that was read from this map keeps all that is unchanged in its element."""
    layers = tiled.object_layers
    nodes = [layer.node.findall("object") for layer in layers]
    unmatched = {old.source: old for old in read_objects(tiled)}
    added = []
    for new in objects:
        old = unmatched.pop(new.source, None)
        if old is None:
            added.append(new)
        elif old != new:
            layer_index, index = old.source
            _change_object(tiled, nodes[layer_index][index], old, new)
    for layer_index, index in unmatched:
        layers[layer_index].node.remove(nodes[layer_index][index])
    for kind in _LAYER_NAMES_AND_COLOURS:
        if of_this_kind := [new for new in added if new.kind == kind]:
            parent, offset = _find_or_add_layer(tiled, kind)
            for new in of_this_kind:
                node = ET.SubElement(parent, "object", id=take_id(tiled.source.root, "nextobjectid"))
                _write_in_full(tiled, node, offset, new)


def _find_or_add_layer(tiled: TiledMap, kind: str) -> tuple[ET.Element, Point]:
    """The element and offset of the layer for new objects of a kind: the topmost visible one with such objects."""
    name, colour = _LAYER_NAMES_AND_COLOURS[kind]
    for layer in reversed(tiled.object_layers):
        is_for_kind = layer.parsed.name == name or any(tiled_object.type == kind for tiled_object in layer.objects)
        if layer.style.visible and is_for_kind and not tiled.object_defaults(layer.properties, ""):
            return layer.node, layer.style.offset
    node = add_layer(tiled.source.root, "objectgroup", name)
    node.set("color", colour)
    return node, (0, 0)


def _write_in_full(tiled: TiledMap, node: ET.Element, layer_offset: Point, map_object: MapObject) -> None:
    """Writes an object into an element that has no shape yet: a zone as a polygon, and anything else as a point."""
    if map_object.name:
        node.set("name", map_object.name)
    outline = outline_round(tiled.layout, map_object.hexes) if map_object.kind == "zone" else []
    x, y = outline[0] if outline else tiled.layout.centre(map_object.hexes[0])
    node.attrib.update(type=map_object.kind, x=format_number(x - layer_offset[0]), y=format_number(y - layer_offset[1]))
    if not map_object.visible:
        node.set("visible", "0")
    stated = tiled.source.stated_properties(node, "")
    wanted = dict.fromkeys(tiled.source.project.defaults(map_object.kind), "") | dict(map_object.properties)
    set_properties(node, {key: value for key, value in wanted.items() if stated.get(key) != value})
    if outline:
        points = (f"{format_number(corner_x - x)},{format_number(corner_y - y)}" for corner_x, corner_y in outline)
        ET.SubElement(node, "polygon", points=" ".join(points))
    else:
        ET.SubElement(node, "point")


def _change_object(tiled: TiledMap, node: ET.Element, old: MapObject, new: MapObject) -> None:
    """Changes the element that was read as `old`, so that it reads as `new`."""
    layer_index, index = old.source
    layer = tiled.object_layers[layer_index]
    tiled_object = layer.objects[index]
    has_class_property = node.find("properties/property[@type='class']") is not None
    inherits = bool(tiled_object.gid or tiled_object.inherited or node.get("template") or has_class_property)
    _change_properties(node, old, new, inherits)
    if new.name != old.name:
        node.set("name", new.name)
    if new.visible != old.visible:
        node.set("visible", "1" if new.visible else "0")
    if new.kind != old.kind or (new.kind == "zone" and set(new.hexes) != set(old.hexes)):
        for key in ("gid", "template", "width", "height", "rotation", "class"):
            node.attrib.pop(key, None)
        node[:] = node.findall("properties")
        _write_in_full(tiled, node, layer.style.offset, new)
    elif new.kind != "zone" and new.hexes != old.hexes:
        old_x, old_y = middle_of(tiled_object)
        new_x, new_y = tiled.layout.centre(new.hexes[0])
        offset_x, offset_y = layer.style.offset
        node.set("x", format_number(tiled_object.x + new_x - old_x - offset_x))
        node.set("y", format_number(tiled_object.y + new_y - old_y - offset_y))


def _change_properties(node: ET.Element, old: MapObject, new: MapObject, inherits: bool) -> None:
    """Writes the properties that differ. An object that `inherits` them loses one by having it set to empty."""
    removed = "" if inherits else None
    changes: dict[str, str | None] = {key: removed for key in old.properties if key not in new.properties}
    changes |= {key: value for key, value in new.properties.items() if old.properties.get(key) != value}
    text_shape = node.find("text")
    if text_shape is not None and "text" in changes:
        text_shape.text = changes["text"]
        changes["text"] = None
    set_properties(node, changes)
