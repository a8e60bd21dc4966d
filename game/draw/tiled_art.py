"""Draws a Tiled map's own pictures: as Tiled draws them, or stretched so that its hexes land on the game's."""

import math
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.faults import BadInputError, Fault
from game.draw.camera import Camera
from game.draw.tiled_stamps import Stamp, flip_and_turn, pixels_of, tile_picture, with_tint
from game.files.tmx.areas import hexes_inside
from game.files.tmx.cells import CHUNK_SIZE, chunk_starts, degrees_turned
from game.files.tmx.ground import meaning_of, number_cells
from game.files.tmx.layers import ImageLayer, Layer, ObjectLayer, TiledObject, TileLayer, Tint, middle_of
from game.files.tmx.loading import load_tiled_and_map, scenery_in, to_battle_map
from game.files.tmx.pictures import MOST_PIXELS
from game.files.tmx.shipped_tileset import shipped_tile
from game.files.tmx.tiled_map import TiledMap, read_tiled
from game.files.tmx.tilesets import Tile
from game.model.battle_map import BattleMap
from game.model.board import Board
from game.model.definitions import GameData

_PIXEL_ART_SIZE = 40
"""Tiles narrower than this many pixels keep hard edges when they are enlarged by more than `_PIXEL_ART_ZOOM`."""
_PIXEL_ART_ZOOM = 1.5
_LEAST_DETAIL = 1.4
"""A reduced canvas keeps at least this many of its pixels for each pixel of the screen."""
_MARGIN = 3
"""The pixels drawn beyond each edge of the view, so that resampling has neighbours there."""


class _Canvas(NamedTuple):
    """A surface whose top left is at Tiled's pixel `left`, `top`. Each of its pixels is `reduction` of Tiled's wide."""

    surface: pygame.Surface
    left: int
    top: int
    reduction: int


class TiledArt:
    """Draws one map's layers. `board` is the ground that they show.

    With `shows_changes`, the built-in art is to cover any hex whose terrain later differs from that board's.
    """

    def __init__(self, tiled: TiledMap, board: Board, shows_changes: bool = True) -> None:
        self.tiled = tiled
        self._board = board
        self._shows_changes = shows_changes
        self._layers = [layer for layer in tiled.layers if layer.style.visible and layer.style.tint[3] > 0]
        self._tile_stamps: dict[tuple[int, Tint, bool], Stamp | None] = {}
        self._scenery_stamps: dict[Layer, list[Stamp]] = {}

    def native(self) -> pygame.Surface:
        """The visible tile layers, no tile cut to its hex, on a transparent canvas the size of Tiled's own export."""
        left, top, width, height = _export_box(self.tiled)
        if width * height > MOST_PIXELS:
            problem = f"would be {width} × {height} pixels, which is past the limit of 256 megapixels"
            raise BadInputError(Fault(str(self.tiled.source.path), "", problem, "Leave out --native, or crop the map."))
        canvas = _Canvas(pygame.Surface((width, height), pygame.SRCALPHA), left, top, reduction=1)
        for layer in self._layers:
            if isinstance(layer, TileLayer):
                self._draw_tiles(canvas, layer, native=True)
        return canvas.surface

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Draws every visible layer into the camera's viewport, at any scale."""
        from PIL import Image

        layout = self.tiled.layout
        viewport = camera.viewport
        if camera.grid != layout.grid:
            return
        halvings = math.floor(math.log2(max(layout.scale) / camera.scale / _LEAST_DETAIL))
        reduction = 2 ** max(0, halvings)
        left, top = (pixel / reduction for pixel in layout.to_pixels(*camera.to_plane(viewport.topleft)))
        right, bottom = (pixel / reduction for pixel in layout.to_pixels(*camera.to_plane(viewport.bottomright)))
        x = math.floor(left) - _MARGIN
        y = math.floor(top) - _MARGIN
        size = math.ceil(right) + _MARGIN - x, math.ceil(bottom) + _MARGIN - y
        canvas = _Canvas(pygame.Surface(size, pygame.SRCALPHA), x * reduction, y * reduction, reduction)
        for layer in self._layers:
            if isinstance(layer, TileLayer):
                self._draw_tiles(canvas, layer, native=False)
            else:
                self._draw_scenery(canvas, layer)
        hard_edges = min(layout.size) < _PIXEL_ART_SIZE and camera.scale > _PIXEL_ART_ZOOM * max(layout.scale)
        resampling = Image.Resampling.NEAREST if hard_edges else Image.Resampling.BILINEAR
        drawn = Image.frombytes("RGBA", size, pygame.image.tobytes(canvas.surface, "RGBA"))
        stretched = drawn.resize(viewport.size, resampling, (left - x, top - y, right - x, bottom - y))
        surface.blit(pygame.image.frombytes(stretched.tobytes(), viewport.size, "RGBA"), viewport)

    def bare(self, board: Board) -> NDArray[np.bool]:
        """The cells that need the built-in art: the map has no picture of its own there, or the terrain has changed."""
        if board.grid != self._board.grid:
            return np.ones(board.cells.shape, bool)
        bare = self._cells_without_own_art.copy()
        if self._shows_changes:
            _, (before, after) = number_cells((self._board, board), lambda each: (each.terrain, each.look, each.door))
            bare |= before != after
        return bare

    @cached_property
    def _cells_without_own_art(self) -> NDArray[np.bool]:
        """The cells whose topmost picture is missing, or only stands for the built-in art."""
        grid = self._board.grid
        bare = np.zeros(self._board.cells.shape, bool)
        for layer in self._layers:
            if isinstance(layer, TileLayer):
                tiles = {gid: self._shown_tile(gid) for gid in layer.used if gid}
                built_in = [gid for gid, tile in tiles.items() if tile is None or _is_built_in_terrain(tile)]
                own = [gid for gid, tile in tiles.items() if tile and not tile.tileset.built_in]
                bare[np.isin(layer.gids, built_in)] = True
                bare[np.isin(layer.gids, own)] = False
            elif bare.any():
                for stamp in self._scenery_of(layer):
                    x, y = stamp.corner
                    width, height = stamp.size
                    outline = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
                    for at in hexes_inside(self.tiled.layout, outline):
                        column, row = grid.cell_of(at)
                        bare[row - grid.first_row, column - grid.first_column] = False
        return bare

    def _shown_tile(self, gid: int) -> Tile | None:
        """The tile whose picture a gid shows, which for an animation is its first frame. None if that is missing."""
        tile = self.tiled.tile(gid)
        if tile is None:
            return None
        tile = tile.tileset.tile(tile.first_frame) or tile
        return tile if tile.drawable and tile.picture and pixels_of(tile.picture) else None

    def _tile_stamp(self, gid: int, tint: Tint, native: bool) -> Stamp | None:
        """The result of `_make_tile_stamp`, made only once. An empty cell has none."""
        key = gid, tint, native
        if key not in self._tile_stamps:
            self._tile_stamps[key] = self._make_tile_stamp(gid, tint, native) if gid else None
        return self._tile_stamps[key]

    def _make_tile_stamp(self, gid: int, tint: Tint, native: bool) -> Stamp | None:
        """A cell's picture, placed from the top left of its box. Marks of height and current show only if `native`."""
        tile = self._shown_tile(gid)
        cell_width, cell_height = self.tiled.layout.size
        if tile is None:
            return Stamp(tile_picture(self._stand_in_for(gid), tint), (0, 0), (cell_width, cell_height))
        if tile.tileset.built_in and not native and not _is_built_in_terrain(tile):
            return None
        width, height = tile.box[2:]
        offset_x, offset_y = tile.tileset.offset
        scale_x = scale_y = 1.0
        if tile.tileset.parsed.tilerendersize == "grid":
            scale_x = cell_width / width
            scale_y = cell_height / height
        middle = (width / 2 + offset_x) * scale_x, cell_height + (offset_y - height / 2) * scale_y
        if tile.tileset.parsed.fillmode == "preserve-aspect-fit":
            scale_x = scale_y = min(scale_x, scale_y)
        size = width * scale_x, height * scale_y
        return flip_and_turn(tile_picture(tile, tint), gid, middle, size, degrees_turned(gid))

    def _stand_in_for(self, gid: int) -> Tile:
        """The shipped tile to draw for one whose picture is missing."""
        terrains = self._board.terrains
        tile = self.tiled.tile(gid)
        meaning = meaning_of(tile, terrains, []) if tile else {}
        terrain, look = meaning.get("terrain", ("flat", ""))
        return shipped_tile(self._board.grid.flat_top, terrains, terrain, look)

    def _draw_tiles(self, canvas: _Canvas, layer: TileLayer, native: bool) -> None:
        """Draws the cells of a layer that reach the canvas, from the back forward."""
        layout = self.tiled.layout
        grid = self._board.grid
        stamps = [self._tile_stamp(gid, layer.style.tint, native) for gid in layer.used]
        if not any(stamps):
            return
        # For each stamp: what to add to a cell's corner to get the stamp's top left, and bottom right, on the canvas.
        corners = np.array([stamp.corner if stamp else (0, 0) for stamp in stamps])
        top_lefts = corners + layer.style.offset - (canvas.left, canvas.top)
        bottom_rights = top_lefts + np.array([stamp.size if stamp else (0, 0) for stamp in stamps])
        left, top = -bottom_rights.max(axis=0)
        right, bottom = np.array(canvas.surface.get_size()) * canvas.reduction - top_lefts.min(axis=0)
        columns, rows = layout.cells_within(left, top, right, bottom)

        stamp_indices = np.searchsorted(layer.used, layer.gids[rows - grid.first_row, columns - grid.first_column])
        xs, ys = layout.corner(columns, rows)
        has_stamp = np.array([stamp is not None for stamp in stamps])
        order = np.lexsort((xs, ys))
        order = order[has_stamp[stamp_indices[order]]]
        stamp_indices = stamp_indices[order]
        xs = _round_half_up((xs[order] + top_lefts[stamp_indices, 0]) / canvas.reduction)
        ys = _round_half_up((ys[order] + top_lefts[stamp_indices, 1]) / canvas.reduction)

        indices = stamp_indices.tolist()
        pictures = {index: stamp.reduced(canvas.reduction) for index in set(indices) if (stamp := stamps[index])}
        positions = zip(xs.tolist(), ys.tolist(), strict=True)
        canvas.surface.fblits(zip(map(pictures.__getitem__, indices), positions, strict=True))

    def _draw_scenery(self, canvas: _Canvas, layer: Layer) -> None:
        """Draws an image layer, or the tiles of an object layer."""
        surface, left, top, reduction = canvas
        repeats_across = isinstance(layer, ImageLayer) and layer.parsed.repeatx == "1"
        repeats_down = isinstance(layer, ImageLayer) and layer.parsed.repeaty == "1"
        for stamp in self._scenery_of(layer):
            width, height = (length / reduction for length in stamp.size)
            for x in _copy_positions((stamp.corner[0] - left) / reduction, width, surface.width, repeats_across):
                for y in _copy_positions((stamp.corner[1] - top) / reduction, height, surface.height, repeats_down):
                    stamp.draw(surface, x, y, reduction)

    def _scenery_of(self, layer: Layer) -> list[Stamp]:
        """The result of `_make_scenery_stamps`, made only once."""
        if layer not in self._scenery_stamps:
            self._scenery_stamps[layer] = self._make_scenery_stamps(layer)
        return self._scenery_stamps[layer]

    def _make_scenery_stamps(self, layer: Layer) -> list[Stamp]:
        """An image layer's picture, or an object layer's tiles in drawing order, each placed from Tiled's origin."""
        if isinstance(layer, ObjectLayer):
            objects = scenery_in(layer)
            if layer.parsed.draworder != "index":
                objects.sort(key=lambda tiled_object: tiled_object.y)
            stamps = (self._object_stamp(layer, tiled_object) for tiled_object in objects)
            return [stamp for stamp in stamps if stamp]
        if isinstance(layer, ImageLayer) and layer.picture and (picture := pixels_of(layer.picture)):
            return [Stamp(with_tint(picture, layer.style.tint), layer.style.offset, picture.get_size())]
        return []

    def _object_stamp(self, layer: ObjectLayer, tiled_object: TiledObject) -> Stamp | None:
        """A tile object's picture, placed from Tiled's origin. None if its picture is missing."""
        tile = self._shown_tile(tiled_object.gid)
        if tile is None:
            return None
        x, y = middle_of(tiled_object)
        offset_x, offset_y = layer.style.offset
        top_left, top_right, bottom_right, _ = tiled_object.outline
        size = math.dist(top_left, top_right), math.dist(top_right, bottom_right)
        *colour, alpha = layer.style.tint
        picture = tile_picture(tile, (*colour, alpha * min(1, max(0, float(tiled_object.opacity)))))
        return flip_and_turn(picture, tiled_object.gid, (x + offset_x, y + offset_y), size, tiled_object.rotation)


def art_for(battle_map: BattleMap) -> TiledArt | None:
    """A loaded map's own art, or None if the game is to paint it."""
    if not (battle_map.own_art and battle_map.path):
        return None
    try:
        return TiledArt(read_tiled(battle_map.path), battle_map.board)
    except BadInputError:
        return None


def art_at(path: Path, game_data: GameData) -> TiledArt | None:
    """The own art of the map in a file, such as one that a save names. None if it has none, or cannot be read."""
    try:
        tiled = read_tiled(path)
    except BadInputError:
        return None
    battle_map = to_battle_map(tiled, game_data)
    return TiledArt(tiled, battle_map.board) if battle_map.own_art else None


def native_picture(path: Path, game_data: GameData) -> pygame.Surface:
    """A map's visible tile layers as Tiled draws them."""
    tiled, battle_map = load_tiled_and_map(path, game_data)
    return TiledArt(tiled, battle_map.board).native()


def _is_built_in_terrain(tile: Tile) -> bool:
    """True if a tile is the game's own picture of a terrain, rather than its mark of a height or a current."""
    return tile.tileset.built_in and "terrain" in tile.properties


def _export_box(tiled: TiledMap) -> tuple[int, int, int, int]:
    """The pixels that Tiled exports, as left, top, width and height. There is room for the layers' offsets."""
    grid = tiled.layout.grid
    columns = _exported_range(grid.first_column, grid.columns, tiled.infinite)
    rows = _exported_range(grid.first_row, grid.rows, tiled.infinite)
    corners = np.array(tiled.layout.corner(*np.meshgrid(columns, rows))).reshape(2, -1)
    offsets = np.array([(0, 0), *(layer.style.offset for layer in tiled.tile_layers)])
    left, top = map(int, corners.min(axis=1) + np.floor(offsets.min(axis=0)))
    right, bottom = map(int, corners.max(axis=1) + np.ceil(offsets.max(axis=0)) + tiled.layout.size)
    return left, top, right - left, bottom - top


def _exported_range(first: int, count: int, infinite: bool) -> range:
    """The columns, or rows, that Tiled exports. Those of an infinite map are rounded out to whole chunks."""
    if not infinite:
        return range(first, first + count)
    starts = chunk_starts(first, count)
    return range(starts[0], starts[-1] + CHUNK_SIZE)


def _round_half_up(pixels: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.floor(pixels + 0.5).astype(np.int64)


def _copy_positions(start: float, length: float, canvas_length: int, repeats: bool) -> list[float]:
    """Where each copy of a picture starts, along one axis, of those copies that reach the canvas."""
    if repeats:
        return list(np.arange(start % length - length, canvas_length, max(1, length)).tolist())
    return [start] if -length < start < canvas_length else []
