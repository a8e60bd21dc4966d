"""Reads and writes a map's links: the polylines of class `link`, whose two ends are joined by one step."""

import xml.etree.ElementTree as ET
from collections.abc import Iterator, Sequence
from typing import get_args

from game.base.faults import suggest
from game.files.documents import as_id
from game.files.tmx.layers import ObjectLayer, TiledObject
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.xml_editing import add_layer, format_number, set_properties, take_id
from game.model.board import Link, LinkLook

LINK_CLASS = "link"
MOST_LINKS = 1000
_LOOKS: tuple[LinkLook, ...] = get_args(LinkLook)
_LAYER_NAME = "Links"
_LAYER_COLOUR = "#f48fb1"


def read_links(tiled: TiledMap) -> tuple[Link, ...]:
    """A map's links, in the file's order. A mistaken one is left out, and recorded in the map's faults or warnings."""
    links = tuple(dict.fromkeys(link for link, _, _ in _links_and_elements(tiled)))
    if len(links) > MOST_LINKS:
        tiled.source.fault("map", f"has {len(links)} links, which is past the limit of {MOST_LINKS}", "Remove some.")
    return links[:MOST_LINKS]


def write_links(tiled: TiledMap, links: Sequence[Link]) -> None:
    """Changes a map's XML until it has just these links. Those that it has already keep their elements."""
    present = set()
    for link, layer, node in list(_links_and_elements(tiled)):
        present.add(link)
        if link not in links:
            layer.remove(node)
    added = [link for link in links if link not in present]
    if not added:
        return
    root = tiled.source.root
    own_layer = next((each for each in tiled.object_layers if each.parsed.name == _LAYER_NAME), None)
    parent = own_layer.node if own_layer else add_layer(root, "objectgroup", _LAYER_NAME)
    parent.attrib.setdefault("color", _LAYER_COLOUR)
    offset_x, offset_y = own_layer.style.offset if own_layer else (0, 0)
    for link in added:
        x, y = tiled.layout.centre(link.a)
        end_x, end_y = tiled.layout.centre(link.b)
        node = ET.SubElement(parent, "object", id=take_id(root, "nextobjectid"), type=LINK_CLASS)
        node.attrib.update(x=format_number(x - offset_x), y=format_number(y - offset_y))
        set_properties(node, {"look": link.look})
        ET.SubElement(node, "polyline", points=f"0,0 {format_number(end_x - x)},{format_number(end_y - y)}")


def _links_and_elements(tiled: TiledMap) -> Iterator[tuple[Link, ET.Element, ET.Element]]:
    """Each sound link, with the element of its layer and its own."""
    for layer in tiled.object_layers:
        for tiled_object, node in zip(layer.objects, layer.node.findall("object"), strict=False):
            if tiled_object.type == LINK_CLASS and (link := _read_link(tiled, layer, tiled_object)):
                yield link, layer.node, node


def _read_link(tiled: TiledMap, layer: ObjectLayer, tiled_object: TiledObject) -> Link | None:
    source = tiled.source
    grid = tiled.layout.grid
    place = tiled_object.place
    if tiled_object.closed or tiled_object.gid or len(tiled_object.outline) < 2:
        source.warn(place, "the link is not a polyline, so it is ignored", "Draw it from one hex to the other.")
        return None
    offset_x, offset_y = layer.style.offset
    ends = (tiled_object.outline[0], tiled_object.outline[-1])
    a, b = (tiled.layout.hex_under(x + offset_x, y + offset_y) for x, y in ends)
    for end in (a, b):
        if end not in grid:
            source.fault(place, f"the link has an end off the map, at {grid.name_of(end)}", "Move it onto a hex.")
            return None
    if a == b:
        source.fault(place, f"the link has both ends at {grid.name_of(a)}", "Move one to the hex that it leads to.")
        return None
    typed = tiled_object.properties.get("look", _LOOKS[0])
    look = next((each for each in _LOOKS if each == as_id(typed)), None)
    if look is None:
        source.warn(place, f'the look "{typed[:40]}" is unknown, so it is drawn as stairs', suggest(typed, _LOOKS))
    return Link(a, b, look or _LOOKS[0])
