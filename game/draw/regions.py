"""Draws a set of hexes as one shape, such as a unit's reach or a zone."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.borders import borders
from game.base.grid import Grid
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.draw.camera import Camera
from game.draw.palette import COMMANDO, DANGER, POWER, Colour
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import between

PAINTING_STEP = 192
"""The part of a region that is painted is rounded out to so many pixels, so that panning seldom repaints it."""


@dataclass(frozen=True)
class RegionStyle:
    """How a region looks. `fill` and `hatch` are opacities from 0 to 1."""

    colour: Colour
    fill: float = 0.16
    outline: bool = True
    dashed: bool = False
    hatch: float = 0


FREE_REACH = RegionStyle(COMMANDO)
BOUGHT_REACH = RegionStyle(POWER, fill=0, dashed=True)
STRAY_ZONE = RegionStyle(DANGER, fill=0.08, outline=False, hatch=0.45)


def draw_region(surface: pygame.Surface, camera: Camera, hexes: Iterable[Hex], style: RegionStyle) -> None:
    """Fills and outlines the hexes. It is quickest given the same frozenset in each frame."""
    region = frozenset(hexes)
    if not region:
        return
    left, top = camera.origin
    whole = _bounding_box(camera.grid, region, camera.scale)
    in_view = camera.map_viewport
    if not whole.colliderect(in_view):
        return
    x = in_view.x // PAINTING_STEP * PAINTING_STEP
    y = in_view.y // PAINTING_STEP * PAINTING_STEP
    is_small = whole.width * whole.height <= in_view.width * in_view.height
    part = whole if is_small else whole.clip(x, y, in_view.width + PAINTING_STEP, in_view.height + PAINTING_STEP)
    picture = _region_picture(camera.grid, region, style, camera.scale, (part.x, part.y, part.width, part.height))
    shown = part.clip(in_view)
    surface.blit(picture, shown.move(left, top), shown.move(-part.x, -part.y))


@lru_cache(maxsize=128)
def outlines(grid: Grid, region: frozenset[Hex]) -> list[NDArray[np.float64]]:
    """The region's closed borders on the plane, largest first: clockwise round it, anticlockwise round its holes."""
    loops = []
    for walked in borders(region):
        qs, rs, sides = np.array([*walked, walked[0]]).T
        loops.append(np.column_stack(grid.centre(Hex(qs, rs))) + np.array(grid.corners)[sides])
    return sorted(loops, key=lambda loop: -abs(_signed_area(loop)))


def _signed_area(loop: NDArray[np.float64]) -> float:
    """The area inside a closed loop: positive if it runs clockwise, and negative if it is a hole."""
    return float(loop[:-1, 0] @ loop[1:, 1] - loop[1:, 0] @ loop[:-1, 1]) / 2


def _line_width(scale: float) -> int:
    return max(2 if scale >= 20 else 1, round(scale / 22))


@lru_cache(maxsize=128)
def _bounding_box(grid: Grid, region: frozenset[Hex], scale: float) -> pygame.Rect:
    """The pixels that a region and its outline cover, measured from the map's corner."""
    points = np.concatenate(outlines(grid, region)) * scale
    left, top = np.floor(points.min(axis=0))
    right, bottom = np.ceil(points.max(axis=0))
    rim = 2 * _line_width(scale) + 4
    return pygame.Rect(left, top, right - left, bottom - top).inflate(rim, rim)


@cached_pictures(10)
def _region_picture(
    grid: Grid, region: frozenset[Hex], style: RegionStyle, scale: float, part: tuple[int, int, int, int]
) -> pygame.Surface:
    """A picture of the pixels `part` (left, top, width, height) of a region, measured from the map's corner."""
    picture = pygame.Surface(part[2:], pygame.SRCALPHA)
    loops = [(_signed_area(loop) > 0, (loop * scale - part[:2]).tolist()) for loop in outlines(grid, region)]
    if opacity := max(style.fill, style.hatch):
        for is_outer, points in loops:
            pygame.draw.polygon(picture, (*style.colour, round(255 * opacity) if is_outer else 0), points)
    if style.hatch:
        pitch = max(6, round(scale / 4))
        tile = _hatch_tile(pitch, style.fill / opacity)
        xs = range(-(part[0] % pitch), picture.width, tile.width)
        ys = range(-(part[1] % pitch), picture.height, tile.width)
        picture.fblits([(tile, (x, y)) for x in xs for y in ys], pygame.BLEND_RGBA_MULT)
    if style.outline:
        width = _line_width(scale)
        trim = 0.2 if style.dashed else 0
        near = picture.get_rect().inflate(2 * scale, 2 * scale)
        for _, points in loops:
            for start, end in pairwise(points):
                if near.collidepoint(start):
                    pygame.draw.aaline(
                        picture, style.colour, between(start, end, trim), between(end, start, trim), width
                    )
    return picture


@cached_pictures(0.5)
def _hatch_tile(pitch: int, gaps: float) -> pygame.Surface:
    """A white tile of opaque diagonal stripes `pitch` pixels apart, with the opacity `gaps` between them."""
    steps = np.arange(pitch * math.ceil(128 / pitch))
    stripe = np.clip(pitch / 7 + 0.5 - np.abs((steps[:, None] + steps) % pitch - pitch // 2), 0, 1)
    tile = pygame.Surface(stripe.shape, pygame.SRCALPHA)
    tile.fill("white")
    pygame.surfarray.pixels_alpha(tile)[:] = 255 * (gaps + (1 - gaps) * stripe)
    return tile
