"""Draws the props that fill several hexes. Each is centred on the pen's (0, 0), with its front to the right."""

from collections.abc import Callable

from game.draw.ground.pen import Pen, lighten
from game.draw.ground.scenery import CAR_PAINTS, GLASS, HEADLAMP, RUBBER
from game.draw.palette import Colour
from game.model.large_props import LargeProp

PAPER: Colour = (236, 232, 220)
TAIL_LAMP: Colour = (190, 44, 40)
POLICE_BLUE: Colour = (44, 84, 170)
STEEL: Colour = (176, 182, 186)
SEAT: Colour = (58, 62, 72)
BOOK_COLOURS: tuple[Colour, ...] = ((170, 66, 56), (66, 104, 150), (206, 182, 120), (84, 128, 88), (214, 208, 196))


def _chassis(pen: Pen, prop: LargeProp, paint: Colour, axles: tuple[float, ...]) -> None:
    """Draws a vehicle's wheels, body and lamps."""
    for x in axles:
        pen.box((x, 0), 0.66, prop.width + 0.06, RUBBER, 0.06)
    pen.block(prop.length - 0.1, prop.width - 0.14, paint, 0.24, 0.05)
    for side in (-1, 1):
        across = side * (prop.width / 2 - 0.4)
        pen.box((prop.length / 2 - 0.14, across), 0.12, 0.32, HEADLAMP, 0.03)
        pen.box((0.11 - prop.length / 2, across), 0.08, 0.32, TAIL_LAMP)


def _windscreen(pen: Pen, x: float, width: float, paint: Colour) -> None:
    """Draws a windscreen whose top edge is at `x`, and the mirrors beside it."""
    half = width / 2
    outline = [(x, 0.3 - half), (x + 0.42, 0.18 - half), (x + 0.52, 0), (x + 0.42, half - 0.18), (x, half - 0.3)]
    pen.polygon(outline, GLASS)
    pen.line([(x + 0.12, -0.35), (x + 0.34, -0.1)], 0.05, lighten(GLASS, 0.7))
    for side in (-1, 1):
        pen.box((x + 0.3, side * half), 0.12, 0.18, lighten(paint, -0.35), 0.03)


def _car_in(pen: Pen, prop: LargeProp, paint: Colour) -> None:
    _chassis(pen, prop, paint, (-1.2, 1.25))
    pen.box((-0.42, 0), 1.95, 1.42, GLASS, 0.22)
    _windscreen(pen, 0.45, prop.width, paint)
    pen.at((-0.28, 0)).block(1.36, 1.16, lighten(paint, 0.08), 0.12, 0.03)
    for side in (-1, 1):
        pen.line([(1.05, side * 0.5), (1.72, side * 0.36)], 0.03, lighten(paint, -0.25))


def _saloon(pen: Pen, prop: LargeProp) -> None:
    _car_in(pen, prop, pen.random.choice((prop.colour, *CAR_PAINTS)))


def _patrol(pen: Pen, prop: LargeProp) -> None:
    _car_in(pen, prop, prop.colour)
    pen.box((1.4, 0), 0.7, 0.62, POLICE_BLUE, 0.08)
    pen.box((-1.62, 0), 0.3, 0.62, POLICE_BLUE)
    pen.at((-0.1, -0.26)).block(0.22, 0.46, TAIL_LAMP)
    pen.at((-0.1, 0.26)).block(0.22, 0.46, lighten(POLICE_BLUE, 0.4))


def _van(pen: Pen, prop: LargeProp) -> None:
    _chassis(pen, prop, prop.colour, (-1.5, 1.6))
    _windscreen(pen, 1.3, prop.width, prop.colour)
    pen.at((-0.52, 0)).block(3.55, 1.6, lighten(prop.colour, 0.08), 0.12, 0.03)
    for y in (-0.45, 0, 0.45):
        pen.line([(-2.05, y), (0.7, y)], 0.05, lighten(prop.colour, -0.16))


def _lorry(pen: Pen, prop: LargeProp) -> None:
    _chassis(pen, prop, prop.colour, (-2.5, -1.7, 2.4))
    _windscreen(pen, 2.6, prop.width, prop.colour)
    pen.at((2.1, 0)).block(0.95, 1.85, lighten(prop.colour, 0.1), 0.12, 0.03)
    pen.box((1.47, 0), 0.2, 2.2, RUBBER)
    load = pen.at((-1.03, 0))
    load.block(4.8, 2.3, STEEL, 0.04, 0.05)
    for rib in range(-5, 6):
        load.line([(rib * 0.4, -1.05), (rib * 0.4, 1.05)], 0.04, lighten(STEEL, -0.2))


def _papers(pen: Pen, x: float, y: float) -> None:
    for _ in range(2):
        pen.at((x, y), turn=pen.uniform(-0.5, 0.5)).box((0, 0), 0.22, 0.3, pen.vary_light(PAPER, 0.08))


def _desk(pen: Pen, prop: LargeProp) -> None:
    pen.at((0, 0.34), turn=pen.uniform(-0.3, 0.3)).block(0.44, 0.42, SEAT, 0.1)
    pen.at((0, -0.1)).block(prop.length - 0.1, 0.68, prop.colour, 0.03, 0.035)
    pen.box((0, -0.28), 0.52, 0.1, RUBBER)
    pen.box((0, 0), 0.42, 0.15, STEEL)
    _papers(pen, -0.56, -0.1)
    pen.ball((0.56, -0.16), 0.06, PAPER)


def _table(pen: Pen, prop: LargeProp) -> None:
    places = [(x, side) for x in (-0.45, 0.45) for side in (-1, 1)]
    for x, side in places:
        pen.at((x, side * 0.56), turn=pen.uniform(-0.2, 0.2)).block(0.42, 0.42, lighten(prop.colour, -0.35), 0.07)
    pen.block(prop.length - 0.15, 0.98, prop.colour, 0.1, 0.035)
    for x, side in places:
        pen.disc((x, side * 0.26), 0.12, PAPER)


def _counter(pen: Pen, prop: LargeProp) -> None:
    pen.block(prop.length - 0.15, prop.width - 0.05, prop.colour, 0.04, 0.035)
    pen.box((0, 0), prop.length - 0.35, prop.width - 0.25, lighten(STEEL, 0.08))
    pen.at((0.8, 0)).block(0.36, 0.3, SEAT, 0.04)
    _papers(pen, -0.6, 0)


def _shelves(pen: Pen, prop: LargeProp) -> None:
    pen.block(prop.length, prop.width - 0.08, prop.colour, 0, 0.035)
    for bay in (-0.9, 0, 0.9):
        pen.box((bay, 0), 0.8, 0.48, lighten(prop.colour, -0.55))
        for book in range(-3, 4):
            pen.box((bay + book * 0.11, 0), 0.09, pen.uniform(0.28, 0.44), pen.random.choice(BOOK_COLOURS))


def _lockers(pen: Pen, prop: LargeProp) -> None:
    for x in (-0.66, -0.22, 0.22, 0.66):
        pen.at((x, 0)).block(0.41, prop.width - 0.1, pen.vary_light(prop.colour, 0.07))
        for y in (0.06, 0.16):
            pen.line([(x - 0.12, y), (x + 0.12, y)], 0.03, lighten(prop.colour, -0.45))


def _bed(pen: Pen, prop: LargeProp) -> None:
    pen.block(prop.length - 0.1, prop.width - 0.08, (116, 86, 58), 0.04, 0.035)
    pen.box((0, 0), 1.76, 0.8, lighten(PAPER, -0.1), 0.05)
    pen.at((-0.64, 0)).block(0.32, 0.58, PAPER, 0.08, 0.012)
    pen.at((0.26, 0)).block(1.22, 0.82, prop.colour, 0.04, 0.015)
    pen.box((-0.26, 0), 0.18, 0.82, lighten(prop.colour, 0.35))


def _sofa(pen: Pen, prop: LargeProp) -> None:
    pen.block(prop.length - 0.1, prop.width - 0.08, lighten(prop.colour, -0.2), 0.12, 0.035)
    for x in (-0.5, 0, 0.5):
        pen.at((x, 0.1)).block(0.46, 0.54, prop.colour, 0.06, 0.015)


DRAWINGS: dict[str, Callable[[Pen, LargeProp], None]] = {
    "saloon": _saloon,
    "patrol": _patrol,
    "van": _van,
    "lorry": _lorry,
    "desk": _desk,
    "table": _table,
    "counter": _counter,
    "shelves": _shelves,
    "lockers": _lockers,
    "bed": _bed,
    "sofa": _sofa,
}
"""The function that draws each prop, by its id."""
