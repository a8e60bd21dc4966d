"""Draws anti-aliased lines, discs and glows, in pixels, and has the geometry that they need.

A *bearing* is an angle in degrees, clockwise from up.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame

from game.base.grid import Point
from game.draw.palette import INK, Colour
from game.draw.picture_cache import cached_pictures

GLOW_LEVELS = 12
"""A glow's strength is rounded to one of so many levels, so that its pictures can be cached."""


def between(start: Point, end: Point, fraction: float) -> Point:
    """The point that lies `fraction` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def bearing(start: Point, end: Point) -> float:
    """The bearing from `start` to `end`."""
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
    """Draws a picture centred on a pixel, and returns the box that it covers."""
    box = picture.get_rect(center=(math.floor(centre[0] + 0.5), math.floor(centre[1] + 0.5)))
    if opacity >= 1:
        surface.blit(picture, box)
    elif opacity > 0:
        faint = picture.subsurface(picture.get_rect())  # The same pixels, leaving a shared picture as it is.
        faint.set_alpha(round(255 * opacity))
        surface.blit(faint, box)
    return box


def disc(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
    """Draws a filled circle, or a ring if it is given a `width`."""
    pygame.draw.aacircle(surface, colour, centre, max(1, radius), math.ceil(width))


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    """Draws a filled polygon."""
    whole = [(round(x), round(y)) for x, y in points]
    pygame.draw.polygon(surface, colour, whole)
    pygame.draw.aalines(surface, colour, True, whole)


def stroke(
    surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float, dash: float = 0, smooth: bool = True
) -> None:
    """Draws a line through `points`: in dashes `dash` pixels long, or else solid with round joints."""
    thickness = max(1, round(width))
    near = pygame.FRect(surface.get_clip()).inflate(4 * thickness, 4 * thickness)
    segments = _dashes(points, dash) if dash else pairwise(points)
    draw_line = pygame.draw.aaline if smooth else pygame.draw.line
    for start, end in segments:
        shown = near.clipline(start, end)
        if shown and shown[0] != shown[1]:
            draw_line(surface, colour, shown[0], shown[1], thickness)
    if thickness > 3 and not dash:
        for joint in points[1:-1]:
            disc(surface, colour, joint, thickness / 2 - 0.5)


def edged_stroke(
    surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float, dash: float = 0
) -> None:
    """Draws a stroke with a dark edge, which shows up on any ground."""
    stroke(surface, INK, points, width + 2, dash)
    stroke(surface, colour, points, width, dash)


def glow(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, strength: float = 1) -> None:
    """Adds light that fades out at `radius`; `strength` is 0-1."""
    level = round(min(1, strength) * GLOW_LEVELS)
    if level > 0:
        light = _glow_picture(colour, _rounded_radius(radius), level)
        surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def puff(surface: pygame.Surface, colour: Colour, centre: Point, radius: float, opacity: float = 1) -> None:
    """Draws a disc with a soft edge, for dust, vapour or a shadow."""
    stamp(surface, _puff_picture(colour, _rounded_radius(radius)), centre, opacity)


def _rounded_radius(radius: float) -> int:
    """A radius rounded to one of six sizes in each doubling, so that a growing glow reuses its cached pictures."""
    return round(2 ** (round(math.log2(max(2, radius)) * 6) / 6))


def _dashes(points: Sequence[Point], dash: float) -> Iterator[tuple[Point, Point]]:
    """The ends of each dash along a line. A dash that spans a joint comes in two parts."""
    period = dash * 1.8
    begins = 0.0  # How far along the current segment the next dash begins.
    for start, end in pairwise(points):
        length = math.dist(start, end)
        while length and begins < length:
            first = max(0, begins) / length
            last = min(length, begins + dash) / length
            yield between(start, end, first), between(start, end, last)
            if begins + dash > length:
                break
            begins += period
        begins -= length


@cached_pictures(0.1)
def _radial_fade(power: float) -> pygame.Surface:
    """A white disc that is opaque in the middle and clear at the rim. A higher `power` makes it fade sooner."""
    across = np.linspace(-1, 1, 96) ** 2
    picture = pygame.Surface((96, 96), pygame.SRCALPHA)
    picture.fill("white")
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * np.clip(1 - across[:, None] - across, 0, 1) ** power
    return picture


@cached_pictures(2)
def _puff_picture(colour: Colour, radius: int) -> pygame.Surface:
    picture = _radial_fade(1.5).copy()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


@cached_pictures(3)
def _glow_picture(colour: Colour, radius: int, level: int) -> pygame.Surface:
    light = _radial_fade(3).premul_alpha()
    light.fill([channel * level // GLOW_LEVELS for channel in colour], special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(light, (2 * radius, 2 * radius))
