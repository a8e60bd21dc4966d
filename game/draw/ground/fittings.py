"""Draws the fittings of buildings: doors, windows, fences, and the stairs, ladders and lifts of links.

A door or a window is given its `gap`: the x and y of one end of the gap in its wall, and then of the other.
"""

import math
from collections.abc import Sequence

from game.base.grid import ROW_PITCH
from game.draw.ground.pen import Pen, lighten, polar
from game.draw.palette import Colour, mix

FRAME: Colour = (74, 66, 58)
SILL: Colour = (236, 240, 240)
THRESHOLD: Colour = (150, 140, 124)
BRASS: Colour = (255, 208, 84)
LOCK_PLATE: Colour = (150, 40, 36)
GLINT: Colour = (244, 252, 255)
SHAFT: Colour = (34, 36, 42)
ARROW: Colour = (250, 246, 230)
_JAMB = 0.1


def _along(pen: Pen, gap: Sequence[float]) -> tuple[Pen, float]:
    """A pen in the middle of a gap and turned along it, and the gap's length."""
    x, y, end_x, end_y = gap
    middle = (x + end_x) / 2, (y + end_y) / 2
    return pen.at(middle, turn=math.atan2(end_y - y, end_x - x)), math.dist((x, y), (end_x, end_y))


def _wall_thickness(length: float) -> float:
    """A wall's hexes are a row's pitch apart along it and a hex's width across it, or the other way about."""
    return ROW_PITCH / length + 0.05


def _doorway(pen: Pen, gap: Sequence[float]) -> tuple[Pen, float]:
    """Draws a threshold and two jambs. Returns a pen along them, and the width between them."""
    pen, length = _along(pen, gap)
    pen.box((0, 0), length, _wall_thickness(length), THRESHOLD)
    for side in (-1, 1):
        pen.box((side * length / 2, 0), _JAMB, _wall_thickness(length), FRAME)
    return pen, length - _JAMB


def _leaf(pen: Pen, colour: Colour, width: float, thickness: float) -> None:
    """Draws a door's leaf, with two panels."""
    pen.block(width, thickness, colour)
    for side in (-1, 1):
        pen.box((side * width * 0.23, 0.01), width * 0.34, thickness * 0.45, lighten(colour, -0.28))


def shut_door(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws a door across its doorway, with a handle on each side."""
    pen, width = _doorway(pen, gap)
    for side in (-1, 1):
        pen.ball((width * 0.32, side * 0.27), 0.06, BRASS)
    _leaf(pen, colour, width, 0.42)


def locked_door(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws a shut door under an upright padlock."""
    shut_door(pen, colour, gap)
    x, y, end_x, end_y = gap
    lock = pen.at(((x + end_x) / 2, (y + end_y) / 2))
    lock.disc((0, 0), 0.25, lighten(LOCK_PLATE, -0.6))
    lock.disc((0, 0), 0.225, LOCK_PLATE)
    lock.disc((0, -0.06), 0.095, BRASS)
    lock.disc((0, -0.06), 0.05, LOCK_PLATE)
    lock.box((0, 0.055), 0.24, 0.17, BRASS, 0.02)
    lock.disc((0, 0.05), 0.03, LOCK_PLATE)


def open_door(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws a doorway whose door has swung aside."""
    pen, width = _doorway(pen, gap)
    hinge = pen.at((-width / 2 + 0.04, 0), turn=math.radians(76))
    _leaf(hinge.at((width / 2, 0)), colour, width, 0.13)


def broken_door(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws a doorway strewn with splinters."""
    pen, _ = _doorway(pen, gap)
    for place in pen.scatter_in_disc(7, 0.36):
        pen.at(place, turn=pen.random_angle()).block(pen.uniform(0.16, 0.34), 0.06, pen.vary_light(colour, 0.2))


def _window_frame(pen: Pen, gap: Sequence[float]) -> tuple[Pen, float]:
    """Draws a sill. Returns a pen along it, and the width of its glass."""
    pen, length = _along(pen, gap)
    pen.box((0, 0), length + 0.06, _wall_thickness(length), FRAME)
    pen.box((0, 0), length - 0.04, _wall_thickness(length) - 0.08, SILL)
    pen.box((0, 0), length, 0.52, FRAME)
    return pen, length


def window(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws two panes on a sill."""
    pen, width = _window_frame(pen, gap)
    for side in (-1, 1):
        pane = pen.at((side * width / 4, 0))
        pane.box((0, 0), width / 2 - 0.06, 0.42, colour)
        pane.line([(-0.1, 0.13), (0.06, -0.13)], 0.04, GLINT)


def broken_window(pen: Pen, colour: Colour, gap: Sequence[float]) -> None:
    """Draws an empty frame, with shards in and round it."""
    pen, width = _window_frame(pen, gap)
    for side in (-1, 1):
        edge = side * width / 2
        pen.polygon([(edge, -0.12), (edge - side * 0.24, -0.04), (edge - side * 0.08, 0.02), (edge, 0.12)], colour)
    for place in pen.scatter_in_disc(9, 0.5):
        pen.polygon(pen.blob_points(place, 0.055, 3, 0.4), mix(colour, GLINT, pen.uniform(0, 0.7)))


def _rails(pen: Pen, arms: Sequence[float]) -> list[Pen]:
    """A pen along each of `arms`, the angles to a fence's neighbours. At its end, a fence crosses the hex."""
    ends = list(arms) or [0]
    if len(ends) == 1:
        ends.append(ends[0] + math.pi)
    return [pen.at((0, 0), turn=end) for end in ends]


def wire_fence(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws wire mesh that runs out from a post along the angles `arms`."""
    for rail in _rails(pen, arms):
        rail.line([(0, 0), (0.52, 0)], 0.09, lighten(colour, -0.7))
        for side in (-1, 1):
            rail.line([(step * 0.125, side * 0.06 * (-1) ** step) for step in range(5)], 0.025, colour)
    pen.ball((0, 0), 0.1, lighten(colour, -0.15), 0.45)


def wooden_fence(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws wooden rails that run out from a post along the angles `arms`."""
    for rail in _rails(pen, arms):
        rail.at((0.25, 0)).block(0.52, 0.1, pen.vary_light(colour, 0.1), depth=0.018)
    pen.block(0.2, 0.2, lighten(colour, -0.15), 0.03)


def bars(pen: Pen, colour: Colour, arms: Sequence[float]) -> None:
    """Draws iron bars that run out along the angles `arms`."""
    rails = _rails(pen, arms)
    for rail in rails:
        rail.line([(0, 0), (0.52, 0)], 0.06, lighten(colour, -0.6))
    for rail in rails:
        for reach in (0, 0.2, 0.4):
            rail.ball((reach, 0), 0.07, lighten(colour, 0.25), 0.5)


def _way_arrows(pen: Pen, ways: Sequence[float]) -> None:
    """Draws a badge with an arrowhead for each of `ways`: 1 is up, -1 is down, and 0 is level."""
    for number, way in enumerate(ways):
        badge = pen.at(((number - (len(ways) - 1) / 2) * 0.36, 0), turn=-way * math.pi / 2)
        badge.disc((0, 0), 0.2, SHAFT)
        badge.polygon([polar(corner * math.tau / 3, 0.145) for corner in range(3)], ARROW)


def staircase(pen: Pen, colour: Colour, ways: Sequence[float]) -> None:
    """Draws a flight of stairs. It grows paler if it goes up, and darker if it goes down."""
    pen.block(0.84, 0.84, FRAME)
    for tread in range(5):
        light = 0.08 * tread - 0.1 if max(ways) > 0 else -0.17 * (4 - tread)
        pen.box((0, 0.3 - tread * 0.15), 0.7, 0.125, lighten(colour, light))
    _way_arrows(pen, ways)


def ladder(pen: Pen, colour: Colour, ways: Sequence[float]) -> None:
    """Draws a ladder in a hatch."""
    pen.block(0.8, 0.8, FRAME)
    pen.box((0, 0), 0.68, 0.68, SHAFT)
    for y in (-0.27, -0.09, 0.09, 0.27):
        pen.line([(-0.25, y), (0.25, y)], 0.05, colour)
    for x in (-0.25, 0.25):
        pen.line([(x, -0.38), (x, 0.38)], 0.07, colour)
    _way_arrows(pen, ways)


def lift(pen: Pen, colour: Colour, ways: Sequence[float]) -> None:
    """Draws a lift's cage, crossed as on a plan."""
    pen.block(0.86, 0.86, FRAME)
    pen.box((0, 0), 0.72, 0.72, colour)
    for side in (-1, 1):
        pen.line([(-0.36, side * 0.36), (0.36, -side * 0.36)], 0.035, FRAME)
    _way_arrows(pen, ways)
