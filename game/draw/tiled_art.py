"""A Tiled map's own pictures: as Tiled draws them, and stretched so that its hexes land on the game's."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.faults import BadInputError, Fault
from game.draw.camera import Camera
from game.files.tmx.adapter import Shape
from game.files.tmx.areas import hexes_inside
from game.files.tmx.cells import FLIP_ACROSS, FLIP_DOWN, turn_of
from game.files.tmx.ground import meaning_of
from game.files.tmx.loading import interpret, open_tiled, scenery
from game.files.tmx.stock import stock_tile
from game.files.tmx.structure import ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer, Tint, read_tiled
from game.files.tmx.tilesets import MOST_PIXELS, Picture, Tile
from game.model.battle_map import BattleMap
from game.model.board import Board
from game.model.definitions import GameData

PIXEL_ART = 40
"""Tiles narrower than this keep hard edges when enlarged."""
_SMALL = 4_000_000
"""Pixels of a picture that it is no trouble to resize whole."""


@dataclass(frozen=True)
class Stamp:
    """A picture ready to be drawn `size` large, with its top left at `corner` from whatever it stands on."""

    picture: pygame.Surface
    corner: tuple[float, float]
    size: tuple[float, float]
    resized: dict[int, pygame.Surface] = field(default_factory=dict)

    def shrunk(self, times: int) -> pygame.Surface:
        """The picture at its size divided by `times`."""
        if times not in self.resized:
            size = tuple(max(1, math.ceil(length / times)) for length in self.size)
            same = size == self.picture.get_size()
            scale = pygame.transform.smoothscale if times > 1 else pygame.transform.scale
            self.resized[times] = self.picture if same else scale(self.picture, size)
        return self.resized[times]


class TiledArt:
    """Draws one map's layers. `board` is the ground that they show."""

    def __init__(self, tiled: TiledMap, board: Board, shows_changes: bool = True) -> None:
        self.tiled = tiled
        self._board = board
        self._shows_changes = shows_changes
        self._layers = [layer for layer in tiled.layers if layer.style.visible and layer.style.tint[3]]
        self._stamps: dict[tuple[int, Tint, bool], Stamp | None] = {}
        self._scenery: dict[Layer, list[Stamp]] = {}

    def native(self) -> pygame.Surface:
        """The visible tile layers, no tile cut to its hex, on a transparent canvas the size of Tiled's own export."""
        layers = [each for each in self._layers if isinstance(each, TileLayer)]
        left, top, width, height = self.tiled.canvas
        if width * height > MOST_PIXELS:
            problem = f"would be {width} × {height} pixels, which is past the limit of 256 megapixels"
            raise BadInputError(Fault(str(self.tiled.source.path), "", problem, "Leave out --native, or crop the map."))
        surface = pygame.Surface((width, height), pygame.SRCALPHA)
        for layer in layers:
            self._draw_tiles(surface, layer, left, top, 1, native=True)
        return surface

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Draws every visible layer into the camera's viewport, at any scale."""
        from PIL import Image

        layout = self.tiled.layout
        view = camera.viewport
        if camera.grid != layout.grid:
            return
        (left, top), (right, bottom) = (
            layout.to_pixels(*camera.to_plane(at)) for at in (view.topleft, view.bottomright)
        )
        times = 2 ** max(0, math.floor(math.log2(max(layout.scale) / camera.scale / 1.4)))
        x = math.floor(left / times) - 3
        y = math.floor(top / times) - 3
        size = math.ceil(right / times) + 3 - x, math.ceil(bottom / times) + 3 - y
        canvas = pygame.Surface(size, pygame.SRCALPHA)
        for layer in self._layers:
            if isinstance(layer, TileLayer):
                self._draw_tiles(canvas, layer, x * times, y * times, times, native=False)
            else:
                self._draw_scenery(canvas, layer, x * times, y * times, times)
        crisp = min(layout.size) < PIXEL_ART and camera.scale > 1.5 * max(layout.scale)
        part = Image.frombytes("RGBA", size, pygame.image.tobytes(canvas, "RGBA")).resize(
            view.size,
            Image.Resampling.NEAREST if crisp else Image.Resampling.BILINEAR,
            (left / times - x, top / times - y, right / times - x, bottom / times - y),
        )
        surface.blit(pygame.image.frombytes(part.tobytes(), view.size, "RGBA"), view)

    def bare(self, board: Board) -> NDArray[np.bool]:
        """The cells that need the built-in art: where it is the map's own choice, or the ground has since changed."""
        if board.grid != self._board.grid:
            return np.ones(board.cells.shape, bool)
        numbers: dict[tuple[str, str], int] = {}
        was, now = (
            np.array([numbers.setdefault((each.terrain, each.look), len(numbers)) for each in one.palette])[one.cells]
            for one in (self._board, board)
        )
        changed: NDArray[np.bool] = (was != now) & self._shows_changes
        return self._left_to_us | changed

    @cached_property
    def _left_to_us(self) -> NDArray[np.bool]:
        """The cells whose topmost picture is missing, or is one of ours."""
        layout = self.tiled.layout
        grid = self._board.grid
        bare = np.zeros(self._board.cells.shape, bool)
        for layer in self._layers:
            if isinstance(layer, TileLayer):
                shown = {gid: self._shown_tile(gid) for gid in layer.used if gid}
                bare[np.isin(layer.gids, [gid for gid, tile in shown.items() if self._is_ground(tile)])] = True
                bare[
                    np.isin(layer.gids, [gid for gid, tile in shown.items() if tile and not tile.tileset.built_in])
                ] = 0
            elif bare.any():
                for stamp in self._scenery_of(layer):
                    (x, y) = stamp.corner
                    (width, height) = stamp.size
                    for at in hexes_inside(layout, [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]):
                        column, row = grid.cell_of(at)
                        bare[row - grid.first_row, column - grid.first_column] = False
        return bare

    def _is_ground(self, tile: Tile | None) -> bool:
        """A tile is missing, or is our picture of a terrain rather than a mark of height or current."""
        return tile is None or (tile.tileset.built_in and "terrain" in tile.properties)

    def _shown_tile(self, gid: int) -> Tile | None:
        """The tile whose picture a gid shows, if that picture is there."""
        tile = self.tiled.tile(gid)
        tile = tile and (tile.tileset.tile(tile.first_frame) or tile)
        return tile if tile and tile.drawable and tile.picture and pixels_of(tile.picture) else None

    def _stamp(self, gid: int, tint: Tint, native: bool) -> Stamp | None:
        if (gid, tint, native) not in self._stamps:
            self._stamps[gid, tint, native] = self._make_stamp(gid, tint, native) if gid else None
        return self._stamps[gid, tint, native]

    def _make_stamp(self, gid: int, tint: Tint, native: bool) -> Stamp | None:
        """A cell's picture, placed from the top left of the cell's box."""
        tile = self._shown_tile(gid)
        box = self.tiled.layout.size
        if tile is None:
            missing = self.tiled.tile(gid)
            terrains = self._board.terrains
            said = meaning_of(missing, terrains, []) if missing else {}
            stand_in = stock_tile(self._board.grid.flat_top, terrains, *said.get("terrain", ("flat", "")))
            return Stamp(_tinted(_cut(stand_in), tint), (0, 0), box)
        if tile.tileset.built_in and not (native or self._is_ground(tile)):
            return None
        width, height = tile.box[2:]
        across = down = 1.0
        if tile.tileset.node.get("tilerendersize") == "grid":
            across = box[0] / width
            down = box[1] / height
        x = (width / 2 + tile.tileset.offset[0]) * across
        y = box[1] + (tile.tileset.offset[1] - height / 2) * down
        if tile.tileset.node.get("fillmode") == "preserve-aspect-fit":
            across = down = min(across, down)
        return _posed(_tinted(_cut(tile), tint), gid, (x, y), (width * across, height * down), turn_of(gid))

    def _draw_tiles(
        self, canvas: pygame.Surface, layer: TileLayer, left: int, top: int, times: int, native: bool
    ) -> None:
        """Draws a layer from the back forward, on a canvas that starts at Tiled's pixel (left, top)."""
        layout = self.tiled.layout
        grid = self._board.grid
        stamps = [self._stamp(gid, layer.style.tint, native) for gid in layer.used]
        if not any(stamps):
            return
        corners = np.array([each.corner if each else (0, 0) for each in stamps]) + layer.style.offset - (left, top)
        ends = corners + np.array([each.size if each else (0, 0) for each in stamps])
        columns, rows = layout.cells_within(
            *-ends.max(axis=0), *np.array(canvas.get_size()) * times - corners.min(axis=0)
        )
        places = np.searchsorted(layer.used, layer.gids[rows - grid.first_row, columns - grid.first_column])
        xs, ys = layout.corner(columns, rows)
        order = np.lexsort((xs, ys))
        order = order[np.array([each is not None for each in stamps])[places[order]]]
        places = places[order]
        xs = _whole((xs[order] + corners[places, 0]) / times)
        ys = _whole((ys[order] + corners[places, 1]) / times)
        pictures = {place: stamp.shrunk(times) for place in set(places.tolist()) if (stamp := stamps[place])}
        canvas.fblits(
            zip(map(pictures.__getitem__, places.tolist()), zip(xs.tolist(), ys.tolist(), strict=True), strict=True)
        )

    def _draw_scenery(self, canvas: pygame.Surface, layer: Layer, left: int, top: int, times: int) -> None:
        repeats = layer.repeats if isinstance(layer, ImageLayer) else (False, False)
        for stamp in self._scenery_of(layer):
            size = stamp.size[0] / times, stamp.size[1] / times
            for x in _starts((stamp.corner[0] - left) / times, size[0], canvas.width, repeats[0]):
                for y in _starts((stamp.corner[1] - top) / times, size[1], canvas.height, repeats[1]):
                    _blit_part(canvas, stamp, (x, y), times)

    def _scenery_of(self, layer: Layer) -> list[Stamp]:
        """An image layer's picture, or an object layer's tiles, each placed from Tiled's origin."""
        if layer not in self._scenery:
            stamps = self._scenery[layer] = []
            if isinstance(layer, ImageLayer) and layer.picture and (picture := pixels_of(layer.picture)):
                stamps.append(Stamp(_tinted(picture, layer.style.tint), layer.style.offset, picture.get_size()))
            elif isinstance(layer, ObjectLayer):
                shapes = scenery(layer)
                if layer.node.get("draworder") != "index":
                    shapes.sort(key=lambda shape: self.tiled.source.number(shape.node, "y", ""))
                stamps += [stamp for shape in shapes if (stamp := self._object_stamp(layer, shape))]
        return self._scenery[layer]

    def _object_stamp(self, layer: ObjectLayer, shape: Shape) -> Stamp | None:
        if (tile := self._shown_tile(shape.gid)) is None:
            return None
        (x, y) = shape.middle
        (dx, dy) = layer.style.offset
        (first, second, third, _) = shape.outline
        size = math.dist(first, second), math.dist(second, third)
        return _posed(_tinted(_cut(tile), layer.style.tint), shape.gid, (x + dx, y + dy), size, shape.rotation)


def art_for(battle_map: BattleMap) -> TiledArt | None:
    """A loaded map's own art, or None if the game is to paint it."""
    if not (battle_map.own_art and battle_map.path):
        return None
    try:
        return TiledArt(read_tiled(battle_map.path), battle_map.board)
    except BadInputError:
        return None


def art_at(path: Path, game_data: GameData) -> TiledArt | None:
    """The art of the map that a save names; None if it has none, or can no longer be read."""
    try:
        tiled = read_tiled(path)
    except BadInputError:
        return None
    battle_map = interpret(tiled, game_data)
    return TiledArt(tiled, battle_map.board) if battle_map.own_art else None


def native_picture(path: Path, game_data: GameData) -> pygame.Surface:
    """A map's visible tile layers as Tiled draws them."""
    tiled, battle_map = open_tiled(path, game_data)
    return TiledArt(tiled, battle_map.board).native()


def _whole(pixels: Any) -> Any:
    return np.floor(pixels + 0.5).astype(np.int64)


def _starts(first: float, length: float, room: int, repeats: bool) -> Iterator[float]:
    """Where each copy of a picture starts that reaches into 0…room."""
    if repeats:
        yield from np.arange(first % length - length, room, max(1, length)).tolist()
    elif -length < first < room:
        yield first


def _blit_part(canvas: pygame.Surface, stamp: Stamp, at: tuple[float, float], times: int) -> None:
    """Draws a stamp, enlarging only the part of it that shows if the whole would be huge."""
    (width, height) = (length / times for length in stamp.size)
    picture = stamp.picture
    if width * height <= max(_SMALL, picture.width * picture.height):
        canvas.blit(stamp.shrunk(times), (round(at[0]), round(at[1])))
        return
    across = width / picture.width
    down = height / picture.height
    columns = ((np.arange(canvas.width) + 0.5 - at[0]) // across).astype(np.int64)
    rows = ((np.arange(canvas.height) + 0.5 - at[1]) // down).astype(np.int64)
    xs = np.flatnonzero((columns >= 0) & (columns < picture.width))
    ys = np.flatnonzero((rows >= 0) & (rows < picture.height))
    if len(xs) and len(ys):
        part = pygame.Surface((len(xs), len(ys)), pygame.SRCALPHA, picture)
        pygame.surfarray.blit_array(part, pygame.surfarray.pixels2d(picture)[np.ix_(columns[xs], rows[ys])])
        canvas.blit(part, (int(xs[0]), int(ys[0])))


def _posed(
    picture: pygame.Surface, gid: int, middle: tuple[float, float], size: tuple[float, float], degrees: float
) -> Stamp:
    """A picture of `size`, flipped as a gid says and then turned clockwise about its `middle`."""
    if gid & (FLIP_ACROSS | FLIP_DOWN):
        picture = pygame.transform.flip(picture, bool(gid & FLIP_ACROSS), bool(gid & FLIP_DOWN))
    if degrees % 360:
        times = max(1, max(size) / math.sqrt(_SMALL))
        picture = pygame.transform.scale(picture, [max(1, round(length / times)) for length in size])
        picture = pygame.transform.rotate(picture, -degrees)
        size = picture.width * times, picture.height * times
    return Stamp(picture, (middle[0] - size[0] / 2, middle[1] - size[1] / 2), size)


def _cut(tile: Tile) -> pygame.Surface:
    sheet = pixels_of(tile.picture) if tile.picture else None
    box = sheet.get_rect().clip(tile.box) if sheet else None
    return sheet.subsurface(box) if sheet and box else pygame.Surface((1, 1), pygame.SRCALPHA)


def _tinted(picture: pygame.Surface, tint: Tint) -> pygame.Surface:
    if min(tint) == 1:
        return picture
    tinted = picture.copy()
    tinted.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


def pixels_of(picture: Picture) -> pygame.Surface | None:
    """A picture's pixels with alpha, or None if they cannot be read."""
    if picture.content is None:
        return None
    try:
        changed = picture.content.stat().st_mtime_ns if isinstance(picture.content, Path) else 0
    except OSError:
        return None
    return _decoded(picture.content, picture.clear, changed)


@lru_cache(maxsize=64)
def _decoded(content: Path | bytes, clear: str, _changed: int) -> pygame.Surface | None:
    try:
        loaded = pygame.image.load(content if isinstance(content, Path) else io.BytesIO(content))
    except (pygame.error, OSError):
        return None
    pixels = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    pixels.blit(loaded, (0, 0))
    if len(clear) == 6 and all(digit in "0123456789abcdefABCDEF" for digit in clear):
        whole = pygame.surfarray.pixels2d(pixels)
        whole[whole == np.uint32(pixels.map_rgb(pygame.Color(f"#{clear}")) % 2**32)] = 0
        del whole
    return pixels
