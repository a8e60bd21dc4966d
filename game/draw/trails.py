"""The trails that show how units came to be where they are."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.base.ids import UnitId
from game.draw.camera import Camera
from game.draw.overlays import arc_point
from game.draw.palette import INK, Colour, mix
from game.draw.strokes import disc, stroke
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model.events import Leapt, Moved
from game.model.record import SideReport
from game.model.scene import View

POINTS_IN_A_LEAP = 8
DIMMING = 0.2
"""How much darker a trail is than its side's colour, so that it is not taken for a planned route."""


class Trail(NamedTuple):
    """An unbroken stretch of one unit's movement, as points on the plane."""

    points: list[Point]
    colour: Colour


def trails_in(reports: Iterable[SideReport], view: View) -> list[Trail]:
    """The moves in some reports. A unit's trail breaks off wherever the side lost sight of it."""
    grid = view.board.grid
    trails = []
    latest: dict[UnitId, Trail] = {}
    for report in reports:
        for move in report.events:
            if not isinstance(move, Moved):
                continue
            start = grid.centre(move.origin)
            end = grid.centre(move.to)
            if move.unit not in latest or latest[move.unit].points[-1] != start:
                colour = side_colour(side_number(view, report.cast[move.unit].side))
                latest[move.unit] = Trail([start], mix(colour, INK, DIMMING))
                trails.append(latest[move.unit])
            points = latest[move.unit].points
            if isinstance(move, Leapt):
                points.extend(arc_point(start, end, step / POINTS_IN_A_LEAP) for step in range(1, POINTS_IN_A_LEAP))
            points.append(end)
    return trails


def draw_trails(surface: pygame.Surface, camera: Camera, trails: Iterable[Trail]) -> None:
    """Draws each trail as a thin line, from a small ring where it began."""
    radius = max(2.5, camera.scale / 8)
    for points, colour in trails:
        pixels = [camera.to_screen(point) for point in points]
        stroke(surface, colour, pixels, max(1.5, camera.scale / 16))
        if camera.viewport.collidepoint(pixels[0]):
            disc(surface, colour, pixels[0], radius)
            disc(surface, INK, pixels[0], radius / 2)
