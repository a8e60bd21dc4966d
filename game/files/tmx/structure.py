"""A TMX file as Tiled sees it: a layout, tilesets and a stack of layers, with no meaning given to them yet."""

import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.base.faults import BadInputError
from game.base.grid import Grid, Point
from game.files.tmx.adapter import Shape, ShapeReader
from game.files.tmx.cells import CHUNK, TILE_BITS, TOO_BIG, Gids, Patch, assemble, read_patches
from game.files.tmx.layout import MOST_HEXES, Layout
from game.files.tmx.source import RESAVE, Source, read_xml
from game.files.tmx.tilesets import Picture, Tile, Tileset, read_picture, read_tileset

MOST_CELLS = 128 * MOST_HEXES**2
"""In all of a map's tile layers together."""
Tint = tuple[float, ...]


@dataclass(frozen=True)
class Style:
    """How a layer is shown, with its groups taken in. `tint` multiplies red, green, blue and alpha."""

    visible: bool = True
    offset: Point = (0, 0)
    tint: Tint = (1, 1, 1, 1)


@dataclass(frozen=True, eq=False)
class Layer:
    """What every layer has."""

    node: ET.Element
    place: str
    style: Style


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    """`gids[row, column]` counts from the grid's first row and column, and keeps Tiled's flip bits."""

    gids: Gids

    @cached_property
    def used(self) -> list[int]:
        """Each different value in `gids`, in order; 0 among them if a cell is empty."""
        return [int(gid) for gid in np.unique(self.gids)]

    @property
    def places(self) -> NDArray[np.intp]:
        """Each cell's place in `used`."""
        return np.searchsorted(np.array(self.used, np.uint32), self.gids)


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    """One picture, which may repeat across or down."""

    picture: Picture | None
    repeats: tuple[bool, bool]


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    """Objects, in the file's order."""

    shapes: list[Shape]


@dataclass(frozen=True, eq=False)
class TiledMap:
    """A whole map. `layers` runs from the bottom up, without the groups."""

    source: Source
    layout: Layout
    tilesets: list[Tileset]
    layers: list[Layer]

    @property
    def infinite(self) -> bool:
        """Its grid is the box round its tiles."""
        return self.source.root.get("infinite") == "1"

    @property
    def tile_layers(self) -> list[TileLayer]:
        """From the bottom up."""
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    @property
    def object_layers(self) -> list[ObjectLayer]:
        """From the bottom up."""
        return [layer for layer in self.layers if isinstance(layer, ObjectLayer)]

    @cached_property
    def files(self) -> frozenset[Path]:
        """The map's file, and those of its tilesets and pictures."""
        pictures = [layer.picture for layer in self.layers if isinstance(layer, ImageLayer)]
        pictures += [each.sheet for each in self.tilesets]
        pictures += [tile.picture for each in self.tilesets for tile in each.listed.values()]
        named = {picture.content for picture in pictures if picture and isinstance(picture.content, Path)}
        return frozenset({self.source.path, *(each.source.path for each in self.tilesets), *named})

    @property
    def canvas(self) -> tuple[int, int, int, int]:
        """The pixels that Tiled exports (left, top, width, height): whole chunks, and room for layers' offsets."""
        grid = self.layout.grid
        step = CHUNK if self.infinite else 1
        columns, rows = (
            np.arange(first // step * step, math.ceil((first + count) / step) * step)
            for first, count in ((grid.first_column, grid.columns), (grid.first_row, grid.rows))
        )
        corners = np.array(self.layout.corner(*np.meshgrid(columns, rows))).reshape(2, -1)
        offsets = np.array([(0, 0), *(layer.style.offset for layer in self.tile_layers)])
        left, top = map(int, corners.min(axis=1) + np.floor(offsets.min(axis=0)))
        right, bottom = map(int, corners.max(axis=1) + np.ceil(offsets.max(axis=0)) + self.layout.size)
        return left, top, right - left, bottom - top

    def tile(self, gid: int) -> Tile | None:
        """The tile that a cell or object names, if any tileset has it."""
        return _tile_of(self.tilesets, gid)


def read_tiled(path: Path) -> TiledMap:
    """A map file's structure, or every fault in it."""
    tiled = structure_of(read_xml(path, "map"), path)
    if tiled.source.faults:
        raise BadInputError(*tiled.source.faults)
    return tiled


def structure_of(root: ET.Element, path: Path) -> TiledMap:
    """A map's XML, read as though it were at `path`. Faults that leave the rest readable are only noted."""
    source = Source(path, root, [], [])
    columns, rows, tile_width, tile_height, side = _header(source)
    tilesets = [found for entry in root.iterfind("tileset") if (found := read_tileset(source, entry))]
    tilesets.sort(key=lambda each: each.first_gid)
    stack = list(_stack(source, root, Style()))
    patches = _all_patches(source, [layer for layer in stack if layer.node.tag == "layer"])
    first_column = first_row = 0
    if root.get("infinite") == "1":
        boxes = [box for each in patches.values() for patch in each if (box := patch.painted())]
        lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, columns - 1, rows - 1)], strict=True)
        first_column = min(lefts)
        first_row = min(tops)
        columns = max(rights) - first_column + 1
        rows = max(bottoms) - first_row + 1
        _check_size(source, columns, rows)
    flat_top = root.get("staggeraxis") == "x"
    odd = root.get("staggerindex") != "even"
    grid = Grid(columns, rows, flat_top, odd, first_column, first_row)
    _check_cells(source, len(patches) * columns * rows)
    shapes = ShapeReader(source, tilesets, partial(_tile_of, tilesets))
    layers: list[Layer] = []
    for layer in stack:
        node = layer.node
        place = layer.place
        style = layer.style
        if node.tag == "layer":
            layers.append(TileLayer(node, place, style, assemble(patches[layer], grid)))
        elif node.tag == "objectgroup":
            layers.append(ObjectLayer(node, place, style, shapes.read(node, place)))
        else:
            repeats = node.get("repeatx") == "1", node.get("repeaty") == "1"
            layers.append(ImageLayer(node, place, style, read_picture(source, node, place), repeats))
    return TiledMap(source, Layout(grid, tile_width, tile_height, side), tilesets, layers)


def _tile_of(tilesets: list[Tileset], gid: int) -> Tile | None:
    number = gid & TILE_BITS
    owner = next((each for each in reversed(tilesets) if each.first_gid <= number), None)
    return owner.tile(number - owner.first_gid) if owner else None


def _header(source: Source) -> tuple[int, int, int, int, int]:
    root = source.root
    if (orientation := root.get("orientation", "not given")) != "hexagonal":
        fix = "Only hexagonal maps can be played: in Tiled, set Map Properties > Orientation to Hexagonal (Staggered)."
        source.fault("map", f"its orientation is {orientation[:40]}", fix)
        raise BadInputError(*source.faults)
    for key, choices in (("staggeraxis", ("y", "x")), ("staggerindex", ("odd", "even"))):
        if root.get(key, choices[0]) not in choices:
            source.fault("map", f'{key} is "{root.attrib[key][:40]}"', f"It should be {' or '.join(choices)}.")
    infinite = root.get("infinite") == "1"
    columns, rows = (max(1, source.count(root, key, "map", None, int(not infinite))) for key in ("width", "height"))
    tile_width, tile_height = (source.count(root, key, "map", None, least=2) for key in ("tilewidth", "tileheight"))
    side = source.count(root, "hexsidelength", "map")
    if source.faults:
        raise BadInputError(*source.faults)
    if not infinite:
        _check_size(source, columns, rows)
    return columns, rows, tile_width, tile_height, side


def _check_size(source: Source, columns: int, rows: int) -> None:
    if max(columns, rows) > MOST_HEXES:
        source.fault("map", f"is {columns} × {rows}, which {TOO_BIG}", "Crop it with Map > Resize Map in Tiled.")
        raise BadInputError(*source.faults)


def _check_cells(source: Source, cells: int) -> None:
    if cells > MOST_CELLS:
        source.fault("map", f"its layers are past the limit of {MOST_CELLS:,} cells in all", "Merge some layers.")
        raise BadInputError(*source.faults)


def _all_patches(source: Source, layers: list[Layer]) -> dict[Layer, list[Patch]]:
    boxes = [box for layer in layers for box in layer.node.findall("data/chunk") or [layer.node]]
    unheard = Source(source.path, source.root, [], [])
    sizes = ([min(MOST_HEXES, unheard.count(box, key, "")) for key in ("width", "height")] for box in boxes)
    _check_cells(source, sum(width * height for width, height in sizes))
    return {layer: read_patches(source, layer.node, layer.place) for layer in layers}


def _stack(source: Source, parent: ET.Element, outer: Style) -> Iterator[Layer]:
    for node in parent:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        place = f'layer "{node.get("name", "")}"'
        x, y = (source.number(node, key, place) for key in ("offsetx", "offsety"))
        if node.tag == "imagelayer" and not (x or y):
            x, y = (source.number(node, key, place) for key in "xy")
        tint = tuple(a * b for a, b in zip(outer.tint, _tint(source, node, place), strict=True))
        style = Style(outer.visible and node.get("visible") != "0", (outer.offset[0] + x, outer.offset[1] + y), tint)
        yield from _stack(source, node, style) if node.tag == "group" else [Layer(node, place, style)]


def _tint(source: Source, node: ET.Element, place: str) -> Tint:
    colour = node.get("tintcolor", "ffffff").lstrip("#")
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", colour):
        source.warn(place, f'its tint "{colour[:20]}" is not a colour, and is ignored', RESAVE)
        colour = "ffffff"
    alpha, red, green, blue = (part / 255 for part in bytes.fromhex(colour.rjust(8, "f")))
    return red, green, blue, alpha * min(1, max(0, source.number(node, "opacity", place, 1)))
