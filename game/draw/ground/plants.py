"""Trees, bushes and what grows in a swamp, seen from above. Each fills about one hex round (0, 0)."""

import math

from game.draw.ground.pen import Pen, lit, polar
from game.draw.palette import Colour, mix

SNOW: Colour = (240, 246, 252)


def crown(pen: Pen, colour: Colour, radius: float, clumps: int) -> None:
    """A leafy dome made of clumps, lighter toward the sun."""
    pen.disc((0, 0), radius * 0.85, lit(colour, -0.55))
    places = list(pen.spiral(clumps, radius * 0.8))
    size = radius * 1.35 / math.sqrt(clumps)
    for place in places:
        pen.disc(place, size * 1.15, lit(colour, -0.6))
    for x, y in places:
        tone = lit(colour, 0.14 - 0.26 * (x + y) / radius - 0.25 * math.hypot(x, y) / radius)
        pen.ball((x, y), size * pen.between(0.9, 1.1), tone, 0.15)
        for _ in range(3):
            fleck = polar(pen.between(2.4, 5.6), size * pen.between(0.4, 0.85), (x, y))
            pen.disc(fleck, size * 0.2, lit(tone, pen.between(0.08, 0.28)))


def _somewhere(pen: Pen, stray: float, size: float = 0.1) -> Pen:
    return pen.at(polar(pen.any_angle(), pen.between(0, stray)), pen.between(1 - size, 1 + size))


def _tinged(pen: Pen, colour: Colour) -> Colour:
    return pen.varied(mix(colour, (150, 160, 50), pen.between(0, 0.22)), 0.08)


def tree(pen: Pen, colour: Colour) -> None:
    crown(_somewhere(pen, 0.08), _tinged(pen, colour), 0.58, 20)


def sapling(pen: Pen, colour: Colour) -> None:
    crown(_somewhere(pen, 0.12, 0.14), _tinged(pen, colour), 0.32, 11)


def fruit_tree(pen: Pen, colour: Colour) -> None:
    crown(pen, pen.varied(colour, 0.06), 0.33, 11)
    for place in pen.spiral(7, 0.27):
        pen.ball(place, 0.03, (222, 82, 58))


def bushes(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(6, 0.37):
        crown(pen.at(place), pen.varied(colour, 0.14), pen.between(0.13, 0.19), 5)


def flowering_bushes(pen: Pen, colour: Colour) -> None:
    bushes(pen, colour)
    petal = pen.random.choice(((240, 170, 190), (245, 235, 220), (240, 205, 90)))
    for place in pen.spiral(16, 0.4):
        pen.disc(place, 0.026, petal)


def _conifer(pen: Pen, colour: Colour, radius: float, snowy: bool) -> None:
    """Tiers of boughs, each narrower and lighter than the one below."""
    for tier, (size, boughs) in enumerate(((1, 13), (0.76, 11), (0.52, 8), (0.28, 6))):
        start = pen.any_angle()
        reach = radius * size
        pen.nudged(0.02).disc((0, 0), reach * 0.74, lit(colour, -0.55))
        for bough in range(boughs):
            angle = start + math.tau * bough / boughs
            sun = -math.cos(angle - math.pi / 4)
            length = reach * pen.between(0.9, 1.1)
            pen.leaf((0, 0), angle, length, reach * 3 / boughs, lit(colour, 0.26 * sun + 0.17 * tier - 0.3))
            if snowy and (tier == 3 or pen.random.random() < 0.7):
                pen.leaf(
                    (0, 0), angle, length * 0.85, reach * 1.5 / boughs, mix(SNOW, (150, 175, 200), 0.3 - 0.3 * sun)
                )


def pine(pen: Pen, colour: Colour) -> None:
    _conifer(_somewhere(pen, 0.07), pen.varied(colour, 0.1), 0.63, False)


def young_pine(pen: Pen, colour: Colour) -> None:
    _conifer(_somewhere(pen, 0.12), pen.varied(colour, 0.1), 0.36, False)


def snowy_pine(pen: Pen, colour: Colour) -> None:
    _conifer(_somewhere(pen, 0.07), pen.varied(colour, 0.1), 0.63, True)


def young_snowy_pine(pen: Pen, colour: Colour) -> None:
    _conifer(_somewhere(pen, 0.12), pen.varied(colour, 0.1), 0.36, True)


def _rosette(pen: Pen, colour: Colour, radius: float, leaves: int, width: float) -> None:
    start = pen.any_angle()
    for leaf in range(leaves):
        angle = start + math.tau * leaf / leaves + pen.between(-0.15, 0.15)
        length = radius * pen.between(0.8, 1.1)
        pen.nudged(0.018).leaf((0, 0), angle, length, width * 1.2, lit(colour, -0.6))
        pen.leaf((0, 0), angle, length, width, lit(colour, -0.16 * math.cos(angle - math.pi / 4)))


def palm(pen: Pen, colour: Colour) -> None:
    pen = _somewhere(pen, 0.08)
    _rosette(pen, lit(colour, -0.2), 0.47, 7, 0.075)
    _rosette(pen, pen.varied(colour, 0.1), 0.36, 6, 0.065)
    pen.ball((0, 0), 0.04, (130, 100, 50))


def palm_grove(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(5, 0.42):
        _rosette(pen.at(place), lit(colour, pen.between(-0.4, -0.1)), 0.28, 6, 0.085)
    palm(pen.at((0, 0), 1.08), lit(colour, 0.1))


def canopy(pen: Pen, colour: Colour) -> None:
    crown(pen, pen.varied(colour, 0.1), 0.66, 16)
    for place in pen.spiral(4, 0.42):
        _rosette(pen.at(place), lit(colour, pen.between(-0.05, 0.3)), 0.23, 7, 0.06)
    for place in pen.spiral(3, 0.45):
        pen.disc(place, 0.025, (235, 120, 80))


def _tuft(pen: Pen, colour: Colour, heads: bool) -> None:
    pen.line([(-0.07, 0.01), (0.09, 0.01)], 0.05, lit(colour, -0.65))
    for blade in range(7):
        tip = (blade - 3) * 0.04 + pen.between(-0.02, 0.02), -pen.between(0.15, 0.28)
        pen.shape([((blade - 3.8) * 0.018, 0), tip, ((blade - 2.2) * 0.018, 0)], pen.varied(colour, 0.25))
        if heads and blade in (2, 5):
            pen.line([tip, (tip[0] * 0.8, tip[1] * 0.72)], 0.03, (104, 66, 38))


def reeds(pen: Pen, colour: Colour) -> None:
    for x, y in sorted(pen.spiral(11, 0.42), key=lambda place: place[1]):
        _tuft(pen.at((x, y + 0.12)), colour, True)


def maize(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(9, 0.4):
        _rosette(pen.at(place), pen.varied(colour, 0.15), 0.2, 6, 0.035)
        pen.disc(place, 0.025, (232, 210, 110))


def marsh(pen: Pen, colour: Colour) -> None:
    for number, (x, y) in enumerate(pen.spiral(5, 0.36)):
        if number % 2:
            _tuft(pen.at((x, y + 0.1)), colour, True)
        else:
            notch = pen.any_angle()
            pad = [(x, y), *(polar(notch + step * 0.56, 0.075, (x, y)) for step in range(11))]
            pen.shape(pad, pen.varied((112, 158, 84), 0.12))
