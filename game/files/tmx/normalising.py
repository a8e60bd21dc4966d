"""Copies a map's XML into a form that pytmx reads correctly, and records each mistake with its place on the way.

The copy is self-contained: tileset files and templates are merged in. It has only the attributes listed here, each
checked or given its default, so pytmx cannot fail on it. It has no cells: `cells` decodes those from the original.
"""

import math
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from typing import Any

from game.base.faults import BadInputError
from game.files.documents import as_id, is_file
from game.files.tmx.cells import TILE_BITS
from game.files.tmx.pictures import Picture, read_picture
from game.files.tmx.source import (
    ANY_NUMBER,
    REQUIRED_WHOLE_NUMBER,
    WHOLE_NUMBER,
    Number,
    SourceFile,
    class_name_of,
    parse_number,
)
from game.files.tmx.xml_files import LAYER_TAGS

BUILT_IN_ART = "scalezero_art"
"""The property of a tileset whose tiles only stand for the ground that the game paints itself."""

_CUSTOM = "custom:"
"""Starts each custom property's name in the copy. pytmx would confuse one called `width` or `points` with its own."""
_SHAPE_TAGS = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_CORNERS_OF_A_CURVE = 96
_MOST_TILESETS = 256
_MOST_LISTED_TILES = 100_000
"""The limit of tiles with an element of their own, in all of a map's tilesets together."""

Rules = Mapping[str, Number | str]
"""The attributes of an element to copy: the rule for each number, and the default for each text."""

_MAP: Rules = {"tilewidth": Number(None, least=2), "tileheight": Number(None, least=2), "hexsidelength": WHOLE_NUMBER}
_POSITION: Rules = {"x": ANY_NUMBER, "y": ANY_NUMBER}
_TILESET: Rules = {"name": "", "objectalignment": "unspecified", "tilerendersize": "tile", "fillmode": "stretch"}
_LAYER: Rules = {"name": "", "opacity": Number(1), "tintcolor": "ffffff", "draworder": "", "repeatx": "", "repeaty": ""}
_OBJECT: Rules = {
    "name": "",
    "gid": WHOLE_NUMBER,
    "opacity": Number(1),
    **dict.fromkeys(("width", "height", "x", "y", "rotation"), ANY_NUMBER),
}
_FIRST_GID = Number(default=1, least=1)


class NormalisedMap:
    """The copy, in `root`, and the way back from it to the files and elements that it was made from."""

    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.root = _copy_header(source)
        self.pictures: dict[str | None, Picture] = {}
        """Each image, by its `source` in the copy."""
        self.tileset_origins: list[tuple[SourceFile, ET.Element]] = []
        """For each tileset in the copy: the file that holds it, and its element in the map."""
        self.layer_nodes: list[ET.Element] = []
        """The original element of each layer and group, by its `id` in the copy. They are in the file's order."""
        self._templates: dict[str, ET.Element | None] = {}
        self._listed_tiles = 0
        entries = source.root.findall("tileset")
        self._check_limit(len(entries), _MOST_TILESETS, "tilesets")
        for entry in entries:
            self._add_tileset(entry)
        self._add_layers(source.root, group="")
        _add_properties(self.root, source.properties(source.root, "map"))

    def _check_limit(self, count: int, most: int, what: str) -> None:
        """Raises a fault at once if the map has too many of something."""
        if count > most:
            self.source.fault("map", f"is past the limit of {most:,} {what}", "Remove those that it does not use.")
            self.source.raise_faults()

    def _add_tileset(self, entry: ET.Element) -> None:
        """Copies the tileset that an element of the map holds or refers to."""
        reference = entry.get("source", "")
        place = f'tileset "{reference or entry.get("name", "")}"'
        first_gid = self.source.whole_number(entry, "firstgid", place, _FIRST_GID)
        if not reference or reference.startswith((":/", "qrc:")):  # Those two name files inside Tiled itself.
            self._copy_tileset(self.source, entry, first_gid)
            self.tileset_origins.append((self.source, entry))
            return
        path = self.source.path_to(reference)
        if not is_file(path):
            fix = f"Put it at {path}, or point the map to it in Tiled."
            self.source.fault(place, "the tileset file is missing, and the terrain with it", fix)
            return
        try:
            file = self.source.open(reference, "tileset")
        except BadInputError as error:
            self.source.faults.extend(error.faults)
            return
        self._copy_tileset(file, file.root, first_gid)
        self.tileset_origins.append((file, entry))

    def _copy_tileset(self, file: SourceFile, node: ET.Element, first_gid: int) -> None:
        place = f'tileset "{node.get("name", "")}"'
        self._listed_tiles += len(node.findall("tile"))
        self._check_limit(self._listed_tiles, _MOST_LISTED_TILES, "tiles with properties or pictures of their own")
        properties = file.properties(node, place)
        measure = not is_built_in(properties)
        sheet = read_picture(file, node, place, measure)
        tile_size = Number(least=1 if sheet else 0)
        numbers = {"tilewidth": tile_size, "tileheight": tile_size, "margin": WHOLE_NUMBER, "spacing": WHOLE_NUMBER}
        tileset = _copy(file, node, place, {**_TILESET, **numbers}, firstgid=first_gid)
        self.root.append(tileset)
        _add_properties(tileset, properties)
        if sheet:
            self._add_image(tileset, sheet, *sheet.size)
        if (offset := node.find("tileoffset")) is not None:
            tileset.append(_copy(file, offset, place, _POSITION))
        tileset.extend([self._copy_tile(file, tile, place, measure) for tile in node.findall("tile")])

    def _copy_tile(self, file: SourceFile, node: ET.Element, tileset_place: str, measure: bool) -> ET.Element:
        tile_id = file.whole_number(node, "id", f"{tileset_place}, a tile", REQUIRED_WHOLE_NUMBER)
        place = f"{tileset_place}, tile {tile_id}"
        tile = ET.Element("tile", id=str(tile_id), type=_class_of(node))
        if picture := read_picture(file, node, place, measure):
            # A tile may show only part of its image. pytmx takes the size of that part from the image's element.
            width, height = picture.size
            part = {"x": WHOLE_NUMBER, "y": WHOLE_NUMBER, "width": Number(width, 0), "height": Number(height, 0)}
            tile.attrib |= _copy(file, node, place, part).attrib
            self._add_image(tile, picture, tile.get("width"), tile.get("height"))
        if node.find("animation") is not None and (frame := node.find("animation/frame")) is not None:
            first_frame = _copy(file, frame, place, {"tileid": Number(tile_id, least=0)}, duration=0)
            ET.SubElement(tile, "animation").append(first_frame)
        properties = file.properties(node, place)
        stated = [entry for entry in node.findall("properties/property") if entry.get("type") != "class"]
        tile.set("from_classes", " ".join(properties.keys() - {as_id(entry.get("name", "")) for entry in stated}))
        _add_properties(tile, properties)
        return tile

    def _add_image(self, parent: ET.Element, picture: Picture, width: object, height: object) -> None:
        key = str(len(self.pictures))
        self.pictures[key] = picture
        ET.SubElement(parent, "image", source=key, width=str(width), height=str(height))

    def _add_layers(self, parent: ET.Element, group: str) -> None:
        """Copies the layers in a map or a group. Each copy has its `place`, and the id of any `group` that it is in."""
        source = self.source
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            place = f'layer "{node.get("name", "")}"'
            # pytmx refuses a fraction in `offsetx` and `offsety`, so the offset goes in `x` and `y`.
            x, y = (source.number(node, key, place, ANY_NUMBER) for key in ("offsetx", "offsety"))
            if node.tag == "imagelayer" and x == y == 0:
                x, y = (source.number(node, key, place, ANY_NUMBER) for key in ("x", "y"))
            layer = _copy(source, node, place, _LAYER, x=x, y=y, visible=_is_visible(node))
            layer.attrib.update(id=str(len(self.layer_nodes)), group=group, place=place)
            self.root.append(layer)
            self.layer_nodes.append(node)
            if node.tag == "group":
                self._add_layers(node, layer.attrib["id"])
            elif node.tag == "objectgroup":
                layer.extend([self._copy_object(child, place) for child in node.findall("object")])
            elif node.tag == "layer":
                layer.set("width", "1")
                ET.SubElement(layer, "data", encoding="csv").text = "0"  # pytmx insists on some cells.
            elif picture := read_picture(source, node, place):
                self._add_image(layer, picture, *picture.size)
            else:
                ET.SubElement(layer, "image")  # pytmx insists on this, too.

    def _copy_object(self, node: ET.Element, layer_place: str) -> ET.Element:
        """A copy of an object, with its `place`. What it does not say itself, it takes from its template."""
        place = f"{layer_place}, object {node.get('id', '')}".rstrip()
        if name := node.get("name"):
            place += f' "{name}"'
        template = self._template(node.get("template", ""), place)
        merged = ET.Element("object", template.attrib | node.attrib)
        merged.extend(_shapes_in(node) or _shapes_in(template))
        copy = _copy(self.source, merged, place, _OBJECT, type=_class_of(merged), visible=_is_visible(merged))
        copy.attrib.update(place=place, class_name=class_name_of(merged))
        if copy.get("gid") == "0":
            _add_shape(self.source, merged, copy, place)
        text = merged.findtext("text", "").strip()
        properties = {"text": text} if text else {}
        for holder in (template, node):
            properties |= self.source.stated_properties(holder, place)
        _add_properties(copy, properties)
        return copy

    def _template(self, reference: str, place: str) -> ET.Element:
        """The object in a template file, which is read only once. It is empty if there is no such object."""
        if reference and reference not in self._templates:
            self._templates[reference] = self._read_template(reference, place)
        template = self._templates.get(reference)
        return ET.Element("object") if template is None else template

    def _read_template(self, reference: str, place: str) -> ET.Element | None:
        """The object in a template file, with its tile renumbered as the map numbers that tile."""
        try:
            file = self.source.open(reference, "template")
        except BadInputError as error:
            fault = error.faults[0]
            problem = f'its template "{reference}" {fault.problem}, so what that says is left out'
            self.source.warn(place, problem, fault.fix)
            return None
        node = file.root.find("object")
        entry = file.root.find("tileset")
        if node is None or entry is None or not (gid := file.whole_number(node, "gid", "its object")):
            return node
        tileset_path = file.path_to(entry.get("source", "")).resolve()
        for (tileset_file, _), tileset in zip(self.tileset_origins, self.root.findall("tileset"), strict=True):
            if tileset_file.path.resolve() == tileset_path:
                shift = int(tileset.attrib["firstgid"]) - file.whole_number(entry, "firstgid", "tileset", Number(1, 0))
                node.set("gid", str(gid + shift))
                return node
        node.set("gid", str(gid | TILE_BITS))  # The map lacks that tileset, so this names no tile.
        return node


def custom_properties(read: Mapping[str, Any], inherited: Mapping[str, str] | None = None) -> dict[str, str]:
    """The custom properties among those that pytmx read, over any `inherited`. An empty one is not set."""
    own = {name.removeprefix(_CUSTOM): value for name, value in read.items() if name.startswith(_CUSTOM)}
    return {key: value for key, value in {**(inherited or {}), **own}.items() if value}


def is_built_in(properties: Mapping[str, str]) -> bool:
    """True if a tileset's custom properties ask the game to paint the ground in place of its tiles."""
    return properties.get(BUILT_IN_ART, "").lower() not in ("", "false")


def _copy(file: SourceFile, node: ET.Element, place: str, rules: Rules, **extra: object) -> ET.Element:
    """A copy of an element without its children, holding the attributes in `rules`, checked, and those in `extra`."""
    copy = ET.Element(node.tag, {key: str(value) for key, value in extra.items()})
    for key, rule in rules.items():
        copy.set(key, node.get(key, rule) if isinstance(rule, str) else str(file.number(node, key, place, rule)))
    return copy


def _copy_header(source: SourceFile) -> ET.Element:
    """A copy of the <map> element alone. A fault here is raised at once, since nothing else can be read without it."""
    root = source.root
    orientation = root.get("orientation", "not given")
    if orientation != "hexagonal":
        fix = "Only hexagonal maps can be played: in Tiled, set Map Properties > Orientation to Hexagonal (Staggered)."
        source.fault("map", f"its orientation is {orientation[:40]}", fix)
        source.raise_faults()
    for key, choices in (("staggeraxis", ("y", "x")), ("staggerindex", ("odd", "even"))):
        if key in root.attrib and root.get(key) not in choices:
            source.fault("map", f'{key} is "{root.attrib[key][:40]}"', f"It should be {' or '.join(choices)}.")
    size = Number(default=None, least=0 if root.get("infinite") == "1" else 1)
    rules: Rules = {"staggeraxis": "y", "staggerindex": "odd", "width": size, "height": size, **_MAP}
    header = _copy(source, root, "map", rules)
    source.raise_faults()
    return header


def _add_properties(copy: ET.Element, properties: Mapping[str, str]) -> None:
    """Gives a copy its custom properties, without their types, so that pytmx leaves each as text."""
    holder = ET.SubElement(copy, "properties")
    for key, value in properties.items():
        ET.SubElement(holder, "property", {"name": _CUSTOM + key, "value": value})


def _add_shape(source: SourceFile, node: ET.Element, copy: ET.Element, place: str) -> None:
    """Gives an object's copy its shape in a form that pytmx knows: a polygon, a polyline or a rectangle."""
    for tag in ("polygon", "polyline"):
        if (shape := node.find(tag)) is not None:
            ET.SubElement(copy, tag, points=_checked_points(source, shape.get("points", ""), place))
            return
    width = float(copy.attrib["width"])
    height = float(copy.attrib["height"])
    if node.find("point") is not None:
        copy.attrib.update(width="0", height="0")
    elif node.find("ellipse") is not None:
        ET.SubElement(copy, "polygon", points=_rounded_box(width, height, width / 2, height / 2))
    elif node.find("capsule") is not None:
        radius = min(width, height) / 2
        ET.SubElement(copy, "polygon", points=_rounded_box(width, height, radius, radius))


def _rounded_box(width: float, height: float, radius_x: float, radius_y: float) -> str:
    """The `points` of a box whose corners are quarters of an ellipse with these radii."""
    left = radius_x
    right = width - radius_x
    top = radius_y
    bottom = height - radius_y
    steps = _CORNERS_OF_A_CURVE // 4
    points = []
    for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        for step in range(steps + 1):
            angle = math.tau * (quarter * steps + step) / _CORNERS_OF_A_CURVE
            points.append(f"{x + radius_x * math.cos(angle)},{y + radius_y * math.sin(angle)}")
    return " ".join(points)


def _checked_points(source: SourceFile, typed: str, place: str) -> str:
    """The `points` of a polygon or polyline. If they are missing or mistaken, one point at the object's position."""
    for pair in typed.split():
        x, _, y = pair.partition(",")
        if math.isnan(parse_number(x)) or math.isnan(parse_number(y)):
            source.fault(place, f'its points are "{typed[:40]}"', "They should be pairs, such as 0,0 64,0 32,56.")
            return "0,0"
    return typed.strip() or "0,0"


def _shapes_in(node: ET.Element) -> list[ET.Element]:
    return [child for child in node if child.tag in _SHAPE_TAGS]


def _is_visible(node: ET.Element) -> bool:
    return node.get("visible") != "0"


def _class_of(node: ET.Element) -> str:
    """A tile's or object's class as an id."""
    return as_id(class_name_of(node))
