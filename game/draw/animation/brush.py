"""Drawing with sizes in hex widths, so that an effect is written once for every zoom."""

import math
import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.draw import strokes
from game.draw.camera import Camera
from game.draw.palette import Colour

SMALLEST_SCALE = 20
"""Pixels per hex below which lines and particles stop shrinking."""
THINNEST_RING = 0.3
"""A ring whose line is no wider than this many pixels is not drawn."""
LARGEST_SOFT_RADIUS = 400
"""The largest radius of a glow or a puff, in pixels. A larger one would take too long to make."""
LEAST_SMOOTH_DETAIL = 0.3
"""At less detail than this, lines are not anti-aliased, which is six times as quick."""
GOLDEN_ANGLE = 137.5
"""The degrees between one particle and the next, which spreads any number of them evenly."""


class Particle(NamedTuple):
    """How one particle of an effect differs from the rest."""

    heading: float
    reach: float
    """How far it flies, from 0.35 to 1 of the effect's size."""
    wobble: float
    """From -1 to 1, to vary anything else."""


_random = random.Random(0)
PARTICLES = tuple(
    Particle(number * GOLDEN_ANGLE % 360, _random.uniform(0.35, 1), _random.uniform(-1, 1)) for number in range(48)
)
"""Every effect uses these, so that it looks the same each time that it is drawn."""


@dataclass(frozen=True)
class Brush:
    """The shapes of game.draw.strokes, taking points on the plane and sizes in hex widths."""

    surface: pygame.Surface
    camera: Camera
    detail: float = 1
    """The fraction of their particles that effects draw."""

    def particles(self, count: int) -> tuple[Particle, ...]:
        """The first `count` of PARTICLES, or fewer at less than full detail."""
        return PARTICLES[: max(2, round(count * self.detail))]

    def to_pixels(self, size: float) -> float:
        """Converts a size from hex widths to pixels. The result stops shrinking when the map is zoomed far out."""
        return size * max(SMALLEST_SCALE, self.camera.scale)

    def line(self, colour: Colour, points: Iterable[Point], width: float) -> None:
        """Draws a line through the points."""
        pixels = [self.camera.to_screen(point) for point in points]
        strokes.stroke(self.surface, colour, pixels, self.to_pixels(width), smooth=self.detail >= LEAST_SMOOTH_DETAIL)

    def dot(self, colour: Colour, point: Point, radius: float) -> None:
        """Draws a filled circle."""
        strokes.disc(self.surface, colour, self.camera.to_screen(point), self.to_pixels(radius))

    def ring(self, colour: Colour, point: Point, radius: float, width: float) -> None:
        """Draws the outline of a circle. Its radius is true to the map at any zoom."""
        line_width = self.to_pixels(width)
        if line_width > THINNEST_RING:
            strokes.disc(self.surface, colour, self.camera.to_screen(point), radius * self.camera.scale, line_width)

    def glow(self, colour: Colour, point: Point, radius: float, strength: float = 1) -> None:
        """Adds light that fades out at `radius`."""
        strokes.glow(self.surface, colour, self.camera.to_screen(point), self._soft_radius(radius), strength)

    def puff(self, colour: Colour, point: Point, radius: float, opacity: float = 1) -> None:
        """Draws a disc with a soft edge."""
        strokes.puff(self.surface, colour, self.camera.to_screen(point), self._soft_radius(radius), opacity)

    def stamp(self, picture: pygame.Surface, point: Point, opacity: float = 1) -> None:
        """Draws a picture centred on a point."""
        strokes.stamp(self.surface, picture, self.camera.to_screen(point), opacity)

    def visible_fractions(self, start: Point, end: Point, spacing: float) -> list[float]:
        """Fractions of the way from `start` to `end`, `spacing` apart, for the part of that line that is on screen."""
        start_pixel = self.camera.to_screen(start)
        end_pixel = self.camera.to_screen(end)
        margin = self.to_pixels(2)
        visible_ends = pygame.FRect(self.camera.viewport).inflate(margin, margin).clipline(start_pixel, end_pixel)
        if not visible_ends or start_pixel == end_pixel:
            return []
        length = math.dist(start_pixel, end_pixel)
        count = math.ceil(length / self.to_pixels(spacing))
        first, last = sorted(round(count * math.dist(start_pixel, pixel) / length) for pixel in visible_ends)
        return [step / count for step in range(first, min(count, last) + 1)]

    def _soft_radius(self, radius: float) -> float:
        """The radius of a glow or a puff, in pixels."""
        return min(self.to_pixels(radius), LARGEST_SOFT_RADIUS)


Effect = Callable[[Brush, float], None]
"""A function that draws one moment of a visual effect, given a brush and the effect's progress from 0 to 1."""
