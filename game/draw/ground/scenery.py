"""Draws rubble, puddles, barricades, stairs and other props that are not plants.

Each fills about one hex, centred on the pen's (0, 0). Angles are in radians, clockwise from the right.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.base.grid import CORNER
from game.draw.ground.pen import Pen, lighten, polar
from game.draw.ground.plants import leafy_crown
from game.draw.palette import Colour, mix

WARNING_YELLOW: Colour = (255, 214, 64)
SPARK_BLUE: Colour = (170, 230, 255)
RUST: Colour = (140, 82, 48)
RUBBER: Colour = (30, 31, 34)
GLASS: Colour = (48, 66, 80)
FOAM: Colour = (214, 238, 245)
SHORE: Colour = (170, 145, 110)
SKYLIGHT: Colour = (104, 150, 176)
HEADLAMP: Colour = (236, 226, 180)
STAIR_ARROW: Colour = (250, 246, 230)
SCRAP_PAINTS: tuple[Colour, ...] = ((84, 116, 128), (176, 146, 70))
CAR_PAINTS: tuple[Colour, ...] = ((86, 120, 150), (190, 180, 150), (96, 128, 100))


def rubble(pen: Pen, colour: Colour) -> None:
    """Draws grit, broken stones and bricks."""
    for place in pen.scatter_in_disc(16, 0.48):
        pen.stone(place, pen.uniform(0.025, 0.05), pen.vary_light(colour, 0.25), 4)
    for place in pen.scatter_in_disc(8, 0.37):
        if pen.random.random() < 0.5:
            pen.stone(place, pen.uniform(0.08, 0.14), pen.vary_light(colour, 0.2), 5)
        else:
            pen.at(place, turn=pen.random_angle()).block(pen.uniform(0.16, 0.26), 0.11, pen.vary_light(colour, 0.2))


def stones(pen: Pen, colour: Colour) -> None:
    """Draws large stones among small ones."""
    for count, reach, size in ((9, 0.46, 0.05), (5, 0.33, 0.14)):
        for place in pen.scatter_in_disc(count, reach):
            pen.stone(place, size * pen.uniform(0.7, 1.25), pen.vary_light(colour, 0.15))


def eggs(pen: Pen, colour: Colour) -> None:
    """Draws a clutch of the aliens' eggs."""
    for place in pen.scatter_in_disc(7, 0.33):
        pen.ball(place, pen.uniform(0.1, 0.16), pen.vary_light(colour, 0.15))


def boulders(pen: Pen, colour: Colour) -> None:
    """Draws two boulders among smaller rocks."""
    for count, reach, size in ((6, 0.46, 0.17), (2, 0.22, 0.29)):
        for place in pen.scatter_in_disc(count, reach):
            pen.stone(place, size * pen.uniform(0.85, 1.15), pen.vary_light(colour, 0.1), 7)


def scrap(pen: Pen, colour: Colour) -> None:
    """Draws a heap of tyres, bars and metal plates."""
    for place in pen.scatter_in_disc(10, 0.37):
        piece = pen.at(place, turn=pen.random_angle())
        choice = pen.random.random()
        paint = pen.vary_light(pen.random.choice((colour, colour, RUST, RUST, *SCRAP_PAINTS)), 0.15)
        if choice < 0.18:
            piece.ball((0, 0), 0.11, lighten(RUBBER, 0.4), 0.3)
            piece.disc((0, 0), 0.05, lighten(colour, -0.2))
        elif choice < 0.5:
            piece.block(pen.uniform(0.28, 0.42), 0.045, paint, depth=0.016)
        else:
            piece.block(pen.uniform(0.16, 0.28), pen.uniform(0.12, 0.18), paint, 0.015, 0.018)
            piece.line([(-0.06, 0), (0.06, 0)], 0.015, lighten(paint, -0.35))


def _pool(pen: Pen, colour: Colour, radius: float) -> None:
    """Draws one pool with a pale shore and a glint."""
    shore = pen.blob_points((0, 0), radius, 12, 0.14)
    pen.towards_shade(0.016).polygon(shore, mix(colour, SHORE, 0.5))
    pen.polygon(shore, colour)
    pen.line([(-radius * 0.45, -radius * 0.2), (radius * 0.1, -radius * 0.3)], 0.022, mix(colour, FOAM, 0.35))


def puddle(pen: Pen, colour: Colour) -> None:
    """Draws two puddles."""
    for place in pen.scatter_in_disc(2, 0.28):
        _pool(pen.at(place), colour, pen.uniform(0.12, 0.17))


def splashes(pen: Pen, colour: Colour) -> None:
    """Draws five small puddles."""
    for place in pen.scatter_in_disc(5, 0.36):
        _pool(pen.at(place), colour, pen.uniform(0.055, 0.085))


def mire(pen: Pen, colour: Colour) -> None:
    """Draws two large pools and some bubbles."""
    for place in pen.scatter_in_disc(2, 0.22):
        _pool(pen.at(place), colour, pen.uniform(0.17, 0.24))
    for place in pen.scatter_in_disc(4, 0.36):
        pen.ball(place, pen.uniform(0.025, 0.045), lighten(colour, 0.9), 0.45)


def pillar(pen: Pen, colour: Colour) -> None:
    """Draws a round column on a square base."""
    pen.block(0.5, 0.5, lighten(colour, -0.22), 0.03)
    pen.ball((0, 0), 0.21, lighten(colour, -0.06), 0.35)
    pen.disc((-0.02, -0.02), 0.15, colour)


def vents(pen: Pen, colour: Colour, _: Sequence[float]) -> None:
    """Draws one of three roof fittings, at random: a pair of fans, a skylight or two pipes."""
    choice = pen.random.random()
    if choice < 0.4:
        pen.block(0.56, 0.38, colour, depth=0.035)
        for x in (-0.13, 0.14):
            pen.disc((x, 0.01), 0.11, lighten(colour, -0.55))
            pen.disc((x, 0.01), 0.035, colour)
    elif choice < 0.7:
        pen.block(0.6, 0.42, colour)
        for x in (-0.135, 0.145):
            pen.box((x, 0.01), 0.24, 0.32, SKYLIGHT)
    else:
        for x in (-0.12, 0.14):
            pen.ball((x, x / 2), 0.09, colour, 0.4)
            pen.disc((x, x / 2), 0.04, RUBBER)


def crates(pen: Pen, colour: Colour) -> None:
    """Draws three wooden crates."""
    start = pen.random_angle()
    for number in range(3):
        crate = pen.at(polar(start + number * math.tau / 3, 0.23), pen.uniform(0.9, 1.1), pen.uniform(-0.4, 0.4))
        wood = pen.vary_light(colour, 0.13)
        crate.block(0.38, 0.38, wood)
        crate.box((0, 0), 0.27, 0.27, lighten(wood, -0.28))
        for side in (1, -1):
            crate.line([(-0.13, -0.13 * side), (0.13, 0.13 * side)], 0.055, wood)


def barrels(pen: Pen, colour: Colour) -> None:
    """Draws four metal drums."""
    start = pen.random_angle()
    for number in range(4):
        drum = pen.at(polar(start + number * math.tau / 4, 0.26))
        paint = pen.vary_light(pen.random.choice((colour, colour, RUST)), 0.12)
        for shift, radius, light in ((0.015, 0.2, -0.7), (0, 0.175, 0.3), (0, 0.145, -0.3), (0.012, 0.13, 0)):
            drum.towards_shade(shift).disc((0, 0), radius, lighten(paint, light))
        drum.disc(polar(pen.random_angle(), 0.07), 0.025, lighten(paint, -0.55))


def fuel_drum(pen: Pen, colour: Colour) -> None:
    """Draws one large drum with a warning flame on its lid."""
    for shift, radius, light in ((0.02, 0.4, -0.75), (0, 0.36, 0.25), (0, 0.31, -0.3), (0.012, 0.29, 0)):
        pen.towards_shade(shift).disc((0, 0), radius, lighten(colour, light))
    flame = [(0, -0.22), (0.07, -0.08), (0.12, -0.12), (0.15, 0.06), (0.07, 0.18), (-0.07, 0.18), (-0.15, 0.04)]
    pen.polygon(flame, WARNING_YELLOW)


def live_cable(pen: Pen, colour: Colour) -> None:
    """Draws a junction box with a bolt on its lid, and the cables that trail from it."""
    start = pen.random_angle()
    for number in range(3):
        angle = start + number * math.tau / 3
        pen.line([(0, 0), polar(angle, 0.4), polar(angle + 0.4, 0.62)], 0.07, lighten(colour, -0.8))
        pen.disc(polar(angle + 0.4, 0.62), 0.06, SPARK_BLUE)
    pen.block(0.56, 0.56, colour, bevel=0.06)
    bolt = [(0.07, -0.22), (-0.13, 0.04), (-0.01, 0.04), (-0.07, 0.22), (0.13, -0.04), (0.01, -0.04)]
    pen.polygon(bolt, WARNING_YELLOW)


def car(pen: Pen, colour: Colour, partner: Sequence[float]) -> None:
    """Draws a wrecked car. It fills one hex, or two if `partner` holds the angle to a second."""
    paint = pen.random.choice((colour, *CAR_PAINTS))
    if partner:
        turn = partner[0] + pen.uniform(-0.1, 0.1) + pen.random.choice((0, math.pi))
        pen = pen.at(polar(partner[0], 0.5), turn=turn)
    else:
        pen = pen.at((0, 0), size=0.6, turn=pen.random_angle())
    for x in (-0.52, 0.52):  # Wheels.
        pen.box((x, 0), 0.32, 0.92, RUBBER, 0.04)
    pen.block(1.76, 0.8, paint, 0.13, 0.04)  # Body.
    pen.box((-0.1, 0), 1.04, 0.68, GLASS, 0.1)
    pen.at((-0.15, 0)).block(0.56, 0.56, lighten(paint, 0.1), 0.05, 0.02)  # Roof.
    pen.line([(0.22, -0.22), (0.32, -0.02), (0.24, 0.08), (0.36, 0.22)], 0.018, FOAM)  # A crack in the windscreen.
    for side in (-1, 1):
        pen.line([(0.46, side * 0.26), (0.8, side * 0.2)], 0.02, lighten(paint, -0.3))
        pen.box((0.83, side * 0.24), 0.06, 0.13, HEADLAMP)
    for x in (-0.74, -0.2, 0.62):  # Patches of rust.
        pen.polygon(pen.blob_points((x, pen.uniform(-0.2, 0.2)), 0.09, 8, 0.45), mix(paint, lighten(RUST, -0.3), 0.75))


def _pens_along_line(pen: Pen, arms: Sequence[float], reaches: Sequence[float]) -> Iterator[Pen]:
    """Pens at each of `reaches` along each of `arms`, the angles to a hex's neighbours in a line of hexes.

    At the end of a line, the line carries on across the hex.
    """
    ends = list(arms) or [0]
    if len(ends) == 1:
        ends.append(ends[0] + math.pi)
    return (pen.at(polar(arm, reach), turn=arm) for reach in reaches for arm in ends)


def sandbags(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws two layers of sandbags that run out along the angles `arms`."""
    for reaches, rows, light in (((0.375, 0.125), (-0.15, 0.15), -0.16), ((0.37, 0.11), (0,), 0.04)):
        for spot in _pens_along_line(pen, arms, reaches):
            for row in rows:
                bag = spot.at((0, row), turn=pen.uniform(-0.12, 0.12))
                bag.block(0.25, 0.19, pen.vary_light(lighten(colour, light), 0.06), 0.05, 0.02)


def low_wall(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws a low stone wall that runs out along the angles `arms`."""
    for spot in _pens_along_line(pen, arms, (0.39, 0.19)):
        spot.block(0.2, 0.32, pen.vary_light(colour, 0.12), 0.025)
    pen.block(0.3, 0.34, lighten(colour, 0.06), 0.04)


def hedge(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws a hedge that runs out along the angles `arms`."""
    for spot in _pens_along_line(pen, arms, (0.25,)):
        spot.box((0, 0), 0.5, 0.44, lighten(colour, -0.55))
    for spot in _pens_along_line(pen, arms, (0.42, 0.25, 0.08)):
        leafy_crown(replace(spot, angle=0), colour, radius=0.22, clumps=7)


def steps(pen: Pen, colour: Colour, up: Sequence[float]) -> None:
    """Draws treads that fill the hex, paler towards the one angle in `up`, with an arrowhead pointing that way."""
    pen = pen.at((0, 0), turn=up[0])

    def band(start: float, end: float, tone: Colour) -> None:
        """Fills the hex from side to side, between two distances along the flight."""
        side = [(x, CORNER - abs(x) / math.sqrt(3)) for x in (start, end)]
        pen.polygon([*side, *((x, -y) for x, y in reversed(side))], tone)

    for tread in range(6):
        start = tread / 6 - 0.5
        tone = lighten(colour, tread * 0.05 - 0.2)
        band(start, start + 1 / 6, tone)
        band(start, start + 0.03, lighten(tone, 0.2))
        band(start + 0.12, start + 1 / 6, lighten(tone, -0.5))
    pen.polygon([(0.2, 0), (-0.06, -0.17), (-0.06, 0.17)], lighten(colour, -0.65))
    pen.polygon([(0.14, 0), (-0.03, -0.11), (-0.03, 0.11)], STAIR_ARROW)


def chevrons(pen: Pen, colour: Colour, flow: Sequence[float]) -> None:
    """Draws the arrow that marks a current. `flow` holds its angle and its number of chevrons."""
    angle, count = flow
    pen = pen.at((0, 0), turn=angle)
    pen.polygon([(0.22, -0.022), (0.22, 0.022), (-0.32, 0)], colour)
    for number in range(int(count)):
        pen.at((0.2 - number * 0.13, 0)).polygon([(0.08, 0), (-0.08, -0.13), (0, 0), (-0.08, 0.13)], colour)
