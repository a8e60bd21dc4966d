"""Makes the tilesets in maps/tileset, for painting maps in Tiled: `python -m game.draw.ground.tileset`."""

import math
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pygame

from game.base.folders import MAPS
from game.base.grid import Grid
from game.draw import text
from game.draw.ground.looks import looks
from game.draw.ground.painter import swatch
from game.draw.ground.pen import Pen
from game.draw.ground.scenery import FOAM, chevrons
from game.draw.palette import INK, POWER, WHITE, Colour
from game.files.game_data import shipped_data
from game.model.board import Ground

COLUMNS = 12
FLAT_TO_FLAT = 56
CORNER_TO_CORNER = 64
"""A tile's size in pixels. The side of its hexagon is half of CORNER_TO_CORNER."""
OVERSAMPLING = 3
"""Marks are drawn this many times too large and then shrunk, to smooth their edges."""
ELEVATIONS = sorted(
    {*(step / 5 for step in range(-15, 16)), *(step / 2 for step in range(-6, 25)), *range(31), *range(35, 101, 5)}
    | {-4, -5, -6, -8, -10}
)
HEIGHTS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 9, 10, 12, 15, 20, 30)
"""The elevations and terrain heights that have tiles, in metres."""
CEILINGS = (0, 2.5, 3, 4, 5, 6, 8, 10)
FLOORS = range(-3, 9)

Properties = Mapping[str, str | float]


def _all_tile_properties(flat_top: bool) -> Iterator[Properties]:
    """The Tiled properties of every tile: terrain looks, then elevations, heights, currents, ceilings and floors."""
    headings = [Grid(1, 1, flat_top).heading(side) for side in range(6)]
    yield from ({"terrain": terrain, "look": look} for terrain, names in looks().items() for look in names)
    yield from ({"elevation": float(metres)} for metres in ELEVATIONS)
    yield from ({"terrain_height": float(metres)} for metres in HEIGHTS)
    yield from ({"current": strength, "current_towards": way} for strength in range(1, 7) for way in headings)
    yield from ({"ceiling": float(metres)} for metres in CEILINGS)
    yield from ({"floor": number} for number in FLOORS)


def _tiles_by_id(earlier: Path, flat_top: bool) -> dict[int, Properties]:
    """Every tile's properties, by id. Maps store ids, so a tile keeps its id from the `earlier` file if it has one."""
    ids = {}
    for tile in ElementTree.parse(earlier).iter("tile"):
        key = frozenset((element.get("name"), element.get("value")) for element in tile.iter("property"))
        ids[key] = int(tile.attrib["id"])
    free = (number for number in count() if number not in ids.values())
    numbered = {}
    for properties in _all_tile_properties(flat_top):
        key = frozenset((name, _xml_value(value)) for name, value in properties.items())
        numbered[ids[key] if key in ids else next(free)] = properties
    return dict(sorted(numbered.items()))


def _xml_value(value: str | float) -> str:
    """A property's value as Tiled writes it."""
    if isinstance(value, str):
        return value
    return "true" if value is True else f"{value:g}"


def _tile_size(flat_top: bool) -> tuple[int, int]:
    return (CORNER_TO_CORNER, FLAT_TO_FLAT) if flat_top else (FLAT_TO_FLAT, CORNER_TO_CORNER)


def _tile_picture(properties: Properties, flat_top: bool) -> pygame.Surface:
    """The picture of the tile that has these properties."""
    size = _tile_size(flat_top)
    large = pygame.Surface((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), pygame.SRCALPHA)
    pen = Pen(large, large.get_rect().center, FLAT_TO_FLAT * OVERSAMPLING, Random(0))

    def caption(words: str, down: float, colour: Colour) -> None:
        """Writes on a dark label, `down` hex widths below the tile's centre."""
        tag = text.render(words, 13 * OVERSAMPLING, colour, bold=True)
        place = tag.get_rect(center=pen.pixel((0, down)))
        pygame.draw.rect(large, (*INK, 170), place.inflate(6 * OVERSAMPLING, 0), border_radius=4 * OVERSAMPLING)
        large.blit(tag, place)

    if "terrain" in properties:
        ground = Ground(str(properties["terrain"]), str(properties["look"]))
        tile = pygame.Surface(size, pygame.SRCALPHA)
        whole = swatch(shipped_data().terrain, ground, FLAT_TO_FLAT + 2, flat_top)
        tile.blit(whole, whole.get_rect(center=tile.get_rect().center))
        return tile
    if "elevation" in properties:
        metres = float(properties["elevation"])
        tint = (255, 226, 150) if metres > 0 else (10, 20, 60)
        large.fill((*tint, 0))
        outline = [pen.pixel(corner) for corner in Grid(1, 1, flat_top).corners]
        pygame.draw.polygon(large, (*tint, round(130 * math.tanh(abs(metres) / 6))), outline)
        caption(f"{metres:+g}" if metres else "0", -0.22, WHITE)
    elif "terrain_height" in properties:
        caption(f"{properties['terrain_height']:g} m", 0.22, POWER)
    elif "ceiling" in properties:
        pen.line([(-0.3, -0.25), (0, -0.43), (0.3, -0.25)], 0.05, WHITE)
        caption(f"{properties['ceiling']:g}" if properties["ceiling"] else "sky", -0.15, WHITE)
    elif "floor" in properties:
        caption(f"F{properties['floor']}", 0.28, WHITE)
    else:
        strength = int(properties["current"])
        angle = math.radians(int(properties["current_towards"]) - 90)
        chevrons(pen.at((0, 0), size=1.5), FOAM, (angle, (strength + 1) // 2))
        caption(str(strength), 0.3, FOAM)
    return pygame.transform.smoothscale(large, size)


def _add_properties(parent: ElementTree.Element, properties: Properties) -> None:
    """Adds a Tiled <properties> element to `parent`."""
    holder = ElementTree.SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        ElementTree.SubElement(holder, "property", {"name": name, **kind, "value": _xml_value(value)})


def write_tileset(folder: Path, flat_top: bool) -> None:
    """Writes flat.tsx and flat.png, or pointy.tsx and pointy.png."""
    name = "flat" if flat_top else "pointy"
    width, height = _tile_size(flat_top)
    tiles = _tiles_by_id(MAPS / "tileset" / f"{name}.tsx", flat_top)
    rows = max(tiles) // COLUMNS + 1
    sheet = pygame.Surface((COLUMNS * width, rows * height), pygame.SRCALPHA)
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = ElementTree.Element("tileset", version="1.10", name=f"Scale Zero ({name}-top)")
    root.attrib |= {key: str(value) for key, value in sizes.items()}
    _add_properties(root, {"scalezero_art": True})
    ElementTree.SubElement(root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height))
    for number, properties in tiles.items():
        sheet.blit(_tile_picture(properties, flat_top), (number % COLUMNS * width, number // COLUMNS * height))
        _add_properties(ElementTree.SubElement(root, "tile", id=str(number)), properties)
    ElementTree.indent(root, " ")
    folder.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(folder / f"{name}.tsx", "UTF-8", xml_declaration=True)
    pygame.image.save(sheet, folder / f"{name}.png")


if __name__ == "__main__":
    write_tileset(MAPS / "tileset", flat_top=False)
    write_tileset(MAPS / "tileset", flat_top=True)
