"""Changes a map's object layers until they hold a given set of units, zones, items and labels."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable

from game.base.grid import Point
from game.files.tmx.adapter import Shape
from game.files.tmx.areas import outline_round
from game.files.tmx.editing import add_layer, figure, set_properties, take_id
from game.files.tmx.loading import read_objects
from game.files.tmx.structure import TiledMap
from game.model.battle_map import MapObject

_LAYERS = {
    "zone": ("Zones", "#ffb703"),
    "item": ("Items", "#6fdc8c"),
    "unit": ("Units", "#4cc9f0"),
    "label": ("Labels", "#e6edf3"),
}


def place_objects(tiled: TiledMap, objects: Iterable[MapObject]) -> None:
    """Writes `objects` into a map's XML. One read from this map keeps its element, and all that is unchanged in it."""
    before = {each.source: each for each in read_objects(tiled)}
    layers = tiled.object_layers
    new = []
    for each in objects:
        old = before.pop(each.source, None)
        if old is None:
            new.append(each)
        elif old != each:
            layer = layers[old.source[0]]
            _change(tiled, layer.shapes[old.source[1]], layer.style.offset, old, each)
    for layer_number, number in before:
        layers[layer_number].node.remove(layers[layer_number].shapes[number].node)
    for kind in _LAYERS:
        if alike := [each for each in new if each.kind == kind]:
            parent, offset = _layer_for(tiled, kind)
            for each in alike:
                node = ET.SubElement(parent, "object", id=take_id(tiled.source.root, "nextobjectid"))
                _write(tiled, node, offset, each)


def _layer_for(tiled: TiledMap, kind: str) -> tuple[ET.Element, Point]:
    name, colour = _LAYERS[kind]
    for layer in reversed(tiled.object_layers):
        if layer.style.visible and (layer.node.get("name") == name or any(s.kind == kind for s in layer.shapes)):
            return layer.node, layer.style.offset
    node = add_layer(tiled.source.root, "objectgroup", name)
    node.set("color", colour)
    return node, (0, 0)


def _write(tiled: TiledMap, node: ET.Element, offset: Point, placed: MapObject) -> None:
    """Spells an object out in full, as a point or a polygon."""
    if placed.name:
        node.set("name", placed.name)
    points = outline_round(tiled.layout, placed.hexes) if placed.kind == "zone" else []
    x, y = points[0] if points else tiled.layout.centre(placed.hexes[0])
    node.attrib.update(type=placed.kind, x=figure(x - offset[0]), y=figure(y - offset[1]))
    if not placed.visible:
        node.set("visible", "0")
    stated = tiled.source.properties(node, "")
    set_properties(node, {key: value for key, value in placed.properties.items() if stated.get(key) != value})
    if points:
        ET.SubElement(node, "polygon", points=" ".join(f"{figure(a - x)},{figure(b - y)}" for a, b in points))
    else:
        ET.SubElement(node, "point")


def _change(tiled: TiledMap, shape: Shape, offset: Point, old: MapObject, new: MapObject) -> None:
    node = shape.node
    words = shape.node.find("text")
    inherits = bool(shape.gid or node.get("template"))
    changes: dict[str, str | None] = dict.fromkeys(
        old.properties.keys() - new.properties.keys(), "" if inherits else None
    )
    changes |= {key: value for key, value in new.properties.items() if old.properties.get(key) != value}
    if words is not None and "text" in changes:
        words.text = changes["text"]
        changes["text"] = None
    set_properties(node, changes)
    if new.name != old.name:
        node.set("name", new.name)
    if new.visible != old.visible:
        node.set("visible", str(int(new.visible)))
    if new.kind != old.kind or (new.kind == "zone" and set(new.hexes) != set(old.hexes)):
        for key in ("gid", "template", "width", "height", "rotation", "class"):
            node.attrib.pop(key, None)
        node[:] = [child for child in node if child.tag == "properties"]
        _write(tiled, node, offset, new)
    elif new.kind != "zone" and new.hexes != old.hexes:
        for key, to, was, shift in zip("xy", tiled.layout.centre(new.hexes[0]), shape.middle, offset, strict=True):
            node.set(key, figure(tiled.source.number(node, key, "") + to - was - shift))
