"""A map that is open for editing. Saving it keeps every layer, object and property that the game does not use."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.grid import Grid
from game.files.documents import write_whole
from game.files.tmx.adapter import Shape
from game.files.tmx.cells import write_cells
from game.files.tmx.editing import add_layer, add_tileset, figure, mend_counters, set_properties
from game.files.tmx.layout import Layout
from game.files.tmx.loading import interpret
from game.files.tmx.painting import PREFIX, TERRAIN, Painter, paint_is_shown
from game.files.tmx.placing import place_objects
from game.files.tmx.references import bring_picture, bring_stock, path_from, rebase
from game.files.tmx.source import read_xml, to_bytes
from game.files.tmx.stock import stock_layout
from game.files.tmx.structure import TiledMap, structure_of
from game.files.tmx.tilesets import picture_size
from game.model.battle_map import MapObject
from game.model.board import Board
from game.model.definitions import GameData

PICTURE = "Picture"
Box = tuple[float, float, float, float]
"""Left, top, width and height."""


class MapDocument:
    """A map's XML, which never changes: each edit gives a new document. Its paths are relative to `path`.

    A mistake in what a tile or object means does not stop it opening, so that it can be mended: see `faults`.
    """

    def __init__(self, root: ET.Element, path: Path, game_data: GameData) -> None:
        self.path = path
        self.game_data = game_data
        self.tiled = structure_of(root, path)
        if self.tiled.source.faults:
            raise BadInputError(*self.tiled.source.faults)
        self.map = interpret(self.tiled, game_data)
        self.faults: tuple[Fault, ...] = tuple(dict.fromkeys(self.tiled.source.faults))

    @classmethod
    def open(cls, path: Path, game_data: GameData) -> "MapDocument":
        """The map in a file."""
        return cls(read_xml(path, "map"), path, game_data)

    @classmethod
    def empty(cls, grid: Grid, game_data: GameData) -> "MapDocument":
        """A new map with no layers yet, sized for the shipped tileset."""
        return cls(_empty(grid), Path("untitled.tmx").resolve(), game_data)

    @classmethod
    def on_picture(cls, picture: Path, grid: Grid, box: Box, game_data: GameData) -> "MapDocument":
        """A new map that shows a picture over `box` of the grid's plane. Its painted ground is hidden."""
        root = _empty(grid)
        layout = stock_layout(grid)
        path = picture.resolve().with_suffix(".tmx")
        width, height = map(str, picture_size(picture))
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": "1", "columns": "0"}
        tileset = ET.Element("tileset", {"firstgid": "1", "name": picture.stem} | sizes)
        named = path_from(path.parent, picture)
        ET.SubElement(ET.SubElement(tileset, "tile", id="0"), "image", source=named, width=width, height=height)
        add_tileset(root, tileset)
        layer = add_layer(root, "objectgroup", PICTURE)
        layer.set("locked", "1")
        ET.SubElement(layer, "object", {"id": "1", "gid": "1"} | _filling(layout, box))
        return cls(root, path, game_data).with_paint_shown(False)

    @property
    def paint_shown(self) -> bool:
        """Ground that is painted on the map covers its own art; otherwise it only says what that art means."""
        return paint_is_shown(self.tiled)

    @property
    def picture(self) -> tuple[Path, Box] | None:
        """The picture of a map that was made by `on_picture`, and where it lies on the grid's plane."""
        shape = _picture_shape(self.tiled)
        tile = shape and self.tiled.tile(shape.gid)
        if not (shape and tile and tile.picture and isinstance(tile.picture.content, Path)):
            return None
        (left, top), (right, bottom) = (self.tiled.layout.to_plane(*corner) for corner in shape.outline[::2])
        return (
            (tile.picture.content, (left, top, right - left, bottom - top)) if left < right and top < bottom else None
        )

    def with_picture_at(self, box: Box) -> "MapDocument":
        """This map with its `picture` somewhere else."""
        draft = self._draft()
        shape = _picture_shape(draft)
        assert shape is not None
        shape.node.attrib |= _filling(draft.layout, box)
        return MapDocument(draft.source.root, self.path, self.game_data)

    def edited(self, board: Board, objects: Iterable[MapObject]) -> "MapDocument":
        """This map with other ground and objects. Later edits must start from the new document's own objects."""
        return MapDocument(self._with(board, objects), self.path, self.game_data)

    def with_tile_meaning(self, gid: int, properties: Mapping[str, str | None]) -> "MapDocument":
        """This map with properties of one tile set, or with None removed.

        A tileset in a file of its own is first copied into the map, since other maps may depend on that file.
        """
        draft = self._draft()
        tile = draft.tile(gid)
        assert tile is not None
        entry = tile.tileset.entry
        node = tile.tileset.node
        if entry is not node:
            rebase(node, tile.tileset.source.path.parent, self.path.parent)
            entry.attrib = {"firstgid": str(tile.tileset.first_gid)} | node.attrib
            entry[:] = node
        listed = entry.find(f"tile[@id='{tile.id}']")
        if listed is None:
            listed = ET.Element("tile", id=str(tile.id))
            entry.insert(next((n for n, each in enumerate(entry) if each.tag == "wangsets"), len(entry)), listed)
        set_properties(listed, properties)
        return MapDocument(draft.source.root, self.path, self.game_data)

    def with_paint_shown(self, shown: bool) -> "MapDocument":
        """This map with the layers that we add to it shown or hidden."""
        draft = self._draft()
        root = draft.source.root
        grid = draft.layout.grid
        ours = [layer.node for layer in draft.tile_layers if layer.node.get("name", "").startswith(PREFIX)]
        if not any(node.get("name") == PREFIX + TERRAIN.name for node in ours):
            ours.append(add_layer(root, "layer", PREFIX + TERRAIN.name))
            ours[-1].attrib.update(width=root.attrib["width"], height=root.attrib["height"])
            write_cells(ours[-1], self.map.board.cells.astype("uint32") * 0, grid, draft.infinite)
        for node in ours:
            node.set("visible", str(int(shown)))
        return MapDocument(root, self.path, self.game_data)

    def save(self, path: Path, board: Board, objects: Iterable[MapObject]) -> None:
        """Writes this map, with other ground and objects, in place of any file at `path`."""
        root = self._with(board, objects)
        rebase(root, self.path.parent, path.parent)
        bring_stock(root, self.path.parent, path.parent)
        if picture := self.picture:
            bring_picture(root, picture[0], path.parent)
        ET.indent(root, " ")
        write_whole(path, to_bytes(root))

    def text_with(self, board: Board, objects: Iterable[MapObject]) -> str:
        """The XML of this map with other ground and objects, its paths still relative to `path`."""
        return to_bytes(self._with(board, objects)).decode()

    def _draft(self) -> TiledMap:
        root = deepcopy(self.tiled.source.root)
        mend_counters(root)
        return structure_of(root, self.path)

    def _with(self, board: Board, objects: Iterable[MapObject]) -> ET.Element:
        draft = self._draft()
        Painter(draft, self.game_data).paint(board)
        place_objects(draft, objects)
        if board.metres_per_hex != self.map.board.metres_per_hex:
            set_properties(draft.source.root, {"meters_per_hex": None, "metres_per_hex": str(board.metres_per_hex)})
        return draft.source.root


def _picture_shape(tiled: TiledMap) -> Shape | None:
    layers = (layer for layer in tiled.object_layers if layer.node.get("name") == PICTURE)
    return next((shape for layer in layers for shape in layer.shapes if shape.gid and not shape.rotation), None)


def _filling(layout: Layout, box: Box) -> dict[str, str]:
    """The attributes of a tile object that fills a box of the grid's plane."""
    left, bottom = layout.to_pixels(box[0], box[1] + box[3])
    place = {"x": left, "y": bottom, "width": box[2] * layout.scale[0], "height": box[3] * layout.scale[1]}
    return {key: figure(value) for key, value in place.items()}


def _empty(grid: Grid) -> ET.Element:
    layout = stock_layout(grid)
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
