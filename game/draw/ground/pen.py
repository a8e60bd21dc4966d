"""Draws shapes measured in hex widths, for textures and props. The sun is always at the top left."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

import pygame

from game.base.grid import Point
from game.draw.palette import Colour, mix

SUNLIGHT: Colour = (255, 250, 205)
SHADE: Colour = (8, 16, 24)


def lit(colour: Colour, amount: float) -> Colour:
    """A colour in more sun (up to 1) or in shade (down to -1)."""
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

    def nudged(self, shadeward: float) -> "Pen":
        """A pen moved away from the sun, however this one is turned."""
        step = shadeward * self.scale
        return replace(self, origin=(self.origin[0] + step, self.origin[1] + step))

    def pixel(self, point: Point) -> Point:
        """Where a point falls on the surface."""
        x, y = point
        if self.angle:
            cos = math.cos(self.angle)
            sin = math.sin(self.angle)
            x, y = x * cos - y * sin, x * sin + y * cos
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def between(self, low: float, high: float) -> float:
        """A random number."""
        return low + (high - low) * self.random.random()

    def any_angle(self) -> float:
        """A random angle."""
        return self.random.random() * math.tau

    def varied(self, colour: Colour, by: float) -> Colour:
        """A colour made randomly lighter or darker."""
        return lit(colour, self.between(-by, by))

    def spiral(self, count: int, reach: float) -> Iterator[Point]:
        """Points spread evenly but not regularly over a disc, the outermost first."""
        start = self.any_angle()
        for number in reversed(range(count)):
            yield polar(start + number * 2.4 + self.between(-0.3, 0.3), reach * math.sqrt((number + 0.4) / count))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        """A filled circle."""
        pygame.draw.circle(self.surface, colour, self.pixel(centre), max(1, radius * self.scale))

    def shape(self, points: Iterable[Point], colour: Colour) -> None:
        """A filled polygon."""
        pygame.draw.polygon(self.surface, colour, [self.pixel(point) for point in points])

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        """A line through two or more points."""
        pixels = [self.pixel(point) for point in points]
        pygame.draw.lines(self.surface, colour, False, pixels, max(1, round(width * self.scale)))

    def box(self, centre: Point, width: float, height: float, colour: Colour, bevel: float = 0) -> None:
        """A rectangle, with `bevel` cut from its corners."""
        x, y = centre
        across = width / 2
        down = height / 2
        half = [(-across, bevel - down), (bevel - across, -down), (across - bevel, -down), (across, bevel - down)]
        self.shape([(x + dx * side, y + dy * side) for side in (1, -1) for dx, dy in half], colour)

    def block(self, width: float, height: float, colour: Colour, bevel: float = 0, depth: float = 0.025) -> None:
        """A rectangle at (0, 0) that stands up: outlined, with a lit and a shaded side."""
        self.nudged(depth / 2).box((0, 0), width + depth * 2, height + depth * 2, lit(colour, -0.65), bevel)
        self.box((0, 0), width, height, lit(colour, 0.22), bevel)
        self.nudged(depth / 2).box((0, 0), width - depth, height - depth, colour, bevel)

    def ball(self, centre: Point, radius: float, colour: Colour, contrast: float = 0.25) -> None:
        """A circle shaded as a dome."""
        x, y = self.pixel(centre)
        pixels = radius * self.scale
        for shift, size, light in ((0.06, 1.04, -1.3), (-0.08, 0.86, 0), (-0.26, 0.5, 0.8)):
            place = x + shift * pixels, y + shift * pixels
            pygame.draw.circle(self.surface, lit(colour, light * contrast), place, max(1, size * pixels))

    def lump(self, centre: Point, radius: float, sides: int = 7, rough: float = 0.25) -> list[Point]:
        """The outline of something irregular."""
        start = self.any_angle()
        return [
            polar(start + math.tau * side / sides, radius * self.between(1 - rough, 1 + rough), centre)
            for side in range(sides)
        ]

    def stone(self, centre: Point, radius: float, colour: Colour, sides: int = 6) -> None:
        """An angular rock, each facet lit by the way it faces."""
        rim = self.lump(centre, radius, sides)
        x, y = centre
        top = [(x + (a - x) * 0.58 - radius * 0.08, y + (b - y) * 0.58 - radius * 0.08) for a, b in rim]
        self.nudged(radius * 0.1).shape([(x + (a - x) * 1.12, y + (b - y) * 1.12) for a, b in rim], lit(colour, -0.7))
        for side in range(sides):
            a = rim[side - 1]
            b = rim[side]
            facing = (a[0] + b[0] + a[1] + b[1] - 2 * (x + y)) / radius
            self.shape([a, b, top[side], top[side - 1]], lit(colour, -0.1 - 0.15 * facing))
        self.shape(top, colour)

    def leaf(self, root: Point, angle: float, length: float, width: float, colour: Colour) -> None:
        """A pointed leaf, one half darker than the other."""
        tip = polar(angle, length, root)
        widest = polar(angle, length * 0.55, root)
        for side, light in ((1, 0.08), (-1, -0.16)):
            self.shape([root, polar(angle + side * math.pi / 2, width, widest), tip], lit(colour, light))
