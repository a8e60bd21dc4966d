"""Barricades, rubble, stairs and other things that do not grow. Each fills about one hex round (0, 0)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.base.grid import CORNER
from game.draw.ground.pen import Pen, lit, polar
from game.draw.ground.plants import crown
from game.draw.palette import Colour, mix

RUST: Colour = (140, 82, 48)
RUBBER: Colour = (30, 31, 34)
GLASS: Colour = (48, 66, 80)
FOAM: Colour = (214, 238, 245)


def rubble(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(16, 0.48):
        pen.stone(place, pen.between(0.025, 0.05), pen.varied(colour, 0.25), 4)
    for place in pen.spiral(8, 0.37):
        if pen.random.random() < 0.5:
            pen.stone(place, pen.between(0.08, 0.14), pen.varied(colour, 0.2), 5)
        else:
            pen.at(place, turn=pen.any_angle()).block(pen.between(0.16, 0.26), 0.11, pen.varied(colour, 0.2))


def stones(pen: Pen, colour: Colour) -> None:
    for count, reach, size in ((9, 0.46, 0.05), (5, 0.33, 0.14)):
        for place in pen.spiral(count, reach):
            pen.stone(place, size * pen.between(0.7, 1.25), pen.varied(colour, 0.15))


def boulders(pen: Pen, colour: Colour) -> None:
    for count, reach, size in ((6, 0.46, 0.17), (2, 0.22, 0.29)):
        for place in pen.spiral(count, reach):
            pen.stone(place, size * pen.between(0.85, 1.15), pen.varied(colour, 0.1), 7)


def scrap(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(10, 0.37):
        piece = pen.at(place, turn=pen.any_angle())
        kind = pen.random.random()
        paint = pen.varied(pen.random.choice((colour, colour, RUST, RUST, (84, 116, 128), (176, 146, 70))), 0.15)
        if kind < 0.18:
            piece.ball((0, 0), 0.11, lit(RUBBER, 0.4), 0.3)
            piece.disc((0, 0), 0.05, lit(colour, -0.2))
        elif kind < 0.5:
            piece.block(pen.between(0.28, 0.42), 0.045, paint, depth=0.016)
        else:
            piece.block(pen.between(0.16, 0.28), pen.between(0.12, 0.18), paint, 0.015, 0.018)
            piece.line([(-0.06, 0), (0.06, 0)], 0.015, lit(paint, -0.35))


def _pool(pen: Pen, colour: Colour, radius: float) -> None:
    shore = pen.lump((0, 0), radius, 12, 0.14)
    pen.nudged(0.016).shape(shore, mix(colour, (170, 145, 110), 0.5))
    pen.shape(shore, colour)
    pen.line([(-radius * 0.45, -radius * 0.2), (radius * 0.1, -radius * 0.3)], 0.022, mix(colour, FOAM, 0.35))


def puddle(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(2, 0.28):
        _pool(pen.at(place), colour, pen.between(0.12, 0.17))


def splashes(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(5, 0.36):
        _pool(pen.at(place), colour, pen.between(0.055, 0.085))


def mire(pen: Pen, colour: Colour) -> None:
    for place in pen.spiral(2, 0.22):
        _pool(pen.at(place), colour, pen.between(0.17, 0.24))
    for place in pen.spiral(4, 0.36):
        pen.ball(place, pen.between(0.025, 0.045), lit(colour, 0.9), 0.45)


def pillar(pen: Pen, colour: Colour) -> None:
    pen.block(0.5, 0.5, lit(colour, -0.22), 0.03)
    pen.ball((0, 0), 0.21, lit(colour, -0.06), 0.35)
    pen.disc((-0.02, -0.02), 0.15, colour)


def vents(pen: Pen, colour: Colour, _: Sequence[float]) -> None:
    kind = pen.random.random()
    if kind < 0.4:
        pen.block(0.56, 0.38, colour, depth=0.035)
        for x in (-0.13, 0.14):
            pen.disc((x, 0.01), 0.11, lit(colour, -0.55))
            pen.disc((x, 0.01), 0.035, colour)
    elif kind < 0.7:
        pen.block(0.6, 0.42, colour)
        for x in (-0.135, 0.145):
            pen.box((x, 0.01), 0.24, 0.32, (104, 150, 176))
    else:
        for x in (-0.12, 0.14):
            pen.ball((x, x / 2), 0.09, colour, 0.4)
            pen.disc((x, x / 2), 0.04, RUBBER)


def crates(pen: Pen, colour: Colour) -> None:
    start = pen.any_angle()
    for number in range(3):
        crate = pen.at(polar(start + number * math.tau / 3, 0.23), pen.between(0.9, 1.1), pen.between(-0.4, 0.4))
        wood = pen.varied(colour, 0.13)
        crate.block(0.38, 0.38, wood)
        crate.box((0, 0), 0.27, 0.27, lit(wood, -0.28))
        for side in (1, -1):
            crate.line([(-0.13, -0.13 * side), (0.13, 0.13 * side)], 0.055, wood)


def barrels(pen: Pen, colour: Colour) -> None:
    start = pen.any_angle()
    for number in range(4):
        drum = pen.at(polar(start + number * math.tau / 4, 0.26))
        paint = pen.varied(pen.random.choice((colour, colour, RUST)), 0.12)
        for shift, radius, light in ((0.015, 0.2, -0.7), (0, 0.175, 0.3), (0, 0.145, -0.3), (0.012, 0.13, 0)):
            drum.nudged(shift).disc((0, 0), radius, lit(paint, light))
        drum.disc(polar(pen.any_angle(), 0.07), 0.025, lit(paint, -0.55))


def car(pen: Pen, colour: Colour, partner: Sequence[float]) -> None:
    """A wreck in one hex, or reaching into the next at the angle `partner`."""
    paint = pen.random.choice((colour, (86, 120, 150), (190, 180, 150), (96, 128, 100)))
    if partner:
        pen = pen.at(polar(partner[0], 0.5), 1, partner[0] + pen.between(-0.1, 0.1) + pen.random.choice((0, math.pi)))
    else:
        pen = pen.at((0, 0), 0.6, pen.any_angle())
    for x in (-0.52, 0.52):
        pen.box((x, 0), 0.32, 0.92, RUBBER, 0.04)
    pen.block(1.76, 0.8, paint, 0.13, 0.04)
    pen.box((-0.1, 0), 1.04, 0.68, GLASS, 0.1)
    pen.at((-0.15, 0)).block(0.56, 0.56, lit(paint, 0.1), 0.05, 0.02)
    pen.line([(0.22, -0.22), (0.32, -0.02), (0.24, 0.08), (0.36, 0.22)], 0.018, FOAM)
    for side in (-1, 1):
        pen.line([(0.46, side * 0.26), (0.8, side * 0.2)], 0.02, lit(paint, -0.3))
        pen.box((0.83, side * 0.24), 0.06, 0.13, (236, 226, 180))
    for x in (-0.74, -0.2, 0.62):
        pen.shape(pen.lump((x, pen.between(-0.2, 0.2)), 0.09, 8, 0.45), mix(paint, lit(RUST, -0.3), 0.75))


def _along(pen: Pen, arms: Sequence[float], reaches: Sequence[float]) -> Iterator[Pen]:
    """Pens at each of `reaches` along each arm of a line of hexes. The end of a line carries on across its hex."""
    ends = list(arms) or [0]
    if len(ends) == 1:
        ends.append(ends[0] + math.pi)
    return (pen.at(polar(arm, reach), turn=arm) for reach in reaches for arm in ends)


def sandbags(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    for reaches, rows, light in (((0.375, 0.125), (-0.15, 0.15), -0.16), ((0.37, 0.11), (0,), 0.04)):
        for spot in _along(pen, arms, reaches):
            for row in rows:
                bag = spot.at((0, row), turn=pen.between(-0.12, 0.12))
                bag.block(0.25, 0.19, pen.varied(lit(colour, light), 0.06), 0.05, 0.02)


def low_wall(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    for spot in _along(pen, arms, (0.39, 0.19)):
        spot.block(0.2, 0.32, pen.varied(colour, 0.12), 0.025)
    pen.block(0.3, 0.34, lit(colour, 0.06), 0.04)


def hedge(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    for spot in _along(pen, arms, (0.25,)):
        spot.box((0, 0), 0.5, 0.44, lit(colour, -0.55))
    for spot in _along(pen, arms, (0.42, 0.25, 0.08)):
        crown(replace(spot, angle=0), colour, 0.22, 7)


def steps(pen: Pen, colour: Colour, up: Sequence[float]) -> None:
    """Treads that fill the hex, paler toward the angle `up`, with an arrowhead pointing that way."""
    pen = pen.at((0, 0), turn=up[0])

    def band(start: float, end: float, tone: Colour) -> None:
        side = [(x, CORNER - abs(x) / math.sqrt(3)) for x in (start, end)]
        pen.shape([*side, *((x, -y) for x, y in reversed(side))], tone)

    for tread in range(6):
        start = tread / 6 - 0.5
        tone = lit(colour, tread * 0.05 - 0.2)
        band(start, start + 1 / 6, tone)
        band(start, start + 0.03, lit(tone, 0.2))
        band(start + 0.12, start + 1 / 6, lit(tone, -0.5))
    pen.shape([(0.2, 0), (-0.06, -0.17), (-0.06, 0.17)], lit(colour, -0.65))
    pen.shape([(0.14, 0), (-0.03, -0.11), (-0.03, 0.11)], (250, 246, 230))


def chevrons(pen: Pen, colour: Colour, flow: Sequence[float]) -> None:
    """The mark of a current: `flow` is its angle, and how many chevrons to draw."""
    angle, count = flow
    pen = pen.at((0, 0), turn=angle)
    pen.shape([(0.22, -0.022), (0.22, 0.022), (-0.32, 0)], colour)
    for number in range(int(count)):
        pen.at((0.2 - number * 0.13, 0)).shape([(0.08, 0), (-0.08, -0.13), (0, 0), (-0.08, 0.13)], colour)
