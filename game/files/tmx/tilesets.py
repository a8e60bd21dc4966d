"""A map's tilesets: what each tile says, and where its picture is."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from typing import Any, TypeAlias

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.files.tmx.normalising import custom_properties, is_built_in
from game.files.tmx.pictures import Picture
from game.files.tmx.source import SourceFile
from game.files.tmx.xml_files import RESAVE

_MOST_TILES = 2**27
_NO_BOX = (0, 0, 0, 0)

PytmxTileset: TypeAlias = Any
"""A `pytmx.TiledTileset`."""


@dataclass(frozen=True)
class Tile:
    """One tile. `kind` is its class as an id, and `box` is its part of `picture`: left, top, width and height."""

    tileset: "Tileset"
    id: int
    kind: str
    properties: dict[str, str]
    picture: Picture | None
    box: tuple[int, int, int, int]
    first_frame: int
    """The id of the tile whose picture it shows: its own, unless it is animated."""
    from_classes: tuple[str, ...] = ()
    """Those of its properties that it takes from a custom class."""

    @property
    def place(self) -> str:
        """The tile, as a fault's message names it."""
        return f'tileset "{self.tileset.parsed.name}", tile {self.id}'

    @property
    def drawable(self) -> bool:
        """True if its image was found and its box is not empty."""
        return self.picture is not None and self.picture.content is not None and min(self.box[2:]) > 0


class Tileset:
    """A tileset as pytmx `parsed` it, with the `source` file that holds it and its `entry` in the map's XML."""

    def __init__(
        self,
        parsed: PytmxTileset,
        tiles: list[dict[str, Any]],
        pictures: Mapping[str | None, Picture],
        source: SourceFile,
        entry: ET.Element,
    ) -> None:
        self.parsed = parsed
        self.source = source
        self.entry = entry
        self.first_gid: int = parsed.firstgid
        self.built_in = is_built_in(custom_properties(parsed.properties))
        self.offset: Point = float(parsed.offset[0]), float(parsed.offset[1])
        self._sheet = pictures.get(parsed.source)
        self._columns = self._tiles_along(parsed.width, parsed.tilewidth)
        self._tiles_on_sheet = self._columns * self._tiles_along(parsed.height, parsed.tileheight)
        self.listed = {tile["id"]: self._listed_tile(tile, pictures.get(tile.get("source"))) for tile in tiles}
        """The tiles that have an element of their own, by id."""
        self.id_count: int = max(self._tiles_on_sheet, max(self.listed, default=-1) + 1)
        """How many ids it takes up."""
        if self.first_gid + self.id_count > _MOST_TILES:
            source.fault(f'tileset "{parsed.name}"', f"its tile ids run past the limit of {_MOST_TILES:,}", RESAVE)

    def tile(self, tile_id: int) -> Tile | None:
        """The tile with an id, if there is one. A sheet whose image is missing is taken to have every id."""
        if tile_id in self.listed:
            return self.listed[tile_id]
        if self._sheet and (tile_id < self._tiles_on_sheet or self._sheet.content is None):
            return Tile(self, tile_id, "", {}, self._sheet, self._box_on_sheet(tile_id), tile_id)
        return None

    def _listed_tile(self, read: dict[str, Any], own_picture: Picture | None) -> Tile:
        """The tile that pytmx read from a <tile> element."""
        if own_picture:
            left = int(read["x"])
            top = int(read["y"])
            width, height = own_picture.size
            box = left, top, min(int(read["width"]), width - left), min(int(read["height"]), height - top)
        else:
            box = self._box_on_sheet(read["id"])
        first_frame = read["frames"][0].gid - self.first_gid if read["frames"] else read["id"]
        picture = own_picture or self._sheet
        from_classes = tuple(read["from_classes"].split())
        return Tile(self, read["id"], read["type"], custom_properties(read), picture, box, first_frame, from_classes)

    def _tiles_along(self, sheet_length: int, tile_length: int) -> int:
        """How many tiles fit along one edge of the sheet."""
        if self._sheet is None:
            return 0
        spacing: int = self.parsed.spacing
        margin: int = self.parsed.margin
        return max(0, (sheet_length - margin + spacing) // (tile_length + spacing))

    def _box_on_sheet(self, tile_id: int) -> tuple[int, int, int, int]:
        """Where a tile is on the sheet. The box is empty if the tile is past the end."""
        if tile_id >= self._tiles_on_sheet:
            return _NO_BOX
        parsed = self.parsed
        row, column = divmod(tile_id, self._columns)
        left = parsed.margin + column * (parsed.tilewidth + parsed.spacing)
        top = parsed.margin + row * (parsed.tileheight + parsed.spacing)
        return left, top, parsed.tilewidth, parsed.tileheight
