"""Anti-aliased lines, discs and glows, in pixels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame

from game.base.grid import Point
from game.draw.palette import INK, Colour
from game.draw.picture_cache import cached_pictures


def between(start: Point, end: Point, share: float) -> Point:
    """The point that lies `share` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from up."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def towards(start: Point, degrees: float, length: float) -> Point:
    """The point `length` from `start` on a bearing."""
    angle = math.radians(degrees)
    return start[0] + math.sin(angle) * length, start[1] - math.cos(angle) * length


@contextmanager
def clipped(surface: pygame.Surface, box: pygame.Rect) -> Iterator[None]:
    """Keeps drawing within `box`, as well as within the surface's own clip."""
    outer = surface.get_clip()
    surface.set_clip(outer.clip(box))
    try:
        yield
    finally:
        surface.set_clip(outer)


def stamp(surface: pygame.Surface, picture: pygame.Surface, centre: Point, opacity: float = 1) -> pygame.Rect:
    """Draws a picture about its centre, and returns its box."""
    box = picture.get_rect(center=(math.floor(centre[0] + 0.5), math.floor(centre[1] + 0.5)))
    if opacity >= 1:
        surface.blit(picture, box)
    elif opacity > 0:
        faint = picture.subsurface(picture.get_rect())  # The same pixels, leaving a shared picture as it is.
        faint.set_alpha(round(255 * opacity))
        surface.blit(faint, box)
    return box


def disc(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
    """A filled circle, or with `width` a ring."""
    pygame.draw.aacircle(surface, colour, centre, max(1, radius), math.ceil(width))


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    """A filled shape."""
    whole = [(round(x), round(y)) for x, y in points]
    pygame.draw.polygon(surface, colour, whole)
    pygame.draw.aalines(surface, colour, True, whole)


def stroke(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float, dash: float = 0) -> None:
    """A line through `points`, with round joints, or else in dashes `dash` long."""
    thickness = max(1, round(width))
    near = pygame.FRect(surface.get_clip()).inflate(4 * thickness, 4 * thickness)
    for start, end in _dashes(points, dash) if dash else pairwise(points):
        if (shown := near.clipline(start, end)) and shown[0] != shown[1]:
            pygame.draw.aaline(surface, colour, shown[0], shown[1], thickness)
    if thickness > 3 and not dash:
        for joint in points[1:-1]:
            disc(surface, colour, joint, thickness / 2 - 0.5)


def edged_stroke(
    surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float, dash: float = 0
) -> None:
    """A stroke with a dark edge, which reads on any ground."""
    stroke(surface, INK, points, width + 2, dash)
    stroke(surface, colour, points, width, dash)


def glow(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, strength: float = 1) -> None:
    """Adds light that fades out at `radius`; `strength` is 0-1."""
    if (level := round(min(1, strength) * 12)) > 0:
        light = _light(colour, _rounded(radius), level)
        surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def puff(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, opacity: float = 1) -> None:
    """A soft-edged blot: dust, vapour or a shadow."""
    stamp(surface, _blot(colour, _rounded(radius)), centre, opacity)


def _rounded(radius: float) -> int:
    """The nearest of a few sizes to each doubling, so that a growing glow reuses its pictures."""
    return round(2 ** (round(math.log2(max(2, radius)) * 6) / 6))


def _dashes(points: Sequence[Point], dash: float) -> Iterator[tuple[Point, Point]]:
    period = dash * 1.8
    begins = 0.0
    for start, end in pairwise(points):
        length = math.dist(start, end)
        while length and begins < length:
            yield between(start, end, max(0, begins) / length), between(start, end, min(length, begins + dash) / length)
            if begins + dash > length:
                break
            begins += period
        begins -= length


@cached_pictures(0.1)
def _falloff(power: float) -> pygame.Surface:
    """White, opaque in the middle and clear at the rim."""
    across = np.linspace(-1, 1, 96) ** 2
    blot = pygame.Surface((96, 96), pygame.SRCALPHA)
    blot.fill("white")
    pygame.surfarray.pixels_alpha(blot)[:] = 255 * np.clip(1 - across[:, None] - across, 0, 1) ** power
    return blot


@cached_pictures(2)
def _blot(colour: Colour, radius: int) -> pygame.Surface:
    blot = _falloff(1.5).copy()
    blot.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(blot, (2 * radius, 2 * radius))


@cached_pictures(3)
def _light(colour: Colour, radius: int, level: int) -> pygame.Surface:
    light = _falloff(3).premul_alpha()
    light.fill([channel * level // 12 for channel in colour], special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(light, (2 * radius, 2 * radius))
