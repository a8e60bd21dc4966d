"""Draws shapes measured in hex widths, for textures and props. The light always comes from the top left."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import pygame

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.draw.palette import Colour, mix

SUNLIGHT: Colour = (255, 250, 205)
SHADE: Colour = (8, 16, 24)
GOLDEN_ANGLE = 2.4
"""The radians between successive points of a spiral that covers a disc evenly."""


def lighten(colour: Colour, amount: float) -> Colour:
    """A colour made lighter by an `amount` up to 1, or darker by a negative one down to -1."""
    if amount < 0:
        return mix(colour, SHADE, min(1, -amount))
    red, green, blue = (min(255, round(part * (1 + amount))) for part in colour)
    return mix((red, green, blue), SUNLIGHT, min(1, amount * 0.35))


def polar(angle: float, reach: float, about: Point = (0, 0)) -> Point:
    """The point `reach` from `about`, at `angle` radians clockwise from the right."""
    return about[0] + reach * math.cos(angle), about[1] + reach * math.sin(angle)


@dataclass(frozen=True)
class Pen:
    """Draws on `surface` with (0, 0) at the pixel `origin`, `scale` pixels to the unit, turned by `angle` radians."""

    surface: pygame.Surface
    origin: Point
    scale: float
    random: Random
    angle: float = 0

    def at(self, point: Point, size: float = 1, turn: float = 0) -> "Pen":
        """A pen moved to `point`, and scaled and turned there."""
        return Pen(self.surface, self.pixel(point), self.scale * size, self.random, self.angle + turn)

    def towards_shade(self, distance: float) -> "Pen":
        """A pen moved down and to the right by `distance` on each axis, however this one is turned."""
        step = distance * self.scale
        return replace(self, origin=(self.origin[0] + step, self.origin[1] + step))

    def pixel(self, point: Point) -> Point:
        """The pixel of the surface on which a point falls."""
        x, y = point
        if self.angle:
            cos = math.cos(self.angle)
            sin = math.sin(self.angle)
            x = point[0] * cos - point[1] * sin
            y = point[0] * sin + point[1] * cos
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def uniform(self, low: float, high: float) -> float:
        """A random number from `low` to `high`."""
        return low + (high - low) * self.random.random()

    def random_angle(self) -> float:
        """A random angle, in radians."""
        return self.random.random() * math.tau

    def vary_light(self, colour: Colour, variation: float) -> Colour:
        """A colour made randomly lighter or darker, by up to `variation`."""
        return lighten(colour, self.uniform(-variation, variation))

    def scatter_in_disc(self, count: int, reach: float) -> Iterator[Point]:
        """Points spread evenly but not regularly over a disc of radius `reach` about (0, 0), the outermost first."""
        start = self.random_angle()
        for number in reversed(range(count)):
            angle = start + number * GOLDEN_ANGLE + self.uniform(-0.3, 0.3)
            yield polar(angle, reach * math.sqrt((number + 0.4) / count))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        """Draws a filled circle."""
        pygame.draw.circle(self.surface, colour, self.pixel(centre), max(1, radius * self.scale))

    def polygon(self, points: Iterable[Point], colour: Colour) -> None:
        """Draws a filled polygon."""
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        """Draws a line through two or more points."""
        pixels = [self.pixel(point) for point in points]
        pygame.draw.lines(self.surface, colour, False, pixels, max(1, round(width * self.scale)))

    def box(self, centre: Point, width: float, height: float, colour: Colour, bevel: float = 0) -> None:
        """Draws a filled rectangle, with `bevel` cut from its corners."""
        x, y = centre
        across = width / 2
        down = height / 2
        top_half = [(-across, bevel - down), (bevel - across, -down), (across - bevel, -down), (across, bevel - down)]
        self.polygon([(x + dx * side, y + dy * side) for side in (1, -1) for dx, dy in top_half], colour)

    def block(self, width: float, height: float, colour: Colour, bevel: float = 0, depth: float = 0.025) -> None:
        """Draws a raised rectangle centred on (0, 0), with an outline, a lit side and a shaded side."""
        self.towards_shade(depth / 2).box((0, 0), width + depth * 2, height + depth * 2, lighten(colour, -0.65), bevel)
        self.box((0, 0), width, height, lighten(colour, 0.22), bevel)
        self.towards_shade(depth / 2).box((0, 0), width - depth, height - depth, colour, bevel)

    def ball(self, centre: Point, radius: float, colour: Colour, contrast: float = 0.25) -> None:
        """Draws a circle shaded as a dome."""
        x, y = self.pixel(centre)
        pixels = radius * self.scale
        for shift, size, light in ((0.06, 1.04, -1.3), (-0.08, 0.86, 0), (-0.26, 0.5, 0.8)):
            place = x + shift * pixels, y + shift * pixels
            pygame.draw.circle(self.surface, lighten(colour, light * contrast), place, max(1, size * pixels))

    def blob_points(self, centre: Point, radius: float, sides: int = 7, rough: float = 0.25) -> list[Point]:
        """The corners of an irregular polygon, whose radius varies by up to the fraction `rough`."""
        start = self.random_angle()
        return [
            polar(start + math.tau * side / sides, radius * self.uniform(1 - rough, 1 + rough), centre)
            for side in range(sides)
        ]

    def stone(self, centre: Point, radius: float, colour: Colour, sides: int = 6) -> None:
        """Draws an angular rock, each facet lit according to the way that it faces."""
        rim = self.blob_points(centre, radius, sides)
        x, y = centre
        top = [(x + (a - x) * 0.58 - radius * 0.08, y + (b - y) * 0.58 - radius * 0.08) for a, b in rim]
        outline = [(x + (a - x) * 1.12, y + (b - y) * 1.12) for a, b in rim]
        self.towards_shade(radius * 0.1).polygon(outline, lighten(colour, -0.7))
        for side in range(sides):
            a = rim[side - 1]
            b = rim[side]
            facing = (a[0] + b[0] + a[1] + b[1] - 2 * (x + y)) / radius
            self.polygon([a, b, top[side], top[side - 1]], lighten(colour, -0.1 - 0.15 * facing))
        self.polygon(top, colour)

    def leaf(self, root: Point, angle: float, length: float, width: float, colour: Colour) -> None:
        """Draws a pointed leaf, one half darker than the other."""
        tip = polar(angle, length, root)
        widest = polar(angle, length * 0.55, root)
        for side, light in ((1, 0.08), (-1, -0.16)):
            self.polygon([root, polar(angle + side * math.pi / 2, width, widest), tip], lighten(colour, light))
