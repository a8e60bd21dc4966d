"""Changes a map's tile layers until they describe a given board. The map's own tiles are never changed."""

import xml.etree.ElementTree as ET
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.quick_dataclass import dataclass
from game.files.tmx.cells import write_cells
from game.files.tmx.ground import meaning_of, meaning_of_layer, number_cells, read_board
from game.files.tmx.layers import TileLayer
from game.files.tmx.tile_supply import TileSupply
from game.files.tmx.tiled_map import TiledMap
from game.files.tmx.xml_editing import add_tile_layer
from game.model.board import Board, Ground
from game.model.definitions import GameData

ADDED_LAYER_PREFIX = "Scale Zero "
"""Starts the name of each layer that is added to a map with tiles of its own."""


@dataclass(frozen=True)
class _LayerKind:
    """One of the kinds of layer that the game paints. `values_of` gives a ground's value for each of `keys`."""

    name: str
    keys: tuple[str, ...]
    values_of: Callable[[Ground, Grid], tuple[Any, ...]]


def _current_of(ground: Ground, grid: Grid) -> tuple[int, float]:
    return ground.current, grid.heading(ground.towards) if ground.current else 0


_TERRAIN = _LayerKind("Terrain", ("terrain",), lambda ground, _: ((ground.terrain, ground.look),))
_LAYER_KINDS = (
    _TERRAIN,
    _LayerKind("Heights", ("terrain_height",), lambda ground, _: (ground.height,)),
    _LayerKind("Elevation", ("elevation",), lambda ground, _: (ground.elevation,)),
    _LayerKind("Currents", ("current", "current_towards"), _current_of),
    _LayerKind("Ceilings", ("ceiling",), lambda ground, _: (ground.ceiling,)),
    _LayerKind("Floors", ("floor",), lambda ground, _: (ground.floor,)),
)
ADDED_TERRAIN_LAYER = ADDED_LAYER_PREFIX + _TERRAIN.name


def paint_is_shown(tiled: TiledMap) -> bool:
    """True if ground painted on a map covers its own art. If not, the paint only says what that art means."""
    return all(layer.style.visible for layer in tiled.tile_layers if layer.parsed.name == ADDED_TERRAIN_LAYER)


class GroundWriter:
    """Writes one board into the XML of one map. The TiledMap no longer matches its XML afterwards."""

    def __init__(self, tiled: TiledMap, game_data: GameData) -> None:
        self._tiled = tiled
        self._game_data = game_data
        self._tiles = TileSupply(tiled, game_data.terrain)

    def write(self, board: Board) -> None:
        """Makes the map's ground that of `board`, which has the same grid."""
        old_board = read_board(self._tiled, self._game_data)
        for kind in _LAYER_KINDS:
            self._write_layer(kind, old_board, board)

    def _write_layer(self, kind: _LayerKind, old_board: Board, board: Board) -> None:
        """Paints the cells in which the two boards differ, as far as one kind of layer describes them."""
        tiled = self._tiled
        values, (old, wanted) = number_cells((old_board, board), lambda ground: kind.values_of(ground, board.grid))
        changed = old != wanted
        if kind is _TERRAIN and self._needs_first_tiles():
            changed[:] = True
        if not changed.any():
            return
        cells_set = {layer: self._cells_set_by(layer, kind) for layer in tiled.tile_layers}
        target = self._layer_to_reuse(kind, cells_set, changed)
        gids = target.gids.copy() if target else np.zeros(changed.shape, np.uint32)

        # A cell that wants the default needs no tile, unless it must override one in another layer.
        default = kind.values_of(Ground(), board.grid)
        if kind is not _TERRAIN and not tiled.infinite and default in values:
            emptied = changed & (wanted == values.index(default))
            for layer, cells in cells_set.items():
                if layer is not target:
                    emptied &= ~cells
            gids[emptied] = 0
            changed &= ~emptied

        gid_of_value = np.zeros(len(values), np.uint32)
        for index in np.unique(wanted[changed]).tolist():
            gid_of_value[index] = self._tiles.gid_for(dict(zip(kind.keys, values[index], strict=True)))
        gids[changed] = gid_of_value[wanted[changed]]
        node = target.node if target else self._add_layer(kind)
        write_cells(node, gids, tiled.layout.grid, tiled.infinite)

    def _needs_first_tiles(self) -> bool:
        """True if the map has no tiles, so that nothing would show in Tiled and an infinite map would have no size."""
        has_tiles = any(layer.gids.any() for layer in self._tiled.tile_layers)
        return not has_tiles and paint_is_shown(self._tiled)

    def _keys_set_by(self, gid: int) -> set[str]:
        """The properties of the ground that a tile sets."""
        tile = self._tiled.tile(gid)
        return set(meaning_of(tile, self._game_data.terrain, [])) if tile else set()

    def _cells_set_by(self, layer: TileLayer, kind: _LayerKind) -> NDArray[np.bool]:
        """The cells in which a layer sets any of the properties that belong to a kind of layer."""
        if meaning_of_layer(self._tiled, layer, self._game_data.terrain).keys() & kind.keys:
            return np.asarray(layer.gids != 0)
        gids = [gid for gid in layer.used if self._keys_set_by(gid).intersection(kind.keys)]
        return np.isin(layer.gids, gids) if gids else np.zeros(layer.gids.shape, bool)

    def _layer_to_reuse(
        self, kind: _LayerKind, cells_set: dict[TileLayer, NDArray[np.bool]], changed: NDArray[np.bool]
    ) -> TileLayer | None:
        """The topmost layer of a kind, unless a layer above it would override it in a changed cell."""
        for layer in reversed(self._tiled.tile_layers):
            if self._is_of_kind(layer, kind):
                return layer
            if (cells_set[layer] & changed).any():
                return None
        return None

    def _is_of_kind(self, layer: TileLayer, kind: _LayerKind) -> bool:
        """True if a layer holds only the game's own tiles of one kind, or is empty and has that kind's name."""
        if meaning_of_layer(self._tiled, layer, self._game_data.terrain):
            return False
        gids = [gid for gid in layer.used if gid]
        if not gids:
            return layer.parsed.name in (kind.name, ADDED_LAYER_PREFIX + kind.name)
        if not all(tile and tile.tileset.built_in for tile in map(self._tiled.tile, gids)):
            return False
        return all(self._keys_set_by(gid) == set(kind.keys) for gid in gids)

    def _add_layer(self, kind: _LayerKind) -> ET.Element:
        """Adds a tile layer above every picture, and below any objects that lie on top of them all."""
        root = self._tiled.source.root
        above_pictures = [position + 1 for position, node in enumerate(root) if _holds_pictures(node)]
        has_own_tiles = any(not tileset.built_in for tileset in self._tiled.tilesets)
        name = ADDED_LAYER_PREFIX + kind.name if has_own_tiles else kind.name
        node = add_tile_layer(root, name, max(above_pictures, default=None))
        if not paint_is_shown(self._tiled):
            node.set("visible", "0")
        return node


def _holds_pictures(node: ET.Element) -> bool:
    """True if an element is, or contains, a tileset, a tile layer, an image layer or a tile object."""
    return any(inner.tag in ("tileset", "layer", "imagelayer") or "gid" in inner.attrib for inner in node.iter())
