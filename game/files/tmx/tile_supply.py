"""Finds a tile with a given meaning for a map that is being painted, adding one to the map if there is none."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from typing import Any

from game.files.tmx.cells import TILE_BITS
from game.files.tmx.ground import OWN_HEIGHT, Meaning, meaning_of
from game.files.tmx.normalising import BUILT_IN_ART
from game.files.tmx.shipped_tileset import default_look, embedded_image, shipped_tile, shipped_tileset
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.tilesets import Tile, Tileset
from game.files.tmx.xml_editing import add_tileset, format_number, set_properties
from game.model.definitions import Terrain
from game.model.large_props import LargeProp, part_named

_EXTRAS_NAME = "Scale Zero extras"
"""The tileset, embedded in the map, that holds the tiles which the shipped tileset lacks."""
_GIDS_TO_RESERVE = 1_000_000
_LETTER_OF = {"terrain_height": "h", "ceiling": "c"}


class TileSupply:
    """Gives the gid of one of the game's own tiles for any meaning. It adds tilesets to the map's XML as needed."""

    def __init__(self, tiled: TiledMap, terrains: Mapping[str, Terrain]) -> None:
        self._root = tiled.source.root
        self._layout = tiled.layout
        self._terrains = terrains
        self._next_gid = _first_free_gid(tiled)
        self._gids: dict[tuple[tuple[str, Any], ...], int] = {}
        """The gid for each meaning, by the meaning's items."""
        self._first_gids = [tileset.first_gid for tileset in tiled.tilesets]
        self._has_shipped_tileset = False
        self._extras: ET.Element | None = None
        """The tileset of extra tiles, if the map has one that is last and so has room to grow."""
        for tileset in tiled.tilesets:
            if not tileset.built_in:
                continue
            self._index_tiles(tileset, tileset.first_gid)
            if tileset.entry.get("source"):
                self._has_shipped_tileset = True
            if tileset.entry.get("name") == _EXTRAS_NAME:
                is_last = tileset.first_gid + tileset.id_count == self._next_gid
                self._extras = tileset.entry if is_last else None

    def gid_for(self, meaning: Meaning) -> int:
        """The gid of a tile that means just this. It is from the shipped tileset if that fits the map and has one."""
        key = tuple(meaning.items())
        if key not in self._gids and not self._has_shipped_tileset:
            self._add_shipped_tileset_if_it_fits()
        if key not in self._gids:
            self._gids[key] = self._add_extra_tile(meaning)
        return self._gids[key]

    def _index_tiles(self, tileset: Tileset, first_gid: int) -> None:
        """Records the meaning of each tile. A terrain's default look also serves for that terrain with no look."""
        for tile in tileset.listed.values():
            meaning = meaning_of(tile, self._terrains, [])
            gid = first_gid + tile.id
            if any(first_gid < other <= gid for other in self._first_gids):
                continue  # The tileset has grown since the map was saved, and a later one has this gid.
            self._gids.setdefault(tuple(meaning.items()), gid)
            if meaning.keys() == {"terrain"}:
                terrain, look = meaning["terrain"]
                if look == default_look(terrain):
                    without_look = {"terrain": (terrain, "")}
                    self._gids.setdefault(tuple(without_look.items()), gid)

    def _add_shipped_tileset_if_it_fits(self) -> None:
        tileset = shipped_tileset(self._layout.grid.flat_top)
        if (tileset.parsed.tilewidth, tileset.parsed.tileheight) != self._layout.size:
            return
        add_tileset(self._root, ET.Element("tileset", firstgid=str(self._next_gid), source=str(tileset.source.path)))
        self._index_tiles(tileset, self._next_gid)
        self._next_gid += tileset.id_count
        self._has_shipped_tileset = True
        self._extras = None

    def _add_extra_tile(self, meaning: Meaning) -> int:
        """Adds a tile to the tileset of extras, and returns its gid."""
        gid = self._next_gid
        self._next_gid += 1
        if self._extras is None:
            width, height = map(str, self._layout.size)
            self._extras = ET.Element(
                "tileset", firstgid=str(gid), name=_EXTRAS_NAME, tilewidth=width, tileheight=height, columns="0"
            )
            set_properties(self._extras, {BUILT_IN_ART: "true"})
            add_tileset(self._root, self._extras)
        tile = ET.SubElement(self._extras, "tile", id=str(gid - int(self._extras.attrib["firstgid"])))
        self._extras.set("tilecount", str(len(self._extras.findall("tile"))))
        properties, appearance = self._describe(meaning)
        set_properties(tile, properties)
        tile.append(embedded_image(self._layout.size, appearance))
        return gid

    def _describe(self, meaning: Meaning) -> tuple[dict[str, str], Tile | str | LargeProp]:
        """The custom properties of a new tile with this meaning, and the shipped tile, words or prop that it shows."""
        if "terrain" in meaning:
            terrain, look = meaning["terrain"]
            properties = {"terrain": terrain, "look": look} if look else {"terrain": terrain}
            if part := part_named(terrain, look):
                return properties, part.prop
            return properties, shipped_tile(self._layout.grid.flat_top, self._terrains, terrain, look)
        if "current" in meaning:
            properties = {key: format_number(value) for key, value in meaning.items()}
            words = f"{properties['current']}, {properties['current_towards']}°" if meaning["current"] else ""
            return properties, words
        if "floor" in meaning:
            return {"floor": str(meaning["floor"])}, f"F{meaning['floor']}"
        [(key, centimetres)] = meaning.items()
        metres = OWN_HEIGHT if centimetres is None else format_number(centimetres / 100)
        return {key: metres}, metres if key == "elevation" else f"{_LETTER_OF[key]} {metres}"


def _first_free_gid(tiled: TiledMap) -> int:
    """The first gid after every tileset, and far enough from any stray gid in use that none is given a new tile."""
    used = [gid for layer in tiled.tile_layers for gid in layer.used]
    used += [tiled_object.gid for layer in tiled.object_layers for tiled_object in layer.objects]
    free = max((tileset.first_gid + max(1, tileset.id_count) for tileset in tiled.tilesets), default=1)
    for gid in sorted({flipped & TILE_BITS for flipped in used}):
        if free <= gid < free + _GIDS_TO_RESERVE:
            free = gid + 1
    return free
