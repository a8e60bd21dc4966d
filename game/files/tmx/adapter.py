"""The only caller of pytmx, which turns a map's object layers into outlines.

pytmx knows nothing of templates, classes or tile alignment, and fails on numbers and properties that Tiled accepts, so
it is handed objects with all of those worked out. It is not given tile data or images: it reads a cell at a time, and
misreads the rotation bits of hexagonal maps.
"""

import math
import xml.etree.ElementTree as ET
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Literal

from game.base.faults import BadInputError
from game.base.grid import Point
from game.files.tmx.cells import TILE_BITS
from game.files.tmx.source import LARGEST_NUMBER, Source, class_of
from game.files.tmx.tilesets import Tile, Tileset

Form = Literal["point", "line", "area", "tile"]
_SHAPES = ("point", "ellipse", "polygon", "polyline", "text")
_ELLIPSE_CORNERS = 96


@dataclass(frozen=True)
class Shape:
    """One object, with its template and tile taken in. `outline` is in pixels, before its layer's offset.

    A tile's outline is the corners of its picture: top left first, then clockwise.
    """

    node: ET.Element
    place: str
    name: str
    kind: str
    properties: dict[str, str]
    visible: bool
    form: Form
    outline: tuple[Point, ...]
    gid: int
    rotation: float

    @property
    def middle(self) -> Point:
        """The centre of the box round it."""
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class ShapeReader:
    """Reads the objects of one map, opening each template once."""

    def __init__(self, source: Source, tilesets: list[Tileset], tile_of: Callable[[int], Tile | None]) -> None:
        self._source = source
        self._tilesets = tilesets
        self._tile_of = tile_of
        self._templates: dict[str, ET.Element | None] = {}

    def read(self, layer: ET.Element, within: str) -> list[Shape]:
        """The objects of an object layer, in the file's order."""
        nodes = layer.findall("object")
        if not nodes:
            return []
        import pytmx

        plain = ET.Element("map", width="0", height="0")
        group = ET.SubElement(plain, "objectgroup")
        parts = []
        for node in nodes:
            place = f"{within}, object {node.get('id', '')}".rstrip()
            place += f' "{node.get("name")}"' if node.get("name") else ""
            whole = self._with_template(node, place)
            gid = self._source.count(whole, "gid", place)
            form, points = self._points(whole, self._tile_of(gid), bool(gid), place)
            numbers = {key: repr(self._source.number(whole, key, place)) for key in ("x", "y", "rotation")}
            simple = ET.SubElement(group, "object", numbers, name=whole.get("name", ""))
            ET.SubElement(simple, "polygon", points=" ".join(f"{x},{y}" for x, y in points))
            parts.append((node, whole, place, gid, form))
        parsed = pytmx.TiledMap(allow_duplicate_names=True).parse_xml(plain)
        return [
            Shape(
                node=node,
                place=place,
                name=each.name.strip(),
                kind=class_of(whole) or (tile.kind if (tile := self._tile_of(gid)) else ""),
                properties=self._properties(node, whole, self._tile_of(gid), place),
                visible=whole.get("visible") != "0",
                form=form,
                outline=tuple(each.apply_transformations()),
                gid=gid,
                rotation=each.rotation,
            )
            for (node, whole, place, gid, form), each in zip(parts, parsed.objects, strict=True)
        ]

    def _properties(self, node: ET.Element, whole: ET.Element, tile: Tile | None, place: str) -> dict[str, str]:
        found = dict(tile.properties) if tile else {}
        if text := whole.findtext("text", "").strip():
            found["text"] = text
        if whole is not node:
            found = self._source.properties(whole, place, found)
        return self._source.properties(node, place, found)

    def _with_template(self, node: ET.Element, place: str) -> ET.Element:
        """An object's attributes and shape laid over its template's. The properties are the template's alone."""
        reference = node.get("template")
        if not reference:
            return node
        if reference not in self._templates:
            self._templates[reference] = self._template(reference, place)
        whole = deepcopy(self._templates[reference])
        if whole is None:
            return node
        whole.attrib |= node.attrib
        if own := [child for child in node if child.tag in _SHAPES]:
            whole[:] = [child for child in whole if child.tag not in _SHAPES] + own
        return whole

    def _template(self, reference: str, place: str) -> ET.Element | None:
        try:
            source = self._source.open(reference, "template")
        except BadInputError as error:
            problem = f'its template "{reference}" {error.faults[0].problem}, so what that says is left out'
            self._source.warn(place, problem, error.faults[0].fix)
            return None
        node = source.root.find("object")
        entry = source.root.find("tileset")
        if node is not None and entry is not None and (gid := source.count(node, "gid", "its object")):
            file = source.beside(entry.get("source", "")).resolve()
            first = next((each.first_gid for each in self._tilesets if each.source.path.resolve() == file), None)
            shifted = gid | TILE_BITS if first is None else gid - source.count(entry, "firstgid", "tileset", 1) + first
            node.set("gid", str(shifted))
        return node

    def _points(self, node: ET.Element, tile: Tile | None, is_tile: bool, place: str) -> tuple[Form, list[Point]]:
        """An object's form, and its outline about its own position, unturned."""
        width, height = (self._source.number(node, key, place) for key in ("width", "height"))
        if is_tile:
            return "tile", _tile_corners(tile, width, height)
        for tag in ("polygon", "polyline"):
            if (shape := node.find(tag)) is not None:
                return "area" if tag == "polygon" else "line", self._listed_points(shape.get("points", ""), place)
        if node.find("point") is not None or not (width or height):
            return "point", [(0, 0)]
        if node.find("ellipse") is not None:
            angles = (math.tau * step / _ELLIPSE_CORNERS for step in range(_ELLIPSE_CORNERS))
            return "area", [(width / 2 * (1 + math.cos(each)), height / 2 * (1 + math.sin(each))) for each in angles]
        return "area", [(0, 0), (width, 0), (width, height), (0, height)]

    def _listed_points(self, typed: str, place: str) -> list[Point]:
        try:
            points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in typed.split())]
            if all(abs(value) < LARGEST_NUMBER for point in points for value in point):
                return points or [(0, 0)]
        except ValueError:
            pass
        self._source.fault(place, f'its points are "{typed[:40]}"', "They should be pairs, such as 0,0 64,0 32,56.")
        return [(0, 0)]


def _tile_corners(tile: Tile | None, width: float, height: float) -> list[Point]:
    left = 0.0
    top = -height
    if tile:
        own_width = max(1, tile.box[2])
        own_height = max(1, tile.box[3])
        width = width or own_width
        height = height or own_height
        anchor = tile.tileset.node.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
        down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
        left = width * (tile.tileset.offset[0] / own_width - across)
        top = height * (tile.tileset.offset[1] / own_height - down)
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
