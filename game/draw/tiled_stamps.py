"""Loads a Tiled map's images, and makes stamps of them: pictures that are cut, tinted, flipped and turned."""

import io
import math
import re
from dataclasses import field
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.files.tmx.cells import FLIP_ACROSS, FLIP_DOWN
from game.files.tmx.layers import Tint
from game.files.tmx.pictures import Picture
from game.files.tmx.tilesets import Tile

_MOST_PIXELS_TO_RESIZE = 4_000_000
"""A picture is enlarged whole only up to this size."""


@dataclass(frozen=True)
class Stamp:
    """A picture to draw at `size`, with its top left at `corner`. Both are in Tiled's pixels."""

    picture: pygame.Surface
    corner: Point
    size: Point
    _reduced: dict[int, pygame.Surface] = field(default_factory=dict)

    def reduced(self, reduction: int) -> pygame.Surface:
        """The picture, resized to `size` divided by `reduction`."""
        if reduction not in self._reduced:
            size = tuple(max(1, math.ceil(length / reduction)) for length in self.size)
            scale = pygame.transform.smoothscale if reduction > 1 else pygame.transform.scale
            self._reduced[reduction] = self.picture if size == self.picture.get_size() else scale(self.picture, size)
        return self._reduced[reduction]

    def draw(self, canvas: pygame.Surface, x: float, y: float, reduction: int) -> None:
        """Draws the stamp with its top left at `x`, `y`. If it would be huge, only the part that shows is enlarged."""
        width, height = (length / reduction for length in self.size)
        picture = self.picture
        if width * height <= max(_MOST_PIXELS_TO_RESIZE, picture.width * picture.height):
            canvas.blit(self.reduced(reduction), (round(x), round(y)))
            return
        # These are the column and row of the picture that lie under each column and row of the canvas.
        columns = ((np.arange(canvas.width) + 0.5 - x) // (width / picture.width)).astype(np.int64)
        rows = ((np.arange(canvas.height) + 0.5 - y) // (height / picture.height)).astype(np.int64)
        covered_xs = np.flatnonzero((columns >= 0) & (columns < picture.width))
        covered_ys = np.flatnonzero((rows >= 0) & (rows < picture.height))
        if len(covered_xs) and len(covered_ys):
            pixels = pygame.surfarray.pixels2d(picture)[np.ix_(columns[covered_xs], rows[covered_ys])]
            part = pygame.Surface((len(covered_xs), len(covered_ys)), pygame.SRCALPHA, picture)
            pygame.surfarray.blit_array(part, pixels)
            canvas.blit(part, (int(covered_xs[0]), int(covered_ys[0])))


def flip_and_turn(picture: pygame.Surface, gid: int, middle: Point, size: Point, degrees: float) -> Stamp:
    """A stamp of a picture at `size`, flipped as a gid says and then turned clockwise about its `middle`."""
    if gid & (FLIP_ACROSS | FLIP_DOWN):
        picture = pygame.transform.flip(picture, bool(gid & FLIP_ACROSS), bool(gid & FLIP_DOWN))
    if degrees % 360:
        reduction = max(1, max(size) / math.sqrt(_MOST_PIXELS_TO_RESIZE))
        picture = pygame.transform.scale(picture, [max(1, round(length / reduction)) for length in size])
        picture = pygame.transform.rotate(picture, -degrees)
        size = picture.width * reduction, picture.height * reduction
    return Stamp(picture, (middle[0] - size[0] / 2, middle[1] - size[1] / 2), size)


def tile_picture(tile: Tile, tint: Tint) -> pygame.Surface:
    """A tile's part of its image, tinted. It is one transparent pixel if there is no such part."""
    sheet = pixels_of(tile.picture) if tile.picture else None
    box = sheet.get_rect().clip(tile.box) if sheet else None
    if not (sheet and box):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return with_tint(sheet.subsurface(box), tint)


def with_tint(picture: pygame.Surface, tint: Tint) -> pygame.Surface:
    """A picture with its colours and alpha multiplied by `tint`. The original is not changed."""
    if min(tint) == 1:
        return picture
    tinted = picture.copy()
    tinted.fill([round(255 * factor) for factor in tint], special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


def pixels_of(picture: Picture) -> pygame.Surface | None:
    """A picture's pixels with alpha, or None if they cannot be read."""
    if picture.content is None:
        return None
    try:
        modified = picture.content.stat().st_mtime_ns if isinstance(picture.content, Path) else 0
    except OSError:
        return None
    return _decode(picture.content, picture.transparent_colour, modified)


@lru_cache(maxsize=64)
def _decode(content: Path | bytes, transparent_colour: str, _modified: int) -> pygame.Surface | None:
    """Decodes an image. `_modified` is only part of the cache's key, so that a changed file is read again."""
    try:
        loaded = pygame.image.load(content if isinstance(content, Path) else io.BytesIO(content))
    except (pygame.error, OSError):
        return None
    surface = pygame.Surface(loaded.get_size(), pygame.SRCALPHA)
    surface.blit(loaded, (0, 0))
    if re.fullmatch("[0-9a-fA-F]{6}", transparent_colour):
        transparent = np.uint32(surface.map_rgb(pygame.Color(f"#{transparent_colour}")) % 2**32)
        pixels = pygame.surfarray.pixels2d(surface)
        pixels[pixels == transparent] = 0
        del pixels  # The surface is locked for as long as this array exists.
    return surface
