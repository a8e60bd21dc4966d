"""The repeating textures of ground, walls and roofs."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

import pygame

from game.base.grid import Point
from game.draw.ground.looks import Material
from game.draw.ground.pen import Pen, lit, polar
from game.draw.palette import WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures

PERIOD = 5
"""A texture repeats after this many hex widths."""
FINEST = 132
"""The pixels per hex at which textures are drawn."""
SPILL = 0.5
"""How far a mark may run past a texture's edge, to come back on the other side."""

Pattern = Callable[[Pen, Colour, Colour], None]


def scatter(pen: Pen, across: int) -> Iterator[Point]:
    """One random point in each cell of an `across` by `across` grid over the texture."""
    cell = PERIOD / across
    chance = pen.random.random
    return (((column + chance()) * cell, (row + chance()) * cell) for row in range(across) for column in range(across))


def blotches(pen: Pen, colour: Colour, across: int, radius: float, by: float) -> None:
    shades = [lit(colour, by * step / 2) for step in range(-2, 3)]
    for point in scatter(pen, across):
        pen.disc(point, radius * pen.between(0.5, 1.3), pen.random.choice(shades))


def wander(pen: Pen, start: Point, steps: int, stride: float) -> list[Point]:
    """The points of a crack."""
    points = [start]
    angle = pen.any_angle()
    for _ in range(steps):
        angle += pen.between(-0.8, 0.8)
        points.append(polar(angle, stride, points[-1]))
    return points


def wave(start: Point, length: float, swell: float, turns: float = 1) -> list[Point]:
    x, y = start
    return [(x + length * (step / 8 - 0.5), y + swell * math.sin(step / 8 * math.tau * turns)) for step in range(9)]


def grass(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 22, 0.1, 0.035)
    shades = (lit(colour, -0.13), lit(colour, -0.08), mix(colour, accent, 0.35), mix(colour, accent, 0.6))
    for x, y in scatter(pen, 34):
        pen.line([(x, y), (x + pen.between(-0.03, 0.04), y - 0.075)], 0.017, pen.random.choice(shades))
    for x, y in scatter(pen, 8):
        pen.line([(x - 0.04, y + 0.01), (x + 0.07, y + 0.01)], 0.03, shades[0])
        for lean in (-0.06, 0, 0.06):
            pen.line([(x + lean / 3, y), (x + lean, y - pen.between(0.07, 0.13))], 0.018, accent)


def flowers(pen: Pen, colour: Colour, accent: Colour) -> None:
    grass(pen, colour, accent)
    for point in scatter(pen, 7):
        petal = pen.random.choice(((240, 236, 214), (238, 208, 96), (200, 170, 220)))
        for _ in range(pen.random.randint(1, 4)):
            pen.disc(polar(pen.any_angle(), pen.between(0.04, 0.2), point), 0.024, petal)


def litter(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 18, 0.12, 0.07)
    for point in scatter(pen, 24):
        pen.line([point, polar(pen.any_angle(), 0.06, point)], 0.03, mix(colour, accent, pen.between(0.2, 0.9)))


def earth(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 18, 0.13, 0.03)
    blotches(pen, colour, 26, 0.018, 0.14)
    for point in scatter(pen, 8):
        pen.ball(point, pen.between(0.02, 0.04), accent, 0.25)


def gravel(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 36, 0.035, 0.16)
    for point in scatter(pen, 15):
        pen.ball(point, pen.between(0.022, 0.042), accent, 0.25)


def asphalt(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 12, 0.2, 0.02)
    blotches(pen, mix(colour, accent, 0.25), 40, 0.014, 0.2)
    for point in scatter(pen, 2):
        pen.line(wander(pen, point, 6, 0.08), 0.012, lit(colour, -0.25))


def dunes(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, mix(colour, accent, 0.3), 26, 0.013, 0.07)
    for point in scatter(pen, 9):
        ridge = wave(point, pen.between(0.35, 0.8), pen.between(0.02, 0.05), pen.between(0.5, 1))
        pen.nudged(0.022).line(ridge, 0.035, mix(colour, accent, 0.55))
        pen.line(ridge, 0.02, mix(colour, WHITE, 0.22))


def furrows(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 16, 0.06, 0.08)
    for row in range(15):
        y = row * PERIOD / 15
        pen.line([(0, y + 0.1), (PERIOD, y + 0.1)], 0.07, lit(colour, -0.2))
        for step in range(45):
            pen.disc(
                (step * PERIOD / 45, y + pen.between(-0.02, 0.02)), pen.between(0.04, 0.075), pen.varied(accent, 0.14)
            )


def cracked(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 16, 0.14, 0.05)
    for point in scatter(pen, 8):
        pen.shape(pen.lump(point, pen.between(0.05, 0.12), 9), mix(colour, accent, 0.7))
    for point in scatter(pen, 10):
        pen.line(wander(pen, point, 4, 0.08), 0.018, accent)


def churned(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 16, 0.14, 0.1)
    for point in scatter(pen, 13):
        start = pen.any_angle()
        radius = pen.between(0.08, 0.2)
        arc = [polar(start + step * 0.4, radius, point) for step in range(5)]
        pen.nudged(0.025).line(arc, 0.04, lit(colour, -0.25))
        pen.line(arc, 0.025, accent)


def weed(pen: Pen, colour: Colour, accent: Colour) -> None:
    blotches(pen, colour, 12, 0.22, 0.08)
    for point in scatter(pen, 8):
        for _ in range(10):
            spot = polar(pen.any_angle(), pen.between(0, 0.2), point)
            pen.disc(spot, pen.between(0.02, 0.055), mix(colour, accent, pen.between(0.4, 1)))


def ripples(pen: Pen, colour: Colour, accent: Colour) -> None:
    for point in scatter(pen, 13):
        pen.line(wave(point, pen.between(0.4, 0.9), 0.03), 0.07, pen.varied(colour, 0.05))
    for point in scatter(pen, 10):
        pen.line(wave(point, pen.between(0.25, 0.5), 0.022), 0.026, mix(colour, accent, pen.between(0.45, 1)))


def waves(pen: Pen, colour: Colour, accent: Colour) -> None:
    for point in scatter(pen, 11):
        pen.line(wave(point, pen.between(0.6, 0.95), 0.04), 0.1, pen.varied(colour, 0.07))
    for point in scatter(pen, 7):
        pen.line(wave(point, pen.between(0.4, 0.7), 0.03, 1.5), 0.03, mix(colour, accent, pen.between(0.6, 1)))


def ice(pen: Pen, colour: Colour, accent: Colour) -> None:
    for point in scatter(pen, 8):
        pen.shape(pen.lump(point, 0.36, 5), pen.varied(colour, 0.04))
    for point in scatter(pen, 6):
        for _ in range(2):
            crack = wander(pen, point, 3, 0.15)
            pen.nudged(0.016).line(crack, 0.018, lit(colour, -0.16))
            pen.line(crack, 0.014, accent)


def courses(
    pen: Pen, colour: Colour, accent: Colour, *, across: int, down: int, bond: float, joint: float, by: float
) -> None:
    """Rows of blocks on `accent` mortar, each row shifted by `bond` of a block."""
    width = PERIOD / across
    height = PERIOD / down
    pen.box((PERIOD / 2, PERIOD / 2), PERIOD, PERIOD, accent)
    faces = [lit(colour, by * step / 3) for step in range(-3, 4)]
    for row in range(down):
        for column in range(across):
            x, y = pen.pixel(((column + row * bond % 1) * width, row * height))
            face = pen.random.choice(faces)
            for shift in (0, PERIOD * pen.scale):
                size = (width - joint) * pen.scale, (height - joint) * pen.scale
                pen.surface.fill(face, pygame.Rect((x - shift, y), size).clip(pen.surface.get_rect()))


def slabs(pen: Pen, colour: Colour, accent: Colour) -> None:
    courses(pen, colour, accent, across=3, down=4, bond=0, joint=0.025, by=0.03)
    blotches(pen, colour, 28, 0.013, 0.1)


def chequer(pen: Pen, colour: Colour, accent: Colour) -> None:
    side = PERIOD / 12
    for row in range(12):
        for column in range(12):
            pen.box((column * side, row * side), side, side, pen.varied(accent if (row + column) % 2 else colour, 0.02))


def cobbles(pen: Pen, colour: Colour, accent: Colour) -> None:
    pen.box((PERIOD / 2, PERIOD / 2), PERIOD, PERIOD, accent)
    for row in range(26):
        for column in range(21):
            centre = (column + row % 2 / 2) * PERIOD / 21, row * PERIOD / 26 + pen.between(-0.01, 0.01)
            pen.box(centre, 0.205, 0.16, pen.varied(colour, 0.1), 0.04)


def shingles(pen: Pen, colour: Colour, accent: Colour) -> None:
    courses(pen, colour, mix(colour, accent, 0.55), across=24, down=20, bond=0.5, joint=0.02, by=0.07)
    for row in range(20):
        pen.line([(0, row * PERIOD / 20 - 0.02), (PERIOD, row * PERIOD / 20 - 0.02)], 0.035, accent)


def corrugated(pen: Pen, colour: Colour, accent: Colour) -> None:
    courses(pen, colour, lit(colour, -0.3), across=6, down=4, bond=0, joint=0.02, by=0.06)
    for x, y in scatter(pen, 5):
        pen.shape(pen.lump((x, y), pen.between(0.05, 0.2), 9, 0.4), mix(colour, accent, pen.between(0.15, 0.5)))
    for rib in range(30):
        pen.line([(rib * PERIOD / 30, 0), (rib * PERIOD / 30, PERIOD)], 0.04, lit(colour, -0.2))


def straw(pen: Pen, colour: Colour, accent: Colour) -> None:
    for x, y in scatter(pen, 36):
        pen.line(
            [(x, y), (x + pen.between(-0.03, 0.03), y + 0.3)], 0.02, mix(lit(colour, 0.1), accent, pen.between(0, 0.8))
        )


def stripes(pen: Pen, colour: Colour, accent: Colour) -> None:
    for stripe in range(10):
        pen.box((stripe * PERIOD / 10, PERIOD / 2), PERIOD / 20, PERIOD, accent)


def felt(pen: Pen, colour: Colour, accent: Colour) -> None:
    courses(pen, colour, accent, across=2, down=6, bond=0.5, joint=0.03, by=0.03)
    blotches(pen, colour, 32, 0.014, 0.13)


def rock(pen: Pen, colour: Colour, accent: Colour) -> None:
    pen.box((PERIOD / 2, PERIOD / 2), PERIOD, PERIOD, mix(colour, accent, 0.6))
    for across, radius in ((11, 0.2), (7, 0.33)):
        for point in scatter(pen, across):
            pen.stone(point, radius * pen.between(0.75, 1.05), pen.varied(colour, 0.08))


PATTERNS: dict[str, Pattern] = {
    **{plain.__name__: plain for plain in (grass, flowers, litter, earth, gravel, asphalt, dunes, furrows, cracked)},
    **{plain.__name__: plain for plain in (churned, weed, ripples, waves, ice, slabs, chequer, cobbles, shingles)},
    **{plain.__name__: plain for plain in (corrugated, straw, stripes, felt, rock)},
    "paving": partial(courses, across=10, down=12, bond=0.5, joint=0.022, by=0.04),
    "boards": partial(courses, across=3, down=24, bond=0.375, joint=0.018, by=0.08),
    "planks": partial(courses, across=20, down=2, bond=0, joint=0.035, by=0.12),
    "masonry": partial(courses, across=11, down=18, bond=0.5, joint=0.03, by=0.1),
    "bricks": partial(courses, across=16, down=32, bond=0.5, joint=0.022, by=0.13),
    "panes": partial(courses, across=10, down=7, bond=0, joint=0.05, by=0.1),
}


@cache
def _master(material: Material, scale: int) -> pygame.Surface:
    if scale < FINEST:
        return pygame.transform.smoothscale(_master(material, FINEST), (PERIOD * scale,) * 2)
    side = PERIOD * scale
    spill = round(SPILL * scale)
    marks = pygame.Surface((side + 2 * spill, side + 2 * spill))
    marks.set_colorkey((0, 0, 0))
    pen = Pen(marks, (spill, spill), scale, Random(material.name))
    PATTERNS[material.pattern](pen, material.colour, material.accent)
    tile = pygame.Surface((side, side))
    tile.fill(material.colour)
    tile.fblits([(marks, (x * side - spill, y * side - spill)) for x in (0, -1, 1) for y in (0, -1, 1)])
    return tile


def prepare(material: Material) -> None:
    """Does the slow part of a material's first `texture` ahead of need."""
    _master(material, FINEST // 3)


@cached_pictures(10)
def texture(material: Material, scale: float, turned: bool) -> pygame.Surface:
    """A tile of a material at `scale` pixels per hex, perhaps a quarter turned. It is shared, so do not change it."""
    if turned:
        return pygame.transform.rotate(texture(material, scale, False), 90)
    side = round(PERIOD * scale)
    return pygame.transform.smoothscale(_master(material, FINEST if scale > FINEST / 3 else FINEST // 3), (side, side))
