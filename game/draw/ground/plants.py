"""Draws trees, bushes and swamp plants, seen from above. Each fills about one hex, centred on the pen's (0, 0)."""

import math

from game.draw.ground.pen import Pen, lighten, polar
from game.draw.palette import Colour, mix

SNOW: Colour = (240, 246, 252)
SHADED_SNOW: Colour = (150, 175, 200)
YELLOW_LEAF: Colour = (150, 160, 50)
FRUIT: Colour = (222, 82, 58)
COCONUT: Colour = (130, 100, 50)
JUNGLE_FLOWER: Colour = (235, 120, 80)
SEED_HEAD: Colour = (104, 66, 38)
MAIZE_TASSEL: Colour = (232, 210, 110)
LILY_PAD: Colour = (112, 158, 84)
PETALS: tuple[Colour, ...] = ((240, 170, 190), (245, 235, 220), (240, 205, 90))


def leafy_crown(pen: Pen, colour: Colour, radius: float, clumps: int) -> None:
    """Draws a dome of leafy clumps, lighter on the side towards the sun."""
    pen.disc((0, 0), radius * 0.85, lighten(colour, -0.55))
    places = list(pen.scatter_in_disc(clumps, radius * 0.8))
    size = radius * 1.35 / math.sqrt(clumps)
    for place in places:
        pen.disc(place, size * 1.15, lighten(colour, -0.6))
    for x, y in places:
        tone = lighten(colour, 0.14 - 0.26 * (x + y) / radius - 0.25 * math.hypot(x, y) / radius)
        pen.ball((x, y), size * pen.uniform(0.9, 1.1), tone, 0.15)
        for _ in range(3):
            fleck = polar(pen.uniform(2.4, 5.6), size * pen.uniform(0.4, 0.85), (x, y))
            pen.disc(fleck, size * 0.2, lighten(tone, pen.uniform(0.08, 0.28)))


def _randomly_placed(pen: Pen, offset: float, size: float = 0.1) -> Pen:
    """A pen moved up to `offset` in a random direction, and scaled by up to the fraction `size` either way."""
    return pen.at(polar(pen.random_angle(), pen.uniform(0, offset)), pen.uniform(1 - size, 1 + size))


def _randomly_yellowed(pen: Pen, colour: Colour) -> Colour:
    """A leaf colour with a random amount of yellow and of light."""
    return pen.vary_light(mix(colour, YELLOW_LEAF, pen.uniform(0, 0.22)), 0.08)


def tree(pen: Pen, colour: Colour) -> None:
    """Draws a full-grown broadleaf tree."""
    leafy_crown(_randomly_placed(pen, 0.08), _randomly_yellowed(pen, colour), radius=0.58, clumps=20)


def sapling(pen: Pen, colour: Colour) -> None:
    """Draws a small broadleaf tree."""
    leafy_crown(_randomly_placed(pen, 0.12, 0.14), _randomly_yellowed(pen, colour), radius=0.32, clumps=11)


def fruit_tree(pen: Pen, colour: Colour) -> None:
    """Draws a small tree with red fruit, in the very centre so that an orchard stands in rows."""
    leafy_crown(pen, pen.vary_light(colour, 0.06), radius=0.33, clumps=11)
    for place in pen.scatter_in_disc(7, 0.27):
        pen.ball(place, 0.03, FRUIT)


def bushes(pen: Pen, colour: Colour) -> None:
    """Draws a clump of six bushes."""
    for place in pen.scatter_in_disc(6, 0.37):
        leafy_crown(pen.at(place), pen.vary_light(colour, 0.14), pen.uniform(0.13, 0.19), 5)


def flowering_bushes(pen: Pen, colour: Colour) -> None:
    """Draws a clump of bushes with flowers of one random colour."""
    bushes(pen, colour)
    petal = pen.random.choice(PETALS)
    for place in pen.scatter_in_disc(16, 0.4):
        pen.disc(place, 0.026, petal)


def _conifer(pen: Pen, colour: Colour, radius: float, snowy: bool) -> None:
    """Draws tiers of boughs, each narrower and lighter than the one below."""
    for tier, (size, boughs) in enumerate(((1, 13), (0.76, 11), (0.52, 8), (0.28, 6))):
        start = pen.random_angle()
        reach = radius * size
        pen.towards_shade(0.02).disc((0, 0), reach * 0.74, lighten(colour, -0.55))
        for bough in range(boughs):
            angle = start + math.tau * bough / boughs
            sun = -math.cos(angle - math.pi / 4)
            length = reach * pen.uniform(0.9, 1.1)
            pen.leaf((0, 0), angle, length, reach * 3 / boughs, lighten(colour, 0.26 * sun + 0.17 * tier - 0.3))
            if snowy and (tier == 3 or pen.random.random() < 0.7):
                snow = mix(SNOW, SHADED_SNOW, 0.3 - 0.3 * sun)
                pen.leaf((0, 0), angle, length * 0.85, reach * 1.5 / boughs, snow)


def pine(pen: Pen, colour: Colour) -> None:
    """Draws a full-grown pine."""
    _conifer(_randomly_placed(pen, 0.07), pen.vary_light(colour, 0.1), radius=0.63, snowy=False)


def young_pine(pen: Pen, colour: Colour) -> None:
    """Draws a small pine."""
    _conifer(_randomly_placed(pen, 0.12), pen.vary_light(colour, 0.1), radius=0.36, snowy=False)


def snowy_pine(pen: Pen, colour: Colour) -> None:
    """Draws a full-grown pine with snow on its boughs."""
    _conifer(_randomly_placed(pen, 0.07), pen.vary_light(colour, 0.1), radius=0.63, snowy=True)


def young_snowy_pine(pen: Pen, colour: Colour) -> None:
    """Draws a small pine with snow on its boughs."""
    _conifer(_randomly_placed(pen, 0.12), pen.vary_light(colour, 0.1), radius=0.36, snowy=True)


def _rosette(pen: Pen, colour: Colour, radius: float, leaves: int, width: float) -> None:
    """Draws a ring of leaves that point outward, each over its shadow."""
    start = pen.random_angle()
    for leaf in range(leaves):
        angle = start + math.tau * leaf / leaves + pen.uniform(-0.15, 0.15)
        length = radius * pen.uniform(0.8, 1.1)
        pen.towards_shade(0.018).leaf((0, 0), angle, length, width * 1.2, lighten(colour, -0.6))
        pen.leaf((0, 0), angle, length, width, lighten(colour, -0.16 * math.cos(angle - math.pi / 4)))


def palm(pen: Pen, colour: Colour) -> None:
    """Draws a palm tree."""
    pen = _randomly_placed(pen, 0.08)
    _rosette(pen, lighten(colour, -0.2), radius=0.47, leaves=7, width=0.075)
    _rosette(pen, pen.vary_light(colour, 0.1), radius=0.36, leaves=6, width=0.065)
    pen.ball((0, 0), 0.04, COCONUT)


def palm_grove(pen: Pen, colour: Colour) -> None:
    """Draws a palm tree over smaller, darker ones."""
    for place in pen.scatter_in_disc(5, 0.42):
        _rosette(pen.at(place), lighten(colour, pen.uniform(-0.4, -0.1)), radius=0.28, leaves=6, width=0.085)
    palm(pen.at((0, 0), 1.08), lighten(colour, 0.1))


def canopy(pen: Pen, colour: Colour) -> None:
    """Draws dense jungle: a wide crown with fronds and flowers on it."""
    leafy_crown(pen, pen.vary_light(colour, 0.1), radius=0.66, clumps=16)
    for place in pen.scatter_in_disc(4, 0.42):
        _rosette(pen.at(place), lighten(colour, pen.uniform(-0.05, 0.3)), radius=0.23, leaves=7, width=0.06)
    for place in pen.scatter_in_disc(3, 0.45):
        pen.disc(place, 0.025, JUNGLE_FLOWER)


def _tuft(pen: Pen, colour: Colour) -> None:
    """Draws a tuft of reeds, seen from the side, two of them with seed heads."""
    pen.line([(-0.07, 0.01), (0.09, 0.01)], 0.05, lighten(colour, -0.65))
    for blade in range(7):
        tip = (blade - 3) * 0.04 + pen.uniform(-0.02, 0.02), -pen.uniform(0.15, 0.28)
        pen.polygon([((blade - 3.8) * 0.018, 0), tip, ((blade - 2.2) * 0.018, 0)], pen.vary_light(colour, 0.25))
        if blade in (2, 5):
            pen.line([tip, (tip[0] * 0.8, tip[1] * 0.72)], 0.03, SEED_HEAD)


def reeds(pen: Pen, colour: Colour) -> None:
    """Draws tufts of reeds, from the back of the hex to the front."""
    for x, y in sorted(pen.scatter_in_disc(11, 0.42), key=lambda place: place[1]):
        _tuft(pen.at((x, y + 0.12)), colour)


def maize(pen: Pen, colour: Colour) -> None:
    """Draws nine maize plants."""
    for place in pen.scatter_in_disc(9, 0.4):
        _rosette(pen.at(place), pen.vary_light(colour, 0.15), radius=0.2, leaves=6, width=0.035)
        pen.disc(place, 0.025, MAIZE_TASSEL)


def marsh(pen: Pen, colour: Colour) -> None:
    """Draws lily pads and tufts of reeds."""
    for number, (x, y) in enumerate(pen.scatter_in_disc(5, 0.36)):
        if number % 2:
            _tuft(pen.at((x, y + 0.1)), colour)
        else:
            notch = pen.random_angle()
            pad = [(x, y), *(polar(notch + step * 0.56, 0.075, (x, y)) for step in range(11))]
            pen.polygon(pad, pen.vary_light(LILY_PAD, 0.12))
