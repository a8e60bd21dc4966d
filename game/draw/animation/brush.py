"""Drawing in hex widths, so that an effect is written once for every zoom."""

import math
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pygame

from game.base.grid import Point
from game.draw import strokes
from game.draw.camera import Camera
from game.draw.palette import Colour

THINNEST = 20
"""Pixels per hex below which lines and sparks stop shrinking."""

_chance = random.Random(0)
SCATTER = tuple((step * 137.5 % 360, _chance.uniform(0.35, 1), _chance.uniform(-1, 1)) for step in range(48))
"""A bearing, a reach up to 1 and a wobble of ±1 for each particle of an effect: the same every time."""


@dataclass(frozen=True)
class Brush:
    """The strokes of game.draw.strokes, taking points on the plane and sizes in hex widths."""

    surface: pygame.Surface
    camera: Camera
    detail: float = 1
    """The share of their particles that effects draw."""

    def particles(self, count: int) -> tuple[tuple[float, float, float], ...]:
        """So many of SCATTER, or fewer at less detail."""
        return SCATTER[: max(2, round(count * self.detail))]

    def pixels(self, size: float) -> float:
        """A thickness in pixels."""
        return size * max(THINNEST, self.camera.scale)

    def line(self, colour: Colour, points: Iterable[Point], width: float) -> None:
        """A line through the points."""
        strokes.stroke(self.surface, colour, [self.camera.to_screen(point) for point in points], self.pixels(width))

    def dot(self, colour: Colour, point: Point, radius: float) -> None:
        """A filled circle."""
        strokes.disc(self.surface, colour, self.camera.to_screen(point), self.pixels(radius))

    def ring(self, colour: Colour, point: Point, radius: float, width: float) -> None:
        """A circle whose radius is true to the map."""
        if self.pixels(width) > 0.3:
            centre = self.camera.to_screen(point)
            strokes.disc(self.surface, colour, centre, radius * self.camera.scale, self.pixels(width))

    def glow(self, colour: Colour, point: Point, radius: float, strength: float = 1) -> None:
        """Added light."""
        strokes.glow(self.surface, colour, self.camera.to_screen(point), self._soft(radius), strength)

    def puff(self, colour: Colour, point: Point, radius: float, opacity: float = 1) -> None:
        """A soft blot."""
        strokes.puff(self.surface, colour, self.camera.to_screen(point), self._soft(radius), opacity)

    def stamp(self, picture: pygame.Surface, point: Point, opacity: float = 1) -> None:
        """A picture, centred."""
        strokes.stamp(self.surface, picture, self.camera.to_screen(point), opacity)

    def along(self, start: Point, end: Point, spacing: float) -> list[float]:
        """Evenly spaced shares of the way from `start` to `end`, for the part of that line that is on screen."""
        a = self.camera.to_screen(start)
        b = self.camera.to_screen(end)
        shown = pygame.FRect(self.camera.viewport).inflate(self.pixels(2), self.pixels(2)).clipline(a, b)
        if not shown or a == b:
            return []
        count = math.ceil(math.dist(a, b) / self.pixels(spacing))
        first, last = sorted(round(count * math.dist(a, point) / math.dist(a, b)) for point in shown)
        return [step / count for step in range(first, min(count, last) + 1)]

    def _soft(self, radius: float) -> float:
        """A soft shape's radius in pixels, kept within what a frame can afford to make."""
        return min(self.pixels(radius), 400)


Painter = Callable[[Brush, float], None]
"""Draws an effect as it is when that share of its time, from 0 to 1, has gone."""
