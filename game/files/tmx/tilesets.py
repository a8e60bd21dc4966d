"""Tilesets: what each tile says, and where its picture is."""

import base64
import io
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path

from game.base.faults import BadInputError
from game.files.documents import LARGEST_FILE
from game.files.tmx.source import RESAVE, Source, class_of, is_file

BUILT_IN_ART = "scalezero_art"
"""The property of a tileset whose tiles only stand for the ground that the game paints itself."""
MOST_PIXELS = 256_000_000
MOST_TILES = 2**27


@dataclass(frozen=True)
class Picture:
    """An image file, or one embedded in the XML. `content` is None if it is missing or cannot be read."""

    content: Path | bytes | None
    size: tuple[int, int]
    clear: str = ""
    """The colour that stands for transparency, as RRGGBB."""


@dataclass(frozen=True)
class Tile:
    """One tile. `box` is its part of `picture`: left, top, width, height."""

    tileset: "Tileset"
    id: int
    kind: str
    properties: dict[str, str]
    picture: Picture | None
    box: tuple[int, int, int, int]
    first_frame: int

    @property
    def place(self) -> str:
        """The tile, as a fault's message names it."""
        return f'tileset "{self.tileset.name}", tile {self.id}'

    @property
    def drawable(self) -> bool:
        """Its picture is there."""
        return self.picture is not None and self.picture.content is not None and min(self.box[2:]) > 0


@dataclass(eq=False)
class Tileset:
    """A tileset as one map uses it. `entry` is its element in the map, and `node` the one that holds its tiles."""

    source: Source
    entry: ET.Element
    node: ET.Element
    first_gid: int
    name: str
    built_in: bool
    tile_size: tuple[int, int]
    offset: tuple[float, float]
    margin: int
    spacing: int
    sheet: Picture | None
    listed: dict[int, Tile] = field(default_factory=dict)

    @property
    def sheet_shape(self) -> tuple[int, int]:
        """The columns and rows of tiles on its sheet."""
        if self.sheet is None:
            return 0, 0
        columns, rows = (
            max(0, (whole - self.margin + self.spacing) // (one + self.spacing))
            for whole, one in zip(self.sheet.size, self.tile_size, strict=True)
        )
        return columns, rows

    @property
    def span(self) -> int:
        """How many ids it takes up."""
        columns, rows = self.sheet_shape
        return max(columns * rows, max(self.listed, default=-1) + 1)

    def tile(self, number: int) -> Tile | None:
        """The tile with an id, if there is one."""
        if number in self.listed:
            return self.listed[number]
        box = self.box_of(number)
        if self.sheet is None or (self.sheet.content is not None and not box[2]):
            return None
        return Tile(self, number, "", {}, self.sheet, box, number)

    def box_of(self, number: int) -> tuple[int, int, int, int]:
        """Where a tile is on the sheet; an empty box if it is past the end."""
        (columns, rows) = self.sheet_shape
        (width, height) = self.tile_size
        if number >= columns * rows:
            return 0, 0, 0, 0
        row, column = divmod(number, columns)
        return self.margin + column * (width + self.spacing), self.margin + row * (height + self.spacing), width, height


def read_tileset(owner: Source, entry: ET.Element) -> Tileset | None:
    """The tileset that an element of a map holds or names. If it cannot be read, that is noted."""
    reference = entry.get("source", "")
    first_gid = owner.count(entry, "firstgid", f'tileset "{reference or entry.get("name", "")}"', 1, least=1)
    if not reference or reference.startswith((":/", "qrc:")):
        return tileset_in(owner, entry, entry, first_gid)
    if not is_file(owner.beside(reference)):
        fix = f"Put it at {owner.beside(reference)}, or point the map to it in Tiled."
        owner.fault(f'tileset "{reference}"', "the tileset file is missing, and the terrain with it", fix)
        return None
    try:
        source = owner.open(reference, "tileset")
    except BadInputError as error:
        owner.faults.extend(error.faults)
        return None
    return tileset_in(source, entry, source.root, first_gid)


def tileset_in(source: Source, entry: ET.Element, node: ET.Element, first_gid: int) -> Tileset:
    """The tileset that `node` holds."""
    name = node.get("name", "")
    place = f'tileset "{name}"'
    built_in = source.properties(node, place).get(BUILT_IN_ART, "false").lower() != "false"
    shift = node.find("tileoffset")
    sheet = read_picture(source, node, place, measure=not built_in)
    width, height = (source.count(node, key, place, least=int(bool(sheet))) for key in ("tilewidth", "tileheight"))
    offset = (0.0, 0.0) if shift is None else (source.number(shift, "x", place), source.number(shift, "y", place))
    margin, spacing = (source.count(node, key, place) for key in ("margin", "spacing"))
    tileset = Tileset(source, entry, node, first_gid, name, built_in, (width, height), offset, margin, spacing, sheet)
    for each in node.iterfind("tile"):
        tile = _read_tile(tileset, each, source.count(each, "id", f"{place}, a tile", None))
        tileset.listed[tile.id] = tile
    if first_gid + tileset.span > MOST_TILES:
        source.fault(place, f"its tile ids run past the limit of {MOST_TILES:,}", RESAVE)
    return tileset


def _read_tile(tileset: Tileset, node: ET.Element, number: int) -> Tile:
    source = tileset.source
    place = f'tileset "{tileset.name}", tile {number}'
    picture = tileset.sheet
    box = tileset.box_of(number)
    if own := read_picture(source, node, place, measure=not tileset.built_in):
        left = source.count(node, "x", place)
        top = source.count(node, "y", place)
        width = min(source.count(node, "width", place, own.size[0]), own.size[0] - left)
        height = min(source.count(node, "height", place, own.size[1]), own.size[1] - top)
        picture = own
        box = (left, top, width, height)
    frame = node.find("animation/frame")
    first_frame = number if frame is None else source.count(frame, "tileid", place, number)
    return Tile(tileset, number, class_of(node), source.properties(node, place), picture, box, first_frame)


def read_picture(source: Source, parent: ET.Element, place: str, measure: bool = True) -> Picture | None:
    """The image of a tileset, tile or layer, if it has one. Its size is the file's own if `measure`, as in Tiled."""
    node = parent.find("image")
    if node is None or not (node.get("source") or node.findtext("data")):
        return None
    name = node.get("source", "")
    stated = size = source.count(node, "width", place), source.count(node, "height", place)
    content: Path | bytes | None = source.beside(name)
    try:
        if not name:
            content = base64.b64decode(node.findtext("data", ""))
        elif not is_file(source.beside(name)):
            raise FileNotFoundError
        elif source.beside(name).stat().st_size > LARGEST_FILE:
            source.fault(place, f'the image "{name}" is larger than the limit of 64 MB', "Use a smaller one.")
        if content and (measure or not all(stated)):
            size = picture_size(content)
    except FileNotFoundError:
        source.warn(
            place, f'the image "{name}" is missing, so the built-in art is drawn', f"Put it at {source.beside(name)}."
        )
        content = None
    except (OSError, ValueError):
        source.warn(place, f'the image "{name}" cannot be read, so the built-in art is drawn', "Save it as PNG.")
        content = None
    if size[0] * size[1] > MOST_PIXELS:
        problem = f'the image "{name}" is {size[0]} × {size[1]}, which is past the limit of 256 megapixels'
        source.fault(place, problem, "Use a smaller one.")
    return Picture(content, size, node.get("trans", "").lstrip("#"))


def picture_size(content: Path | bytes) -> tuple[int, int]:
    """An image's width and height, from its header. Raises OSError or ValueError if it is not an image."""
    if isinstance(content, Path) and content.suffix.lower() == ".svg":
        import pygame

        try:
            return pygame.image.load(content).get_size()
        except pygame.error as error:
            raise ValueError(error) from error
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # Callers hold the size against our own limit before any pixel is unpacked.
    with Image.open(content if isinstance(content, Path) else io.BytesIO(content)) as image:
        return image.size
