"""Changes a map's tile layers until they say what a board says, touching no tile that is not ours."""

import xml.etree.ElementTree as ET
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.files.tmx.cells import TILE_BITS, write_cells
from game.files.tmx.editing import add_layer, add_tileset, figure, set_properties
from game.files.tmx.ground import OWN_HEIGHT, meaning_of, read_board
from game.files.tmx.stock import made_picture, stock_looks, stock_tile, stock_tileset
from game.files.tmx.structure import TiledMap, TileLayer
from game.files.tmx.tilesets import BUILT_IN_ART, Tile, Tileset
from game.model.board import Board, Ground
from game.model.definitions import GameData

ROOM = 1_000_000
EXTRAS = "Scale Zero extras"
PREFIX = "Scale Zero "
"""Starts the name of each layer that is added to someone else's map."""


@dataclass(frozen=True)
class Aspect:
    """What one of our layers says about a hex. `of` gives it in the form of `meaning_of`'s values for `keys`."""

    name: str
    keys: tuple[str, ...]
    of: Callable[[Ground, Board], tuple[Any, ...]]


TERRAIN = Aspect("Terrain", ("terrain",), lambda ground, _: ((ground.terrain, ground.look),))
ASPECTS = (
    TERRAIN,
    Aspect("Heights", ("terrain_height",), lambda ground, _: (ground.height,)),
    Aspect("Elevation", ("elevation",), lambda ground, _: (ground.elevation,)),
    Aspect(
        "Currents",
        ("current", "current_towards"),
        lambda ground, board: (ground.current, board.grid.heading(ground.towards) if ground.current else 0),
    ),
)


def paint_is_shown(tiled: TiledMap) -> bool:
    """Whether ground painted on a map covers its own art, or only says what that art means."""
    return all(layer.style.visible for layer in tiled.tile_layers if layer.node.get("name") == PREFIX + TERRAIN.name)


def first_free_gid(tiled: TiledMap) -> int:
    """The first id past every tileset with room after it, so that no stray id in use is given a tile."""
    used = [gid for layer in tiled.tile_layers for gid in layer.used]
    used += [shape.gid for layer in tiled.object_layers for shape in layer.shapes]
    ends = [each.first_gid + max(1, each.span) for each in tiled.tilesets]
    free = max(ends, default=1)
    for number in sorted({gid & TILE_BITS for gid in used}):
        free = number + 1 if free <= number < free + ROOM else free
    return free


class Painter:
    """Writes one board into the XML of one map. The TiledMap is stale afterwards."""

    def __init__(self, tiled: TiledMap, game_data: GameData) -> None:
        self._tiled = tiled
        self._tables = game_data
        self._root = tiled.source.root
        self._free = first_free_gid(tiled)
        self._stocked = any(each.built_in and each.entry.get("source") for each in tiled.tilesets)
        self._extras: ET.Element | None = None
        self._known: dict[tuple[tuple[str, Any], ...], int] = {}
        for tileset in tiled.tilesets:
            if tileset.built_in:
                self._learn(tileset)
            if tileset.built_in and tileset.entry.get("name") == EXTRAS:
                self._extras = tileset.entry if tileset.first_gid + tileset.span == self._free else None

    def paint(self, board: Board) -> None:
        """Makes the map's ground that of `board`, which has the same grid."""
        found = read_board(self._tiled, self._tables)
        for aspect in ASPECTS:
            numbers: dict[tuple[Any, ...], int] = {}
            had, wanted = (
                np.array([numbers.setdefault(aspect.of(each, board), len(numbers)) for each in one.palette])[one.cells]
                for one in (found, board)
            )
            changed = had != wanted
            if aspect is TERRAIN and self._is_unpainted():
                changed[:] = True
            if changed.any():
                self._repaint(aspect, changed, wanted, list(numbers), aspect.of(Ground(), board))

    def _is_unpainted(self) -> bool:
        """It has no tiles, so that nothing would show in Tiled, and an infinite one would have no size."""
        return not any(layer.gids.any() for layer in self._tiled.tile_layers) and paint_is_shown(self._tiled)

    def _repaint(
        self, aspect: Aspect, changed: NDArray[np.bool], wanted: NDArray[Any], values: list[Any], unsaid: Any
    ) -> None:
        tiled = self._tiled
        grid = self._tiled.layout.grid
        speaking = {layer: self._cells_that_say(layer, aspect) for layer in tiled.tile_layers}
        target = None
        for layer, cells in speaking.items():
            if self._is_for(layer, aspect):
                target = layer
            elif (cells & changed).any():
                target = None
        gids = target.gids.copy() if target else np.zeros(changed.shape, np.uint32)
        if aspect is not TERRAIN and not tiled.infinite and unsaid in values:
            cleared = changed & (wanted == values.index(unsaid))
            for layer, cells in speaking.items():
                cleared &= layer is target or ~cells
            gids[cleared] = 0
            changed = changed & ~cleared
        tiles = np.zeros(len(values), np.uint32)
        for number in np.unique(wanted[changed]).tolist():
            tiles[number] = self._gid(dict(zip(aspect.keys, values[number], strict=True)))
        gids[changed] = tiles[wanted[changed]]
        write_cells(target.node if target else self._new_layer(aspect), gids, grid, tiled.infinite)

    def _said(self, tile: Tile | None) -> dict[str, Any]:
        return meaning_of(tile, self._tables.terrain, []) if tile else {}

    def _cells_that_say(self, layer: TileLayer, aspect: Aspect) -> NDArray[np.bool]:
        gids = [gid for gid in layer.used if not self._said(self._tiled.tile(gid)).keys().isdisjoint(aspect.keys)]
        return np.isin(layer.gids, gids) if gids else np.zeros(layer.gids.shape, bool)

    def _is_for(self, layer: TileLayer, aspect: Aspect) -> bool:
        """A layer holds only our tiles, and they say this and nothing else."""
        tiles = [self._tiled.tile(gid) for gid in layer.used if gid]
        if not tiles:
            return layer.node.get("name") in (aspect.name, PREFIX + aspect.name)
        return all(tile and tile.tileset.built_in and self._said(tile).keys() == set(aspect.keys) for tile in tiles)

    def _new_layer(self, aspect: Aspect) -> ET.Element:
        """A tile layer above every picture, and below the objects that lie on top of them all."""
        root = self._root
        pictured = [
            place
            for place, top in enumerate(root)
            if any(node.tag in ("tileset", "layer", "imagelayer") or "gid" in node.attrib for node in top.iter())
        ]
        foreign = any(not each.built_in for each in self._tiled.tilesets)
        node = add_layer(root, "layer", PREFIX * foreign + aspect.name, pictured[-1] + 1 if pictured else None)
        node.attrib.update(width=root.attrib["width"], height=root.attrib["height"])
        if not paint_is_shown(self._tiled):
            node.set("visible", "0")
        return node

    def _learn(self, tileset: Tileset) -> None:
        for tile in tileset.listed.values():
            said = self._said(tile)
            gid = tileset.first_gid + tile.id
            self._known.setdefault(tuple(said.items()), gid)
            if said.keys() == {"terrain"} and stock_looks(said["terrain"][0])[:1] == [said["terrain"][1]]:
                self._known.setdefault((("terrain", (said["terrain"][0], "")),), gid)

    def _gid(self, said: dict[str, Any]) -> int:
        """A tile that says just this, from the shipped tileset if that fits the map and has one."""
        key = tuple(said.items())
        layout = self._tiled.layout
        stock = stock_tileset(layout.grid.flat_top)
        if key not in self._known and not self._stocked and stock.tile_size == layout.size:
            add_tileset(self._root, ET.Element("tileset", firstgid=str(self._free), source=str(stock.source.path)))
            self._learn(replace(stock, first_gid=self._free))
            self._free = self._free + stock.span
            self._stocked = True
            self._extras = None
        if key not in self._known:
            self._known[key] = self._make(said)
        return self._known[key]

    def _make(self, said: dict[str, Any]) -> int:
        """Adds a tile to the map's own little tileset."""
        layout = self._tiled.layout
        if self._extras is None:
            sizes = {"tilewidth": str(layout.size[0]), "tileheight": str(layout.size[1]), "columns": "0"}
            self._extras = ET.Element("tileset", {"firstgid": str(self._free), "name": EXTRAS} | sizes)
            set_properties(self._extras, {BUILT_IN_ART: "true"})
            add_tileset(self._root, self._extras)
        tile = ET.SubElement(self._extras, "tile", id=str(self._free - int(self._extras.attrib["firstgid"])))
        self._extras.set("tilecount", str(len(self._extras.findall("tile"))))
        like: Tile | str
        if "terrain" in said:
            terrain, look = said["terrain"]
            typed = {"terrain": terrain} | ({"look": look} if look else {})
            like = stock_tile(layout.grid.flat_top, self._tables.terrain, terrain, look)
        elif "current" in said:
            typed = {key: figure(value) for key, value in said.items()}
            like = f"{typed['current']}, {typed['current_towards']}°" if said["current"] else ""
        else:
            ((key, centimetres),) = said.items()
            typed = {key: OWN_HEIGHT if centimetres is None else figure(centimetres / 100)}
            like = typed[key] if key == "elevation" else f"h {typed[key]}"
        set_properties(tile, typed)
        tile.append(made_picture(layout.size, like))
        self._free += 1
        return self._free - 1
