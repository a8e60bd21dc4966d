"""A map that is open for editing. Saving it keeps every layer, object and property that the game does not use."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path

import numpy as np

from game.base.faults import Fault
from game.base.grid import Grid
from game.files.tmx.cells import write_cells
from game.files.tmx.formats import is_json, read_root, write_root
from game.files.tmx.ground_writing import ADDED_LAYER_PREFIX, ADDED_TERRAIN_LAYER, GroundWriter, paint_is_shown
from game.files.tmx.layers import TiledObject
from game.files.tmx.layout import Layout
from game.files.tmx.linked_files import (
    copy_picture,
    copy_shipped_tileset,
    extract_embedded_images,
    path_from,
    rewrite_paths,
)
from game.files.tmx.links import write_links
from game.files.tmx.loading import to_battle_map
from game.files.tmx.object_writing import write_objects
from game.files.tmx.pictures import picture_size
from game.files.tmx.resizing import Margins, resize_xml
from game.files.tmx.shipped_tileset import shipped_layout
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.xml_editing import (
    add_layer,
    add_tile_layer,
    add_tileset,
    format_number,
    insert_before,
    mend_id_counters,
    set_properties,
)
from game.files.tmx.xml_files import to_bytes
from game.model.battle_map import MapObject
from game.model.board import Board
from game.model.definitions import GameData

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_PICTURE_LAYER = "Picture"


class MapDocument:
    """A map's XML, which never changes: each edit gives a new document. Its paths are relative to `path`.

    A mistake in what a tile or object means does not stop it opening, so that it can be mended: see `faults`.
    """

    def __init__(self, root: ET.Element, path: Path, game_data: GameData) -> None:
        self.path = path
        self.game_data = game_data
        self.tiled = TiledMap(root, path)
        self.tiled.source.raise_faults()
        self.map = to_battle_map(self.tiled, game_data)
        self.faults: tuple[Fault, ...] = tuple(dict.fromkeys(self.tiled.source.faults))

    @classmethod
    def open(cls, path: Path, game_data: GameData) -> "MapDocument":
        """The map in a file."""
        return cls(read_root(path, "map"), path, game_data)

    @classmethod
    def empty(cls, grid: Grid, game_data: GameData) -> "MapDocument":
        """A new map with no layers yet, sized for the shipped tileset."""
        return cls(_empty_map_element(grid), Path("untitled.tmx").resolve(), game_data)

    @classmethod
    def on_picture(cls, picture: Path, grid: Grid, box: Box, game_data: GameData) -> "MapDocument":
        """A new map that shows a picture over `box` of the grid's plane. Its painted ground is hidden."""
        root = _empty_map_element(grid)
        path = picture.resolve().with_suffix(".tmx")
        width, height = map(str, picture_size(picture))
        tileset = ET.Element(
            "tileset", firstgid="1", name=picture.stem, tilewidth=width, tileheight=height, tilecount="1", columns="0"
        )
        tile = ET.SubElement(tileset, "tile", id="0")
        ET.SubElement(tile, "image", source=path_from(path.parent, picture), width=width, height=height)
        add_tileset(root, tileset)
        layer = add_layer(root, "objectgroup", _PICTURE_LAYER)
        layer.set("locked", "1")
        ET.SubElement(layer, "object", {"id": "1", "gid": "1"} | _attributes_to_fill(shipped_layout(grid), box))
        return cls(root, path, game_data).with_paint_shown(False)

    @property
    def paint_shown(self) -> bool:
        """True if ground painted on the map covers its own art. If not, the paint only says what that art means."""
        return paint_is_shown(self.tiled)

    @property
    def picture(self) -> tuple[Path, Box] | None:
        """The picture of a map that was made by `on_picture`, and where it lies on the grid's plane."""
        found = _find_picture_object(self.tiled)
        if found is None:
            return None
        tiled_object, _ = found
        tile = self.tiled.tile(tiled_object.gid)
        if not (tile and tile.picture and isinstance(tile.picture.content, Path)):
            return None
        top_left, _, bottom_right, _ = tiled_object.outline
        left, top = self.tiled.layout.to_plane(*top_left)
        right, bottom = self.tiled.layout.to_plane(*bottom_right)
        if left >= right or top >= bottom:
            return None
        return tile.picture.content, (left, top, right - left, bottom - top)

    def with_picture_at(self, box: Box) -> "MapDocument":
        """This map with its `picture` somewhere else."""
        copy = self._editable_copy()
        found = _find_picture_object(copy)
        assert found is not None
        _, node = found
        node.attrib |= _attributes_to_fill(copy.layout, box)
        return MapDocument(copy.source.root, self.path, self.game_data)

    def edited(self, board: Board, objects: Iterable[MapObject]) -> "MapDocument":
        """This map with other ground and objects. Later edits must start from the new document's own objects."""
        return MapDocument(self._xml_with(board, objects), self.path, self.game_data)

    def resized(self, margins: Margins) -> "MapDocument":
        """This map with columns and rows added at its edges, or cut off. Its objects keep their order."""
        copy = self._editable_copy()
        resize_xml(copy, margins)
        return MapDocument(copy.source.root, self.path, self.game_data)

    def with_tile_meaning(self, gid: int, properties: Mapping[str, str | None]) -> "MapDocument":
        """This map with some properties of one tile set. A value of None removes one.

        A tileset in a file of its own is first copied into the map, since other maps may depend on that file.
        """
        copy = self._editable_copy()
        tile = copy.tile(gid)
        assert tile is not None
        entry = tile.tileset.entry
        tileset_file = tile.tileset.source
        if tileset_file is not copy.source:
            rewrite_paths(tileset_file.root, tileset_file.path.parent, self.path.parent)
            entry.attrib = {"firstgid": str(tile.tileset.first_gid)} | tileset_file.root.attrib
            entry[:] = tileset_file.root
        tile_node = entry.find(f"tile[@id='{tile.id}']")
        if tile_node is None:
            tile_node = ET.Element("tile", id=str(tile.id))
            insert_before(entry, tile_node, ("wangsets",))
        set_properties(tile_node, properties)
        inherited = copy.source.properties(tile_node, "")
        set_properties(
            tile_node, {key: "" for key, value in properties.items() if value is None and inherited.get(key)}
        )
        return MapDocument(copy.source.root, self.path, self.game_data)

    def with_paint_shown(self, shown: bool) -> "MapDocument":
        """This map with the layers that the game adds to it shown or hidden."""
        copy = self._editable_copy()
        root = copy.source.root
        grid = copy.layout.grid
        added = [layer.node for layer in copy.tile_layers if layer.parsed.name.startswith(ADDED_LAYER_PREFIX)]
        if not any(node.get("name") == ADDED_TERRAIN_LAYER for node in added):
            terrain_layer = add_tile_layer(root, ADDED_TERRAIN_LAYER)
            write_cells(terrain_layer, np.zeros((grid.rows, grid.columns), np.uint32), grid, copy.infinite)
            added.append(terrain_layer)
        for node in added:
            node.set("visible", "1" if shown else "0")
        return MapDocument(root, self.path, self.game_data)

    def save(self, path: Path, board: Board, objects: Iterable[MapObject]) -> None:
        """Writes this map, with other ground and objects, in place of any file at `path`."""
        root = self._xml_with(board, objects)
        rewrite_paths(root, self.path.parent, path.parent)
        copy_shipped_tileset(root, self.path.parent, path.parent)
        if picture := self.picture:
            picture_path, _ = picture
            copy_picture(root, picture_path, path.parent)
        if is_json(path):
            extract_embedded_images(root, path.parent)
        if path != self.path:
            self.tiled.source.project.copy_for(path)
        write_root(path, root)

    def text_with(self, board: Board, objects: Iterable[MapObject]) -> str:
        """The XML of this map with other ground and objects, its paths still relative to `path`."""
        return to_bytes(self._xml_with(board, objects)).decode()

    def _editable_copy(self) -> TiledMap:
        """This map read from a copy of its XML, which the caller may change."""
        root = deepcopy(self.tiled.source.root)
        mend_id_counters(root)
        return TiledMap(root, self.path)

    def _xml_with(self, board: Board, objects: Iterable[MapObject]) -> ET.Element:
        """A copy of this map's XML, with other ground and objects."""
        copy = self._editable_copy()
        GroundWriter(copy, self.game_data).write(board)
        write_objects(copy, objects)
        if board.links != self.map.board.links:
            write_links(TiledMap(copy.source.root, self.path), board.links)
        if board.metres_per_hex != self.map.board.metres_per_hex:
            set_properties(copy.source.root, {"meters_per_hex": None, "metres_per_hex": str(board.metres_per_hex)})
        return copy.source.root


def _find_picture_object(tiled: TiledMap) -> tuple[TiledObject, ET.Element] | None:
    """The tile object that `on_picture` added, and its element. None if there is none, or it has been turned."""
    for layer in tiled.object_layers:
        if layer.parsed.name == _PICTURE_LAYER:
            for tiled_object, node in zip(layer.objects, layer.node.findall("object"), strict=True):
                if tiled_object.gid and not tiled_object.rotation:
                    return tiled_object, node
    return None


def _attributes_to_fill(layout: Layout, box: Box) -> dict[str, str]:
    """The attributes of a tile object that fills a box of the grid's plane."""
    left, top, width, height = box
    x, y = layout.to_pixels(left, top + height)
    attributes = {"x": x, "y": y, "width": width * layout.scale[0], "height": height * layout.scale[1]}
    return {key: format_number(value) for key, value in attributes.items()}


def _empty_map_element(grid: Grid) -> ET.Element:
    layout = shipped_layout(grid)
    header = {
        "version": "1.8",
        "orientation": "hexagonal",
        "renderorder": "right-down",
        "width": grid.columns,
        "height": grid.rows,
        "tilewidth": layout.tile_width,
        "tileheight": layout.tile_height,
        "infinite": 0,
        "hexsidelength": layout.side,
        "staggeraxis": "x" if grid.flat_top else "y",
        "staggerindex": "odd" if grid.stagger_odd else "even",
    }
    return ET.Element("map", {key: str(value) for key, value in header.items()})
