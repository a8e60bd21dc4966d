"""The tileset that the game ships, and tiles made to order for whatever it lacks."""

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
from game.files.tmx.source import Source, read_xml
from game.files.tmx.tilesets import Tile, Tileset, tileset_in
from game.model.definitions import Terrain

if TYPE_CHECKING:
    from PIL.Image import Image

STOCK_FOLDER = MAPS / "tileset"
_LARGEST_MADE = 512


@cache
def stock_tileset(flat_top: bool) -> Tileset:
    """The shipped tileset for one way up."""
    path = STOCK_FOLDER / ("flat.tsx" if flat_top else "pointy.tsx")
    root = read_xml(path, "tileset")
    return tileset_in(Source(path, root, [], []), root, root, 1)


def stock_layout(grid: Grid) -> Layout:
    """The pixel sizes of a map made with the shipped tileset."""
    width, height = stock_tileset(grid.flat_top).tile_size
    return Layout(grid, width, height, max(width, height) // 2)


def stock_tile(flat_top: bool, terrains: Mapping[str, Terrain], terrain: str, look: str) -> Tile:
    """The shipped tile that looks most like a terrain."""
    tiles = _terrain_tiles(flat_top)
    looks = tiles.get(terrains[terrain].look) or tiles.get(terrain) or tiles["flat"]
    return looks.get(look) or next(iter(looks.values()))


def stock_looks(terrain: str) -> list[str]:
    """The looks that the shipped tileset has for a terrain, its default first."""
    return list(_terrain_tiles(False).get(terrain, ()))


def made_picture(size: tuple[int, int], like: Tile | str) -> ET.Element:
    """An <image> that holds its own pixels: a shipped tile stretched to `size`, or a few words."""
    from PIL import Image, ImageDraw, ImageFont

    width, height = (min(length, _LARGEST_MADE) for length in size)
    if isinstance(like, str):
        picture = Image.new("RGBA", (width, height))
        font = ImageFont.truetype(ASSETS / "fonts" / "Lato-Bold.ttf", max(5, min(width, height) // 4))
        middle = width / 2, height / 2
        ImageDraw.Draw(picture).text(middle, like, "white", font, "mm", stroke_width=1, stroke_fill="black")
    else:
        assert like.picture and isinstance(like.picture.content, Path)
        left, top, across, down = like.box
        tile = _sheet(like.picture.content).crop((left, top, left + across, top + down))
        picture = tile.resize((width, height), Image.Resampling.LANCZOS)
    content = io.BytesIO()
    picture.save(content, "png")
    node = ET.Element("image", format="png", width=str(width), height=str(height))
    ET.SubElement(node, "data", encoding="base64").text = base64.b64encode(content.getvalue()).decode()
    return node


@cache
def _sheet(path: Path) -> "Image":
    from PIL import Image

    with Image.open(path) as sheet:
        return sheet.convert("RGBA")


@cache
def _terrain_tiles(flat_top: bool) -> dict[str, dict[str, Tile]]:
    tiles: dict[str, dict[str, Tile]] = {}
    for tile in stock_tileset(flat_top).listed.values():
        if terrain := tile.properties.get("terrain"):
            tiles.setdefault(terrain, {}).setdefault(tile.properties.get("look", ""), tile)
    return tiles
