"""A map as Tiled sees it: a layout, tilesets and a stack of layers, with no meaning given to them yet."""

import re
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

from game.base.faults import Fault
from game.base.grid import Grid, Point
from game.files.tmx.cells import TILE_BITS, Gids, read_cells
from game.files.tmx.formats import read_root
from game.files.tmx.layers import ImageLayer, Layer, ObjectLayer, Style, TileLayer
from game.files.tmx.layout import Layout
from game.files.tmx.normalising import NormalisedMap, custom_properties
from game.files.tmx.project import Project
from game.files.tmx.source import SourceFile
from game.files.tmx.tilesets import Tile, Tileset

_KEYS_FROM_A_LAYER = (
    "unit",
    "item",
    "side",
    "tag",
    "ip",
    "pu",
    "items",
    "turn",
    "hidden",
    "known",
    "private",
    "duty",
    "notice",
    "reserve",
)
"""The properties that an object takes from its layer."""
_FIRST_VERSION_WITH_ODD_SIZES = (1, 10, 1)


class TiledMap:
    """A map's XML, read as though it were at `path`. Faults that leave the rest readable are only recorded."""

    def __init__(self, root: ET.Element, path: Path) -> None:
        from game.files.tmx.pytmx_reader import PytmxReader  # Imported late, as pytmx is slow to load.

        warnings: list[Fault] = []
        self.source = SourceFile(path, root, Project(path, warnings), warnings=warnings)
        self.infinite = root.get("infinite") == "1"
        """True if the map has no size of its own, so that its grid is the box round its tiles."""
        normalised = NormalisedMap(self.source)
        parsed = PytmxReader().parse_xml(normalised.root)
        grid, cells = _read_grid_and_cells(parsed, normalised)

        self.layout = Layout(
            grid, parsed.tilewidth, parsed.tileheight, int(parsed.hexsidelength), _has_even_sizes(root)
        )
        self.properties = custom_properties(parsed.properties)
        self.tilesets = [
            Tileset(tileset, parsed.listed_tiles[index], normalised.pictures, *normalised.tileset_origins[index])
            for index, tileset in enumerate(parsed.tilesets)
        ]
        self.tilesets.sort(key=lambda tileset: tileset.first_gid)
        self.layers = _stack_layers(parsed, normalised, cells)
        """From the bottom up, without the groups."""
        self.tile_layers = [layer for layer in self.layers if isinstance(layer, TileLayer)]
        self.object_layers = [layer for layer in self.layers if isinstance(layer, ObjectLayer)]
        images = [picture.content for picture in normalised.pictures.values() if isinstance(picture.content, Path)]
        self.files = frozenset([path, *images, *(tileset.source.path for tileset in self.tilesets)])
        """The map's file, and those of its tilesets and images."""

        for layer in self.object_layers:
            for tiled_object in layer.objects:
                tile = self.tile(tiled_object.gid)
                if tiled_object.gid:
                    parsed.set_shape(tiled_object, _tile_corners(tile, tiled_object.width, tiled_object.height))
                tiled_object.outline = tiled_object.apply_transformations()
                tiled_object.inherited = self.object_defaults(layer.properties, tiled_object.class_name)
                if tile:
                    tiled_object.inherited |= tile.properties
                    tiled_object.type = tiled_object.type or tile.kind
                tiled_object.properties = custom_properties(tiled_object.properties, tiled_object.inherited)

    def object_defaults(self, layer_properties: dict[str, str], class_name: str) -> dict[str, str]:
        """The properties that an object takes from its layer and its class."""
        from_layer = {key: value for key, value in layer_properties.items() if key in _KEYS_FROM_A_LAYER}
        return from_layer | self.source.project.defaults(class_name)

    def tile(self, gid: int) -> Tile | None:
        """The tile that a cell or object names, if any tileset has it."""
        gid &= TILE_BITS
        for tileset in reversed(self.tilesets):
            if tileset.first_gid <= gid:
                return tileset.tile(gid - tileset.first_gid)
        return None


def read_tiled(path: Path) -> TiledMap:
    """The map in a file. Raises every fault in its structure."""
    tiled = TiledMap(read_root(path, "map"), path)
    tiled.source.raise_faults()
    return tiled


def _has_even_sizes(root: ET.Element) -> bool:
    """True if a map was saved by a version of Tiled that rounds a hex's width and height down to even numbers."""
    version = tuple(map(int, re.findall(r"[0-9]{1,9}", root.get("tiledversion", ""))))
    return bool(version) and version < _FIRST_VERSION_WITH_ODD_SIZES


def _read_grid_and_cells(parsed: Any, normalised: NormalisedMap) -> tuple[Grid, dict[ET.Element, Gids]]:
    """The map's grid, and the gids of each tile layer by its element."""
    grid = Grid(max(1, parsed.width), max(1, parsed.height), parsed.staggeraxis == "x", parsed.staggerindex == "odd")
    places = {normalised.layer_nodes[layer.id]: layer.place for layer in parsed.layers}
    return read_cells(normalised.source, grid, {node: place for node, place in places.items() if node.tag == "layer"})


def _stack_layers(parsed: Any, normalised: NormalisedMap, cells: dict[ET.Element, Gids]) -> list[Layer]:
    """The layers from the bottom up, each styled by its groups. pytmx lists them by kind, and ignores groups."""
    layers: list[Layer] = []
    group_styles = {"": Style()}
    group_properties: dict[str, dict[str, str]] = {"": {}}
    for layer in sorted(parsed.layers, key=lambda layer: layer.id):
        node = normalised.layer_nodes[layer.id]
        style = group_styles[layer.group].applied_to(layer, normalised.source)
        stated = group_properties[layer.group] | normalised.source.properties(node, layer.place)
        properties = {key: value for key, value in stated.items() if value}
        if node.tag == "group":
            group_properties[str(layer.id)] = properties
            group_styles[str(layer.id)] = style
        elif node.tag == "layer":
            layers.append(TileLayer(layer, node, style, properties, cells[node]))
        elif node.tag == "objectgroup":
            layers.append(ObjectLayer(layer, node, style, properties, list(layer)))
        else:
            layers.append(ImageLayer(layer, node, style, properties, normalised.pictures.get(layer.source)))
    return layers


def _tile_corners(tile: Tile | None, width: float, height: float) -> list[Point]:
    """The corners of a tile object's picture, from the object's position. pytmx ignores the tileset's alignment."""
    left = 0.0
    top = -height
    if tile:
        own_width = max(1, tile.box[2])
        own_height = max(1, tile.box[3])
        width = width or own_width
        height = height or own_height
        alignment = tile.tileset.parsed.objectalignment.replace("unspecified", "bottomleft")
        left = width * (tile.tileset.offset[0] / own_width - _anchor(alignment, "left", "right"))
        top = height * (tile.tileset.offset[1] / own_height - _anchor(alignment, "top", "bottom"))
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _anchor(alignment: str, near_edge: str, far_edge: str) -> float:
    """How far from one edge of a picture to the other an alignment such as "topleft" puts the anchor, from 0 to 1."""
    if near_edge in alignment:
        return 0
    return 1 if far_edge in alignment else 0.5
