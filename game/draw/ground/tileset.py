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
from game.draw.ground.things import FOAM, chevrons
from game.draw.palette import INK, POWER, WHITE, Colour
from game.files.game_data import shipped_data
from game.model.board import Ground

COLUMNS = 12
SHORT = 56
LONG = 64
"""A tile's size from flat to flat and from corner to corner. Its side is half of LONG."""
FINE = 3
ELEVATIONS = sorted(
    {*(step / 5 for step in range(-15, 16)), *(step / 2 for step in range(-6, 25)), *range(31), *range(35, 101, 5)}
    | {-4, -5, -6, -8, -10}
)
HEIGHTS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 9, 10, 12, 15, 20, 30)

Properties = Mapping[str, str | float]


def _meanings(flat_top: bool) -> Iterator[Properties]:
    """The properties of every tile."""
    headings = [Grid(1, 1, flat_top).heading(side) for side in range(6)]
    yield from ({"terrain": terrain, "look": look} for terrain, own in looks().items() for look in own)
    yield from ({"elevation": float(metres)} for metres in ELEVATIONS)
    yield from ({"terrain_height": float(metres)} for metres in HEIGHTS)
    yield from ({"current": strength, "current_towards": way} for strength in range(1, 7) for way in headings)


def _numbered(earlier: Path, flat_top: bool) -> dict[int, Properties]:
    """Tiles by id. Maps hold ids, so each tile of the `earlier` file keeps its own, and a new one takes a free id."""
    ids = {
        frozenset((each.get("name"), each.get("value")) for each in tile.iter("property")): int(tile.attrib["id"])
        for tile in ElementTree.parse(earlier).iter("tile")
    }
    free = (number for number in count() if number not in ids.values())
    numbered = {}
    for properties in _meanings(flat_top):
        key = frozenset((name, _written(value)) for name, value in properties.items())
        numbered[ids[key] if key in ids else next(free)] = properties
    return dict(sorted(numbered.items()))


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else "true" if value is True else f"{value:g}"


def _picture(properties: Properties, flat_top: bool) -> pygame.Surface:
    size = (LONG, SHORT) if flat_top else (SHORT, LONG)
    large = pygame.Surface((size[0] * FINE, size[1] * FINE), pygame.SRCALPHA)
    pen = Pen(large, large.get_rect().center, SHORT * FINE, Random(0))

    def caption(words: str, down: float, colour: Colour) -> None:
        tag = text.render(words, 13 * FINE, colour, bold=True)
        place = tag.get_rect(center=pen.pixel((0, down)))
        pygame.draw.rect(large, (*INK, 170), place.inflate(6 * FINE, 0), border_radius=4 * FINE)
        large.blit(tag, place)

    if "terrain" in properties:
        ground = Ground(str(properties["terrain"]), str(properties["look"]))
        tile = pygame.Surface(size, pygame.SRCALPHA)
        whole = swatch(shipped_data().terrain, ground, SHORT + 2, flat_top)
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
    else:
        strength = int(properties["current"])
        chevrons(
            pen.at((0, 0), 1.5), FOAM, (math.radians(int(properties["current_towards"]) - 90), (strength + 1) // 2)
        )
        caption(str(strength), 0.3, FOAM)
    return pygame.transform.smoothscale(large, size)


def _add_properties(parent: ElementTree.Element, properties: Properties) -> None:
    holder = ElementTree.SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        ElementTree.SubElement(holder, "property", {"name": name, **kind, "value": _written(value)})


def write_tileset(folder: Path, flat_top: bool) -> None:
    """Writes flat.tsx and flat.png, or pointy.tsx and pointy.png."""
    name, (width, height) = ("flat", (LONG, SHORT)) if flat_top else ("pointy", (SHORT, LONG))
    every = _numbered(MAPS / "tileset" / f"{name}.tsx", flat_top)
    rows = max(every) // COLUMNS + 1
    sheet = pygame.Surface((COLUMNS * width, rows * height), pygame.SRCALPHA)
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": rows * COLUMNS, "columns": COLUMNS}
    root = ElementTree.Element("tileset", version="1.10", name=f"Scale Zero ({name}-top)")
    root.attrib |= {key: str(value) for key, value in sizes.items()}
    _add_properties(root, {"scalezero_art": True})
    ElementTree.SubElement(root, "image", source=f"{name}.png", width=str(sheet.width), height=str(sheet.height))
    for number, properties in every.items():
        sheet.blit(_picture(properties, flat_top), (number % COLUMNS * width, number // COLUMNS * height))
        _add_properties(ElementTree.SubElement(root, "tile", id=str(number)), properties)
    ElementTree.indent(root, " ")
    folder.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(folder / f"{name}.tsx", "UTF-8", xml_declaration=True)
    pygame.image.save(sheet, folder / f"{name}.png")


if __name__ == "__main__":
    for layout in (False, True):
        write_tileset(MAPS / "tileset", layout)
