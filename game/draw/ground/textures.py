"""The repeating textures of ground, walls and roofs.

A pattern is a function that draws one square tile, given a pen and a material's colour and accent.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

import pygame

from game.base.grid import Point
from game.draw.ground.looks import Material
from game.draw.ground.pen import Pen, lighten, polar
from game.draw.palette import WHITE, Colour, mix
from game.draw.picture_cache import cached_pictures

TILE_SIZE = 5
"""The side of a texture's tile, in hex widths."""
MASTER_SCALE = 132
"""The pixels per hex at which patterns are drawn."""
SMALL_MASTER_SCALE = MASTER_SCALE // 3
"""A smaller copy is kept at this scale, since it is quicker to resize."""
OVERHANG = 0.5
"""How far a mark may run past a tile's edge, in hex widths. That part is drawn on the opposite side."""
PETALS: tuple[Colour, ...] = ((240, 236, 214), (238, 208, 96), (200, 170, 220))

Pattern = Callable[[Pen, Colour, Colour], None]


def scatter(pen: Pen, across: int) -> Iterator[Point]:
    """One random point in each cell of an `across` by `across` grid over the tile."""
    cell = TILE_SIZE / across
    chance = pen.random.random
    return (((column + chance()) * cell, (row + chance()) * cell) for row in range(across) for column in range(across))


def blotches(pen: Pen, colour: Colour, across: int, radius: float, variation: float) -> None:
    """Scatters `across` by `across` discs over the tile, up to `variation` lighter or darker than `colour`."""
    shades = [lighten(colour, variation * step / 2) for step in range(-2, 3)]
    for point in scatter(pen, across):
        pen.disc(point, radius * pen.uniform(0.5, 1.3), pen.random.choice(shades))


def crack_points(pen: Pen, start: Point, steps: int, stride: float) -> list[Point]:
    """The points of a line that wanders at random for `steps` steps, each `stride` long."""
    points = [start]
    angle = pen.random_angle()
    for _ in range(steps):
        angle += pen.uniform(-0.8, 0.8)
        points.append(polar(angle, stride, points[-1]))
    return points


def wave_points(centre: Point, length: float, amplitude: float, turns: float = 1) -> list[Point]:
    """The points of a level sine wave of so many `turns`, centred on `centre`."""
    x, y = centre
    return [(x + length * (step / 8 - 0.5), y + amplitude * math.sin(step / 8 * math.tau * turns)) for step in range(9)]


def grass(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws short blades, with a few taller tufts."""
    blotches(pen, colour, across=22, radius=0.1, variation=0.035)
    shades = (lighten(colour, -0.13), lighten(colour, -0.08), mix(colour, accent, 0.35), mix(colour, accent, 0.6))
    for x, y in scatter(pen, 34):
        pen.line([(x, y), (x + pen.uniform(-0.03, 0.04), y - 0.075)], 0.017, pen.random.choice(shades))
    for x, y in scatter(pen, 8):
        pen.line([(x - 0.04, y + 0.01), (x + 0.07, y + 0.01)], 0.03, shades[0])
        for lean in (-0.06, 0, 0.06):
            pen.line([(x + lean / 3, y), (x + lean, y - pen.uniform(0.07, 0.13))], 0.018, accent)


def flowers(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws grass with clusters of flowers."""
    grass(pen, colour, accent)
    for point in scatter(pen, 7):
        petal = pen.random.choice(PETALS)
        for _ in range(pen.random.randint(1, 4)):
            pen.disc(polar(pen.random_angle(), pen.uniform(0.04, 0.2), point), 0.024, petal)


def litter(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws fallen leaves and twigs."""
    blotches(pen, colour, across=18, radius=0.12, variation=0.07)
    for point in scatter(pen, 24):
        pen.line([point, polar(pen.random_angle(), 0.06, point)], 0.03, mix(colour, accent, pen.uniform(0.2, 0.9)))


def earth(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws speckled soil with a few pebbles."""
    blotches(pen, colour, across=18, radius=0.13, variation=0.03)
    blotches(pen, colour, across=26, radius=0.018, variation=0.14)
    for point in scatter(pen, 8):
        pen.ball(point, pen.uniform(0.02, 0.04), accent, 0.25)


def gravel(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws grit and many pebbles."""
    blotches(pen, colour, across=36, radius=0.035, variation=0.16)
    for point in scatter(pen, 15):
        pen.ball(point, pen.uniform(0.022, 0.042), accent, 0.25)


def asphalt(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws a fine speckle with a few cracks."""
    blotches(pen, colour, across=12, radius=0.2, variation=0.02)
    blotches(pen, mix(colour, accent, 0.25), across=40, radius=0.014, variation=0.2)
    for point in scatter(pen, 2):
        pen.line(crack_points(pen, point, steps=6, stride=0.08), 0.012, lighten(colour, -0.25))


def dunes(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws the low ridges that wind leaves in sand or snow."""
    blotches(pen, mix(colour, accent, 0.3), across=26, radius=0.013, variation=0.07)
    for point in scatter(pen, 9):
        ridge = wave_points(point, pen.uniform(0.35, 0.8), pen.uniform(0.02, 0.05), pen.uniform(0.5, 1))
        pen.towards_shade(0.022).line(ridge, 0.035, mix(colour, accent, 0.55))
        pen.line(ridge, 0.02, mix(colour, WHITE, 0.22))


def furrows(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws rows of crops."""
    blotches(pen, colour, across=16, radius=0.06, variation=0.08)
    for row in range(15):
        y = row * TILE_SIZE / 15
        pen.line([(0, y + 0.1), (TILE_SIZE, y + 0.1)], 0.07, lighten(colour, -0.2))
        for step in range(45):
            plant = (step * TILE_SIZE / 45, y + pen.uniform(-0.02, 0.02))
            pen.disc(plant, pen.uniform(0.04, 0.075), pen.vary_light(accent, 0.14))


def cracked(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws drying mud, with damp spots and cracks."""
    blotches(pen, colour, across=16, radius=0.14, variation=0.05)
    for point in scatter(pen, 8):
        pen.polygon(pen.blob_points(point, pen.uniform(0.05, 0.12), 9), mix(colour, accent, 0.7))
    for point in scatter(pen, 10):
        pen.line(crack_points(pen, point, steps=4, stride=0.08), 0.018, accent)


def churned(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws the curved ruts of trampled mud."""
    blotches(pen, colour, across=16, radius=0.14, variation=0.1)
    for point in scatter(pen, 13):
        start = pen.random_angle()
        radius = pen.uniform(0.08, 0.2)
        arc = [polar(start + step * 0.4, radius, point) for step in range(5)]
        pen.towards_shade(0.025).line(arc, 0.04, lighten(colour, -0.25))
        pen.line(arc, 0.025, accent)


def weed(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws clusters of floating weed."""
    blotches(pen, colour, across=12, radius=0.22, variation=0.08)
    for point in scatter(pen, 8):
        for _ in range(10):
            spot = polar(pen.random_angle(), pen.uniform(0, 0.2), point)
            pen.disc(spot, pen.uniform(0.02, 0.055), mix(colour, accent, pen.uniform(0.4, 1)))


def ripples(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws the small waves of shallow water."""
    for point in scatter(pen, 13):
        pen.line(wave_points(point, pen.uniform(0.4, 0.9), 0.03), 0.07, pen.vary_light(colour, 0.05))
    for point in scatter(pen, 10):
        pen.line(wave_points(point, pen.uniform(0.25, 0.5), 0.022), 0.026, mix(colour, accent, pen.uniform(0.45, 1)))


def waves(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws the long waves of deep water."""
    for point in scatter(pen, 11):
        pen.line(wave_points(point, pen.uniform(0.6, 0.95), 0.04), 0.1, pen.vary_light(colour, 0.07))
    for point in scatter(pen, 7):
        pen.line(wave_points(point, pen.uniform(0.4, 0.7), 0.03, 1.5), 0.03, mix(colour, accent, pen.uniform(0.6, 1)))


def ice(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws plates of ice with cracks."""
    for point in scatter(pen, 8):
        pen.polygon(pen.blob_points(point, 0.36, 5), pen.vary_light(colour, 0.04))
    for point in scatter(pen, 6):
        for _ in range(2):
            crack = crack_points(pen, point, steps=3, stride=0.15)
            pen.towards_shade(0.016).line(crack, 0.018, lighten(colour, -0.16))
            pen.line(crack, 0.014, accent)


def block_rows(
    pen: Pen, colour: Colour, accent: Colour, *, across: int, down: int, bond: float, joint: float, variation: float
) -> None:
    """Draws rows of blocks with `accent` mortar `joint` wide. Each row is shifted by the fraction `bond` of a block."""
    width = TILE_SIZE / across
    height = TILE_SIZE / down
    pen.box((TILE_SIZE / 2, TILE_SIZE / 2), TILE_SIZE, TILE_SIZE, accent)
    faces = [lighten(colour, variation * step / 3) for step in range(-3, 4)]
    for row in range(down):
        for column in range(across):
            x, y = pen.pixel(((column + row * bond % 1) * width, row * height))
            face = pen.random.choice(faces)
            for shift in (0, TILE_SIZE * pen.scale):
                size = (width - joint) * pen.scale, (height - joint) * pen.scale
                pen.surface.fill(face, pygame.Rect((x - shift, y), size).clip(pen.surface.get_rect()))


def slabs(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws large, speckled concrete slabs."""
    block_rows(pen, colour, accent, across=3, down=4, bond=0, joint=0.025, variation=0.03)
    blotches(pen, colour, across=28, radius=0.013, variation=0.1)


def chequer(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws floor tiles in two alternating colours."""
    side = TILE_SIZE / 12
    for row in range(12):
        for column in range(12):
            shade = accent if (row + column) % 2 else colour
            pen.box((column * side, row * side), side, side, pen.vary_light(shade, 0.02))


def cobbles(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws staggered rows of cobblestones."""
    pen.box((TILE_SIZE / 2, TILE_SIZE / 2), TILE_SIZE, TILE_SIZE, accent)
    for row in range(26):
        for column in range(21):
            centre = (column + row % 2 / 2) * TILE_SIZE / 21, row * TILE_SIZE / 26 + pen.uniform(-0.01, 0.01)
            pen.box(centre, 0.205, 0.16, pen.vary_light(colour, 0.1), 0.04)


def shingles(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws overlapping rows of roof tiles."""
    block_rows(pen, colour, mix(colour, accent, 0.55), across=24, down=20, bond=0.5, joint=0.02, variation=0.07)
    for row in range(20):
        pen.line([(0, row * TILE_SIZE / 20 - 0.02), (TILE_SIZE, row * TILE_SIZE / 20 - 0.02)], 0.035, accent)


def corrugated(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws ribbed metal sheets with patches of rust."""
    block_rows(pen, colour, lighten(colour, -0.3), across=6, down=4, bond=0, joint=0.02, variation=0.06)
    for x, y in scatter(pen, 5):
        pen.polygon(
            pen.blob_points((x, y), pen.uniform(0.05, 0.2), 9, 0.4), mix(colour, accent, pen.uniform(0.15, 0.5))
        )
    for rib in range(30):
        pen.line([(rib * TILE_SIZE / 30, 0), (rib * TILE_SIZE / 30, TILE_SIZE)], 0.04, lighten(colour, -0.2))


def straw(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws thatch."""
    for x, y in scatter(pen, 36):
        tip = (x + pen.uniform(-0.03, 0.03), y + 0.3)
        pen.line([(x, y), tip], 0.02, mix(lighten(colour, 0.1), accent, pen.uniform(0, 0.8)))


def stripes(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws the stripes of an awning."""
    for stripe in range(10):
        pen.box((stripe * TILE_SIZE / 10, TILE_SIZE / 2), TILE_SIZE / 20, TILE_SIZE, accent)


def felt(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws speckled strips of roofing felt."""
    block_rows(pen, colour, accent, across=2, down=6, bond=0.5, joint=0.03, variation=0.03)
    blotches(pen, colour, across=32, radius=0.014, variation=0.13)


def rock(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws large rocks over small ones."""
    pen.box((TILE_SIZE / 2, TILE_SIZE / 2), TILE_SIZE, TILE_SIZE, mix(colour, accent, 0.6))
    for across, radius in ((11, 0.2), (7, 0.33)):
        for point in scatter(pen, across):
            pen.stone(point, radius * pen.uniform(0.75, 1.05), pen.vary_light(colour, 0.08))


def plates(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws overlapping rows of rounded plates, like an insect's armour."""
    across = 8
    side = TILE_SIZE / across
    pen.box((TILE_SIZE / 2, TILE_SIZE / 2), TILE_SIZE, TILE_SIZE, accent)
    for row in range(across):
        for column in range(across):
            centre = (column + row % 2 / 2) * side, row * side
            shade = pen.vary_light(colour, 0.06)
            pen.box(centre, side - 0.04, side - 0.04, shade, side * 0.3)
            pen.box(centre, side * 0.55, side * 0.55, lighten(shade, 0.06), side * 0.2)


def veins(pen: Pen, colour: Colour, accent: Colour) -> None:
    """Draws living tissue, with veins that branch from nodes."""
    blotches(pen, colour, across=12, radius=0.2, variation=0.06)
    for node in scatter(pen, 6):
        for _ in range(4):
            pen.line(crack_points(pen, node, 4, 0.11), 0.03, mix(colour, accent, 0.6))
        pen.disc(node, 0.05, accent)


PATTERNS: dict[str, Pattern] = {
    "grass": grass,
    "flowers": flowers,
    "litter": litter,
    "earth": earth,
    "gravel": gravel,
    "asphalt": asphalt,
    "dunes": dunes,
    "furrows": furrows,
    "cracked": cracked,
    "churned": churned,
    "weed": weed,
    "ripples": ripples,
    "waves": waves,
    "ice": ice,
    "slabs": slabs,
    "chequer": chequer,
    "cobbles": cobbles,
    "shingles": shingles,
    "corrugated": corrugated,
    "straw": straw,
    "stripes": stripes,
    "felt": felt,
    "rock": rock,
    "plates": plates,
    "veins": veins,
    "paving": partial(block_rows, across=10, down=12, bond=0.5, joint=0.022, variation=0.04),
    "boards": partial(block_rows, across=3, down=24, bond=0.375, joint=0.018, variation=0.08),
    "planks": partial(block_rows, across=20, down=2, bond=0, joint=0.035, variation=0.12),
    "masonry": partial(block_rows, across=11, down=18, bond=0.5, joint=0.03, variation=0.1),
    "bricks": partial(block_rows, across=16, down=32, bond=0.5, joint=0.022, variation=0.13),
    "panes": partial(block_rows, across=10, down=7, bond=0, joint=0.05, variation=0.1),
}
"""The patterns, by the names that assets/data/looks.toml uses."""


@cache
def _master_tile(material: Material, scale: int) -> pygame.Surface:
    """A material's tile at one of two fixed scales, from which `texture` resizes it to any other."""
    if scale < MASTER_SCALE:
        return pygame.transform.smoothscale(_master_tile(material, MASTER_SCALE), (TILE_SIZE * scale,) * 2)
    side = TILE_SIZE * scale
    overhang = round(OVERHANG * scale)
    marks = pygame.Surface((side + 2 * overhang, side + 2 * overhang))
    marks.set_colorkey((0, 0, 0))
    pen = Pen(marks, (overhang, overhang), scale, Random(material.name))
    PATTERNS[material.pattern](pen, material.colour, material.accent)
    tile = pygame.Surface((side, side))
    tile.fill(material.colour)
    tile.fblits([(marks, (x * side - overhang, y * side - overhang)) for x in (0, -1, 1) for y in (0, -1, 1)])
    return tile


def prepare_texture(material: Material) -> None:
    """Does the slow part of a material's first call of `texture`, ahead of need."""
    _master_tile(material, SMALL_MASTER_SCALE)


@cached_pictures(10)
def texture(material: Material, scale: float, turned: bool) -> pygame.Surface:
    """A tile of a material at `scale` pixels per hex, `turned` by 90° or not. It is shared, so do not change it."""
    if turned:
        return pygame.transform.rotate(texture(material, scale, False), 90)
    side = round(TILE_SIZE * scale)
    master = _master_tile(material, MASTER_SCALE if scale > SMALL_MASTER_SCALE else SMALL_MASTER_SCALE)
    return pygame.transform.smoothscale(master, (side, side))
