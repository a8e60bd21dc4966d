"""The tileset that the game ships, and pictures for the tiles that it lacks."""

import base64
import io
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.base.folders import ASSETS, MAPS
from game.base.grid import Grid
from game.files.tmx.layout import Layout
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.tilesets import Tile, Tileset
from game.model.definitions import Terrain
from game.model.large_props import LargeProp

if TYPE_CHECKING:
    from PIL.Image import Image

SHIPPED_TILESET_FOLDER = MAPS / "tileset"
_LONGEST_EMBEDDED_SIDE = 512
_SMALLEST_FONT = 5


@cache
def shipped_tileset(flat_top: bool) -> Tileset:
    """The shipped tileset for flat-topped hexes, or for pointy-topped ones."""
    # pytmx reads a tileset only as part of a map, so this makes the least map that can hold one.
    root = ET.Element("map", orientation="hexagonal", width="1", height="1", tilewidth="2", tileheight="2")
    ET.SubElement(root, "tileset", source="flat.tsx" if flat_top else "pointy.tsx")
    tiled = TiledMap(root, SHIPPED_TILESET_FOLDER / "untitled.tmx")
    tiled.source.raise_faults()
    return tiled.tilesets[0]


def shipped_layout(grid: Grid) -> Layout:
    """The pixel sizes of a map made with the shipped tileset."""
    tileset = shipped_tileset(grid.flat_top).parsed
    return Layout(grid, tileset.tilewidth, tileset.tileheight, side=max(tileset.tilewidth, tileset.tileheight) // 2)


def shipped_tile(flat_top: bool, terrains: Mapping[str, Terrain], terrain: str, look: str) -> Tile:
    """The shipped tile that looks most like a terrain."""
    tiles = _tiles_by_terrain_and_look(flat_top)
    by_look = tiles.get(terrains[terrain].look) or tiles.get(terrain) or tiles["flat"]
    return by_look.get(look) or next(iter(by_look.values()))


def default_look(terrain: str) -> str | None:
    """The look of the shipped tileset's first tile for a terrain. None if it has no tile for that terrain."""
    by_look = _tiles_by_terrain_and_look(False).get(terrain, {})
    return next(iter(by_look), None)


def embedded_image(size: tuple[int, int], content: Tile | str | LargeProp) -> ET.Element:
    """An <image> that holds its own pixels: a shipped tile stretched to `size`, a few words, or a prop's name."""
    from PIL import Image, ImageDraw, ImageFont

    width, height = (min(length, _LONGEST_EMBEDDED_SIDE) for length in size)
    if isinstance(content, str | LargeProp):
        picture = Image.new("RGBA", (width, height))
        if isinstance(content, LargeProp):
            ImageDraw.Draw(picture).polygon(_hex_outline(width, height), content.colour)
            content = content.name.split()[0]
        font = ImageFont.truetype(ASSETS / "fonts" / "Lato-Bold.ttf", max(_SMALLEST_FONT, min(width, height) // 4))
        middle = width / 2, height / 2
        ImageDraw.Draw(picture).text(middle, content, "white", font, "mm", stroke_width=1, stroke_fill="black")
    else:
        assert content.picture and isinstance(content.picture.content, Path)
        left, top, tile_width, tile_height = content.box
        tile = _load_sheet(content.picture.content).crop((left, top, left + tile_width, top + tile_height))
        picture = tile.resize((width, height), Image.Resampling.LANCZOS)
    png = io.BytesIO()
    picture.save(png, "png")
    node = ET.Element("image", format="png", width=str(width), height=str(height))
    ET.SubElement(node, "data", encoding="base64").text = base64.b64encode(png.getvalue()).decode()
    return node


def _hex_outline(width: int, height: int) -> list[tuple[float, float]]:
    """The corners of the hex that fills a tile. It is flat-topped if the tile is wider than it is high."""
    grid = Grid(1, 1, flat_top=width > height)
    across, down = grid.extent
    return [((0.5 + x / across) * width, (0.5 + y / down) * height) for x, y in grid.corners]


@cache
def _load_sheet(path: Path) -> "Image":
    from PIL import Image

    with Image.open(path) as sheet:
        return sheet.convert("RGBA")


@cache
def _tiles_by_terrain_and_look(flat_top: bool) -> dict[str, dict[str, Tile]]:
    tiles: dict[str, dict[str, Tile]] = {}
    for tile in shipped_tileset(flat_top).listed.values():
        if terrain := tile.properties.get("terrain"):
            by_look = tiles.setdefault(terrain, {})
            by_look.setdefault(tile.properties.get("look", ""), tile)
    return tiles
